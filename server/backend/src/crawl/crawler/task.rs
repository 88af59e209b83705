//! What the scheduler hands to a read's task, and what it gets back.

use std::{sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio_util::sync::CancellationToken;

use super::CrawlerState;

/// How a read's task ended.
pub enum ReadEnd {
    Done,
    /// Not before the next wake.
    Postponed,
    /// Whoever claims it next goes on.
    HandedBack,
}

/// What a read's task needs.
pub struct ReadTask {
    pub crawler: Arc<CrawlerState>,
    pub node: i64,
    pub wake: Timestamp,
    pub patience: Option<Duration>,
    pub cancel: CancellationToken,
}
