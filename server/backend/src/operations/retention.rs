//! Deletes what has outlived the period that the legal page gives for it. The crawler clears its
//! own working records.

use contract::{limits::LIMITS, opt_out::UNDELIVERED_RECORD};
use jiff::Timestamp;
use sea_orm::{
    ConnectionTrait, DbErr,
    sea_query::{Expr, ExprTrait, Query},
};
use tokio::time::Instant;

use crate::{
    blocklist, owners,
    platform::{
        batches::{delete_old, give_way},
        database::{Database, Moment, sql},
    },
};

/// Few enough that other writers get their turns in between.
const BATCH_ROWS: usize = 500;

/// The point that held when the period began stays, so that the history has no hole at its start.
const SUPERSEDED_PRICE: &str = "since < $1 AND EXISTS (SELECT 1 FROM price_history later
    WHERE later.deal_id = price_history.deal_id
        AND later.since > price_history.since AND later.since < $1)";
/// A deal that was once published keeps its page, and a moderator's decision stands.
const UNSEEN_OFFER: &str =
    "last_seen_at < $1 AND published_at IS NULL AND review = 'accepted' AND submitted_by IS NULL";

pub async fn sweep(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    for table in
        [("sessions", "id_hash"), ("account_links", "token_hash"), ("setup_links", "token_hash")]
    {
        delete_old(database, table, "expires_at <= $1", now).await?;
    }
    blocklist::import::clear_abandoned(database).await?;
    let ended = format!("coalesce(decided_at, created_at) < $1 AND NOT ({})", owners::WAITING);
    delete(database, "owner_requests", &ended, now - LIMITS.owner_request_record).await?;
    delete(database, "undelivered_mail", "failed_at < $1", now - UNDELIVERED_RECORD).await?;
    delete(database, "deals", UNSEEN_OFFER, now - LIMITS.price_record).await?;
    delete(database, "price_history", SUPERSEDED_PRICE, now - LIMITS.price_record).await
}

/// The search is a read, which holds up nobody however large the table is.
async fn delete(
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
