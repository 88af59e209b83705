//! The dashboard's counters, and its overview of the crawl and the mail.

use contract::{mail::MailState, opt_out::RequestState};
use model::{
    crawl::{Closure, ResponseClass},
    time::Utc,
};

use super::paging::Excerpt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QueueSize {
    pub count: u64,
    pub since: Option<Utc>,
}

#[derive(Clone, Debug)]
pub struct Counts {
    pub now: Utc,
    pub requests: QueueSize,
    pub deals: QueueSize,
    pub reports: QueueSize,
    pub unapproved_sources: QueueSize,
    pub paused_since: Option<Utc>,
    pub fetching_version: String,
    /// Why the mail server refuses our mail, if the cause is on our side.
    pub mail_trouble: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Overview {
    pub next_wake: Utc,
    pub due_sources: u64,
    pub failing_sources: u64,
    pub closed_hosts: Excerpt<ClosedHost>,
    pub stuck_mail: Excerpt<StuckMail>,
    /// Newest first.
    pub undelivered_mail: Excerpt<UndeliveredMail>,
    /// The crawler's requests, hour by hour.
    pub sent: Vec<Period<ResponseClass>>,
    /// Owners' requests to stop, day by day.
    pub received: Vec<Period<RequestState>>,
}

#[derive(Clone, Debug)]
pub struct Period<Kind> {
    pub start: Utc,
    pub counts: Vec<(Kind, u64)>,
}

#[derive(Clone, Debug)]
pub struct ClosedHost {
    pub host: String,
    /// `None` after a long `Retry-After`.
    pub closure: Option<Closure>,
    pub until: Utc,
}

#[derive(Clone, Debug)]
pub struct StuckMail {
    pub since: Utc,
    pub recipient: String,
    pub error: String,
}

#[derive(Clone, Debug)]
pub struct UndeliveredMail {
    pub at: Utc,
    pub recipient: String,
    pub failure: MailState,
    pub error: String,
    /// Set if it was about an owner's request to stop: whether that is decided.
    pub request_is_decided: Option<bool>,
}
