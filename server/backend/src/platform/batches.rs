//! Long writes, cut into short ones. SQLite has one writer at a time, and an opt-out must not wait.

use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DbBackend, DbErr, Value};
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
