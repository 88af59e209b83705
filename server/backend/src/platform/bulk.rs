//! Writing many rows of a table with few statements. These are put together as text, since
//! sea-query's tree of each value costs more than storing it does.

use std::fmt::Write;

use sea_orm::{
    ActiveModelTrait, ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, EntityName,
    EntityTrait, IdenStatic, IntoActiveModel, Iterable, ModelTrait, Statement,
};

/// To a statement, well below either database's limit.
const MOST_VALUES: usize = 8_000;

pub(crate) trait Row:
    ModelTrait + IntoActiveModel<<Self::Entity as EntityTrait>::ActiveModel>
{
}

impl<M: ModelTrait + IntoActiveModel<<M::Entity as EntityTrait>::ActiveModel>> Row for M {}

pub(crate) type Column<M> = <<M as ModelTrait>::Entity as EntityTrait>::Column;

/// The first column is the id, which the database gives.
pub(crate) async fn add<M: Row>(
    transaction: &DatabaseTransaction,
    rows: Vec<M>,
) -> Result<(), DbErr> {
    execute(transaction, inserts(transaction, rows, 1, "")).await
}

/// Like [`add`], and returns each row's id.
pub(crate) async fn add_for_ids<M: Row>(
    transaction: &DatabaseTransaction,
    rows: Vec<M>,
) -> Result<Vec<i64>, DbErr> {
    let is_sqlite = transaction.get_database_backend() == DbBackend::Sqlite;
    let mut ids = Vec::new();
    for insert in inserts(transaction, rows, 1, if is_sqlite { "" } else { "RETURNING id" }) {
        if is_sqlite {
            // With one writer, the ids of one statement follow each other.
            let done = transaction.execute_raw(insert).await?;
            let (last, count) = (done.last_insert_id(), done.rows_affected());
            ids.extend((last + 1 - count..=last).map(u64::cast_signed));
        } else {
            for row in transaction.query_all_raw(insert).await? {
                ids.push(row.try_get_by_index(0)?);
            }
        }
    }
    // Rows are numbered in their order, but may be returned in any.
    ids.sort_unstable();
    Ok(ids)
}

/// For a table without ids. A row that it has already is left out.
pub(crate) async fn add_missing<M: Row>(
    transaction: &DatabaseTransaction,
    rows: Vec<M>,
) -> Result<(), DbErr> {
    execute(transaction, inserts(transaction, rows, 0, "ON CONFLICT DO NOTHING")).await
}

/// Sets these `columns` of the stored rows with the same ids. SQLite rewrites each index that has
/// any of them.
pub(crate) async fn overwrite<M: Row>(
    transaction: &DatabaseTransaction,
    rows: Vec<M>,
    columns: impl IntoIterator<Item = Column<M>>,
) -> Result<(), DbErr> {
    if rows.is_empty() {
        return Ok(());
    }
    let set = |column: Column<M>| format!(r#""{0}" = excluded."{0}""#, column.as_str());
    let set: Vec<_> = columns.into_iter().map(set).collect();
    let ending = format!("ON CONFLICT (id) DO UPDATE SET {}", set.join(", "));
    execute(transaction, inserts(transaction, rows, 0, &ending)).await
}

/// The columns that [`overwrite`] must set to turn each first row into its second, and `always`.
pub(crate) fn differing<'a, M: Row + 'a>(
    pairs: impl Iterator<Item = (&'a M, &'a M)> + Clone,
    always: &[Column<M>],
) -> Vec<Column<M>> {
    let differs = |column: &Column<M>| {
        always.iter().any(|other| other.as_str() == column.as_str())
            || pairs.clone().any(|(old, new)| old.get(*column) != new.get(*column))
    };
    Column::<M>::iter().filter(differs).collect()
}

async fn execute(
    transaction: &DatabaseTransaction,
    statements: Vec<Statement>,
) -> Result<(), DbErr> {
    for statement in statements {
        transaction.execute_raw(statement).await?;
    }
    Ok(())
}

fn inserts<M: Row>(
    transaction: &DatabaseTransaction,
    mut rows: Vec<M>,
    columns_left_out: usize,
    ending: &str,
) -> Vec<Statement> {
    let backend = transaction.get_database_backend();
    let columns: Vec<_> = Column::<M>::iter().skip(columns_left_out).collect();
    let mut statements = Vec::new();
    while !rows.is_empty() {
        let count = rows.len().min(MOST_VALUES / columns.len());
        let names: Vec<_> = columns.iter().map(IdenStatic::as_str).collect();
        let table = M::Entity::default().table_name();
        let mut text = format!(r#"INSERT INTO "{table}" ("{}") VALUES "#, names.join(r#"", ""#));
        let mut values = Vec::with_capacity(count * columns.len());
        for row in rows.drain(..count) {
            let mut row = row.into_active_model();
            text += if values.is_empty() { "(" } else { "),(" };
            for column in &columns {
                values.extend(row.take(*column).into_value());
                // SQLite looks up a numbered place among all the others.
                match backend {
                    DbBackend::Sqlite => text += "?,",
                    _ => _ = write!(text, "${},", values.len()),
                }
            }
            text.pop();
        }
        statements.push(Statement::from_sql_and_values(backend, text + ") " + ending, values));
    }
    statements
}
