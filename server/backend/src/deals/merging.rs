//! The deals of products that turn out to be one. The older deal stays, and the other's id leads to it.

use contract::deal::Review;
use sea_orm::{
    ActiveValue::Set, DatabaseTransaction, IntoActiveModel, QueryOrder, QuerySelect,
    entity::prelude::*,
};

use super::row::{self, Column};
use crate::platform::database::{Moment, sql};

/// From deal `$2` to deal `$1`. Of a member's two votes or watches, the one on `$1` counts.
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
const LEAD_ON: &str = "UPDATE deals SET merged_into = $1, product_id = NULL, on_sale = FALSE,
                       updated_at = $3 WHERE id = $2";

/// Makes the deal `from` lead to the deal `to`, with all that members said of it.
pub(super) async fn hand_over(
    transaction: &DatabaseTransaction,
    from: i64,
    to: i64,
    now: Moment,
) -> Result<(), DbErr> {
    for statement in HAND_OVER {
        transaction.execute_raw(sql(transaction, statement, [to.into(), from.into()])).await?;
    }
    transaction
        .execute_raw(sql(transaction, LEAD_ON, [to.into(), from.into(), now.into()]))
        .await
        .map(drop)
}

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
        hand_over(transaction, other.id, kept.id, now).await?;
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
