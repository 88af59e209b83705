//! The real time, and a time that skips every wait.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use async_trait::async_trait;
use jiff::Timestamp;
use model::clock::Clock;

pub struct SystemClock;

#[async_trait]
impl Clock for SystemClock {
    #[expect(clippy::disallowed_methods, reason = "this is the wrapper that the rule names")]
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    async fn sleep(&self, duration: Duration) {
        tokio::time::sleep(duration).await;
    }
}

/// For reading weeks of a shop in seconds, as the demo and the benchmarks do with their own shops.
pub struct FastForwardClock(Mutex<Timestamp>);

impl FastForwardClock {
    pub fn at(time: Timestamp) -> Self {
        Self(Mutex::new(time))
    }

    pub fn set(&self, time: Timestamp) {
        *self.time() = time;
    }

    fn time(&self) -> MutexGuard<'_, Timestamp> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl Clock for FastForwardClock {
    fn now(&self) -> Timestamp {
        *self.time()
    }

    async fn sleep(&self, duration: Duration) {
        *self.time() += duration;
    }

    async fn time_limit(&self, duration: Duration) {
        tokio::time::sleep(duration).await;
    }
}
