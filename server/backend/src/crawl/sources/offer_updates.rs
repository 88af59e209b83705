//! Giving stored deals and history the country, currency and category that their source has now,
//! and the keys of its new host.
//! It follows the change in batches, and a job finishes it if the process dies.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use model::money::Currency;
use sea_orm::{DatabaseTransaction, DbErr, EntityTrait};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{Source, row};
use crate::{
    catalogue::{self, ShopMove},
    deals,
    platform::{
        batches::give_way,
        database::Database,
        jobs::{self, Attempt, Handler, Job, JobOutcome, Priority},
    },
};

/// Whoever made the change has this long to do the work before the job does it again.
const HEAD_START: Duration = Duration::from_secs(30);
const PRODUCTS_AT_ONCE: usize = 200;

#[derive(Serialize, Deserialize)]
pub(crate) struct UpdateOffers {
    pub source: i64,
    /// The currency that was assumed for the source until staff corrected it.
    pub mistaken: Option<Currency>,
    pub shop_move: Option<ShopMove>,
}

impl Job for UpdateOffers {
    const KIND: &'static str = "mend_offers";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

#[async_trait]
impl Handler<UpdateOffers> for OfferUpdater {
    async fn handle(&self, job: UpdateOffers, attempt: &Attempt) -> Result<JobOutcome, DbErr> {
        let update = job.run(&self.database, self.clock.now());
        let updated = attempt.cancel.run_until_cancelled(update).await;
        Ok(updated.transpose()?.map_or(JobOutcome::Interrupted, |()| JobOutcome::Done))
    }
}

pub(crate) struct OfferUpdater {
    pub database: Database,
    pub clock: model::clock::SharedClock,
}

/// Commits the transaction that changed the sources, and then updates their offers.
pub(super) async fn commit(
    database: &Database,
    change: DatabaseTransaction,
    outdated: Vec<UpdateOffers>,
    now: Timestamp,
) -> Result<(), DbErr> {
    for update in &outdated {
        jobs::enqueue(&change, update, now + HEAD_START).await?;
    }
    change.commit().await?;
    for update in outdated {
        update.run(database, now).await?;
    }
    Ok(())
}

impl UpdateOffers {
    async fn run(&self, database: &Database, now: Timestamp) -> Result<(), DbErr> {
        let products = catalogue::products_of(database.pool(), self.source).await?;
        for batch in products.chunks(PRODUCTS_AT_ONCE) {
            let began = Instant::now();
            let transaction = database.write().await?;
            // As it is now, since staff may change it again meanwhile.
            let Some(row) = row::Entity::find_by_id(self.source).one(&transaction).await? else {
                return Ok(());
            };
            let Source { id, domain, defaults, .. } = row.try_into()?;
            if let Some(shop_move) = &self.shop_move {
                catalogue::add_moved_keys(&transaction, batch, shop_move, &domain).await?;
            }
            let (source, defaults) = ((id, &domain), (defaults, self.mistaken));
            let changes =
                catalogue::apply_defaults(&transaction, source, batch, defaults, now.into());
            deals::publish(&transaction, changes.await?, now.into()).await?;
            transaction.commit().await?;
            give_way(database, began).await;
        }
        Ok(())
    }
}
