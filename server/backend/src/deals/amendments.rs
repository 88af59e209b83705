//! What staff put right about the product behind a deal. A result without entries means that there
//! was nothing to change.

use contract::{deal::Review, moderation::StaffAction};
use jiff::Timestamp;
use model::money::to_thousandths;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use service::staff::{DealEdit, DealsDecided, Snapshot};
use tokio::time::Instant;

use super::{
    merging,
    publish::publish,
    reports,
    row::{self, Column},
    staff_action::{ActionLog, DealAction},
    undo_record::ProductUndo,
};
use crate::{
    audit::{Record, Staff, StaffError},
    catalogue::{self, OfferPrice, amend, readings::Readings},
    platform::{batches::give_way, database::Database},
};

/// Refused unless `deal` is as it was on the screen.
async fn begin(
    transaction: &DatabaseTransaction,
    staff: &Staff,
    action: StaffAction,
    deal: &row::Model,
) -> Result<DealAction, StaffError> {
    let action = DealAction::on(transaction, action, deal.clone()).await?;
    staff.check(&action.seen)?;
    Ok(action)
}

/// A deal that was read from a source, or the one that it was merged into, with its product.
pub(crate) async fn crawled(
    connection: &impl ConnectionTrait,
    id: i64,
) -> Result<Option<(row::Model, i64)>, DbErr> {
    let deal = row::whole(connection, id).await?;
    Ok(deal.and_then(|deal| deal.product_id.map(|product| (deal, product))))
}

/// Editing neither approves a deal nor restores it. It ends one whose price is then no reduction.
pub(super) async fn correct(
    database: &Database,
    staff: &Staff,
    (deal, product): (row::Model, i64),
    edit: &DealEdit,
    now: Timestamp,
) -> Result<DealsDecided, StaffError> {
    let Some(amount) = to_thousandths(edit.price) else { return Ok(DealsDecided::default()) };
    let previous = edit.previous_price.and_then(to_thousandths);
    let right = OfferPrice {
        amount,
        previous,
        currency: Some(edit.currency.into()),
        ..OfferPrice::default()
    };
    let transaction = database.write().await?;
    let readings = Readings::load(&transaction, product, now.into()).await?;
    let before = row::get(&transaction, deal.id).await?;
    let action = begin(&transaction, staff, StaffAction::EditDeal, &before).await?;
    let variant = (product, before.variant_id);
    let changes = amend::correct(&transaction, variant, &edit.title, &right, now.into()).await?;
    if reports::resolve(&transaction, deal.id, now).await? == 0 && changes.is_none() {
        return Ok(DealsDecided::default());
    }
    publish(&transaction, changes.unwrap_or_default(), now.into()).await?;
    let mut after = row::get(&transaction, deal.id).await?;
    if after.review != before.review {
        let approved_price = (before.review == Review::Accepted).then_some(after.price);
        (after.review, after.approved_price) = (before.review, approved_price);
    }
    after.expired = before.expired && after.on_sale;
    // One that has ended no longer follows its product.
    after.title.clone_from(&edit.title);
    after.store(&transaction, now).await?;
    let readings = readings.changed_since(&transaction, product, now.into()).await?;
    finish(database, transaction, staff, action.undone_by(ProductUndo::Readings(readings)), now)
        .await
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
) -> Result<DealsDecided, StaffError> {
    let (transaction, nothing) = (database.write().await?, Ok(DealsDecided::default()));
    let Some((deal, product)) = crawled(&transaction, id).await? else { return nothing };
    let action = if is_parted { StaffAction::PartProducts } else { StaffAction::CompareProducts };
    let (action, products) = (begin(&transaction, staff, action, &deal).await?, [product, other]);
    if !catalogue::set_parted(&transaction, products, is_parted).await? {
        return nothing;
    }
    let address = catalogue::addresses(&transaction, other).await?.pop().map(|it| it.url);
    let action = action.because(address).undone_by(ProductUndo::Parted { products, is_parted });
    finish(database, transaction, staff, action, now).await
}

/// `address_key` is that of one of the product's addresses.
pub async fn split(
    database: &Database,
    staff: &Staff,
    id: i64,
    address_key: &str,
    now: Timestamp,
) -> Result<DealsDecided, StaffError> {
    let (transaction, nothing) = (database.write().await?, Ok(DealsDecided::default()));
    let Some((deal, product)) = crawled(&transaction, id).await? else { return nothing };
    let action = begin(&transaction, staff, StaffAction::SplitDeal, &deal).await?;
    let Some(mut changes) = amend::split(&transaction, product, address_key, now.into()).await?
    else {
        return nothing;
    };
    let Some(new) = changes.products.last_mut() else { return nothing };
    let is_its_address = |url: &str| catalogue::offer_key(url) == address_key;
    new.is_new = !merging::revive(&transaction, deal.id, new, is_its_address, now.into()).await?;
    let undo = ProductUndo::Split { products: [product, new.id] };
    let action = action.because(Some(new.url.clone())).undone_by(undo);
    // Members may have been told of it as part of the other.
    new.offer.iter_mut().for_each(|offer| offer.is_news = false);
    publish(&transaction, changes, now.into()).await?;
    finish(database, transaction, staff, action, now).await
}

/// Strikes a price from the history of a deal's product, or lets it count again.
pub async fn set_struck(
    database: &Database,
    staff: &Staff,
    (id, span): (i64, i64),
    struck: bool,
    now: Timestamp,
) -> Result<DealsDecided, StaffError> {
    let (transaction, nothing) = (database.write().await?, Ok(DealsDecided::default()));
    let Some((deal, product)) = crawled(&transaction, id).await? else { return nothing };
    let action = if struck { StaffAction::StrikePrice } else { StaffAction::RestorePrice };
    let action = begin(&transaction, staff, action, &deal).await?;
    let variant = (product, deal.variant_id.unwrap_or_default());
    let prices = catalogue::recorded_prices(&transaction, variant).await?;
    let Some(price) = prices.iter().find(|price| price.id == span) else { return nothing };
    let readings = Readings::load(&transaction, product, now.into()).await?;
    let changes = amend::set_struck(&transaction, (product, span), struck, now.into()).await?;
    let Some(changes) = changes else { return nothing };
    publish(&transaction, changes, now.into()).await?;
    let undo =
        ProductUndo::Readings(readings.changed_since(&transaction, product, now.into()).await?);
    let span = format!("{} · {}", price.span.price, price.span.since.rfc3339());
    finish(database, transaction, staff, action.because(Some(span)).undone_by(undo), now).await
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
    database: &Database,
    transaction: DatabaseTransaction,
    staff: &Staff,
    action: DealAction,
    now: Timestamp,
) -> Result<DealsDecided, StaffError> {
    let mut log = ActionLog::new(staff, 1, now);
    log.record(&transaction, action).await?;
    transaction.commit().await?;
    Ok(log.result(database).await?)
}
