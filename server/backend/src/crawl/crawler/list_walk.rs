//! Following one list from page to page: a listing, a category, a feed or an API.

use std::collections::{HashMap, HashSet};

use model::{
    crawl::{ReadOutcome, SourceKind},
    limits::LIMITS,
    offer::Offer,
    product_address::{offer_address, without_session},
};
use url::Url;

use super::{
    parsing::ParsedPage,
    read::{Fetched, PageError, RunningRead},
    writes::UpdateQueue,
};
use crate::{
    catalogue::{self, KnownPage, PageSelection, PageSummary},
    crawl::queue::{QueueEntry, survey},
};

/// What a list has shown in its present pass, which earlier reads may have begun.
#[derive(Default)]
pub(super) struct ListWalk {
    /// Its pages as they were before, by key.
    pub known: HashMap<String, KnownPage>,
    /// The place of the last page that it came to.
    pub last_place: usize,
    pub products: HashSet<i64>,
    pub incomplete: Vec<Offer>,
    pub summary: PageSummary,
    pub read_error: Option<(ReadOutcome, Option<u16>)>,
    /// The page that it has left for later.
    pub rest: Option<QueueEntry>,
    /// It has more pages than a list may.
    pub is_too_long: bool,
    pub error: Option<PageError>,
    /// Whether it had products that are still current.
    pub had_products: bool,
    /// It has pages that were not stored, since other lists have all their products.
    pub has_duplicates: bool,
    /// Its pages are stored only from the first that has a product of its own.
    is_on_trial: bool,
    /// What its pages have offered, to tell when it begins again.
    offered: HashSet<(i64, i64)>,
    addresses: HashSet<String>,
    page_addresses: HashSet<String>,
}

impl ListWalk {
    /// Returns the next page, unless this one brought nothing new. Past their last page, many
    /// lists begin again.
    fn add(&mut self, page: KnownPage) -> Option<Url> {
        let before = self.offered.len() + self.addresses.len();
        self.products.extend(page.products.iter().map(|(product, _)| *product));
        self.offered.extend(page.products);
        self.addresses
            .extend(page.incomplete.iter().filter_map(|it| it.url.as_ref().map(offer_address)));
        self.incomplete.extend(page.incomplete);
        self.summary = PageSummary::total([self.summary, page.summary]);
        self.read_error = self.read_error.or(page.read_error.map(|read_error| (read_error, None)));
        page.next_page.filter(|_| self.offered.len() + self.addresses.len() > before)
    }

    /// Like [`Self::add`], for a page that is not stored.
    fn pass_over(&mut self, parsed: ParsedPage) -> Option<Url> {
        let before = self.addresses.len();
        self.addresses
            .extend(parsed.offers.iter().filter_map(|it| it.url.as_ref().map(offer_address)));
        self.has_duplicates |= !parsed.offers.is_empty();
        parsed.page.next_page.filter(|_| self.addresses.len() > before)
    }

    pub fn is_whole(&self) -> bool {
        self.read_error.is_none()
            && self.error.is_none()
            && self.rest.is_none()
            && !self.is_too_long
    }

    /// The list's first page, where `entry` may be a later one.
    pub fn first(&self, entry: &QueueEntry) -> QueueEntry {
        let url = self.known.get(&entry.key_at(1)).and_then(|page| page.url.clone());
        entry.at(1, url.filter(|_| entry.place() > 1).unwrap_or_else(|| entry.url.clone()))
    }

    /// What moves the queue on from `entry` to `next`, and forgets pages that the list has lost.
    pub fn update(&self, entry: &QueueEntry, next: QueueEntry) -> UpdateQueue {
        let current: HashSet<_> = (1..=self.last_place).map(|place| entry.key_at(place)).collect();
        let former = self.known.keys().filter(|key| self.is_whole() && !current.contains(*key));
        UpdateQueue {
            forgotten: former.cloned().collect(),
            set_aside: (entry.key != next.key).then(|| entry.key.clone()),
            put: Some(next),
            ..UpdateQueue::default()
        }
    }
}

impl RunningRead<'_> {
    /// Reads the list from the page `entry` on, as far as the budget goes.
    pub(super) async fn walk(&mut self, entry: &QueueEntry) -> Result<ListWalk, PageError> {
        let section = PageSelection::Section(&entry.section);
        let known = catalogue::known_pages(self.lookups(), self.source.id, section).await?;
        let is_current = |page: &KnownPage| page.expires_at > Some(self.began);
        let has_offers =
            |page: &KnownPage| !page.products.is_empty() || !page.incomplete.is_empty();
        let had_products = known.values().any(|page| is_current(page) && has_offers(page));
        let is_on_trial = self.source.kind == SourceKind::Catalogue
            && !known.values().any(has_offers)
            && !extract::is_api(&entry.url);
        let mut walk = ListWalk { known, had_products, is_on_trial, ..ListWalk::default() };
        for place in 1..entry.place() {
            let page = walk.known.get(&entry.key_at(place)).filter(|page| page.read_id > 0);
            let Some(page) = page.cloned() else { continue };
            self.tally.first_read_id = self.tally.first_read_id.min(page.read_id);
            walk.page_addresses.extend(page.url.as_ref().map(page_address));
            walk.add(page);
        }
        let most_pages = match self.source.kind {
            SourceKind::Catalogue => LIMITS.section_pages,
            _ => LIMITS.pass_pages,
        };
        let (mut place, mut next) = (entry.place(), Some(entry.url.clone()));
        while let Some(url) = next.take().filter(|it| walk.page_addresses.insert(page_address(it)))
        {
            let page = entry.at(place, url);
            let is_new = !walk.known.contains_key(&page.key);
            walk.is_too_long = place > most_pages as usize || is_new && self.room <= 0;
            if walk.is_too_long || self.pages_left() == 0 {
                walk.rest = Some(page).filter(|_| !walk.is_too_long);
                break;
            }
            walk.last_place = place;
            match self.list_page(&page, &mut walk).await {
                Ok(following) => next = following,
                Err(error) if place > 1 && error.is_about_one_page() => {
                    walk.read_error.get_or_insert(error.as_outcome());
                }
                Err(error) => {
                    walk.rest = Some(page).filter(|_| error.interrupts());
                    walk.error = Some(error);
                }
            }
            self.room -= i64::from(is_new);
            place += 1;
        }
        Ok(walk)
    }

    /// Returns the address of the page that follows.
    async fn list_page(
        &mut self,
        entry: &QueueEntry,
        walk: &mut ListWalk,
    ) -> Result<Option<Url>, PageError> {
        let known = walk.known.get(&entry.key).cloned().unwrap_or_default();
        let answer = match self.fetch(entry, &known).await? {
            Fetched::Unchanged(page) => return Ok(walk.add(*page)),
            Fetched::Answer(answer) => answer,
        };
        let mut parsed = self.parse_page(entry, &answer, &known).await?;
        if self.source.kind == SourceKind::Catalogue {
            self.sort_out(entry, &mut parsed).await?;
            if walk.is_on_trial {
                let addresses =
                    parsed.offers.iter().map(|it| it.url.as_ref().unwrap_or(&parsed.url));
                let (lookups, source) = (self.lookups(), self.source.id);
                walk.is_on_trial =
                    !survey::has_own_address(lookups, source, entry, addresses).await?;
            }
            if entry.place() == 1 {
                self.follow_links(entry, &answer, &mut parsed, !walk.is_on_trial).await?;
            }
        }
        if walk.is_on_trial {
            return Ok(walk.pass_over(parsed));
        }
        if parsed.offers.iter().any(|offer| offer.is_from_price)
            && let Some(variations) = extract::variations_address(&answer.url)
        {
            self.enqueue(vec![QueueEntry::section(variations, false, 1)]).await?;
        }
        Ok(walk.add(self.keep_parsed(entry, &known, parsed).await?))
    }
}

fn page_address(url: &Url) -> String {
    without_session(url)[..url::Position::AfterQuery].to_owned()
}
