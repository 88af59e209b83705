//! What a scheduled read writes. Each of these may share its transaction with other reads'.

use async_trait::async_trait;
use jiff::Timestamp;
use model::{
    crawl::{CatalogueMethod, Doubt, ReadOutcome},
    domain::Domain,
};
use sea_orm::{ActiveValue::Set, DatabaseTransaction, DbErr, EntityTrait};

use super::claims;
use crate::{
    catalogue::{self, Pass, ProductCodes},
    crawl::{
        queue::{self, PageCheck, QueueEntry},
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
    pub ignored_parameters: Vec<String>,
}

#[async_trait]
impl GroupedWrite for BeginRead {
    type Output = BegunRead;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<BegunRead, DbErr> {
        let (id, began, spent) = reads::resume(transaction, self.source_id, self.now).await?;
        queue::ensure_root(transaction, self.source_id, &self.root, self.now.into()).await?;
        let ignored_parameters = catalogue::ignored_parameters(transaction, &self.shop).await?;
        Ok(BegunRead { id, began, spent, ignored_parameters })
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
            queue::note_check(transaction, source_id, check, now).await?;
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

pub struct AddCodes {
    pub shop: Domain,
    pub codes: ProductCodes,
    pub now: Moment,
}

#[async_trait]
impl GroupedWrite for AddCodes {
    type Output = ();

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        let changes = catalogue::add_codes(transaction, &self.shop, &self.codes, self.now).await?;
        deals::publish(transaction, changes, self.now).await
    }
}

/// What a first page has newly said of its shop, in the source's `stated`.
pub struct NoteLayout {
    pub source_id: i64,
    pub layout: extract::Layout,
}

#[async_trait]
impl GroupedWrite for NoteLayout {
    type Output = ();

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        let layout = Set(Some(crate::platform::database::to_json(&self.layout)?));
        let note =
            sources::row::ActiveModel { id: Set(self.source_id), layout, ..Default::default() };
        sources::row::Entity::update(note).exec_without_returning(transaction).await.map(drop)
    }
}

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

/// Frees the source and records the read. Its pass is counted afterwards, so that a read which is
/// resumed cannot count twice. Its output is whether the source was still this node's.
pub struct EndRead {
    pub node: i64,
    pub read_id: i64,
    /// The read that began its pass.
    pub first_read_id: i64,
    pub next_due: Option<Timestamp>,
    /// The source's, from now on.
    pub pass_read_id: i64,
    pub pass: Pass,
    /// Its `deals` are left to [`CountDeals`].
    pub result: ReadResult,
}

#[async_trait]
impl GroupedWrite for EndRead {
    type Output = bool;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<bool, DbErr> {
        let (Pass { source_id, ended_at, .. }, mut result) = (&self.pass, self.result.clone());
        let next = (self.next_due, self.pass_read_id);
        if !claims::finish_source(transaction, self.node, *source_id, next).await? {
            return Ok(false);
        }
        let earlier = reads::recent_passes(transaction, *source_id).await?;
        let products = earlier.iter().map(|(offers, _)| offers.unsigned_abs() as usize);
        if self.pass.is_whole && doubts::has_fallen(result.offers, products) {
            result.doubts.push(Doubt::FewerOffers);
        }
        if !ReadOutcome::SOUND.contains(&result.outcome) || !result.doubts.is_empty() {
            jobs::enqueue(transaction, &SourcesNeedAttention, (*ended_at).into()).await?;
        }
        reads::end(transaction, self.read_id, result, (*ended_at).into()).await.map(|()| true)
    }
}

/// Notes how many deals a read has left, once its pass is settled.
pub struct CountDeals {
    pub read_id: i64,
    pub deals: usize,
    pub pass: Pass,
}

#[async_trait]
impl GroupedWrite for CountDeals {
    type Output = ();

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        let (Self { read_id, deals, pass }, now) = (self, self.pass.ended_at.into());
        if *deals > 0 {
            return reads::note_deals(transaction, *read_id, *deals).await;
        }
        let earlier = reads::recent_passes(transaction, pass.source_id).await?;
        match earlier.iter().any(|(_, deals)| *deals > 0) {
            true => jobs::enqueue(transaction, &SourcesNeedAttention, now).await,
            false => Ok(()),
        }
    }
}
