//! Publishing what changes without a change to any page.

use jiff::Timestamp;
use model::domain::Domain;
use sea_orm::DbErr;

use super::{rebuilding, settling::settle_some};
use crate::{
    catalogue::{self, Unsettled},
    platform::database::Database,
};

/// Publishes what has changed by `now` without a read. Returns when something next will.
pub async fn refresh(database: &Database, now: Timestamp) -> Result<Option<Timestamp>, DbErr> {
    rebuilding::catch_up(database, now).await?;
    while settle_some(database, Unsettled::Due, 0, now).await?.is_some() {}
    Ok(catalogue::next_due(database.lookups()).await?.map(Timestamp::from))
}

/// Publishes what follows from the end of a read of the shop.
pub(crate) async fn settle_after_read(
    database: &Database,
    shop: &Domain,
    now: Timestamp,
) -> Result<(), DbErr> {
    let mut progress = Some(0);
    while let Some(after) = progress {
        progress = settle_some(database, Unsettled::AfterRead(shop), after, now).await?;
    }
    Ok(())
}
