//! The loop that claims jobs and gives each a task of its own.
//!
//! Its rhythm is in real time, since it is about this process being alive. Only what is due is
//! decided by the injected clock.

use std::{collections::HashMap, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures::{FutureExt, future::BoxFuture};
use jiff::Timestamp;
use model::clock::SharedClock;
use sea_orm::DbErr;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

use super::{Attempt, Handler, Job, JobOutcome, Priority, queue};
use crate::platform::{
    database::{Database, from_json},
    heartbeat::BEAT_EVERY,
    node::Node,
    restore_hold,
};

/// Other processes enqueue too, and cannot wake us.
const LOOK_EVERY: Duration = Duration::from_secs(1);

type ErasedHandler =
    dyn Fn(String, Attempt) -> BoxFuture<'static, Result<JobOutcome, DbErr>> + Send + Sync;

/// One kind of job, with its type forgotten.
#[derive(Clone)]
struct RegisteredKind {
    kind: &'static str,
    priority: Priority,
    at_once: usize,
    waits_after_restore: bool,
    handler: Arc<ErasedHandler>,
}

/// Runs the kinds of job that it has a handler for. Any number may share a database.
#[derive(Clone)]
pub struct Worker {
    database: Database,
    clock: SharedClock,
    /// Most urgent first.
    kinds: Vec<RegisteredKind>,
}

impl Worker {
    pub fn new(database: &Database, clock: SharedClock) -> Self {
        Self { database: database.for_background(), clock, kinds: Vec::new() }
    }

    #[must_use]
    pub fn with<J: Job>(self, handler: Arc<dyn Handler<J>>) -> Self {
        self.with_lane(handler, false)
    }

    /// For jobs that tell members of deals. They wait while the [`restore_hold`] is on.
    #[must_use]
    pub fn with_alert<J: Job>(self, handler: Arc<dyn Handler<J>>) -> Self {
        self.with_lane(handler, true)
    }

    fn with_lane<J: Job>(
        mut self,
        handler: Arc<dyn Handler<J>>,
        waits_after_restore: bool,
    ) -> Self {
        let handler = Arc::new(move |payload: String, attempt: Attempt| {
            let handler = handler.clone();
            async move { handler.handle(from_json(&payload)?, &attempt).await }.boxed()
        });
        self.kinds.push(RegisteredKind {
            kind: J::KIND,
            priority: J::PRIORITY,
            at_once: J::AT_ONCE,
            waits_after_restore,
            handler,
        });
        self.kinds.sort_by_key(|registered| registered.priority);
        self
    }

    /// Runs jobs as they fall due. On `shutdown` it cancels those under way and waits for them.
    pub async fn run(&self, shutdown: CancellationToken) {
        let work = async {
            let mut run = WorkerRun::new(self, shutdown)?;
            run.work().await;
            run.node.leave(&self.database).await
        };
        if let Err(error) = work.await {
            tracing::error!(%error, "the worker stopped without handing its jobs back");
        }
    }

    /// Runs the most urgent job that is due, and no other. Returns whether there was one.
    pub async fn run_next(&self) -> Result<bool, DbErr> {
        let now = self.clock.now();
        for registered in &self.kinds {
            let ids = self.due(registered, now, 1).await?;
            if ids.is_empty() {
                continue;
            }
            let mut node = Node::new()?;
            node.beat(&self.database).await?;
            for job in queue::claim(&self.database, node.id, ids, now).await? {
                self.attempt(registered, node.id, job, CancellationToken::new()).await?;
            }
            node.leave(&self.database).await?;
            return Ok(true);
        }
        Ok(false)
    }

    async fn due(
        &self,
        registered: &RegisteredKind,
        now: Timestamp,
        limit: usize,
    ) -> Result<Vec<i64>, DbErr> {
        let ids = queue::due(&self.database, registered.kind, now, limit).await?;
        let may_wait = registered.waits_after_restore && !ids.is_empty();
        let waits = may_wait && restore_hold::is_on(self.database.lookups()).await?;
        Ok(if waits { Vec::new() } else { ids })
    }

    /// Fails only if the outcome cannot be written.
    fn attempt(
        &self,
        registered: &RegisteredKind,
        node: i64,
        job: queue::Model,
        cancel: CancellationToken,
    ) -> impl Future<Output = Result<(), DbErr>> + use<> {
        let attempt = Attempt { number: job.attempts.unsigned_abs(), node, cancel };
        let handled =
            AssertUnwindSafe((registered.handler)(job.payload.clone(), attempt)).catch_unwind();
        let (database, clock) = (self.database.clone(), self.clock.clone());
        async move {
            let panicked = |_| Err(DbErr::Custom("its handler panicked".to_owned()));
            let outcome = handled.await.unwrap_or_else(panicked).unwrap_or_else(|error| {
                tracing::error!(job.kind, job.payload, %error, "a job failed and will be tried again");
                JobOutcome::Retry
            });
            queue::finish(&database, &job, outcome, clock.now()).await
        }
    }
}

/// The state of one call of [`Worker::run`].
struct WorkerRun<'a> {
    worker: &'a Worker,
    shutdown: CancellationToken,
    node: Node,
    next_beat: Instant,
    /// Each returns its job's id.
    tasks: JoinSet<i64>,
    /// By the job's id, with its kind.
    running: HashMap<i64, (&'static str, CancellationToken)>,
}

impl<'a> WorkerRun<'a> {
    fn new(worker: &'a Worker, shutdown: CancellationToken) -> Result<Self, DbErr> {
        let (tasks, running) = Default::default();
        Ok(Self { worker, shutdown, node: Node::new()?, next_beat: Instant::now(), tasks, running })
    }

    async fn work(&mut self) {
        let mut wakes = self.worker.database.worker_wakes();
        while !(self.shutdown.is_cancelled() && self.tasks.is_empty()) {
            if let Err(error) = self.look_for_jobs().await {
                tracing::warn!(%error, "the worker cannot use the database; trying again");
            }
            tokio::select! {
                Some(Ok(id)) = self.tasks.join_next() => drop(self.running.remove(&id)),
                _ = wakes.changed() => {}
                () = sleep(LOOK_EVERY) => {}
                () = self.shutdown.cancelled(), if self.running.is_empty() => {}
            }
            while let Some(Ok(id)) = self.tasks.try_join_next() {
                self.running.remove(&id);
            }
        }
    }

    async fn look_for_jobs(&mut self) -> Result<(), DbErr> {
        if Instant::now() >= self.next_beat {
            self.beat().await?;
            self.next_beat = Instant::now() + BEAT_EVERY;
        }
        let Worker { database, clock, kinds } = self.worker;
        let mut backlog = None;
        for registered in kinds {
            if self.shutdown.is_cancelled() || backlog.is_some_and(|of| of < registered.priority) {
                break;
            }
            let busy = self.running.values().filter(|(kind, _)| *kind == registered.kind).count();
            let (places, now) = (registered.at_once.saturating_sub(busy), clock.now());
            let mut ids = self.worker.due(registered, now, places + 1).await?;
            if ids.len() > places {
                backlog = Some(registered.priority);
                ids.pop();
            }
            // A task that has lost its claim must end before the job starts again.
            ids.retain(|id| !self.running.contains_key(id));
            for job in queue::claim(database, self.node.id, ids, now).await? {
                self.start(registered, job);
            }
        }
        Ok(())
    }

    /// The database has the last word on claims: we may have been taken for dead, and a task that
    /// could not write its outcome has left its claim behind.
    async fn beat(&mut self) -> Result<(), DbErr> {
        let database = &self.worker.database;
        self.node.beat(database).await?;
        let held = queue::held(database, self.node.id).await?;
        for (_, (_, cancel)) in self.running.iter().filter(|(id, _)| !held.contains(id)) {
            cancel.cancel();
        }
        for id in held.into_iter().filter(|id| !self.running.contains_key(id)) {
            queue::release(database, self.node.id, id).await?;
        }
        Ok(())
    }

    fn start(&mut self, registered: &RegisteredKind, job: queue::Model) {
        let (id, cancel) = (job.id, self.shutdown.child_token());
        self.running.insert(id, (registered.kind, cancel.clone()));
        let attempt = self.worker.attempt(registered, self.node.id, job, cancel);
        self.tasks.spawn(async move {
            if let Err(error) = attempt.await {
                tracing::warn!(job = id, %error, "a job's outcome is lost, so it will run again");
            }
            id
        });
    }
}
