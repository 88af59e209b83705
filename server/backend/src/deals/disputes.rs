//! Deals wait for a moderator while their cards and their own pages disagree on the price.

use contract::deal::Review;
use jiff::Timestamp;
use model::price_history::UNANNOUNCED_FALL_HELD;
use sea_orm::{ConnectionTrait, DbErr};
use tokio::time::Instant;

use super::{replacing, row};
use crate::platform::{
    batches::give_way,
    database::{Database, sql},
};

const DEALS_AT_ONCE: usize = 100;

/// Makes those of the source's live deals wait whose pages disagree, or all of them, and publishes
/// those that waited and no longer need to. What a moderator has decided meanwhile stands.
pub(crate) async fn follow_disputes(
    database: &Database,
    source_id: i64,
    holds_all: bool,
    now: Timestamp,
) -> Result<(), DbErr> {
    let query = "SELECT id, is_due FROM (
        SELECT id, is_disputed, review, ($2 OR EXISTS (SELECT 1 FROM pages
            WHERE source_id = $1 AND asked_product = deals.product_id AND disagrees)) AS is_due
        FROM deals WHERE on_sale AND product_id IN (
            SELECT product_id FROM pages JOIN offers ON page_id = pages.id WHERE pages.source_id = $1)
        ) AS live WHERE is_disputed <> is_due AND (is_disputed OR review = 'accepted') ORDER BY id";
    let pool = database.lookups();
    let rows = pool.query_all_raw(sql(pool, query, [source_id.into(), holds_all.into()])).await?;
    let changes: Vec<(i64, bool)> =
        rows.iter().map(|row| row.try_get_many_by_index()).collect::<Result<_, _>>()?;
    for changes in changes.chunks(DEALS_AT_ONCE) {
        let (began, ids) = (Instant::now(), Vec::from_iter(changes.iter().map(|(id, _)| *id)));
        let transaction = database.write().await?;
        let deals = row::lock_all(&transaction, &ids).await?;
        for deal in deals.clone() {
            let is_disputed = changes.contains(&(deal.id, true));
            let discount = deal.stated_discount.max(deal.computed_discount).unwrap_or(0) / 1_000;
            let review = match deal.review {
                Review::Accepted if is_disputed => Review::Waiting,
                // A discount this large may be waiting for its own sake too.
                Review::Waiting if !is_disputed && discount < i64::from(UNANNOUNCED_FALL_HELD) => {
                    Review::Accepted
                }
                review => review,
            };
            row::Model { is_disputed, review, ..deal }.store(&transaction, now).await?;
        }
        replacing::follow_deals(&transaction, &deals, now).await?;
        transaction.commit().await?;
        give_way(database, began).await;
    }
    Ok(())
}
