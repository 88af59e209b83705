//! Rate limits that live in memory, for work that is cheap to ask for and dear to do.

use std::{hash::Hash, num::NonZeroU32, time::Duration};

use contract::problem::Problem;
use governor::{DefaultKeyedRateLimiter, Quota};

/// Above this many keys, those whose allowance is full again are forgotten.
const KEYS_BEFORE_SWEEP: usize = 10_000;

pub(crate) struct Throttle<Key: Hash + Eq + Clone>(DefaultKeyedRateLimiter<Key>);

impl<Key: Hash + Eq + Clone> Throttle<Key> {
    /// Allows `burst` at once, and one more for each `period` that passes.
    pub fn new(burst: u32, period: Duration) -> Self {
        let quota = Quota::with_period(period).zip(NonZeroU32::new(burst));
        let (quota, burst) = quota.expect("a limit above zero");
        Self(DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst)))
    }

    pub fn admit(&self, key: &Key) -> Result<(), Problem> {
        // Only at each further multiple, so that a flood of new keys is not swept once a key.
        let keys = self.0.len();
        if keys > 0 && keys.is_multiple_of(KEYS_BEFORE_SWEEP) {
            self.0.retain_recent();
        }
        self.0.check_key(key).map_err(|_| Problem::TooFast)
    }
}
