//! Bringing deals' `taken_down` into line with the takedowns. For a large shop that is too long for
//! one write, so it follows the decision in batches, and a job finishes it if the process dies.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use model::{clock::SharedClock, domain::Domain};
use sea_orm::{DatabaseTransaction, ExprTrait, QuerySelect, entity::prelude::*};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{
    listing::relist,
    notify::notify_sender,
    row::{Column, Entity},
};
use crate::platform::{
    batches::give_way,
    database::{Database, Moment, sql},
    host_path,
    jobs::{self, Attempt, Handler, Job, JobOutcome, Priority},
};

const DEALS_AT_ONCE: usize = 250;
/// Whoever decided has this long to do the work before the job does it again.
const HEAD_START: Duration = Duration::from_secs(30);

/// For the deals of this domain and its subdomains.
#[derive(Serialize, Deserialize)]
pub(crate) struct MarkDeals(pub Domain);

impl Job for MarkDeals {
    const KIND: &'static str = "mark_taken_down";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

pub(crate) struct DealMarker {
    pub database: Database,
    pub clock: SharedClock,
}

#[async_trait]
impl Handler<MarkDeals> for DealMarker {
    async fn handle(&self, job: MarkDeals, attempt: &Attempt) -> Result<JobOutcome, DbErr> {
        let marking = job.run(&self.database, self.clock.now());
        let marked = attempt.cancel.run_until_cancelled(marking).await;
        Ok(marked.transpose()?.map_or(JobOutcome::Interrupted, |()| JobOutcome::Done))
    }
}

impl MarkDeals {
    /// Commits the transaction that changed the takedowns, and then marks the deals.
    pub async fn commit(
        self,
        database: &Database,
        decision: DatabaseTransaction,
        now: Timestamp,
    ) -> Result<(), DbErr> {
        jobs::enqueue(&decision, &self, now + HEAD_START).await?;
        decision.commit().await?;
        self.run(database, now).await
    }

    async fn run(&self, database: &Database, now: Timestamp) -> Result<(), DbErr> {
        let deals = Entity::find().filter(host_path::within(Column::HostPath, self.0.as_str()));
        let ids = deals.select_only().column(Column::Id).into_tuple::<i64>();
        for batch in ids.all(database.pool()).await?.chunks(DEALS_AT_ONCE) {
            let began = Instant::now();
            let transaction = database.write_alone("takedowns").await?;
            let is_covered = self.is_covered(&transaction).await?;
            Entity::update_many()
                .col_expr(Column::TakenDown, is_covered.clone())
                .col_expr(Column::UpdatedAt, Expr::value(Moment::from(now)))
                .filter(Column::Id.is_in(batch.iter().copied()))
                .filter(Expr::col(Column::TakenDown).ne(is_covered))
                .exec(&transaction)
                .await?;
            relist(&transaction, batch).await?;
            let submitted = Entity::find().filter(Column::Id.is_in(batch.iter().copied()));
            for deal in
                submitted.filter(Column::SubmittedBy.is_not_null()).all(&transaction).await?
            {
                notify_sender(&transaction, &deal, now).await?;
            }
            transaction.commit().await?;
            give_way(database, began).await;
        }
        Ok(())
    }

    /// By the takedowns as they are now, since staff may decide again meanwhile.
    async fn is_covered(&self, transaction: &DatabaseTransaction) -> Result<Expr, DbErr> {
        let related = "SELECT domain FROM takedowns
                       WHERE '.' || $1 LIKE '%.' || domain OR domain LIKE '%.' || $1";
        let related = sql(transaction, related, [self.0.as_str().into()]);
        let mut is_covered = Expr::cust("FALSE");
        for takedown in transaction.query_all_raw(related).await? {
            let domain: String = takedown.try_get_by_index(0)?;
            is_covered = is_covered.or(host_path::within(Column::HostPath, &domain));
        }
        Ok(is_covered)
    }
}
