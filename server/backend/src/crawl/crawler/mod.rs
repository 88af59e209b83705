//! The scheduler and its work: reading due sources and checking links, through the gate.
//!
//! It keeps nothing that matters in memory. Any number of processes may run it on one database.

pub(crate) mod api_robots;
mod by_hand;
mod catalogue_read;
mod claims;
mod deal_pages;
mod discovery;
mod ending;
mod extraction;
mod file_load;
mod link;
mod list_walk;
mod listing_read;
pub(crate) mod outcome;
mod parsing;
mod plan;
mod read;
mod scheduler;
mod source_offers;
mod store;
mod tally;
mod task;
mod writes;

use std::sync::Arc;

pub use by_hand::ReadByHand;
pub use file_load::{LoadError, LoadOptions};
use gate::{ConnectTo, Contact, Gate, SetupError, signing::Directory};
use jiff::Timestamp;
use model::{clock::SharedClock, suffixes::Suffixes};
use scheduler::Scheduler;
pub use scheduler::TickSummary;
use sea_orm::DbErr;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{
    crawl::{
        ledger,
        ledger::DatabaseLedger,
        link_checks,
        link_checks::{CheckLink, LinkCheckError},
        reads, request_record, signing_keys,
    },
    deals,
    platform::{database::Database, jobs::Worker},
};

#[derive(Clone, Debug)]
pub struct CrawlSettings {
    pub contact: Contact,
    pub connect_to: ConnectTo,
    pub suffixes: Suffixes,
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Crawler(Arc<CrawlerState>);

struct CrawlerState {
    /// For what a visitor or a member of staff is waiting on.
    site_database: Database,
    database: Database,
    clock: SharedClock,
    gate: Gate,
    public_url: Url,
    suffixes: Suffixes,
    /// Bounds the pages being parsed, and with them the memory for their trees. One core is left
    /// to visitors and the database.
    cores: Arc<Semaphore>,
    /// Bounds the bytes of the bodies whose offers are being stored.
    parsed_bytes: Arc<Semaphore>,
}

impl Crawler {
    pub fn new(
        database: Database,
        clock: SharedClock,
        settings: CrawlSettings,
    ) -> Result<Self, SetupError> {
        let CrawlSettings { contact, connect_to, suffixes } = settings;
        let public_url = contact.public_url.clone();
        let ledger = Arc::new(DatabaseLedger::new(&database, suffixes.clone()));
        let cores: usize = std::thread::available_parallelism().map_or(1, Into::into);
        Ok(Self(Arc::new(CrawlerState {
            database: database.for_background(),
            site_database: database,
            gate: Gate::new(ledger, clock.clone(), contact, connect_to)?,
            clock,
            public_url,
            suffixes,
            cores: Arc::new(Semaphore::new(cores.saturating_sub(1).max(1))),
            parsed_bytes: Arc::new(Semaphore::new(parsing::PARSED_BYTES)),
        })))
    }

    /// One wake. Returns when the due sources are read, by this process or another, except those
    /// whose host's turn is minutes away: their reads go on at a later wake.
    pub async fn tick(&self) -> Result<TickSummary, DbErr> {
        self.tick_until(CancellationToken::new()).await
    }

    /// Like [`Self::tick`], and drains early on `shutdown`.
    pub async fn tick_until(&self, shutdown: CancellationToken) -> Result<TickSummary, DbErr> {
        Scheduler::one_wake(self.0.clone(), shutdown)?.work().await
    }

    /// Wakes now and every hour, until `shutdown`. It then finishes
    /// the requests under way, and hands the rest of its work back to the database.
    pub async fn run(&self, shutdown: CancellationToken) {
        let scheduler = async { Scheduler::endless(self.0.clone(), shutdown)?.work().await };
        if let Err(error) = scheduler.await {
            tracing::error!(%error, "the crawler stopped without handing its work back");
        }
    }

    /// A worker that only runs the checks that [`Self::check_link`] queues.
    pub fn link_worker(&self) -> Worker {
        Worker::new(&self.0.database, self.0.clock.clone())
            .with::<CheckLink>(Arc::new(self.clone()))
    }

    /// Queues a check of the link that a member typed; [`link_checks::state`] follows it. The
    /// id may be that of an earlier check which still stands.
    pub async fn check_link(&self, account_id: i64, url: &str) -> Result<i64, LinkCheckError> {
        let CrawlerState { site_database, suffixes, clock, .. } = &*self.0;
        link_checks::start(site_database, suffixes, account_id, url, clock.now()).await
    }

    pub(crate) async fn clean_up(&self, now: Timestamp) -> Result<(), DbErr> {
        self.0.clean_up(now).await
    }

    /// The answer to a request for [`gate::signing::DIRECTORY_PATH`].
    pub async fn key_directory(&self) -> Result<Directory, DbErr> {
        let now = self.0.clock.now();
        let directory = signing_keys::in_directory(&self.0.site_database, now).await?;
        let keys: Vec<_> = directory.into_iter().map(|entry| entry.key).collect();
        Ok(Directory::of(&keys, &self.0.public_url, now))
    }
}

impl CrawlerState {
    async fn take_up_signing_key(&self) -> Result<(), DbErr> {
        if let Some(key) = signing_keys::current(&self.database, self.clock.now()).await? {
            self.gate.sign_with(key);
        }
        Ok(())
    }

    /// Removes what has outlived the period that the legal page gives for it.
    async fn clean_up(&self, now: Timestamp) -> Result<(), DbErr> {
        request_record::forget_old(&self.database, now).await?;
        ledger::forget_old(&self.database, now).await?;
        reads::forget_old(&self.database, now).await?;
        link_checks::forget_old(&self.database, now).await?;
        signing_keys::forget_old(&self.database, now).await?;
        deals::refresh(&self.database, now).await?;
        deals::expire_submitted(&self.database, now).await
    }
}
