//! From what the gate and the extractor say to the outcome that staff read.

use extract::{PageKind, Reading};
use gate::{Page, Stop};
use model::crawl::{AddressError, Closure, ReadOutcome};

/// The outcome, and the status behind it if there is one.
pub fn of_stop(stop: &Stop) -> (ReadOutcome, Option<u16>) {
    let outcome = match stop {
        Stop::Refused { status } => return (ReadOutcome::Refused, Some(*status)),
        Stop::Address(AddressError::NotPublic) => ReadOutcome::NotPublic,
        Stop::Address(_) => ReadOutcome::BadAddress,
        Stop::LeftDomain => ReadOutcome::LeftDomain,
        Stop::TooManyRedirects => ReadOutcome::TooManyRedirects,
        Stop::Blocklisted => ReadOutcome::Blocklisted,
        Stop::Disallowed => ReadOutcome::Disallowed,
        Stop::Closed { closure: Closure::RobotsUnobtainable, .. } => {
            ReadOutcome::RobotsUnobtainable
        }
        Stop::Closed { closure: Closure::CrawlDelayTooLong, .. } => ReadOutcome::CrawlDelayTooLong,
        Stop::Resting { .. } => ReadOutcome::HostResting,
        Stop::TimedOut => ReadOutcome::TimedOut,
        Stop::Network => ReadOutcome::NetworkError,
        Stop::Undecodable => ReadOutcome::Unreadable,
        Stop::NoTurn => ReadOutcome::Postponed,
        Stop::NoContact => ReadOutcome::NoContact,
        Stop::Paused => ReadOutcome::Paused,
        Stop::Cancelled | Stop::Ledger(_) => ReadOutcome::Interrupted,
    };
    (outcome, None)
}

/// What an answer amounts to when there is no page in it.
pub fn of_answer(page: &Page) -> Option<ReadOutcome> {
    if page.is_challenge() {
        return Some(ReadOutcome::BotWall);
    }
    (!page.is_success()).then_some(ReadOutcome::ErrorStatus)
}

/// Why a page may hold more than `reading` found on it.
pub fn of_reading(reading: &Reading, cut: bool) -> Option<ReadOutcome> {
    match reading.kind {
        _ if reading.is_not_found => Some(ReadOutcome::NotFound),
        _ if cut || reading.is_over_limit => Some(ReadOutcome::Cut),
        _ if reading.is_cut => Some(ReadOutcome::BrokenOff),
        _ if !reading.offers.is_empty() => None,
        PageKind::BotWall => Some(ReadOutcome::BotWall),
        PageKind::ScriptShell => Some(ReadOutcome::ScriptShell),
        _ => Some(ReadOutcome::Empty),
    }
}
