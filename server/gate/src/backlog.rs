//! Keeps scheduled reads from fetching faster than their pages are dealt with.
//!
//! Only a body that has arrived counts, so a slow host takes nothing from the others.

use std::sync::Arc;

use tokio::sync::watch;

/// No scheduled request starts while this much has arrived and is still held.
pub const BACKLOG_BYTES: usize = 8_000_000;

#[derive(Default)]
pub(crate) struct Backlog(watch::Sender<usize>);

/// A body's part of the backlog, for as long as its page lives.
#[derive(Debug)]
pub(crate) struct Share {
    bytes: usize,
    total: watch::Sender<usize>,
}

impl Backlog {
    pub fn add(&self, bytes: usize) -> Arc<Share> {
        self.0.send_modify(|total| *total += bytes);
        Arc::new(Share { bytes, total: self.0.clone() })
    }

    pub async fn has_room(&self) {
        // It fails only without a sender, and we are one.
        let _ = self.0.subscribe().wait_for(|total| *total < BACKLOG_BYTES).await;
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.total.send_modify(|total| *total -= self.bytes);
    }
}
