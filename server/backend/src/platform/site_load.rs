//! How many visitors this process is answering. The crawl stores its pages as fast as the cores
//! allow, so it must hold back when they are needed for those.

use std::time::Duration;

use tokio::{sync::watch, time::timeout};

/// However busy the site stays, the crawl goes on after this.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub struct SiteLoad {
    requests: watch::Sender<usize>,
    /// So many requests at once can use every core.
    high: usize,
}

/// Counts until it is dropped.
pub struct CountedRequest<'a>(&'a SiteLoad);

impl Default for SiteLoad {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, Into::into);
        Self { requests: watch::Sender::new(0), high: cores.max(2) }
    }
}

impl SiteLoad {
    pub fn count_request(&self) -> CountedRequest<'_> {
        self.requests.send_modify(|requests| *requests += 1);
        CountedRequest(self)
    }

    pub(super) fn is_high(&self) -> bool {
        *self.requests.borrow() >= self.high
    }

    /// Returns at once unless it is high.
    pub(crate) async fn eased(&self) {
        let mut requests = self.requests.subscribe();
        let _ = timeout(LONGEST_WAIT, requests.wait_for(|requests| *requests < self.high)).await;
    }
}

impl Drop for CountedRequest<'_> {
    fn drop(&mut self) {
        self.0.requests.send_modify(|requests| *requests -= 1);
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn the_crawl_waits_until_one_of_too_many_requests_is_answered_but_not_for_ever() {
        let load = SiteLoad::default();
        let mut requests: Vec<_> = (0..load.high).map(|_| load.count_request()).collect();
        load.eased().await;
        assert!(load.is_high());

        let mut waiting = pin!(load.eased());
        assert_eq!(waiting.as_mut().now_or_never(), None);
        requests.pop();
        assert_eq!((waiting.now_or_never(), load.is_high()), (Some(()), false));
    }
}
