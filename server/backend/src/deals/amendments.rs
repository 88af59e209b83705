//! What staff put right about the product behind a deal. Each function returns whether it changed
//! anything.

use contract::{moderation::StaffAction, money::to_thousandths};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use service::staff::{DealEdit, Snapshot};

use super::{
    merging, publish, reports,
    row::{self, Column},
};
use crate::{
    catalogue::{self, Changes, OfferPrice, amend},
    platform::{
        audit::{Record, Staff, StaffError},
        database::Database,
    },
};

/// Why two deals cannot be merged.
#[derive(Debug, thiserror::Error)]
pub enum MergeError {
    #[error("there is no such deal from a source")]
    Unknown,
    #[error("they are one deal already")]
    Same,
    #[error("they are not from the pages of one shop")]
    OtherShop,
    #[error(transparent)]
    Staff(#[from] StaffError),
}

impl From<DbErr> for MergeError {
    fn from(cause: DbErr) -> Self {
        Self::Staff(cause.into())
    }
}

async fn as_seen(
    transaction: &DatabaseTransaction,
    staff: &Staff,
    deal: &row::Model,
) -> Result<Snapshot, StaffError> {
    let present = deal.snapshot(transaction).await?;
    staff.check(&present)?;
    Ok(present)
}

/// A deal that was read from a source, or the one that it was merged into, with its product.
pub(crate) async fn crawled(
    connection: &impl ConnectionTrait,
    id: i64,
) -> Result<Option<(row::Model, i64)>, DbErr> {
    let deal = row::Entity::find().filter(row::led_to_by(&[id])).one(connection).await?;
    Ok(deal.and_then(|deal| deal.product_id.map(|product| (deal, product))))
}

/// Editing neither approves a deal nor withdraws it.
pub(super) async fn correct(
    database: &Database,
    staff: &Staff,
    (deal, product): (row::Model, i64),
    edit: &DealEdit,
    now: Timestamp,
) -> Result<bool, StaffError> {
    let Some(amount) = to_thousandths(edit.price) else { return Ok(false) };
    let previous = edit.previous_price.and_then(to_thousandths);
    let right = OfferPrice {
        amount,
        previous,
        currency: Some(edit.currency.into()),
        stated_discount: None,
    };
    let transaction = database.write().await?;
    let changes = amend::correct(&transaction, product, &edit.title, &right, now.into()).await?;
    let Some(before) = row::Entity::find_by_id(deal.id).one(&transaction).await? else {
        return Ok(false);
    };
    let (seen, has_changed) = (as_seen(&transaction, staff, &before).await?, changes.is_some());
    publish(&transaction, changes.unwrap_or_default(), now.into()).await?;
    let review = row::Entity::update_many().col_expr(Column::Review, Expr::value(before.review));
    review.filter(Column::Id.eq(deal.id)).exec(&transaction).await?;
    if reports::resolve(&transaction, deal.id, now).await? == 0 && !has_changed {
        return Ok(false);
    }
    let after = row::Entity::find_by_id(deal.id).one(&transaction).await?.unwrap_or(before);
    let record = Record::change(StaffAction::EditDeal, &seen, &after.snapshot_with(0));
    finish(transaction, Some(Changes::default()), staff, record, now).await
}

/// Returns the id of the deal that stays.
pub async fn merge(
    database: &Database,
    staff: &Staff,
    ids: [i64; 2],
    now: Timestamp,
) -> Result<i64, MergeError> {
    let transaction = database.write().await?;
    let (one, product) = crawled(&transaction, ids[0]).await?.ok_or(MergeError::Unknown)?;
    let (other, other_product) = crawled(&transaction, ids[1]).await?.ok_or(MergeError::Unknown)?;
    if one.id == other.id {
        return Err(MergeError::Same);
    }
    let seen = as_seen(&transaction, staff, &one).await?;
    let changes = amend::merge(&transaction, [product, other_product], now.into()).await?;
    let other_name = format!("#{} {}", other.id, other.title);
    let record = Record::about(StaffAction::MergeDeals, &seen).because(Some(&other_name));
    let done = finish(transaction, changes, staff, record, now).await?;
    done.then_some(one.id.min(other.id)).ok_or(MergeError::OtherShop)
}

/// `address_key` is that of one of the product's addresses.
pub async fn split(
    database: &Database,
    staff: &Staff,
    id: i64,
    address_key: &str,
    now: Timestamp,
) -> Result<bool, StaffError> {
    let transaction = database.write().await?;
    let Some((deal, product)) = crawled(&transaction, id).await? else { return Ok(false) };
    let seen = as_seen(&transaction, staff, &deal).await?;
    let Some(mut changes) = amend::split(&transaction, product, address_key, now.into()).await?
    else {
        return Ok(false);
    };
    let Some(new) = changes.products.last_mut() else { return Ok(false) };
    new.is_new = !merging::revive(&transaction, deal.id, new.id, |url| {
        catalogue::offer_key(url) == address_key
    })
    .await?;
    let record = Record::about(StaffAction::SplitDeal, &seen).because(Some(&new.url));
    let new = new.id;
    publish(&transaction, changes, now.into()).await?;
    // Members may have been told of it as part of the other.
    let old_news = row::Entity::update_many().col_expr(Column::IsOldNews, Expr::value(true));
    old_news.filter(Column::ProductId.eq(new)).exec(&transaction).await?;
    finish(transaction, Some(Changes::default()), staff, record, now).await
}

/// Strikes a price from the history of a deal's product, or lets it count again.
pub async fn set_struck(
    database: &Database,
    staff: &Staff,
    (id, span): (i64, i64),
    struck: bool,
    now: Timestamp,
) -> Result<bool, StaffError> {
    let transaction = database.write().await?;
    let Some((deal, product)) = crawled(&transaction, id).await? else { return Ok(false) };
    let seen = as_seen(&transaction, staff, &deal).await?;
    let prices = catalogue::recorded_prices(&transaction, product).await?;
    let Some(price) = prices.iter().find(|price| price.id == span) else { return Ok(false) };
    let changes = amend::set_struck(&transaction, span, struck, now.into()).await?;
    let action = if struck { StaffAction::StrikePrice } else { StaffAction::RestorePrice };
    let span = format!("{} · {}", price.span.price, price.span.since.rfc3339());
    finish(transaction, changes, staff, Record::about(action, &seen).because(Some(&span)), now)
        .await
}

/// Strikes or keeps all the prices that a change to the source has put in doubt.
pub async fn resolve_doubts(
    database: &Database,
    staff: &Staff,
    (source_id, source): (i64, &Snapshot),
    struck: bool,
    now: Timestamp,
) -> Result<bool, StaffError> {
    staff.check(source)?;
    let transaction = database.write().await?;
    let changes = amend::resolve_doubts(&transaction, source_id, struck, now.into()).await?;
    let action = if struck { StaffAction::StrikeDoubted } else { StaffAction::KeepDoubted };
    finish(transaction, changes, staff, Record::about(action, source), now).await
}

async fn finish(
    transaction: DatabaseTransaction,
    changes: Option<Changes>,
    staff: &Staff,
    record: Record,
    now: Timestamp,
) -> Result<bool, StaffError> {
    let Some(changes) = changes else { return Ok(false) };
    publish(&transaction, changes, now.into()).await?;
    staff.record(&transaction, now, record).await?;
    transaction.commit().await?;
    Ok(true)
}
