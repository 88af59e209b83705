//! A clock that skips waits, so that a minute of polite crawling takes a moment.
//!
//! It stands still while any work is under a time limit, unless a fake shop is stalling that work
//! on purpose. A loaded machine therefore never causes a timeout, and what a shop logs is exact.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use async_trait::async_trait;
use jiff::Timestamp;
use model::clock::Clock;
use tokio::sync::oneshot;

/// A longer wait ends only by [`SkippingClock::advance`].
const LONGEST_SKIP: Duration = Duration::from_secs(100);

pub struct SkippingClock(Mutex<ClockState>);

struct ClockState {
    now: Timestamp,
    timers: BTreeMap<(Timestamp, u64), (TimerKind, oneshot::Sender<()>)>,
    /// Counts every timer set or rung.
    events: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TimerKind {
    Sleep,
    Limit,
    Stall,
}

impl SkippingClock {
    /// Starts at an RFC 3339 time.
    pub fn at(start: &str) -> Arc<Self> {
        let state = ClockState { now: start.parse().unwrap(), timers: BTreeMap::new(), events: 0 };
        let clock = Arc::new(Self(Mutex::new(state)));
        tokio::spawn(skip_when_idle(Arc::downgrade(&clock)));
        clock
    }

    pub fn advance(&self, by: Duration) {
        let mut state = self.0.lock().unwrap();
        let then = state.now + by;
        state.move_to(then);
    }

    /// Nothing is skipped until the returned value is dropped.
    pub fn standstill(&self) -> impl Drop + use<> {
        self.set(TimerKind::Limit, Duration::from_hours(24 * 365))
    }

    /// Whether some task sleeps for longer than this clock would skip.
    pub fn has_a_long_sleep(&self) -> bool {
        let state = self.0.lock().unwrap();
        let mut far = state.timers.range((state.now + LONGEST_SKIP, u64::MAX)..);
        far.any(|(_, (kind, ring))| *kind == TimerKind::Sleep && !ring.is_closed())
    }

    pub async fn until_a_long_sleep(&self) {
        let looking = async {
            while !self.has_a_long_sleep() {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        tokio::time::timeout(Duration::from_mins(2), looking).await.expect("no task fell asleep");
    }

    /// A fake shop's delay in the middle of a request.
    pub(crate) async fn stall(&self, duration: Duration) {
        self.timer(TimerKind::Stall, duration).await;
    }

    async fn timer(&self, kind: TimerKind, duration: Duration) {
        if !duration.is_zero() {
            self.set(kind, duration).await.unwrap();
        }
    }

    fn set(&self, kind: TimerKind, duration: Duration) -> oneshot::Receiver<()> {
        let (ring, rung) = oneshot::channel();
        let mut state = self.0.lock().unwrap();
        state.events += 1;
        let key = (state.now + duration, state.events);
        state.timers.insert(key, (kind, ring));
        rung
    }
}

impl ClockState {
    fn move_to(&mut self, then: Timestamp) {
        self.now = then;
        let later = self.timers.split_off(&(then, u64::MAX));
        for (_, ring) in std::mem::replace(&mut self.timers, later).into_values() {
            self.events += 1;
            let _ = ring.send(());
        }
    }

    fn skip(&mut self) {
        self.timers.retain(|_, (_, ring)| !ring.is_closed());
        let count = |wanted| self.timers.values().filter(|(kind, _)| *kind == wanted).count();
        if count(TimerKind::Limit) <= count(TimerKind::Stall)
            && let Some(&(next, _)) = self.timers.keys().next()
            && next <= self.now + LONGEST_SKIP
        {
            self.move_to(next);
        }
    }
}

async fn skip_when_idle(clock: Weak<SkippingClock>) {
    let mut events = 0;
    loop {
        tokio::time::sleep(Duration::from_millis(2)).await;
        let Some(clock) = clock.upgrade() else { return };
        let mut state = clock.0.lock().unwrap();
        if std::mem::replace(&mut events, state.events) == state.events {
            state.skip();
        }
    }
}

#[async_trait]
impl Clock for SkippingClock {
    fn now(&self) -> Timestamp {
        self.0.lock().unwrap().now
    }

    async fn sleep(&self, duration: Duration) {
        self.timer(TimerKind::Sleep, duration).await;
    }

    async fn time_limit(&self, duration: Duration) {
        self.timer(TimerKind::Limit, duration).await;
    }
}
