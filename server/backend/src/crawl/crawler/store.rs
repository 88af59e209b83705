//! Storing what a read has got, and publishing what follows. However large a page or a shop is, each
//! write is short.

use std::sync::Arc;

use async_trait::async_trait;
use sea_orm::{DatabaseTransaction, DbErr, TransactionTrait};

use super::claims;
use crate::{
    catalogue::{self, KnownPage, PageRecording, PageStep, PageVisit, Pass, SavedStep},
    crawl::sources::Source,
    deals,
    platform::{
        database::{Database, Moment},
        digest::number_digest,
        group_commit::GroupedWrite,
    },
};

pub enum PageStored {
    Unchanged(KnownPage),
    /// With the shop's ignored parameters.
    Changed(KnownPage, Vec<String>),
    /// The source is no longer this node's.
    NotOurs,
}

impl Source {
    /// For [`PageVisit::read_with`].
    pub(super) fn selectors_digest(&self) -> Option<i64> {
        let parts = self.selectors.iter().flat_map(|(field, css)| [field.name(), css.as_str()]);
        (!self.selectors.is_empty()).then(|| number_digest(&Vec::from_iter(parts)))
    }
}

/// `looks_unchanged` says whether its offers are those of the last read, as far as this one can tell.
pub async fn store_page(
    database: &Database,
    node: i64,
    visit: PageVisit,
    looks_unchanged: bool,
) -> Result<PageStored, DbErr> {
    // That a page is as it was holds whoever's the source is by now.
    if looks_unchanged && database.write_grouped(TouchPage(visit.without_offers())).await? {
        return Ok(PageStored::Unchanged(visit.page));
    }
    let (source_id, at, lookups) = (visit.source_id, visit.at, database.lookups());
    let mut recording = PageRecording::new(visit);
    loop {
        // Outside a transaction, each query would take a connection and SQLite's cache anew.
        let plan = async { recording.plan(&lookups.begin().await?).await };
        let step = catalogue::in_turn(plan).await?;
        match database.write_grouped(SaveStep { node, source_id, at, step }).await? {
            StepOutcome::NotOurs => return Ok(PageStored::NotOurs),
            StepOutcome::Overtaken => {}
            StepOutcome::Saved(step) => {
                if let Some(page) = recording.advance(*step) {
                    return Ok(PageStored::Changed(page, recording.ignored_parameters()));
                }
            }
        }
    }
}

/// Counts the pass against what it lacks, and settles the products that waited for its end.
pub async fn end_pass(database: &Database, pass: Pass) -> Result<(), DbErr> {
    let (pass, mut after) = (Arc::new(pass), None);
    loop {
        after = database.write_grouped(CountPass { pass: pass.clone(), after }).await?;
        if after.is_none() {
            return deals::settle_after_read(database, &pass.shop, pass.ended_at.into()).await;
        }
    }
}

struct TouchPage(PageVisit);

#[async_trait]
impl GroupedWrite for TouchPage {
    type Output = bool;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<bool, DbErr> {
        catalogue::record_unchanged_page(transaction, &self.0).await
    }
}

struct SaveStep {
    node: i64,
    source_id: i64,
    at: Moment,
    step: PageStep,
}

enum StepOutcome {
    Saved(Box<SavedStep>),
    /// Something else has changed the shop's products, so the step must be worked out again.
    Overtaken,
    NotOurs,
}

#[async_trait]
impl GroupedWrite for SaveStep {
    type Output = StepOutcome;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<StepOutcome, DbErr> {
        if !claims::still_holds(transaction, self.node, self.source_id).await? {
            return Ok(StepOutcome::NotOurs);
        }
        let Some((changes, step)) = self.step.save(transaction).await? else {
            return Ok(StepOutcome::Overtaken);
        };
        deals::publish(transaction, changes, self.at).await?;
        Ok(StepOutcome::Saved(Box::new(step)))
    }
}

struct CountPass {
    pass: Arc<Pass>,
    after: Option<i64>,
}

#[async_trait]
impl GroupedWrite for CountPass {
    type Output = Option<i64>;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<Option<i64>, DbErr> {
        catalogue::end_pass(transaction, &self.pass, self.after).await
    }
}
