//! Copying rows between the two kinds of database. The tables are read from the schema itself, so
//! a new table or column is in every backup without a change here.

use futures::TryStreamExt;
use sea_orm::{
    ConnectionTrait, DatabaseTransaction, DbBackend, DbErr, QueryResult, StreamTrait, Value,
    sea_query::{Alias, Expr, Query},
};

use crate::platform::database::sql;

/// Keeps a statement's values below both databases' limits, and a batch of robots.txt files small.
const BATCH_ROWS: usize = 100;

/// In the order of their making, in which a table comes after those that it refers to. This leaves
/// out the text index and its vocabulary, which each database builds for itself.
const COLUMNS: &str = "
    SELECT made.name, field.name, lower(field.type), made.sql LIKE '%AUTOINCREMENT%'
    FROM sqlite_schema made JOIN pragma_table_list kind ON kind.name = made.name,
        pragma_table_info(made.name) field
    WHERE kind.type = 'table' AND made.name NOT LIKE 'sqlite_%'
        AND made.name NOT IN ('seaql_migrations', 'vocabulary')
    ORDER BY made.rowid, field.cid";

pub struct TableSchema {
    pub name: String,
    columns: Vec<(String, ColumnType)>,
    /// The database hands out its `id`.
    is_numbered: bool,
}

#[derive(Clone, Copy)]
enum ColumnType {
    Flag,
    Number,
    Text,
    Bytes,
}

impl TableSchema {
    pub async fn all(sqlite: &DatabaseTransaction) -> Result<Vec<Self>, DbErr> {
        let mut tables: Vec<Self> = Vec::new();
        for row in sqlite.query_all_raw(sql(sqlite, COLUMNS, [])).await? {
            let (name, column, kind, is_numbered): (String, String, String, bool) =
                row.try_get_many_by_index()?;
            let kind = match kind.as_str() {
                "boolean" => ColumnType::Flag,
                "integer" | "bigint" => ColumnType::Number,
                "text" => ColumnType::Text,
                "blob" => ColumnType::Bytes,
                other => return Err(DbErr::Type(format!("cannot copy {name}.{column}: {other}"))),
            };
            match tables.last_mut().filter(|table| table.name == name) {
                Some(table) => table.columns.push((column, kind)),
                None => tables.push(Self { name, columns: vec![(column, kind)], is_numbered }),
            }
        }
        Ok(tables)
    }

    pub async fn has_rows(&self, database: &DatabaseTransaction) -> Result<bool, DbErr> {
        let any = Query::select().expr(Expr::cust("1")).from(self.alias()).limit(1).take();
        Ok(database.query_one(&any).await?.is_some())
    }

    pub async fn count(&self, database: &DatabaseTransaction) -> Result<u64, DbErr> {
        let count = Query::select().expr(Expr::cust("count(*)")).from(self.alias()).take();
        let count = database.query_one(&count).await?;
        Ok(count.map_or(Ok(0), |row| row.try_get_by_index::<i64>(0))?.unsigned_abs())
    }

    pub async fn clear(&self, database: &DatabaseTransaction) -> Result<(), DbErr> {
        database.execute(Query::delete().from_table(self.alias())).await.map(drop)
    }

    /// Returns the number of rows.
    pub async fn copy(
        &self,
        source: &DatabaseTransaction,
        target: &DatabaseTransaction,
    ) -> Result<u64, DbErr> {
        let select = Query::select()
            .exprs(self.columns.iter().map(|(name, kind)| kind.selected(name)))
            .from(self.alias())
            .take();
        let mut batches = source.stream(&select).await?.try_chunks(BATCH_ROWS);
        let mut count = 0;
        while let Some(batch) = batches.try_next().await.map_err(|failure| failure.1)? {
            let mut insert = Query::insert();
            let names = self.columns.iter().map(|(name, _)| Alias::new(name));
            insert.into_table(self.alias()).columns(names);
            for row in &batch {
                let kinds = self.columns.iter().map(|(_, kind)| kind).enumerate();
                let values = kinds.map(|(index, kind)| kind.read(row, index).map(Expr::value));
                insert.values_panic(values.collect::<Result<Vec<_>, _>>()?);
            }
            count += target.execute(&insert).await?.rows_affected();
        }
        // SQLite goes on from the highest id by itself.
        if self.is_numbered && ConnectionTrait::get_database_backend(target) == DbBackend::Postgres
        {
            let name = &self.name;
            let go_on = format!(
                r#"SELECT setval(pg_get_serial_sequence('{name}', 'id'), max(id)) FROM "{name}""#
            );
            target.execute_unprepared(&go_on).await?;
        }
        Ok(count)
    }

    fn alias(&self) -> Alias {
        Alias::new(&self.name)
    }
}

impl ColumnType {
    fn selected(self, column: &str) -> Expr {
        match self {
            // PostgreSQL's narrower integers cannot be read as `i64`.
            Self::Number => Expr::cust(format!(r#"CAST("{column}" AS bigint)"#)),
            _ => Expr::col(Alias::new(column)),
        }
    }

    fn read(self, row: &QueryResult, index: usize) -> Result<Value, DbErr> {
        Ok(match self {
            Self::Flag => row.try_get_by_index::<Option<bool>>(index)?.into(),
            Self::Number => row.try_get_by_index::<Option<i64>>(index)?.into(),
            Self::Text => row.try_get_by_index::<Option<String>>(index)?.into(),
            Self::Bytes => row.try_get_by_index::<Option<Vec<u8>>>(index)?.into(),
        })
    }
}
