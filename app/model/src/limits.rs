//! Every figure that the legal page prints. The code that enforces a limit reads it from here too,
//! so the page and the behaviour cannot drift apart. None of them is a setting: an operator cannot
//! make the crawler less polite.

use std::time::Duration;

use crate::crawl::RequestReason;

/// The name that the User-Agent starts with, and our group in robots.txt.
pub const AGENT: &str = "dealsforme-fetch";
/// The robots.txt group that applies when there is none for [`AGENT`].
pub const FORMER_AGENT: &str = "DealsForMeBot";

/// For one member, in [`Limits::cap_window`].
pub const REPORTS_PER_DAY: u64 = 20;
/// In days from today, for the last day of a member's deal.
pub const LAST_DAY_WITHIN: u16 = 90;
pub const SEARCHES_PER_MEMBER: u64 = 30;
pub const WATCHES_PER_MEMBER: u64 = 100;

/// Our User-Agent, which names the reason and an address at which a shop can reach us.
pub fn user_agent(reason: RequestReason, contact: &str) -> String {
    let why = if reason == RequestReason::LinkCheck { "link check" } else { "source" };
    format!("{AGENT}/{} ({why}; +{contact})", env!("CARGO_PKG_VERSION"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// How often the scheduler wakes.
    pub wake_every: Duration,
    /// The least time between the starts of two requests to one host.
    pub spacing: Duration,
    /// Per request for a source, body included.
    pub source_timeout: Duration,
    pub link_timeout: Duration,
    pub source_redirects: u32,
    pub link_redirects: u32,
    pub robots_redirects: u32,
    /// Counted after decompression.
    pub body_bytes: usize,
    /// The waits before each retry after a 429 or 503.
    pub retry_waits: [Duration; 4],
    /// A longer `Retry-After` ends the read, and the host is left alone instead.
    pub retry_after_wait: Duration,
    /// The longest that a `Retry-After` keeps us away.
    pub retry_after_rest: Duration,
    /// How long a copy of robots.txt is used, and how long a host is closed without one.
    pub robots_lifetime: Duration,
    /// A host that asks for a longer `Crawl-delay` is not read.
    pub crawl_delay: Duration,
    /// Listing pages in one read of a source.
    pub listing_pages: u32,
    /// A longer listing is begun again from its first page.
    pub pass_pages: u32,
    /// Detail pages in one read of a source.
    pub detail_pages: u32,
    /// Pages of any sort in one read of a catalogue.
    pub catalogue_pages: u32,
    /// Like `pass_pages`, for one section of a catalogue.
    pub section_pages: u32,
    /// The addresses that are kept of one source.
    pub queued_pages: u32,
    /// Those among them that begin a section.
    pub queued_sections: u32,
    /// A page is asked for without validators once its last full answer is this old.
    pub validator_lifetime: Duration,
    /// How long a link check waits for its turn.
    pub link_patience: Duration,
    pub link_checks_per_account: u32,
    pub link_checks_per_domain: u32,
    /// A deal that goes unseen for this long (or two periods of its source) leaves the lists.
    pub deal_unseen: Duration,
    /// A deal that this many whole passes over its listing in a row lack has ended.
    pub passes_to_end: u32,
    /// How long the record of our own requests is kept.
    pub request_record: Duration,
    /// How long the record of a source's reads is kept.
    pub read_record: Duration,
    /// How long a link check that led to no deal is kept.
    pub link_check_record: Duration,
    /// How long a copy of robots.txt stays in the database, for its `Crawl-delay`.
    pub robots_record: Duration,
    /// How far back price history goes, and how long an offer that was never a deal outlives its
    /// last sighting.
    pub price_record: Duration,
    /// How long an owner's request is kept once nobody has to act on it.
    pub owner_request_record: Duration,
    /// A crawled deal with a greater discount, in percent, waits for a moderator.
    pub plausible_discount: u32,
    /// The longest address that is requested or stored.
    pub address_bytes: usize,
    /// How long a mailed link works.
    pub link_lifetime: Duration,
    /// The period over which every daily cap counts.
    pub cap_window: Duration,
}

pub const LIMITS: Limits = Limits {
    wake_every: Duration::from_hours(1),
    spacing: Duration::from_secs(2),
    source_timeout: Duration::from_secs(15),
    link_timeout: Duration::from_secs(8),
    source_redirects: 5,
    link_redirects: 3,
    robots_redirects: 5,
    body_bytes: 2_000_000,
    retry_waits: [
        Duration::from_secs(1),
        Duration::from_secs(2),
        Duration::from_secs(4),
        Duration::from_secs(8),
    ],
    retry_after_wait: Duration::from_secs(60),
    retry_after_rest: Duration::from_hours(7 * 24),
    robots_lifetime: Duration::from_hours(24),
    crawl_delay: Duration::from_hours(24),
    listing_pages: 100,
    pass_pages: 1_000,
    detail_pages: 30,
    catalogue_pages: 300,
    section_pages: 5_000,
    queued_pages: 200_000,
    queued_sections: 2_000,
    validator_lifetime: Duration::from_hours(7 * 24),
    link_patience: Duration::from_mins(2),
    link_checks_per_account: 20,
    link_checks_per_domain: 50,
    deal_unseen: Duration::from_hours(14 * 24),
    passes_to_end: 2,
    request_record: Duration::from_hours(30 * 24),
    read_record: Duration::from_hours(90 * 24),
    link_check_record: Duration::from_hours(30 * 24),
    robots_record: Duration::from_hours(30 * 24),
    price_record: Duration::from_hours(365 * 24),
    owner_request_record: Duration::from_hours(365 * 24),
    plausible_discount: 90,
    address_bytes: 4_000,
    link_lifetime: Duration::from_hours(24),
    cap_window: Duration::from_hours(24),
};
