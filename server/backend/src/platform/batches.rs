//! Long writes, cut into short ones. SQLite has one writer at a time, and an opt-out must not wait.

use jiff::Timestamp;
use sea_orm::{
    ConnectionTrait, DbBackend, DbErr, Value,
    sea_query::{Expr, ExprTrait, Query},
};
use tokio::time::{Instant, sleep};

use super::database::{Database, Moment, sql};

pub(crate) const BATCH_ROWS: usize = 1_000;

/// Rests for as long as the write that `began` took. SQLite keeps no queue: other writers look now
/// and then, and get in only if the lock happens to be free.
pub(crate) async fn give_way(database: &Database, began: Instant) {
    if database.pool().get_database_backend() == DbBackend::Sqlite {
        sleep(began.elapsed()).await;
    }
}

/// Deletes the rows for which `condition` holds, with `value` as its `$1`. `key` tells rows apart.
pub(crate) async fn delete_where(
    database: &Database,
    (table, key): (&str, &str),
    condition: &str,
    value: Value,
) -> Result<(), DbErr> {
    let pool = database.pool();
    let search = format!("SELECT {key} FROM {table} WHERE {condition} LIMIT {BATCH_ROWS}");
    // Tested again, because on PostgreSQL a row may change between the search and its lock. As
    // `IS TRUE`, so that rows are found by their key.
    let delete = format!("DELETE FROM {table} WHERE {key} IN ({search}) AND ({condition}) IS TRUE");
    loop {
        let began = Instant::now();
        if pool.execute_raw(sql(pool, &delete, [value.clone()])).await?.rows_affected() == 0 {
            return Ok(());
        }
        give_way(database, began).await;
    }
}

/// [`delete_where`] for a condition on a time.
pub(crate) async fn delete_old(
    database: &Database,
    table_and_key: (&str, &str),
    condition: &str,
    before: Timestamp,
) -> Result<(), DbErr> {
    delete_where(database, table_and_key, condition, Moment::from(before).into()).await
}

/// Like [`delete_old`], for a condition that no index serves. The search is a read, which holds up
/// nobody however large the table is.
pub(crate) async fn delete_rare(
    database: &Database,
    table: &'static str,
    condition: &str,
    before: Timestamp,
) -> Result<(), DbErr> {
    let pool = database.pool();
    let search = format!(
        "SELECT id FROM {table} WHERE {condition} AND id > $2 ORDER BY id LIMIT {BATCH_ROWS}"
    );
    let mut after = 0;
    loop {
        let found = sql(pool, &search, [Moment::from(before).into(), after.into()]);
        let rows = pool.query_all_raw(found).await?;
        let ids: Vec<i64> =
            rows.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?;
        let Some(&last) = ids.last() else { return Ok(()) };
        let began = Instant::now();
        pool.execute(Query::delete().from_table(table).and_where(Expr::col("id").is_in(ids)))
            .await?;
        give_way(database, began).await;
        after = last;
    }
}
