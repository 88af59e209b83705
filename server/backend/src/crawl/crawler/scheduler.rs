//! The loop that claims due sources and gives each a task of its own, so that no host holds up another.
//!
//! Its own rhythm is in real time, since it is about this process being alive. Only what is due is
//! decided by the injected clock.

use std::{collections::HashMap, sync::Arc, time::Duration};

use jiff::Timestamp;
use sea_orm::DbErr;
use tokio::{
    task::{self, JoinError, JoinSet},
    time::Instant,
};
use tokio_util::sync::CancellationToken;

use super::{
    CrawlerState, claims, read,
    task::{ReadEnd, ReadTask},
};
use crate::{
    crawl::sources::{last_wake, row as source},
    platform::{heartbeat::BEAT_EVERY, node::Node},
};

/// Reads under way in one process. Nearly all of them are waiting for a turn.
const READS_AT_ONCE: usize = 2_000;
/// How long someone who waits for one wake waits for a turn, another process or the database.
pub const PATIENCE: Duration = Duration::from_mins(2);
/// How often a read is tried in one wake. Each try may cost the shop a request.
const TRIES: u32 = 3;
/// The least time between two searches for work that find none.
const BREATHER: Duration = Duration::from_millis(50);

/// What a wake came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TickSummary {
    /// Reads that this process brought to an end, with any outcome.
    pub read: usize,
    /// Reads that go on at a later wake.
    pub postponed: usize,
}

pub struct Scheduler {
    crawler: Arc<CrawlerState>,
    endless: bool,
    shutdown: CancellationToken,
    node: Node,
    next_beat: Instant,
    wake: Timestamp,
    /// A lone wake stands in for the housekeeping source, since no worker runs beside it.
    needs_clean_up: bool,
    tasks: JoinSet<Result<ReadEnd, DbErr>>,
    /// With the source's id.
    running: HashMap<task::Id, (i64, CancellationToken)>,
    /// By source.
    tries: HashMap<i64, u32>,
    /// Why a read was given up for this wake.
    failure: Option<DbErr>,
    summary: TickSummary,
}

impl Scheduler {
    pub fn endless(crawler: Arc<CrawlerState>, shutdown: CancellationToken) -> Result<Self, DbErr> {
        Ok(Self { endless: true, needs_clean_up: false, ..Self::one_wake(crawler, shutdown)? })
    }

    pub fn one_wake(
        crawler: Arc<CrawlerState>,
        shutdown: CancellationToken,
    ) -> Result<Self, DbErr> {
        // Reads and visitors keep connections, and the usual soft limit is 1,024. Running out would
        // look like shops that cannot be reached.
        if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
            tracing::warn!(%error, "cannot raise the limit on open files");
        }
        Ok(Self {
            wake: crawler.clock.now(),
            crawler,
            endless: false,
            shutdown,
            node: Node::new()?,
            next_beat: Instant::now(),
            needs_clean_up: true,
            tasks: JoinSet::new(),
            running: HashMap::new(),
            tries: HashMap::new(),
            failure: None,
            summary: TickSummary::default(),
        })
    }

    pub async fn work(mut self) -> Result<TickSummary, DbErr> {
        let mut last_busy = Instant::now();
        loop {
            let claimed = self.look_for_work().await;
            if !self.tasks.is_empty() {
                last_busy = Instant::now();
            }
            let out_of_patience = !self.endless && last_busy.elapsed() > PATIENCE;
            match claimed {
                Ok(true) => continue,
                Ok(false) if self.tasks.is_empty() && (out_of_patience || self.is_over().await) => {
                    break;
                }
                Ok(false) => {}
                Err(error) if out_of_patience => return Err(error),
                Err(_) if self.shutdown.is_cancelled() && self.tasks.is_empty() => break,
                Err(error) => {
                    tracing::warn!(%error, "the crawler cannot use the database; trying again");
                    self.next_beat = Instant::now() + BEAT_EVERY;
                }
            }
            self.await_news().await;
        }
        self.node.leave(&self.crawler.database).await?;
        self.failure.filter(|_| !self.endless).map_or(Ok(self.summary), Err)
    }

    async fn is_over(&self) -> bool {
        if self.shutdown.is_cancelled() || self.endless {
            return self.shutdown.is_cancelled();
        }
        let set_aside = self.not_to_claim();
        let unread = claims::any_unread(&self.crawler.database, self.wake, set_aside).await;
        unread.is_ok_and(|unread| !unread)
    }

    /// Returns whether it claimed any.
    async fn look_for_work(&mut self) -> Result<bool, DbErr> {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.note(ended);
        }
        if Instant::now() >= self.next_beat {
            self.beat().await?;
            self.next_beat = Instant::now() + BEAT_EVERY;
        }
        if self.shutdown.is_cancelled() {
            return Ok(false);
        }
        let (crawler, node, before) = (self.crawler.clone(), self.node.id, self.tasks.len());
        if self.tasks.len() < READS_AT_ONCE {
            let except = self.not_to_claim();
            for source in claims::sources(&crawler.database, node, self.wake, except).await? {
                self.start(source);
            }
        }
        Ok(self.tasks.len() > before)
    }

    async fn beat(&mut self) -> Result<(), DbErr> {
        let CrawlerState { database, clock, .. } = &*self.crawler;
        self.node.beat(database).await?;
        self.crawler.take_up_signing_key().await?;

        // The database has the last word on claims: staff or another node may have freed one of
        // ours, and a task that failed has left its own behind.
        let mut held = claims::held(database, self.node.id).await?;
        for (source, cancel) in self.running.values() {
            if !held.remove(source) {
                cancel.cancel();
            }
        }
        for source in held {
            claims::release(database, self.node.id, source).await?;
        }

        let latest = last_wake(clock.now());
        if self.endless && latest > self.wake {
            self.wake = latest;
            self.tries.clear();
        }
        if self.needs_clean_up {
            self.crawler.clean_up(clock.now()).await?;
            self.needs_clean_up = false;
        }
        Ok(())
    }

    /// The sources that are set aside, or whose task is winding down.
    fn not_to_claim(&self) -> Vec<i64> {
        let set_aside = self.tries.iter().filter(|(_, tries)| **tries >= TRIES).map(|(id, _)| id);
        let ending = self.running.values().filter(|(_, cancel)| cancel.is_cancelled());
        set_aside.chain(ending.map(|(id, _)| id)).copied().collect()
    }

    fn start(&mut self, source: source::Model) {
        let id = source.id;
        // Staff freed the source and we claimed it again between two beats. Its old task goes by old
        // settings, so it must end first; a later beat then frees the claim.
        if let Some((_, cancel)) = self.running.values().find(|(running, _)| *running == id) {
            cancel.cancel();
            return;
        }
        let cancel = self.shutdown.child_token();
        let work = ReadTask {
            crawler: self.crawler.clone(),
            node: self.node.id,
            wake: self.wake,
            patience: (!self.endless).then_some(PATIENCE),
            cancel: cancel.clone(),
        };
        self.running.insert(self.tasks.spawn(read::read(work, source)).id(), (id, cancel));
    }

    async fn await_news(&mut self) {
        tokio::select! {
            Some(ended) = self.tasks.join_next_with_id() => self.note(ended),
            () = tokio::time::sleep_until(self.next_beat) => return,
            () = self.shutdown.cancelled(), if self.tasks.is_empty() => return,
        }
        if !self.tasks.is_empty() {
            tokio::time::sleep(BREATHER).await;
        }
    }

    fn note(&mut self, ended: Result<(task::Id, Result<ReadEnd, DbErr>), JoinError>) {
        let (id, result) =
            ended.unwrap_or_else(|panic| (panic.id(), Err(DbErr::Custom(panic.to_string()))));
        let Some((source, _)) = self.running.remove(&id) else { return };
        match result {
            Ok(ReadEnd::Done) => self.summary.read += 1,
            Ok(ReadEnd::HandedBack) => {}
            Ok(ReadEnd::Postponed) => {
                self.summary.postponed += 1;
                self.tries.insert(source, TRIES);
            }
            Err(error) => {
                tracing::warn!(source, %error, "a read was interrupted");
                let tries = self.tries.entry(source).or_default();
                *tries += 1;
                if *tries >= TRIES {
                    self.failure = Some(error);
                }
            }
        }
    }
}
