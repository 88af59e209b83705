//! Background work: one durable queue for every kind of it.
//!
//! A feature declares a [`Job`], calls [`enqueue`] in the transaction that makes the work necessary,
//! and gives a [`Worker`] a [`Handler`] for it. A job runs at least once, so a handler must bear
//! being run again after a crash.

mod queue;
mod worker;

use async_trait::async_trait;
use jiff::Timestamp;
pub use queue::enqueue;
use sea_orm::DbErr;
use serde::{Serialize, de::DeserializeOwned};
use tokio_util::sync::CancellationToken;
pub use worker::Worker;

/// Its [`Self::KIND`] and its JSON are stored, and so are part of the data format.
pub trait Job: Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: &'static str;
    const PRIORITY: Priority;
    /// How many of this kind one process runs side by side. Kinds do not share these places, so
    /// jobs that hang hold up no other kind of their priority.
    const AT_ONCE: usize;
}

/// While a job waits for a place, none of a lower priority is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Somebody is waiting for it.
    Urgent,
    Routine,
}

#[async_trait]
pub trait Handler<J: Job>: Send + Sync {
    /// An error or a panic is logged, and counts as [`JobOutcome::Retry`].
    async fn handle(&self, job: J, attempt: &Attempt) -> Result<JobOutcome, DbErr>;
}

pub struct Attempt {
    /// From 1.
    pub number: u32,
    /// The row of `nodes` that holds the claim.
    pub node: i64,
    /// The process is stopping, or has lost the claim.
    pub cancel: CancellationToken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobOutcome {
    Done,
    /// It failed, and is tried again after a wait that doubles each time.
    Retry,
    /// It recurs. The attempts are counted afresh.
    RunAt(Timestamp),
    /// It gave way to [`Attempt::cancel`]. Any process may take it up, and the attempt is not counted.
    Interrupted,
}
