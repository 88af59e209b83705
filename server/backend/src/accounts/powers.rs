//! What an admin does to other people's accounts.

use contract::{account::Role, moderation::Objection, problem::Problem};
use jiff::Timestamp;
use sea_orm::{ActiveModelTrait, ActiveValue::Set, EntityTrait, IntoActiveModel};

use super::{account, sessions};
use crate::{
    audit::{Admin, Staff},
    database::Database,
    fault::fault,
};

/// Held by whatever changes who is an admin.
pub(super) const LOCK: &str = "admins";

pub enum Change {
    Role(Role),
    Ban { reason: String },
    Unban,
}

pub async fn change(
    database: &Database,
    admin: &Admin,
    id: i64,
    change: Change,
    now: Timestamp,
) -> Result<(), Problem> {
    let transaction = database.write_alone(LOCK).await.map_err(fault)?;
    if let Some(own) = admin.account() {
        if own.id == id {
            return Err(Objection::OwnAccount.into());
        }
        // Asked again under the lock, or two admins could demote each other and leave none.
        let staff = Staff::of_account(&transaction, own.id).await.map_err(fault)?;
        staff.and_then(|staff| staff.as_admin()).ok_or(Problem::Forbidden)?;
    }
    let row = account::Entity::find_by_id(id).one(&transaction).await.map_err(fault)?;
    let row = row.ok_or(Objection::Overtaken)?;
    let mut columns = row.clone().into_active_model();
    // By its number: the log outlives an account, and must not keep its address.
    let mut subject = format!("account {id}");
    let (action, reason) = match change {
        Change::Role(role) if row.role == role.name() => return Ok(()),
        Change::Role(role) => {
            columns.role = Set(role.to_string());
            subject += &format!(" as {role}");
            ("account.role", None)
        }
        Change::Ban { reason } if row.banned_at.is_none() => {
            columns.banned_at = Set(Some(now.into()));
            sessions::end_all(&transaction, id).await.map_err(fault)?;
            ("account.ban", Some(reason))
        }
        Change::Unban if row.banned_at.is_some() => {
            columns.banned_at = Set(None);
            ("account.unban", None)
        }
        Change::Ban { .. } | Change::Unban => return Err(Objection::Overtaken.into()),
    };
    columns.update(&transaction).await.map_err(fault)?;
    admin.record(&transaction, now, action, &subject, reason.as_deref()).await.map_err(fault)?;
    transaction.commit().await.map_err(fault)
}
