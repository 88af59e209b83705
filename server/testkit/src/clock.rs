//! A clock that moves only when the test says so.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use jiff::Timestamp;
use model::clock::Clock;
use tokio::sync::watch;

pub struct ManualClock {
    now: watch::Sender<Timestamp>,
}

impl ManualClock {
    /// Starts at an RFC 3339 time.
    pub fn at(start: &str) -> Arc<Self> {
        Arc::new(Self { now: watch::Sender::new(start.parse().unwrap()) })
    }

    pub fn advance(&self, by: Duration) {
        self.now.send_modify(|now| *now += by);
    }
}

#[async_trait]
impl Clock for ManualClock {
    fn now(&self) -> Timestamp {
        *self.now.borrow()
    }

    async fn sleep(&self, duration: Duration) {
        let until = self.now() + duration;
        self.now.subscribe().wait_for(|now| *now >= until).await.unwrap();
    }
}
