//! The switch that stops all fetching, in every process, from the very next request.

use contract::moderation::{Attribute, StaffAction};
use jiff::Timestamp;
use model::time::Utc;
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr};
use service::staff::{Snapshot, Subject};

use crate::{
    audit::{Admin, Record, StaffError},
    platform::database::{Database, Moment, sql},
};

/// Since when fetching has been paused, if it is.
pub async fn since(connection: &impl ConnectionTrait) -> Result<Option<Timestamp>, DbErr> {
    let row = connection.query_one_raw(sql(connection, "SELECT since FROM pause", [])).await?;
    row.map(|row| row.try_get::<Moment>("", "since").map(Into::into)).transpose()
}

pub(crate) fn snapshot(since: Option<Timestamp>) -> Snapshot {
    let since = since.map(|since| Utc::from(since).rfc3339());
    Snapshot::new(Subject::Fetching, "all fetching").with_optional(Attribute::Since, since)
}

/// Returns whether that changed anything.
pub async fn set(
    database: &Database,
    admin: &Admin,
    paused: bool,
    now: Timestamp,
) -> Result<bool, StaffError> {
    let transaction = database.write_alone("pause").await?;
    admin.check(&snapshot(since(&transaction).await?))?;
    let changes = switch(&transaction, admin, paused, now).await?;
    transaction.commit().await?;
    Ok(changes)
}

async fn switch(
    transaction: &DatabaseTransaction,
    admin: &Admin,
    paused: bool,
    now: Timestamp,
) -> Result<bool, DbErr> {
    let changes = since(transaction).await?.is_some() != paused;
    if changes {
        let (action, statement) = if paused {
            let insert = "INSERT INTO pause (since) VALUES ($1)";
            (StaffAction::PauseFetching, sql(transaction, insert, [Moment::from(now).into()]))
        } else {
            (StaffAction::ResumeFetching, sql(transaction, "DELETE FROM pause", []))
        };
        transaction.execute_raw(statement).await?;
        admin.record(transaction, now, Record::about(action, &snapshot(None))).await?;
    }
    Ok(changes)
}

/// Pauses fetching, and begins the [`crate::platform::restore_hold`], which ends with that pause.
pub(crate) async fn after_restore(
    transaction: &DatabaseTransaction,
    admin: &Admin,
    now: Timestamp,
) -> Result<(), DbErr> {
    switch(transaction, admin, true, now).await?;
    transaction.execute_unprepared("UPDATE pause SET after_restore = TRUE").await.map(drop)
}
