//! Looking for deals that are new to a saved search, and queueing its digest.

use std::time::Duration;

use async_trait::async_trait;
use contract::{limits::LIMITS, saved_search::DIGEST_EVERY};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Digest, SavedSearches, mailed,
    row::{self, Column},
    set_due,
};
use crate::{
    deals::{DealQuery, Unmailed},
    members::accounts::account,
    platform::{
        database::{Moment, parsed},
        jobs::{Attempt, Handler, Job, JobOutcome, Priority},
        mail::outbox,
    },
};

const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
/// The newest ones. Any others wait for the next digest.
const DEALS_PER_DIGEST: u32 = 50;

/// Looks for the new deals of one saved search, again and again while its owner wants mail.
#[derive(Serialize, Deserialize)]
pub struct RunSearch(pub(super) i64);

impl Job for RunSearch {
    const KIND: &'static str = "run_search";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

#[async_trait]
impl Handler<RunSearch> for SavedSearches {
    async fn handle(&self, job: RunSearch, _: &Attempt) -> Result<JobOutcome, DbErr> {
        let saved = row::Entity::find_by_id(job.0).one(self.database.pool()).await?;
        let Some((due, saved)) = saved.and_then(|saved| Some((saved.due_at?.into(), saved))) else {
            return Ok(JobOutcome::Done);
        };
        let now = self.clock.now();
        Ok(JobOutcome::RunAt(if due > now {
            due
        } else if self.look_at(&saved, now).await? {
            now + DIGEST_EVERY
        } else {
            now + pause(&saved, now)
        }))
    }
}

impl SavedSearches {
    /// Returns whether it queued a digest.
    async fn look_at(&self, saved: &row::Model, now: Timestamp) -> Result<bool, DbErr> {
        let owner = account::usable().filter(account::Column::Id.eq(saved.account_id));
        let Some(owner) = owner.one(self.database.pool()).await? else { return Ok(false) };
        let query = DealQuery {
            search: &saved.search()?,
            after: None,
            limit: DEALS_PER_DIGEST,
            unmailed: Some(Unmailed { account: owner.id, since: saved.created_at }),
        };
        let found = query.run(&self.database, now).await?.deals;
        if found.is_empty() {
            return Ok(false);
        }

        let transaction = self.database.write_alone(&format!("searches of {}", owner.id)).await?;
        let rest = set_due(saved.id, Some((now + DIGEST_EVERY).into()));
        let is_wanted =
            rest.filter(Column::DueAt.lte(Moment::from(now))).exec(&transaction).await?;
        let ids = found.iter().map(|found| found.deal.id).collect();
        let deals = mark_mailed(&transaction, owner.id, ids).await?;
        if is_wanted.rows_affected == 0 || deals.is_empty() {
            return transaction.rollback().await.map(|()| false);
        }
        let (recipient, language) = (parsed(&owner.email)?, saved.language);
        let letter = Digest { search: saved.id, deals };
        outbox::queue(&transaction, &recipient, language, &letter, now).await?;
        transaction.commit().await.map(|()| true)
    }
}

/// Whoever has just saved a search is waiting for it, so it is run often at first, and in the end
/// as often as sources are read.
fn pause(saved: &row::Model, now: Timestamp) -> Duration {
    let age = now.duration_since(Timestamp::from(saved.created_at)).unsigned_abs();
    (age / 10).clamp(SHORTEST_PAUSE, LIMITS.wake_every)
}

/// Returns those of `deals` that another of the account's searches has not taken meanwhile.
async fn mark_mailed(
    transaction: &DatabaseTransaction,
    account: i64,
    mut deals: Vec<i64>,
) -> Result<Vec<i64>, DbErr> {
    let taken = mailed::Entity::find()
        .filter(mailed::Column::AccountId.eq(account))
        .filter(mailed::Column::DealId.is_in(deals.clone()))
        .all(transaction)
        .await?;
    deals.retain(|deal| taken.iter().all(|taken| taken.deal_id != *deal));
    if !deals.is_empty() {
        let row =
            |deal: &i64| mailed::ActiveModel { account_id: Set(account), deal_id: Set(*deal) };
        let rows: Vec<_> = deals.iter().map(row).collect();
        mailed::Entity::insert_many(rows).exec_without_returning(transaction).await?;
    }
    Ok(deals)
}
