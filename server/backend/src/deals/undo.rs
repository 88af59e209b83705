//! Taking back any staff action on a deal, by what its entry in the audit log holds.

use contract::moderation::{Attribute, StaffAction};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use service::staff::DealsDecided;

use super::{
    amendments,
    publish::publish,
    reports,
    staff_action::{ActionLog, DealAction, lock_deals},
    undo_record::Undo,
};
use crate::{
    audit::{self, Staff, StaffError, Stale},
    catalogue::Changes,
    platform::database::{Database, from_json},
};

/// Undoes the actions that these entries record, the latest first, and reopens the reports that they
/// answered.
pub async fn undo(
    database: &Database,
    staff: &Staff,
    mut entries: Vec<i64>,
    now: Timestamp,
) -> Result<DealsDecided, DbErr> {
    let mut log = ActionLog::new(staff, entries.len(), now);
    entries.sort_unstable();
    for entry in entries.into_iter().rev() {
        let transaction = database.write_alone("undo").await?;
        match revert(&transaction, staff, entry, now).await {
            Ok(Some(action)) => {
                log.record(&transaction, action).await?;
                transaction.commit().await?;
            }
            Ok(None) => transaction.rollback().await?,
            Err(StaffError::Stale(Stale(changes))) => {
                log.decided.stale.push(changes);
                transaction.rollback().await?;
            }
            Err(StaffError::Database(cause)) => return Err(cause),
        }
    }
    amendments::follow_approvals(database, &log.deals(), now).await?;
    log.result(database).await
}

/// `None` if it is undone already, or what it was about is gone.
async fn revert(
    transaction: &DatabaseTransaction,
    staff: &Staff,
    entry: i64,
    now: Timestamp,
) -> Result<Option<DealAction>, StaffError> {
    let Some(entry) = audit::Entity::find_by_id(entry).one(transaction).await? else {
        return Ok(None);
    };
    let Some(Undo { deals, versions, product }) =
        entry.undo.as_deref().map(from_json).transpose()?
    else {
        return Ok(None);
    };
    let changes = match &product {
        Some(product) => product.revert(transaction, now).await?,
        None => Some(Changes::default()),
    };
    let ids = Vec::from_iter(deals.iter().map(|deal| deal.id));
    let present = lock_deals(transaction, &ids).await?;
    let to_put_back = if versions.is_empty() { &[] } else { &deals[..] };
    for deal in present.iter().take(to_put_back.len()) {
        staff.having_seen(&versions).check(&deal.snapshot(transaction).await?)?;
    }
    let subject = present.iter().find(|deal| Some(&deal.id) == ids.first());
    let Some((subject, changes)) = subject.zip(changes).filter(|_| present.len() == ids.len())
    else {
        return Ok(None);
    };
    let action = DealAction::on(transaction, StaffAction::UndoDecision, subject.clone()).await?;
    publish(transaction, changes, now.into()).await?;
    for former in to_put_back {
        former.put_back(transaction, now).await?;
    }
    if entry.value_changes()?.iter().any(|change| change.attribute == Attribute::OpenReports) {
        reports::reopen(transaction, subject.id, entry.at).await?;
    }
    audit::forget_undo(transaction, entry.id).await?;
    Ok(Some(action.because(entry.reason.filter(|_| product.is_some()))))
}
