//! What a scheduled read writes. Each of these may share its transaction with other reads'.

use async_trait::async_trait;
use contract::{
    crawl::{CatalogueMethod, Doubt, ReadOutcome},
    domain::Domain,
};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, DbErr, EntityTrait};

use super::claims;
use crate::{
    catalogue::{self, KnownPage, PageVisit, Pass},
    crawl::{
        queue::{
            self, QueueEntry,
            live_deals::{self, PageCheck},
        },
        reads::{self, ReadResult, doubts},
        sources::{self, Source, health::SourcesNeedAttention, profile},
    },
    deals,
    platform::{database::Moment, group_commit::GroupedWrite, jobs},
};

pub struct BeginRead {
    pub source_id: i64,
    pub shop: Domain,
    pub root: QueueEntry,
    pub now: Timestamp,
}

/// A read, and what earlier ones have left for it.
pub struct BegunRead {
    pub id: i64,
    pub began: Moment,
    /// The pages that it had asked for when it was interrupted.
    pub spent: u32,
    pub passing_parameters: Vec<String>,
}

#[async_trait]
impl GroupedWrite for BeginRead {
    type Output = BegunRead;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<BegunRead, DbErr> {
        let (id, began, spent) = reads::resume(transaction, self.source_id, self.now).await?;
        queue::ensure_root(transaction, self.source_id, &self.root, self.now.into()).await?;
        let passing_parameters = catalogue::passing_parameters(transaction, &self.shop).await?;
        Ok(BegunRead { id, began, spent, passing_parameters })
    }
}

/// Changes to a source's queue, made in this order. Its output is how many entries were new.
#[derive(Default)]
pub struct UpdateQueue {
    pub source_id: i64,
    pub now: Timestamp,
    /// The read, and the pages that it has asked for.
    pub spent: Option<(i64, u32)>,
    pub forgotten: Vec<String>,
    pub set_aside: Option<String>,
    pub put: Option<QueueEntry>,
    /// Keys, each with the time at which a sitemap says that its page changed.
    pub changed: Vec<(String, Moment)>,
    pub check: Option<PageCheck>,
    pub method: Option<CatalogueMethod>,
    pub added: Vec<QueueEntry>,
}

#[async_trait]
impl GroupedWrite for UpdateQueue {
    type Output = u64;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<u64, DbErr> {
        let (source_id, now) = (self.source_id, self.now.into());
        if let Some((read_id, pages)) = self.spent {
            reads::note_pages(transaction, read_id, pages).await?;
        }
        if !self.forgotten.is_empty() {
            catalogue::forget_pages(transaction, source_id, &self.forgotten).await?;
        }
        if let Some(key) = &self.set_aside {
            queue::set_aside(transaction, source_id, key).await?;
        }
        if let Some(entry) = &self.put {
            queue::put(transaction, source_id, entry, now).await?;
        }
        queue::bring_forward(transaction, source_id, &self.changed).await?;
        if let Some(check) = &self.check {
            live_deals::note(transaction, source_id, check, now).await?;
        }
        if let Some(method) = self.method {
            let row = sources::row::ActiveModel {
                id: Set(source_id),
                method: Set(Some(method)),
                ..Default::default()
            };
            sources::row::Entity::update(row).exec_without_returning(transaction).await?;
        }
        queue::add(transaction, source_id, &self.added, now).await
    }
}

/// What a first page has newly said of its shop, in the source's `stated`.
pub struct NoteShop {
    pub source: Source,
    pub has_offers: bool,
    pub now: Timestamp,
}

#[async_trait]
impl GroupedWrite for NoteShop {
    type Output = Source;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<Source, DbErr> {
        profile::note_stated(transaction, &self.source, self.has_offers, self.now).await
    }
}

pub struct StorePage {
    pub node: i64,
    pub visit: PageVisit,
    /// Whether its offers are those of the last read, as far as this one can tell.
    pub looks_unchanged: bool,
}

pub enum PageStored {
    Unchanged(KnownPage),
    /// With the shop's passing parameters.
    Changed(KnownPage, Vec<String>),
    /// The source is no longer this node's.
    NotOurs,
}

#[async_trait]
impl GroupedWrite for StorePage {
    type Output = PageStored;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<PageStored, DbErr> {
        let Self { node, visit, looks_unchanged } = self;
        // That a page is as it was holds whoever's the source is by now.
        if *looks_unchanged && catalogue::record_unchanged_page(transaction, visit).await? {
            return Ok(PageStored::Unchanged(visit.page.clone()));
        }
        if !claims::still_holds(transaction, *node, visit.source_id).await? {
            return Ok(PageStored::NotOurs);
        }
        let recorded = catalogue::record_page(transaction, visit).await?;
        deals::publish(transaction, recorded.changes, visit.at).await?;
        Ok(PageStored::Changed(recorded.page, recorded.passing_parameters))
    }
}

/// Ends a read. A large shop's products are settled in several of these, so that none is long.
#[derive(Clone)]
pub struct EndRead {
    pub node: i64,
    pub read_id: i64,
    /// The read that began its pass.
    pub first_read_id: i64,
    pub next_due: Option<Timestamp>,
    /// The source's, from now on.
    pub pass_read_id: i64,
    pub pass: Pass,
    /// Its `deals` are counted here.
    pub result: ReadResult,
    /// The last product that an earlier step has settled.
    pub after: Option<i64>,
}

pub enum ReadEnded {
    Done { deals: usize },
    GoesOn { after: i64 },
    NotOurs,
}

#[async_trait]
impl GroupedWrite for EndRead {
    type Output = ReadEnded;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<ReadEnded, DbErr> {
        let Pass { source_id, ended_at, .. } = self.pass;
        if self.after.is_none() {
            let next = (self.next_due, self.pass_read_id);
            if !claims::finish_source(transaction, self.node, source_id, next).await? {
                return Ok(ReadEnded::NotOurs);
            }
            catalogue::end_pass(transaction, &self.pass).await?;
        }
        let (changes, after) =
            catalogue::recheck(transaction, &self.pass.shop, self.after.unwrap_or(0), ended_at)
                .await?;
        deals::publish(transaction, changes, ended_at).await?;
        if let Some(after) = after.filter(|_| self.after.is_some()) {
            return Ok(ReadEnded::GoesOn { after });
        }
        deals::accepting::merge_into_crawled(transaction, self.pass.shop.as_str(), ended_at.into())
            .await?;
        let deals = deals::count_since_read(transaction, source_id, self.first_read_id).await?;
        self.record(transaction, deals).await?;
        Ok(after.map_or(ReadEnded::Done { deals }, |after| ReadEnded::GoesOn { after }))
    }
}

impl EndRead {
    async fn record(&self, transaction: &DatabaseTransaction, deals: usize) -> Result<(), DbErr> {
        let (mut result, now) = (ReadResult { deals, ..self.result.clone() }, self.pass.ended_at);
        let earlier = reads::recent_passes(transaction, self.pass.source_id).await?;
        let products = earlier.iter().map(|(offers, _)| offers.unsigned_abs() as usize);
        if self.pass.is_whole && doubts::has_fallen(result.offers, products) {
            result.doubts.push(Doubt::FewerOffers);
        }
        let has_dried_up = deals == 0 && earlier.iter().any(|(_, deals)| *deals > 0);
        let has_failed = !ReadOutcome::SOUND.contains(&result.outcome);
        if has_failed || has_dried_up || !result.doubts.is_empty() {
            jobs::enqueue(transaction, &SourcesNeedAttention, now.into()).await?;
        }
        reads::end(transaction, self.read_id, result, now.into()).await
    }
}
