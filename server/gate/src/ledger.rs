//! What the gate needs from the database. It decides nothing there: the ledger only remembers.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use model::{
    crawl::{Closure, RequestOutcome, RequestReason},
    limits::LIMITS,
};

use crate::Address;

pub type LedgerError = Box<dyn std::error::Error + Send + Sync>;

#[async_trait]
pub trait Ledger: Send + Sync + 'static {
    /// Reads the host's state from the database itself, never from a cache.
    async fn host_state(&self, address: &Address) -> Result<HostState, LedgerError>;

    /// Takes the host's turn and records the request, both or neither. `None` when the last turn is
    /// no longer `request.after`, or if it is for a link and [`Self::is_link_cap_reached`].
    async fn take_turn(&self, request: TurnRequest<'_>) -> Result<Option<Turn>, LedgerError>;

    /// Whether the host's shop has had all the requests that link checks may send it for now.
    async fn is_link_cap_reached(&self, _host: &str, _now: Timestamp) -> Result<bool, LedgerError> {
        Ok(false)
    }

    async fn end_turn(&self, turn: &Turn, end: TurnEnd) -> Result<(), LedgerError>;

    /// Sets [`LastTurn::wanted`] until the next turn is taken.
    async fn want_turn(&self, host: &str) -> Result<(), LedgerError>;

    async fn robots(&self, origin: &str) -> Result<Option<RobotsCopy>, LedgerError>;

    async fn keep_robots(&self, address: &Address, copy: &RobotsCopy) -> Result<(), LedgerError>;
}

/// Everything that decides whether and when a host may be asked.
#[derive(Clone, Debug, Default)]
pub struct HostState {
    pub blocklisted: bool,
    pub paused: bool,
    pub last_turn: Option<LastTurn>,
    /// The longest that any of the host's robots.txt copies asks for.
    pub crawl_delay: Option<Duration>,
    /// The host's latest copy that has a closure, however old.
    pub closed: Option<Closed>,
}

#[derive(Clone, Debug)]
pub struct Closed {
    pub origin: String,
    pub closure: Closure,
    pub since: Timestamp,
}

impl Closed {
    pub fn until(&self) -> Timestamp {
        self.since + LIMITS.robots_lifetime
    }
}

/// Its times are by the clock of whichever machine had the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastTurn {
    pub number: i64,
    /// Its request is under way, or its process died.
    pub held: bool,
    /// When it was taken if it is held, and when it ended otherwise.
    pub at: Timestamp,
    /// The end of the latest `Retry-After`.
    pub rest_until: Option<Timestamp>,
    /// A link check is waiting, and sources should let it go first.
    pub wanted: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TurnRequest<'a> {
    pub host: &'a str,
    pub after: Option<LastTurn>,
    pub at: Timestamp,
    /// The address as the record may show it.
    pub url: &'a str,
    pub reason: RequestReason,
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub host: String,
    pub number: i64,
    /// The request's line in the record.
    pub request_id: i64,
}

#[derive(Clone, Copy, Debug)]
pub struct TurnEnd {
    pub at: Timestamp,
    /// `None` when nothing was sent after all, and the line must leave the record.
    pub outcome: Option<RequestOutcome>,
    pub status: Option<u16>,
    pub rest_until: Option<Timestamp>,
}

/// What an origin last answered when asked for robots.txt.
#[derive(Clone, Debug)]
pub struct RobotsCopy {
    pub fetched_at: Timestamp,
    pub crawl_delay: Option<Duration>,
    pub closure: Option<Closure>,
    pub body: Vec<u8>,
}
