//! Looking for deals that are new to a saved search, and queueing its digest.

use std::time::Duration;

use contract::{clock::SharedClock, limits::LIMITS, saved_search::DIGEST_EVERY};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, entity::prelude::*};
use tokio_util::sync::CancellationToken;

use super::{
    mailed,
    row::{self, Column},
    set_due,
};
use crate::{
    deals::{DealQuery, Unmailed},
    members::accounts::account,
    platform::{
        database::{Database, Moment, parsed},
        mail::{Letter, outbox},
    },
};

const WAKE_EVERY: Duration = Duration::from_secs(5);
/// The newest ones. Any others wait for the next digest.
const DEALS_PER_DIGEST: u32 = 50;

pub struct Digests {
    pub database: Database,
    pub clock: SharedClock,
}

impl Digests {
    pub async fn run(&self, shutdown: CancellationToken) {
        while !shutdown.is_cancelled() {
            match self.look_at_next().await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(cause) => tracing::error!(%cause, "a saved search cannot be run"),
            }
            shutdown.run_until_cancelled(self.clock.sleep(WAKE_EVERY)).await;
        }
    }

    /// Runs the search that has been due longest. Returns whether any was due.
    pub async fn look_at_next(&self) -> Result<bool, DbErr> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let due = row::Entity::find().filter(Column::DueAt.lte(Moment::from(now)));
        let Some(saved) = due.order_by_asc(Column::DueAt).one(pool).await? else {
            return Ok(false);
        };
        // Moved along first: no other process takes it too, and one that fails holds up no other.
        let next_look = Moment::from(now + pause(&saved, now));
        let claim = set_due(saved.id, Some(next_look)).filter(Column::DueAt.eq(saved.due_at));
        if claim.exec(pool).await?.rows_affected == 1 {
            self.look_at(&saved, now).await?;
        }
        Ok(true)
    }

    async fn look_at(&self, saved: &row::Model, now: Timestamp) -> Result<(), DbErr> {
        let owner = account::usable().filter(account::Column::Id.eq(saved.account_id));
        let Some(owner) = owner.one(self.database.pool()).await? else { return Ok(()) };
        let query = DealQuery {
            search: &saved.search()?,
            after: None,
            limit: DEALS_PER_DIGEST,
            unmailed: Some(Unmailed { account: owner.id, since: saved.created_at }),
        };
        let found = query.run(&self.database, now).await?.deals;
        if found.is_empty() {
            return Ok(());
        }

        let transaction = self.database.write_alone(&format!("searches of {}", owner.id)).await?;
        let rest = set_due(saved.id, Some((now + DIGEST_EVERY).into()));
        let is_wanted = rest.filter(Column::DueAt.is_not_null()).exec(&transaction).await?;
        let ids = found.iter().map(|found| found.deal.id).collect();
        let deals = mark_mailed(&transaction, owner.id, ids).await?;
        if is_wanted.rows_affected == 0 || deals.is_empty() {
            return transaction.rollback().await;
        }
        let (recipient, language) = (parsed(&owner.email)?, saved.language);
        let letter = Letter::Digest { search: saved.id, deals };
        outbox::queue(&transaction, &recipient, language, &letter, now).await?;
        transaction.commit().await
    }
}

/// Whoever has just saved a search is waiting for it, so it is run often at first, and in the end
/// as often as sources are read.
fn pause(saved: &row::Model, now: Timestamp) -> Duration {
    let age = now.duration_since(Timestamp::from(saved.created_at)).unsigned_abs();
    (age / 10).clamp(WAKE_EVERY, LIMITS.wake_every)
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
