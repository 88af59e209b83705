//! What becomes of a deal that is accepted. One product has one deal at a time, so a member's change goes into
//! the deal that it replaces, and a member's deal gives way to the shop's own.

use contract::deal::Review;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};

use super::{SHOWN, merging, row};
use crate::platform::database::sql;

pub(crate) struct Accepted {
    pub deal: row::Model,
    /// The deal that it was a change to, before and after.
    pub replaced: Option<(row::Model, row::Model)>,
}

pub(crate) async fn accept(
    transaction: &DatabaseTransaction,
    old: &row::Model,
    now: Timestamp,
) -> Result<Accepted, DbErr> {
    let published_at = Some(now.into());
    let approved_price = old.product_id.map(|_| old.price);
    let (review, review_note) = (Review::Accepted, None);
    let mut deal = row::Model { review, review_note, published_at, approved_price, ..old.clone() };
    let mut replaced = None;
    if let Some(id) = old.replaces.filter(|_| old.hindrance(now).is_none()) {
        let original = row::Entity::find_by_id(id).filter(row::Column::MergedInto.is_null());
        if let Some(before) = original.lock_exclusive().one(transaction).await? {
            let fell_at = (old.price < before.price).then(|| now.into()).or(before.fell_at);
            let after = row::Model { fell_at, ..before.clone().retyped(old.typed()) };
            after.store(transaction, now).await?;
            (deal.merged_into, deal.on_sale) = (Some(id), false);
            replaced = Some((before, after));
        }
    }
    deal.store(transaction, now).await?;
    Ok(Accepted { deal, replaced })
}

/// Leads each of the shop's deals from members to the one that its sources give for the product.
/// A lower price that takes a voucher is an offer that the shop's page does not make, and stays.
pub(crate) async fn merge_into_crawled(
    transaction: &DatabaseTransaction,
    shop: &str,
    now: Timestamp,
) -> Result<(), DbErr> {
    // The first condition is spelled as in the partial index `deals_of_members`.
    let twins = format!(
        "SELECT sent.id, min(crawled.id) FROM (
             SELECT id, address_key, voucher_code, price FROM deals
             WHERE address_key IS NOT NULL AND on_sale AND NOT expired AND shop = $1
             AND review = 'accepted'
         ) AS sent
         JOIN product_keys ON product_keys.key = sent.address_key
         JOIN deals AS crawled ON crawled.product_id = product_keys.product_id
         WHERE {SHOWN} AND (sent.voucher_code IS NULL OR sent.price >= crawled.price)
         GROUP BY sent.id"
    );
    for twin in transaction.query_all_raw(sql(transaction, &twins, [shop.into()])).await? {
        let (sent, crawled) = twin.try_get_many_by_index()?;
        merging::hand_over(transaction, sent, crawled, now.into()).await?;
    }
    Ok(())
}
