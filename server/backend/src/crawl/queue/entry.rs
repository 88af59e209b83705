//! The key of each kind of address in a source's queue, and when it is next due.

use std::time::Duration;

use jiff::Timestamp;
use model::{
    product_address::{offer_address, product_address},
    time::Utc,
};
use url::Url;

use crate::{
    catalogue::{KnownPage, PageRole, page_queue::QueueEntry},
    platform::digest::digest,
};

/// The key of a source's own address.
pub const ROOT_KEY: &str = "1";
/// The wait of what brings no new product doubles from two days up to this many.
const LONGEST_IDLE_DAYS: u32 = 64;
/// The other lists may drop its products, whose prices must not become unknown meanwhile.
const LONGEST_DUPLICATE_IDLE_DAYS: u32 = 12;
/// A home page has the menus, and a sale section fills overnight.
const LONGEST_WATCHED_IDLE_DAYS: u32 = 6;

impl QueueEntry {
    /// Due before anything that has been read.
    fn unread(key: String, url: Url, role: PageRole) -> Self {
        let (section, due_at) = (String::new(), Utc(0).into());
        Self { key, url, role, section, due_at, is_sale: false, depth: 0, idle_reads: 0 }
    }

    pub fn root(url: Url) -> Self {
        Self::unread(ROOT_KEY.to_owned(), url, PageRole::List)
    }

    /// The first page of a list other than the source's own.
    pub fn section(url: Url, is_sale: bool, depth: i32) -> Self {
        let section = digest(&["section", &offer_address(&url)]) + ":";
        let first = Self::unread(format!("{section}1"), url, PageRole::List);
        Self { section, is_sale, depth, ..first }
    }

    pub fn product(url: Url) -> Self {
        Self::unread(digest(&["product", &product_address(&url)]), url, PageRole::Product)
    }

    pub fn sitemap(url: Url, depth: i32) -> Self {
        let key = digest(&["sitemap", &offer_address(&url)]);
        Self { depth, ..Self::unread(key, url, PageRole::Sitemap) }
    }

    /// Whether it is the source's own address, or a further page of that.
    pub fn is_root(&self) -> bool {
        self.role == PageRole::List && self.section.is_empty()
    }

    /// In its list, from 1.
    pub fn place(&self) -> usize {
        self.key.strip_prefix(&self.section).and_then(|it| it.parse().ok()).unwrap_or(1)
    }

    pub fn key_at(&self, place: usize) -> String {
        format!("{}{place}", self.section)
    }

    /// Another page of the same list.
    pub fn at(&self, place: usize, url: Url) -> Self {
        Self { key: self.key_at(place), url, ..self.clone() }
    }

    /// A page at its address, of which nothing else is known.
    pub fn blank_page(&self) -> KnownPage {
        let (url, section) = (Some(self.url.clone()), self.section.clone());
        KnownPage { url, role: self.role, section, ..KnownPage::default() }
    }

    /// Due at the first read that begins after `now`, behind all that was read earlier.
    pub fn read_at(self, now: Timestamp) -> Self {
        Self { due_at: (now + Duration::from_micros(1)).into(), idle_reads: 0, ..self }
    }

    /// It brought no new product at `now`, and waits twice as long as the last time. One that
    /// `is_duplicate` has products, and other lists have them too.
    pub fn idle_at(self, now: Timestamp, is_duplicate: bool) -> Self {
        let is_watched = self.is_sale || self.is_root() || self.role == PageRole::Sitemap;
        let longest = match (is_watched, is_duplicate) {
            (true, _) => LONGEST_WATCHED_IDLE_DAYS,
            (_, true) => LONGEST_DUPLICATE_IDLE_DAYS,
            _ => LONGEST_IDLE_DAYS,
        };
        let days = 2_u32.saturating_pow(self.idle_reads.unsigned_abs() + 1).min(longest);
        // An hour less, since a daily read begins before it gets to this page.
        let due_at = (now + Duration::from_hours(24) * days - Duration::from_hours(1)).into();
        Self { due_at, idle_reads: self.idle_reads.saturating_add(1), ..self }
    }
}
