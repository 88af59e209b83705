//! The deals of products that turn out to be one. The older deal stays, and the other's id leads to it.

use contract::deal::Review;
use sea_orm::{
    ActiveValue::Set, DatabaseTransaction, IntoActiveModel, QueryOrder, QuerySelect,
    entity::prelude::*,
};

use super::row::{self, Column};
use crate::platform::database::{Moment, sql};

/// From deal `$2` to deal `$1`. Of a member's two votes, watches or open reports, those on `$1` count.
const HAND_OVER: [&str; 8] = [
    "INSERT INTO votes (deal_id, account_id, value)
     SELECT $1, account_id, value FROM votes WHERE deal_id = $2 ON CONFLICT DO NOTHING",
    "DELETE FROM votes WHERE deal_id = $2 AND deal_id <> $1",
    "INSERT INTO mailed_deals (account_id, deal_id, price, mailed_at)
     SELECT account_id, $1, price, mailed_at FROM mailed_deals WHERE deal_id = $2
     ON CONFLICT DO NOTHING",
    "DELETE FROM mailed_deals WHERE deal_id = $2 AND deal_id <> $1",
    "DELETE FROM watches WHERE deal_id = $2
     AND account_id IN (SELECT account_id FROM watches WHERE deal_id = $1)",
    "UPDATE watches SET deal_id = $1 WHERE deal_id = $2",
    "UPDATE reports SET deal_id = $1 WHERE deal_id = $2",
    "UPDATE deals SET merged_into = $1 WHERE merged_into = $2",
];
const RESOLVE_DOUBLE_REPORTS: &str = "
    UPDATE reports SET resolved_at = $3 WHERE deal_id = $2 AND resolved_at IS NULL AND account_id IN (
        SELECT account_id FROM reports WHERE deal_id = $1 AND resolved_at IS NULL)";

pub(super) async fn follow(
    transaction: &DatabaseTransaction,
    absorbed_product: i64,
    product: i64,
    now: Moment,
) -> Result<(), DbErr> {
    let deals = row::Entity::find().filter(Column::ProductId.is_in([absorbed_product, product]));
    let mut deals =
        deals.order_by_asc(Column::Id).lock_exclusive().all(transaction).await?.into_iter();
    let Some(mut kept) = deals.next() else { return Ok(()) };
    if let Some(other) = deals.next() {
        let ids = || [kept.id.into(), other.id.into()];
        let values = ids().into_iter().chain([now.into()]);
        transaction.execute_raw(sql(transaction, RESOLVE_DOUBLE_REPORTS, values)).await?;
        for statement in HAND_OVER {
            transaction.execute_raw(sql(transaction, statement, ids())).await?;
        }
        let (product_id, merged_into, on_sale) = (Set(None), Set(Some(kept.id)), Set(false));
        let updated_at = Set(now);
        row::ActiveModel { product_id, merged_into, on_sale, updated_at, ..other.clone().into() }
            .update(transaction)
            .await?;
        // Neither becomes news again, and a refusal of either stands.
        if other.on_sale && (!kept.on_sale || other.published_at < kept.published_at) {
            (kept.on_sale, kept.published_at, kept.is_old_news) =
                (true, other.published_at, other.is_old_news);
        }
        if other.review == Review::Refused {
            (kept.review, kept.review_note) = (other.review, other.review_note);
        }
    }
    (kept.product_id, kept.updated_at) = (Some(product), now);
    kept.into_active_model().reset_all().update(transaction).await.map(drop)
}

/// Gives a product that was split off `deal` the deal that it had before they were merged, if any.
/// Returns whether there was one.
pub(super) async fn revive(
    transaction: &DatabaseTransaction,
    deal: i64,
    product: i64,
    is_its_address: impl Fn(&str) -> bool,
) -> Result<bool, DbErr> {
    let merged = row::Entity::find().filter(Column::MergedInto.eq(deal)).order_by_asc(Column::Id);
    let Some(former) =
        merged.all(transaction).await?.into_iter().find(|row| is_its_address(&row.url))
    else {
        return Ok(false);
    };
    let (product_id, merged_into) = (Set(Some(product)), Set(None));
    row::ActiveModel { product_id, merged_into, ..former.into() }
        .update(transaction)
        .await
        .map(|_| true)
}
