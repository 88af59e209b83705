//! Working verdicts and lists out anew, after an upgrade has changed the rules for them. It goes in
//! short writes, and on from where it stopped.

use jiff::Timestamp;
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*};
use tokio::time::Instant;

use super::{listing, row, settling};
use crate::{
    catalogue::Unsettled,
    platform::{batches::give_way, database::Database, rebuilds::Rebuild},
};

/// Raise its version with any change to `model::verdict`, or to how a deal or a product's words
/// follow from a product.
const VERDICTS: Rebuild = Rebuild { name: "verdicts", version: 1 };
/// Raise its version with any change to how a row of `listed_deals` follows from a deal.
pub const LISTS: Rebuild = Rebuild { name: "lists", version: 2 };

const DEALS_AT_ONCE: u64 = 200;

/// Returns once nothing is left to rebuild.
pub(super) async fn catch_up(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    let lookups = database.lookups();
    let mut progress = VERDICTS.progress(lookups).await?;
    while let Some(after) = progress {
        progress = settling::settle_some(database, Unsettled::All, after, now).await?;
        database.write_grouped(VERDICTS.advance(lookups, progress)).await?;
    }
    let mut progress = LISTS.progress(lookups).await?;
    while let Some(after) = progress {
        progress = relist_some(database, after).await?;
        database.write_grouped(LISTS.advance(lookups, progress)).await?;
    }
    Ok(())
}

/// Makes every row of the lists follow from its deal again.
pub async fn rebuild_lists(database: &Database) -> Result<(), DbErr> {
    let mut progress = Some(0);
    while let Some(after) = progress {
        progress = relist_some(database, after).await?;
    }
    Ok(())
}

/// Returns the id after which to go on, if there may be more.
async fn relist_some(database: &Database, after: i64) -> Result<Option<i64>, DbErr> {
    let ids = row::Entity::find().select_only().column(row::Column::Id);
    let ids = ids.filter(row::Column::Id.gt(after)).order_by_asc(row::Column::Id);
    let ids: Vec<i64> = ids.limit(DEALS_AT_ONCE).into_tuple().all(database.lookups()).await?;
    if !ids.is_empty() {
        let began = Instant::now();
        let transaction = database.write().await?;
        listing::relist(&transaction, &ids).await?;
        transaction.commit().await?;
        give_way(database, began).await;
    }
    Ok(ids.last().copied())
}
