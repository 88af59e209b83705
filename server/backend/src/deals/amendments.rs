//! What staff put right about the product behind a deal. Each function returns whether it changed
//! anything.

use contract::{moderation::StaffAction, money::to_thousandths};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use service::staff::{DealEdit, Snapshot};
use tokio::time::Instant;

use super::{
    merging, publish, reports,
    row::{self, Column},
};
use crate::{
    catalogue::{self, Changes, OfferPrice, amend},
    platform::{
        audit::{Record, Staff, StaffError},
        batches::give_way,
        database::Database,
    },
};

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
        ..OfferPrice::default()
    };
    let transaction = database.write().await?;
    let variant = (product, deal.variant_id);
    let changes = amend::correct(&transaction, variant, &edit.title, &right, now.into()).await?;
    let Some(before) = row::Entity::find_by_id(deal.id).one(&transaction).await? else {
        return Ok(false);
    };
    let (seen, has_changed) = (as_seen(&transaction, staff, &before).await?, changes.is_some());
    publish(&transaction, changes.unwrap_or_default(), now.into()).await?;
    if reports::resolve(&transaction, deal.id, now).await? == 0 && !has_changed {
        return Ok(false);
    }
    let review = before.review;
    let mut after = row::Entity::find_by_id(deal.id).one(&transaction).await?.unwrap_or(before);
    if after.review != review {
        (after.review, after.approved_price) = (review, Some(after.price));
    }
    // One that has ended no longer follows its product.
    after.title.clone_from(&edit.title);
    after.store(&transaction, now).await?;
    let record = Record::change(StaffAction::EditDeal, &seen, &after.snapshot_with(0));
    finish(transaction, Some(Changes::default()), staff, record, now).await
}

/// A price that looks misread counts in its history for as long as a moderator has approved its deal.
pub(super) async fn follow_approvals(
    database: &Database,
    ids: &[i64],
    now: Timestamp,
) -> Result<(), DbErr> {
    let deals = row::Entity::find().filter(Column::Id.is_in(ids.iter().copied()));
    for deal in deals.all(database.pool()).await? {
        let Some(variant) = deal.product_id.zip(deal.variant_id).filter(|_| deal.on_sale) else {
            continue;
        };
        let transaction = database.write().await?;
        let approval = (deal.price, deal.approved_price.is_some());
        if let Some(changes) =
            amend::set_approved(&transaction, variant, approval, now.into()).await?
        {
            publish(&transaction, changes, now.into()).await?;
            transaction.commit().await?;
        }
    }
    Ok(())
}

/// Says that a product of another shop is not the same thing as a deal's, or takes that back.
pub async fn set_parted(
    database: &Database,
    staff: &Staff,
    (id, other): (i64, i64),
    is_parted: bool,
    now: Timestamp,
) -> Result<bool, StaffError> {
    let transaction = database.write().await?;
    let Some((deal, product)) = crawled(&transaction, id).await? else { return Ok(false) };
    let seen = as_seen(&transaction, staff, &deal).await?;
    let has_changed = catalogue::set_parted(&transaction, [product, other], is_parted).await?;
    let action = if is_parted { StaffAction::PartProducts } else { StaffAction::CompareProducts };
    let address = catalogue::addresses(&transaction, other).await?.pop().map(|it| it.url);
    let record = Record::about(action, &seen).because(address.as_deref());
    finish(transaction, has_changed.then(Changes::default), staff, record, now).await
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
    let is_its_address = |url: &str| catalogue::offer_key(url) == address_key;
    new.is_new = !merging::revive(&transaction, deal.id, new, is_its_address, now.into()).await?;
    let record = Record::about(StaffAction::SplitDeal, &seen).because(Some(&new.url));
    // Members may have been told of it as part of the other.
    new.offer.iter_mut().for_each(|offer| offer.is_news = false);
    finish(transaction, Some(changes), staff, record, now).await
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
    let prices =
        catalogue::recorded_prices(&transaction, (product, deal.variant_id.unwrap_or_default()))
            .await?;
    let Some(price) = prices.iter().find(|price| price.id == span) else { return Ok(false) };
    let changes = amend::set_struck(&transaction, (product, span), struck, now.into()).await?;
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
    let action = if struck { StaffAction::StrikeDoubted } else { StaffAction::KeepDoubted };
    let mut record = Some(Record::about(action, source));
    loop {
        let began = Instant::now();
        let transaction = database.write().await?;
        let resolved = amend::resolve_doubts(&transaction, source_id, struck, now.into()).await?;
        let Some(changes) = resolved else { return Ok(record.is_none()) };
        publish(&transaction, changes, now.into()).await?;
        if let Some(record) = record.take() {
            staff.record(&transaction, now, record).await?;
        }
        transaction.commit().await?;
        give_way(database, began).await;
    }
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
