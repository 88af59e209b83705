//! Looking for deals that are new to a saved search, and queueing its digest.

use async_trait::async_trait;
use contract::saved_search::DIGEST_EVERY;
use jiff::Timestamp;
use model::money::to_thousandths;
use sea_orm::entity::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Digest, SavedSearches,
    row::{self, Column},
    set_due,
};
use crate::{
    deals::{Audience, DealQuery, News, mailed},
    members::{accounts::account, alerts},
    platform::{
        database::{Moment, parsed},
        jobs::{Attempt, Handler, Job, JobOutcome, Priority},
        mail::outbox,
    },
};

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
            alerts::next_look(saved.created_at, now)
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
            audience: Audience::Digest(News { account: owner.id, since: saved.created_at }),
        };
        let found = query.run(&self.database, now).await?.deals;
        if found.is_empty() {
            return Ok(false);
        }

        let transaction = self.database.write_alone(&alerts::lock_name(owner.id)).await?;
        let rest = set_due(saved.id, Some((now + DIGEST_EVERY).into()))
            .col_expr(Column::MailedAt, Expr::value(Moment::from(now)));
        let is_wanted =
            rest.filter(Column::DueAt.lte(Moment::from(now))).exec(&transaction).await?;
        // Another of the account's alerts may have taken some meanwhile.
        let mut deals = Vec::new();
        for deal in found.into_iter().map(|found| found.deal) {
            let price = (deal.id, to_thousandths(deal.price).unwrap_or_default());
            if mailed::record(&transaction, owner.id, price, now).await? {
                deals.push(deal.id);
            }
        }
        if is_wanted.rows_affected == 0 || deals.is_empty() {
            return transaction.rollback().await.map(|()| false);
        }
        let (recipient, language) = (parsed(&owner.email)?, saved.language);
        let mail = Digest { search: saved.id, deals };
        outbox::queue(&transaction, &recipient, language, &mail, now).await?;
        transaction.commit().await.map(|()| true)
    }
}
