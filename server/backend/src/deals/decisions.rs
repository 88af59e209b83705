//! What staff decide about deals. Each function returns how many deals it changed.

use contract::{
    deal::Review,
    moderation::StaffAction,
    money::{discount_percent, to_thousandths},
};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, IntoActiveModel, QueryOrder, QuerySelect, entity::prelude::*};
use service::staff::DealEdit;

use super::{
    amendments, reports,
    row::{self, ActiveModel},
    search_words,
};
use crate::platform::{audit::Staff, database::Database};

pub async fn approve(
    database: &Database,
    staff: &Staff,
    ids: &[i64],
    now: Timestamp,
) -> Result<u64, DbErr> {
    decide(database, staff, (StaffAction::ApproveDeal, None), ids, now, |deal| {
        (deal.review != Review::Accepted).then(|| ActiveModel {
            review: Set(Review::Accepted),
            review_note: Set(None),
            published_at: Set(Some(now.into())),
            ..deal.into()
        })
    })
    .await
}

/// The member who sent a deal in is shown the `reason`.
pub async fn refuse(
    database: &Database,
    staff: &Staff,
    ids: &[i64],
    reason: &str,
    now: Timestamp,
) -> Result<u64, DbErr> {
    decide(database, staff, (StaffAction::RefuseDeal, Some(reason)), ids, now, |deal| {
        (deal.review != Review::Refused).then(|| ActiveModel {
            review: Set(Review::Refused),
            review_note: Set(Some(reason.to_owned())),
            ..deal.into()
        })
    })
    .await
}

pub async fn expire(
    database: &Database,
    staff: &Staff,
    ids: &[i64],
    now: Timestamp,
) -> Result<u64, DbErr> {
    decide(database, staff, (StaffAction::ExpireDeal, None), ids, now, |deal| {
        (!deal.expired).then(|| ActiveModel { expired: Set(true), ..deal.into() })
    })
    .await
}

pub async fn dismiss_reports(
    database: &Database,
    staff: &Staff,
    ids: &[i64],
    now: Timestamp,
) -> Result<u64, DbErr> {
    decide(database, staff, (StaffAction::DismissReports, None), ids, now, |deal| Some(deal.into()))
        .await
}

pub async fn edit(
    database: &Database,
    staff: &Staff,
    id: i64,
    edit: &DealEdit,
    now: Timestamp,
) -> Result<u64, DbErr> {
    if let Some(crawled) = amendments::crawled(database.pool(), id).await? {
        return amendments::correct(database, staff, crawled, edit, now).await.map(u64::from);
    }
    let DealEdit { title, price, previous_price, currency } = edit;
    decide(database, staff, (StaffAction::EditDeal, None), &[id], now, |deal| {
        let mut columns = deal.clone().into_active_model();
        let amounts = (to_thousandths(*price)?, previous_price.and_then(to_thousandths));
        if amounts != (deal.price, deal.previous_price) {
            let discount = previous_price.and_then(|old| discount_percent(*price, old));
            (columns.price, columns.previous_price) = (Set(amounts.0), Set(amounts.1));
            columns.computed_discount = Set(discount.and_then(to_thousandths));
            // What the page stated was about other prices.
            columns.stated_discount = Set(None);
        }
        columns.title = Set(title.clone());
        columns.words = Set(search_words(title, &deal.shop));
        columns.currency = Set(Some(currency.to_string()));
        Some(columns)
    })
    .await
}

/// All in one transaction, with an audit entry for each deal. Any decision answers the deal's open
/// reports. `change` gives `None` for a deal that stands so already.
async fn decide(
    database: &Database,
    staff: &Staff,
    (action, reason): (StaffAction, Option<&str>),
    ids: &[i64],
    now: Timestamp,
    change: impl Fn(row::Model) -> Option<ActiveModel>,
) -> Result<u64, DbErr> {
    let transaction = database.write().await?;
    // In one order, so that two moderators' selections cannot deadlock.
    let deals = row::Entity::find()
        .filter(row::Column::Id.is_in(ids.iter().copied()))
        .filter(row::Column::MergedInto.is_null())
        .order_by_asc(row::Column::Id)
        .lock_exclusive();
    let mut changed = 0;
    for deal in deals.all(&transaction).await? {
        let Some(columns) = change(deal.clone()) else { continue };
        let resolved = reports::resolve(&transaction, deal.id, now).await?;
        if columns.is_changed() {
            ActiveModel { updated_at: Set(now.into()), ..columns }.update(&transaction).await?;
        } else if resolved == 0 {
            continue;
        }
        staff.record(&transaction, now, action, &deal.subject(), reason).await?;
        changed += 1;
    }
    transaction.commit().await.map(|()| changed)
}
