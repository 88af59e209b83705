//! What a scheduled read writes. Each of these may share its transaction with other reads'.

use std::collections::HashMap;

use async_trait::async_trait;
use contract::domain::Domain;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, DbErr};

use super::claims;
use crate::{
    catalogue::{self, KnownPage, PageVisit, Pass},
    crawl::reads::{self, ReadResult},
    deals,
    platform::{database::Moment, group_commit::GroupedWrite},
};

pub struct BeginRead {
    pub source_id: i64,
    pub shop: Domain,
    pub now: Timestamp,
}

/// A read, and what earlier ones have left for it.
pub struct BegunRead {
    pub id: i64,
    pub began: Moment,
    pub pages: HashMap<String, KnownPage>,
    pub passing_parameters: Vec<String>,
}

#[async_trait]
impl GroupedWrite for BeginRead {
    type Output = BegunRead;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<BegunRead, DbErr> {
        let (id, began) = reads::resume(transaction, self.source_id, self.now).await?;
        let pages = catalogue::known_pages(transaction, self.source_id).await?;
        let passing_parameters = catalogue::passing_parameters(transaction, &self.shop).await?;
        Ok(BegunRead { id, began, pages, passing_parameters })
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
    pub next_due: Option<Timestamp>,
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
            if !claims::finish_source(transaction, self.node, source_id, self.next_due).await? {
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
        let deals = deals::count_of_read(transaction, source_id, self.read_id).await?;
        reads::end(transaction, self.read_id, ReadResult { deals, ..self.result }, ended_at.into())
            .await?;
        Ok(after.map_or(ReadEnded::Done { deals }, |after| ReadEnded::GoesOn { after }))
    }
}
