//! When a host may next be asked.
//!
//! A turn is held from before a request is sent until its answer has been read, and the gap counts
//! from its end. However long a connection takes to set up, two requests therefore cannot arrive
//! closer together than the gap.

use std::time::Duration;

use jiff::Timestamp;
use model::limits::LIMITS;

use crate::LastTurn;

/// How soon after taking a turn its request must start, or the turn is given back.
pub(crate) const START_WITHIN: Duration = Duration::from_secs(5);
/// After this, the request of a held turn is over, even if its process never said so.
const HELD_AT_MOST: Duration = START_WITHIN.saturating_add(LIMITS.source_timeout);
/// How far the clocks of two machines may differ.
const CLOCKS_DIFFER_BY: Duration = Duration::from_secs(60);

/// How much later than the time of its turn a request may reach the shop's log.
pub const LOGGED_WITHIN: Duration = HELD_AT_MOST.saturating_add(CLOCKS_DIFFER_BY);

/// A turn, and when we first knew of it by our own clock.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ObservedTurn {
    pub turn: LastTurn,
    pub since: Timestamp,
}

impl ObservedTurn {
    /// Keeps the time of `earlier` if it was of the same turn.
    pub fn of(turn: LastTurn, earlier: Option<Self>, now: Timestamp) -> Self {
        let same = |seen: &Self| (seen.turn.number, seen.turn.held) == (turn.number, turn.held);
        Self { turn, since: earlier.filter(same).map_or(now, |seen| seen.since) }
    }

    /// What is left of a `Retry-After` at the end of the turn.
    pub fn rest(&self) -> Duration {
        self.turn.rest_until.map_or(Duration::ZERO, |until| between(self.turn.at, until))
    }

    /// When the next request may start, by our clock.
    ///
    /// The turn's own time may be another machine's. Waiting the whole gap from when we first saw
    /// it needs no agreement between clocks; only a turn that is long past is taken at its word.
    pub fn next_start(&self, gap: Duration) -> Timestamp {
        let busy = if self.turn.held { HELD_AT_MOST } else { Duration::ZERO };
        self.since.min(self.turn.at + CLOCKS_DIFFER_BY) + (busy + gap).max(self.rest())
    }
}

/// Zero if `end` is not after `start`.
pub(crate) fn between(start: Timestamp, end: Timestamp) -> Duration {
    end.duration_since(start).try_into().unwrap_or_default()
}
