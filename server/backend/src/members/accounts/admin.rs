//! What an admin does to other people's accounts.

use contract::{
    account::Role,
    moderation::StaffAction,
    problem::{ActionError, Problem},
    statement::StatementOfReasons,
};
use jiff::Timestamp;
use sea_orm::{ActiveModelTrait, ActiveValue::Set, EntityTrait, IntoActiveModel};
use service::fault::OrFault;

use super::{account, ban_mail, sessions};
use crate::{
    audit::{Admin, Record},
    platform::database::Database,
};

/// Held by whatever changes who is an admin.
pub(super) const LOCK: &str = "admins";

pub enum Change {
    Role(Role),
    Ban { reason: String, statement: StatementOfReasons },
    Unban,
}

/// Returns whether the account was not so already.
pub async fn change(
    database: &Database,
    admin: &Admin,
    id: i64,
    change: Change,
    now: Timestamp,
) -> Result<bool, Problem> {
    let transaction = database.write_alone(LOCK).await.or_fault()?;
    if let Some(own) = admin.account() {
        if own.id == id {
            return Err(ActionError::OwnAccount.into());
        }
        // Asked again under the lock, or two admins could demote each other and leave none.
        let staff = account::as_staff(&transaction, own.id).await.or_fault()?;
        staff.and_then(|staff| staff.as_admin()).ok_or(Problem::Forbidden)?;
    }
    let row = account::Entity::find_by_id(id).one(&transaction).await.or_fault()?;
    let row = row.ok_or(ActionError::Overtaken)?;
    let mut columns = row.clone().into_active_model();
    admin.check(&row.snapshot())?;
    let (action, reason, statement) = match change {
        Change::Role(role) if row.role == role => return Ok(false),
        Change::Role(role) => {
            columns.role = Set(role);
            (StaffAction::SetRole, None, None)
        }
        Change::Ban { reason, statement } if row.banned_at.is_none() => {
            columns.banned_at = Set(Some(now.into()));
            sessions::end_all(&transaction, id).await.or_fault()?;
            (StaffAction::Ban, Some(reason), Some(statement))
        }
        Change::Unban if row.banned_at.is_some() => {
            columns.banned_at = Set(None);
            ban_mail::queue_lifting(&transaction, &row, now).await.or_fault()?;
            (StaffAction::Unban, None, None)
        }
        Change::Ban { .. } | Change::Unban => return Err(ActionError::Overtaken.into()),
    };
    let after = columns.update(&transaction).await.or_fault()?.snapshot();
    let record = Record::change(action, &row.snapshot(), &after).because(reason.as_deref());
    let entry = admin.record(&transaction, now, record.stating(statement)).await.or_fault()?;
    if action == StaffAction::Ban {
        ban_mail::queue_ban(&transaction, &row, entry, now).await.or_fault()?;
    }
    transaction.commit().await.or_fault()?;
    database.wake_worker();
    Ok(true)
}
