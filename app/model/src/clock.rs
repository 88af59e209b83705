//! Time as a value that is handed in. tokio's paused time misbehaves beside real sockets and
//! database pools, so tests bring a clock of their own instead.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use jiff::Timestamp;

#[async_trait]
pub trait Clock: Send + Sync + 'static {
    fn now(&self) -> Timestamp;

    async fn sleep(&self, duration: Duration);

    /// Sleeps as the time limit of work that is under way. A test's clock may skip a plain sleep,
    /// but must give such work real time.
    async fn time_limit(&self, duration: Duration) {
        self.sleep(duration).await;
    }
}

pub type SharedClock = Arc<dyn Clock>;
