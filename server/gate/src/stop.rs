//! Every way in which the gate ends without a page.

use jiff::Timestamp;
use model::crawl::{AddressError, Closure};

use crate::LedgerError;

/// An outcome to record rather than a fault: most of these are a promise being kept.
#[derive(Debug)]
pub enum Stop {
    Address(AddressError),
    /// The address is outside the source's approved domain.
    LeftDomain,
    TooManyRedirects,
    /// The host is on the do-not-fetch list.
    Blocklisted,
    /// robots.txt forbids the address.
    Disallowed,
    Closed {
        closure: Closure,
        until: Timestamp,
    },
    /// An earlier answer had a long `Retry-After`.
    Resting {
        until: Timestamp,
    },
    /// 429 or 503, to the last retry or with a long `Retry-After`.
    Refused {
        status: u16,
    },
    TimedOut,
    Network,
    /// The body has a content coding that we cannot undo.
    Undecodable,
    /// The host's turn is further off than the caller will wait.
    NoTurn,
    /// All fetching is paused.
    Paused,
    /// The User-Agent could name neither a public address nor the operator's email.
    NoContact,
    /// The caller asked to stop.
    Cancelled,
    /// The ledger could not be consulted, so nothing was sent.
    Ledger(LedgerError),
}

impl From<AddressError> for Stop {
    fn from(error: AddressError) -> Self {
        Self::Address(error)
    }
}

impl From<LedgerError> for Stop {
    fn from(error: LedgerError) -> Self {
        Self::Ledger(error)
    }
}
