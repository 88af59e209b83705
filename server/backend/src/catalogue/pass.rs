//! What follows when a read ends. Nothing is concluded from absence unless its pass was whole.

use contract::domain::Domain;
use sea_orm::{
    DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*, sea_query::ExprTrait,
};

use super::{BATCH, changes::Changes, offer, page, product, shop, succession};
use crate::platform::database::{Moment, sql};

#[derive(Clone)]
pub struct Pass {
    pub source_id: i64,
    pub shop: Domain,
    /// It got every page of the listing, and each of them whole.
    pub is_whole: bool,
    /// The keys of pages that the source no longer has.
    pub former_pages: Vec<String>,
    pub ended_at: Moment,
}

/// Counts against the offers that a whole pass lacks. [`recheck`] draws the conclusions.
pub async fn end_pass(transaction: &DatabaseTransaction, pass: &Pass) -> Result<(), DbErr> {
    shop::lock(transaction, &pass.shop).await?;
    for keys in pass.former_pages.chunks(BATCH) {
        let former = page::Column::SourceId.eq(pass.source_id).and(page::Column::Key.is_in(keys));
        page::forget(transaction, former).await?;
    }
    if pass.is_whole {
        let missing = offer::Entity::update_many()
            .col_expr(offer::Column::PassesMissed, Expr::col(offer::Column::PassesMissed).add(1))
            .filter(offer::Column::PageId.is_null())
            .filter(offer::Column::SourceId.eq(pass.source_id));
        if missing.exec(transaction).await?.rows_affected > 0 {
            // Due as well, in case this process ends before it has rechecked them all.
            let mark = "UPDATE products SET recheck_at = $1, due_at = CASE WHEN due_at < $1 THEN due_at ELSE $1 END
                WHERE id IN (SELECT product_id FROM offers WHERE page_id IS NULL AND source_id = $2)";
            transaction
                .execute_raw(sql(transaction, mark, [pass.ended_at.into(), pass.source_id.into()]))
                .await?;
        }
    }
    Ok(())
}

/// Settles some of the shop's products that waited for a read to end, with ids above `after`.
/// Returns where to go on, if there may be more.
pub async fn recheck(
    transaction: &DatabaseTransaction,
    domain: &Domain,
    after: i64,
    now: Moment,
) -> Result<(Changes, Option<i64>), DbErr> {
    let shop = shop::lock(transaction, domain).await?;
    let waiting = product::Entity::find()
        .select_only()
        .column(product::Column::Id)
        .filter(product::Column::ShopId.eq(shop.id))
        .filter(product::Column::RecheckAt.lte(now))
        // Not by the primary key, whose walk would pass every other shop's products.
        .filter(Expr::cust("id + 0").gt(after))
        .order_by_asc(Expr::cust("id + 0"))
        .limit(BATCH as u64);
    let ids: Vec<i64> = waiting.into_tuple().all(transaction).await?;
    let changes = settle(transaction, &ids, now).await?;
    Ok((changes, ids.last().copied().filter(|_| ids.len() == BATCH)))
}

/// Settles products whose shops are locked.
pub(super) async fn settle(
    transaction: &DatabaseTransaction,
    ids: &[i64],
    now: Moment,
) -> Result<Changes, DbErr> {
    if ids.is_empty() {
        return Ok(Changes::default());
    }
    let mut batch = succession::load(transaction, ids, now).await?;
    ids.iter().for_each(|id| _ = batch.change(*id));
    Ok(batch.save(transaction).await?.0)
}
