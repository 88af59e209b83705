//! Time as a value that is handed in. tokio's paused time misbehaves beside real sockets and
//! database pools, so tests bring a clock of their own instead.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use jiff::Timestamp;

#[async_trait]
pub trait Clock: Send + Sync + 'static {
    fn now(&self) -> Timestamp;

    async fn sleep(&self, duration: Duration);
}

pub type SharedClock = Arc<dyn Clock>;
