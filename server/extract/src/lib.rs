//! Reads the offers in a shop's page or feed. Bytes in, offers out; no I/O.

mod address;
mod candidate;
mod dates;
mod decode;
mod details;
mod embedded;
mod feed;
mod finish;
mod html;
mod json;
mod markup;
mod open_graph;
mod page;
mod price;
mod price_field;
mod schema;
mod setting;
mod shopify;
mod title;
mod vocabulary;

use contract::{
    limits::LIMITS,
    offer::Offer,
    selectors::{SelectorField, Selectors},
};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use url::Url;

use crate::setting::Setting;

/// A response to read, and what is known about it.
#[derive(Clone, Copy, Debug)]
pub struct Page<'a> {
    /// Only as much is read as the crawler would have kept.
    pub body: &'a [u8],
    pub url: &'a Url,
    pub content_type: Option<&'a str>,
    /// The source's BCP 47 tag, in any language.
    pub language: Option<&'a str>,
    pub selectors: &'a Selectors,
    /// [`read`] judges dates at this day's noon in UTC, and with `None` not at all.
    pub today: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// In the page's order, except that a product page's own product comes first.
    pub offers: Vec<Offer>,
    pub next_page: Option<Url>,
    pub kind: PageKind,
    /// The document stops before its end, so offers may be missing.
    pub is_cut: bool,
    /// The page says that there is none at this address. Its offers are only recommendations.
    pub is_not_found: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Product,
    Listing,
    Feed,
    /// A challenge or refusal that stands in for the page.
    BotWall,
    /// A page with nothing in it until its scripts have run.
    ScriptShell,
    Other,
}

/// Why a page was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("the page is nested more than {limit} levels deep")]
    TooNested { limit: usize },
    #[error("the page repeats stray tags or references too often to be read")]
    TooTangled,
    #[error("the page has more than {limit} {what}")]
    TooMany { what: &'static str, limit: usize },
    #[error("the {} selector {css:?} is not usable: {reason}", field.name())]
    BadSelector { field: SelectorField, css: String, reason: String },
}

/// The offers in a page. This takes CPU time, so call it off the async threads.
pub fn read(page: &Page) -> Result<Reading, ReadError> {
    let noon = page.today.and_then(|day| TimeZone::UTC.to_timestamp(day.at(12, 0, 0, 0)).ok());
    read_in(page, Setting::new(page, noon, TimeZone::UTC))
}

/// As [`read`], at an exact time instead of `page.today`. Dates that name no zone are in `zone`.
pub fn read_at(page: &Page, now: Timestamp, zone: &TimeZone) -> Result<Reading, ReadError> {
    read_in(page, Setting::new(page, Some(now), zone.clone()))
}

fn read_in(page: &Page, setting: Setting) -> Result<Reading, ReadError> {
    check_selectors(page.selectors)?;
    let body = &page.body[..page.body.len().min(LIMITS.body_bytes)];
    let text = decode::text(body, page.content_type);
    let was_cut = body.len() == LIMITS.body_bytes;
    match feed::read(&text, page.content_type, was_cut, &setting)? {
        Some(reading) => Ok(reading),
        None => page::read(&text, was_cut, setting, page.selectors),
    }
}

/// Refuses selectors that [`read`] could not use.
pub fn check_selectors(selectors: &Selectors) -> Result<(), ReadError> {
    selectors.iter().try_for_each(|(field, css)| html::Selector::parse(*field, css).map(drop))
}
