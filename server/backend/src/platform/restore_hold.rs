//! A backup knows nothing of the takedowns, deleted accounts and unsubscriptions that came after it.
//! So a restored site shows no deal and sends no alert until its operator resumes fetching.

use sea_orm::{ConnectionTrait, DatabaseTransaction, DbErr};

use super::database::sql;

/// Fetching must be paused. The hold is a mark on that pause, and ends with it.
pub(crate) async fn begin(transaction: &DatabaseTransaction) -> Result<(), DbErr> {
    transaction.execute_unprepared("UPDATE pause SET after_restore = TRUE").await.map(drop)
}

pub async fn is_on(connection: &impl ConnectionTrait) -> Result<bool, DbErr> {
    let held = sql(connection, "SELECT 1 FROM pause WHERE after_restore", []);
    Ok(connection.query_one_raw(held).await?.is_some())
}
