//! A backup knows nothing of the takedowns, deleted accounts and unsubscriptions that came after it.
//! So a restored site shows no deal and sends no alert until its operator resumes fetching.
//! The hold is a mark on the pause, which `crawl::pause` sets and clears.

use sea_orm::{ConnectionTrait, DbErr};

use super::database::sql;

pub async fn is_on(connection: &impl ConnectionTrait) -> Result<bool, DbErr> {
    let held = sql(connection, "SELECT 1 FROM pause WHERE after_restore", []);
    Ok(connection.query_one_raw(held).await?.is_some())
}
