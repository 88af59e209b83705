//! The real time.

use std::time::Duration;

use async_trait::async_trait;
use contract::clock::Clock;
use jiff::Timestamp;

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
