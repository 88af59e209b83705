//! One link check, with each step written down for the member who watches it.

use async_trait::async_trait;
use gate::{Address, LinkStep, LinkWatcher, Stop};
use model::crawl::LinkVerdict;
use sea_orm::{ActiveValue::Set, entity::prelude::*};

use super::{Crawler, CrawlerState};
use crate::{
    crawl::link_checks::{CheckLink, LinkChecked, row, row::Step},
    platform::jobs::{self, Attempt, Handler, JobOutcome},
};

/// Each attempt may cost the shop a request.
const ATTEMPTS: u32 = 3;

struct RunningCheck<'a> {
    crawler: &'a CrawlerState,
    row: row::Model,
}

#[async_trait]
impl Handler<CheckLink> for Crawler {
    async fn handle(&self, job: CheckLink, attempt: &Attempt) -> Result<JobOutcome, DbErr> {
        // The row names the node too, so that its step is not shown once that node is gone.
        let taken = row::Entity::update_many()
            .col_expr(row::Column::NodeId, Expr::value(attempt.node))
            .col_expr(row::Column::Step, Expr::value(Step::Waiting))
            .filter(row::Column::Id.eq(job.0))
            .filter(row::Column::Verdict.is_null())
            .exec_with_returning(self.0.database.pool());
        let Some(row) = taken.await?.pop() else { return Ok(JobOutcome::Done) };
        let address = Address::typed(&row.url).map_err(|error| DbErr::Type(error.to_string()))?;
        let check = RunningCheck { crawler: &self.0, row };
        if attempt.number > ATTEMPTS {
            let verdict = Set(Some(LinkVerdict::NotChecked));
            return check.finish(row::ActiveModel { verdict, ..Default::default() }).await;
        }
        self.0.take_up_signing_key().await?;
        let report = match self.0.gate.check_link(address, &check, attempt.cancel.clone()).await {
            Ok(report) => report,
            Err(Stop::Ledger(error)) => return Err(DbErr::Custom(error.to_string())),
            Err(_) => return Ok(JobOutcome::Interrupted),
        };
        let result = row::ActiveModel {
            verdict: Set(Some(report.verdict)),
            status: Set(report.status.map(i32::from)),
            final_url: Set(Some(report.final_url.into())),
            ..Default::default()
        };
        check.finish(result).await
    }
}

impl RunningCheck<'_> {
    /// Returns whether the check is still this node's.
    async fn write(
        &self,
        connection: &impl ConnectionTrait,
        columns: row::ActiveModel,
    ) -> Result<bool, DbErr> {
        let ours = row::Entity::update_many()
            .filter(row::Column::Id.eq(self.row.id))
            .filter(row::Column::NodeId.eq(self.row.node_id));
        Ok(ours.set(columns).exec(connection).await?.rows_affected > 0)
    }

    async fn finish(&self, result: row::ActiveModel) -> Result<JobOutcome, DbErr> {
        let CrawlerState { database, clock, .. } = self.crawler;
        let (step, retry_at, node_id) = (Set(Step::Done), Set(None), Set(None));
        let transaction = database.write().await?;
        if !self.write(&transaction, row::ActiveModel { step, retry_at, node_id, ..result }).await?
        {
            return Ok(JobOutcome::Interrupted);
        }
        jobs::enqueue(&transaction, &LinkChecked(self.row.id), clock.now()).await?;
        transaction.commit().await.map(|()| JobOutcome::Done)
    }
}

#[async_trait]
impl LinkWatcher for RunningCheck<'_> {
    async fn step(&self, step: LinkStep<'_>) -> Result<(), Stop> {
        let now = self.crawler.clock.now();
        let (step, retry_at) = match step {
            LinkStep::Asking => (Step::Asking, None),
            LinkStep::Retrying(wait) => (Step::Retrying, Some((now + wait).into())),
            LinkStep::Redirected(_) => (Step::Redirected, None),
        };
        let columns =
            row::ActiveModel { step: Set(step), retry_at: Set(retry_at), ..Default::default() };
        let is_ours = self.write(self.crawler.database.pool(), columns).await;
        is_ours.map_err(|error| Stop::Ledger(error.into()))?.then_some(()).ok_or(Stop::Cancelled)
    }
}
