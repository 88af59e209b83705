//! Reading many rows as one JSON text that the database builds. sqlx copies each value of a SQLite
//! row and passes each row between two threads, which for a page of deals costs more than its queries.

use sea_orm::{
    ColumnTrait, ColumnType, ConnectionTrait, DbBackend, DbErr, EntityTrait, IdenStatic, Iterable,
    QueryTrait, Select, Statement,
};
use serde::de::DeserializeOwned;

use super::stored::from_json;

/// The rows of `query`, in no certain order. `columns` has a name for each field of `T`, in the order
/// of the fields, and none that is a boolean.
pub(crate) async fn all<T: DeserializeOwned>(
    connection: &impl ConnectionTrait,
    columns: &str,
    query: Statement,
) -> Result<Vec<T>, DbErr> {
    let array = match query.db_backend {
        DbBackend::Sqlite => format!("json_group_array(json_array({columns}))"),
        _ => format!("CAST(coalesce(json_agg(json_build_array({columns})), '[]') AS text)"),
    };
    let sql = format!("SELECT {array} FROM ({}) AS json_rows", query.sql);
    let row = connection.query_one_raw(Statement { sql, ..query }).await?;
    let row = row.ok_or_else(|| DbErr::RecordNotFound("an aggregate's row".to_owned()))?;
    from_json(&row.try_get_by_index::<String>(0)?)
}

/// Like [`Select::all`], in no certain order.
pub(crate) async fn models<E: EntityTrait<Model: DeserializeOwned>>(
    connection: &impl ConnectionTrait,
    select: Select<E>,
) -> Result<Vec<E::Model>, DbErr> {
    let backend = connection.get_database_backend();
    let column = |column: E::Column| match (backend, column.def().get_column_type()) {
        // SQLite keeps a boolean as 0 or 1.
        (DbBackend::Sqlite, ColumnType::Boolean) => {
            format!("json(iif(\"{}\", 'true', 'false'))", column.as_str())
        }
        _ => format!("\"{}\"", column.as_str()),
    };
    let columns = Vec::from_iter(E::Column::iter().map(column)).join(", ");
    all(connection, &columns, select.build(backend)).await
}
