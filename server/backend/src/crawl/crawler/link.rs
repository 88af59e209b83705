//! One link check, with each step written down for the visitor who watches it.

use async_trait::async_trait;
use contract::limits::LIMITS;
use gate::{Address, LinkStep, LinkWatcher, Stop};
use sea_orm::{ActiveValue::Set, entity::prelude::*};

use super::{
    CrawlerState,
    task::{ReadEnd, ReadTask},
};
use crate::crawl::{
    link_checks::{capped_as, row, row::Step},
    request_record,
};

struct Check {
    work: ReadTask,
    row: row::Model,
}

pub async fn check(work: ReadTask, row: row::Model) -> Result<ReadEnd, DbErr> {
    let address = Address::typed(&row.url).map_err(|error| DbErr::Type(error.to_string()))?;
    let check = Check { work, row };
    let checked = async {
        let ReadTask { crawler, cancel, .. } = &check.work;
        let report = crawler.gate.check_link(address, &check, cancel.clone()).await?;
        let done = row::ActiveModel {
            step: Set(Step::Done),
            retry_at: Set(None),
            verdict: Set(Some(report.verdict)),
            status: Set(report.status.map(i32::from)),
            final_url: Set(Some(report.final_url.into())),
            node_id: Set(None),
            ..Default::default()
        };
        check.write(done).await
    };
    match checked.await {
        Ok(()) => Ok(ReadEnd::Done),
        Err(Stop::Ledger(error)) => Err(DbErr::Custom(error.to_string())),
        Err(_) => Ok(ReadEnd::HandedBack),
    }
}

impl Check {
    /// Stops the check if it has become another node's.
    async fn write(&self, columns: row::ActiveModel) -> Result<(), Stop> {
        let written = row::Entity::update_many()
            .set(columns)
            .filter(row::Column::Id.eq(self.row.id))
            .filter(row::Column::NodeId.eq(self.work.node))
            .exec(self.work.crawler.database.pool());
        match written.await.map_err(|error| Stop::Ledger(error.into()))?.rows_affected {
            0 => Err(Stop::Cancelled),
            _ => Ok(()),
        }
    }

    /// Links that redirect to a shop must not get round its daily cap.
    async fn keep_cap(&self, target: &Address) -> Result<(), Stop> {
        let CrawlerState { database, suffixes, clock, .. } = &*self.work.crawler;
        let shop = capped_as(target, suffixes);
        if shop == self.row.domain {
            return Ok(());
        }
        let sent = request_record::link_requests(database, &shop, clock.now() - LIMITS.cap_window);
        let sent = sent.await.map_err(|error| Stop::Ledger(error.into()))?;
        if sent < LIMITS.link_checks_per_domain.into() { Ok(()) } else { Err(Stop::NoTurn) }
    }
}

#[async_trait]
impl LinkWatcher for Check {
    async fn step(&self, step: LinkStep<'_>) -> Result<(), Stop> {
        let now = self.work.crawler.clock.now();
        let (step, retry_at) = match step {
            LinkStep::Asking => (Step::Asking, None),
            LinkStep::Retrying(wait) => (Step::Retrying, Some((now + wait).into())),
            LinkStep::Redirected(target) => {
                self.keep_cap(target).await?;
                (Step::Redirected, None)
            }
        };
        let columns =
            row::ActiveModel { step: Set(step), retry_at: Set(retry_at), ..Default::default() };
        self.write(columns).await
    }
}
