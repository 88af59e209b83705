//! One scheduled read: a source's listing pages, then the detail pages of offers that they leave
//! incomplete. Each page is stored as it comes, so an interrupted read goes on where it stopped.
//! So does the next read, if a pass over the listing takes more pages than one may ask for.

use std::collections::{HashMap, HashSet};

use contract::{
    crawl::ReadOutcome,
    limits::LIMITS,
    offer::Offer,
    product_address::{offer_address, without_session},
};
use gate::{ReadTerms, Reader, Stop};
use sea_orm::DbErr;
use url::Url;

use super::{
    CrawlerState, claims, outcome,
    task::{ReadEnd, ReadTask},
    writes::{BeginRead, BegunRead, PageStored, StorePage},
};
use crate::{
    catalogue::{KnownPage, ObservedOffer, PageVisit, lowest_prices},
    crawl::{
        sources,
        sources::{Calendar, Source},
    },
    platform::{database::Moment, digest::digest},
};

/// Why a page was not stored.
pub(super) enum PageError {
    Gate(Stop),
    /// The shop answered, and not with a page that we can read.
    Answer(ReadOutcome, u16),
    Database(DbErr),
}

impl From<DbErr> for PageError {
    fn from(error: DbErr) -> Self {
        Self::Database(error)
    }
}

pub(super) struct RunningRead<'a> {
    pub id: i64,
    began: Moment,
    pub work: &'a ReadTask,
    pub source: Source,
    pub calendar: Calendar,
    pub reader: Reader<'a>,
    by_hand: bool,
    pub known: HashMap<String, KnownPage>,
    /// By product, as the source's pages had them before this read.
    pub earlier_prices: HashMap<i64, i64>,
    pub passing_parameters: Vec<String>,
    /// The keys of the pages that the source has now, whether or not this read got them.
    pub current: HashSet<String>,
    /// The place in the listing at which it begins. Earlier reads got the pages before.
    pub first_place: usize,
    /// The place of the first page that it has left unread.
    pub stopped_at: Option<usize>,
    /// Listing pages asked for.
    requests: u32,
    /// The first reason why the read is not complete, with its status.
    pub flaw: Option<(ReadOutcome, Option<u16>)>,
    /// Some detail pages are left for the next read. The pass over the listing may still be whole.
    pub has_details_left: bool,
}

pub async fn read(work: ReadTask, row: sources::row::Model) -> Result<ReadEnd, DbErr> {
    let CrawlerState { database, gate, clock, .. } = &*work.crawler;
    let by_hand = row.is_brought_forward;
    let first_place = row.next_place.map_or(1, |place| place.unsigned_abs() as usize);
    let source = Source::try_from(row)?;
    let calendar = Calendar::new(&source.schedule, &source.time_zone);
    let calendar = calendar.map_err(|error| DbErr::Custom(error.to_string()))?;
    let begin = BeginRead { source_id: source.id, shop: source.domain.clone(), now: clock.now() };
    let BegunRead { id, began, pages, passing_parameters } = database.write_grouped(begin).await?;
    let reader = gate.reader(ReadTerms {
        domain: source.domain.clone(),
        language: source.language.clone(),
        by_hand,
        patience: work.patience,
        cancel: work.cancel.clone(),
    });
    let mut read = RunningRead {
        id,
        began,
        work: &work,
        source,
        calendar,
        reader,
        by_hand,
        earlier_prices: lowest_prices(pages.values()),
        known: pages,
        passing_parameters,
        current: HashSet::new(),
        first_place,
        stopped_at: None,
        requests: 0,
        flaw: None,
        has_details_left: false,
    };

    let mut next_due = read.calendar.next_after(work.wake);
    match read.all_pages().await {
        Ok(()) => {}
        Err(PageError::Database(error)) => return Err(error),
        Err(PageError::Gate(Stop::Ledger(error))) => return Err(DbErr::Custom(error.to_string())),
        Err(PageError::Gate(stop @ (Stop::NoTurn | Stop::Paused | Stop::Cancelled))) => {
            claims::release(database, work.node, read.source.id).await?;
            return Ok(if matches!(stop, Stop::NoTurn) {
                ReadEnd::Postponed
            } else {
                ReadEnd::HandedBack
            });
        }
        Err(error) => {
            // By its calendar alone, a daily source would come just before the host reopens and
            // lose a second day.
            if let PageError::Gate(Stop::Closed { until, .. } | Stop::Resting { until }) = error {
                next_due = Some(until);
            }
            read.flaw = None;
            read.note(&error);
        }
    }
    read.finish(next_due).await
}

impl RunningRead<'_> {
    async fn all_pages(&mut self) -> Result<(), PageError> {
        let (mut incomplete, mut addresses, mut priced) =
            (Vec::new(), HashSet::new(), HashSet::new());
        let mut unpriced = HashSet::new();
        let mut next = Some(extract::first_address(&self.source.url));
        while let Some(url) = next.take().filter(|url| addresses.insert(page_address(url))) {
            let place = self.current.len() + 1;
            if self.requests == LIMITS.listing_pages || place > LIMITS.pass_pages as usize {
                self.stopped_at = Some(place);
                break;
            }
            match self.listing_page(place, &url).await {
                Ok(page) => {
                    let before = priced.len() + unpriced.len();
                    priced.extend(page.products);
                    unpriced.extend(
                        page.incomplete.iter().filter_map(|it| it.url.as_ref().map(offer_address)),
                    );
                    incomplete.extend(page.incomplete);
                    // Past their last page, many listings begin again.
                    next = page.next_page.filter(|_| priced.len() + unpriced.len() > before);
                }
                Err(error) if self.current.len() > 1 && is_about_one_page(&error) => {
                    self.note(&error)
                }
                Err(error) => return Err(error),
            }
        }
        self.detail_pages(incomplete).await
    }

    async fn listing_page(&mut self, place: usize, url: &Url) -> Result<KnownPage, PageError> {
        // By its place, since its address may hold a session or a cursor.
        let key = place.to_string();
        self.current.insert(key.clone());
        if let Some(page) = self.known.get(&key).filter(|_| place < self.first_place) {
            self.flaw = self.flaw.or(page.flaw.map(|flaw| (flaw, None)));
            return Ok(page.clone());
        }
        self.requests += 1;
        self.page(&key, url, None).await
    }

    async fn detail_pages(&mut self, incomplete: Vec<Offer>) -> Result<(), PageError> {
        let (mut details, mut addresses) = (Vec::new(), HashSet::new());
        for offer in &incomplete {
            if let Some(url) = &offer.url
                && addresses.insert(offer_address(url))
            {
                let key = detail_key(url, offer);
                self.current.insert(key.clone());
                details.push((key, url, offer));
            }
        }
        // Those that this read has already got, then those longest unread: over several reads a
        // source with more than the budget is still covered.
        details.sort_by_key(|(key, ..)| {
            let last_read = self.known.get(key).map(|page| page.read_id);
            (last_read != Some(self.id), last_read)
        });
        let mut budget = LIMITS.detail_pages;
        for (key, url, offer) in details {
            if budget == 0 {
                self.has_details_left = true;
                break;
            }
            match self.page(&key, url, Some(offer)).await {
                Ok(_) => budget -= 1,
                // A link that we may not follow is no flaw: it will never be part of the source.
                Err(PageError::Gate(Stop::Disallowed | Stop::LeftDomain | Stop::Address(_)))
                    if !self.reader.sent_for_last_page() => {}
                Err(error) if is_about_one_page(&error) => {
                    budget -= 1;
                    self.note(&error);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Gets and stores a listing page or, with `listed_as`, the detail page of that offer.
    async fn page(
        &mut self,
        key: &str,
        url: &Url,
        listed_as: Option<&Offer>,
    ) -> Result<KnownPage, PageError> {
        let known = self.known.get(key).cloned().unwrap_or_default();
        let page = if known.read_id == self.id {
            known
        } else {
            let validators = known.validators.as_ref().filter(|_| !self.by_hand);
            let mut answer = self.reader.page(url, validators).await.map_err(PageError::Gate)?;
            while answer.cut
                && listed_as.is_none()
                && self.requests < LIMITS.listing_pages
                && let Some(smaller) = extract::smaller_page(&answer.url)
            {
                self.requests += 1;
                answer = self.reader.page(&smaller, validators).await.map_err(PageError::Gate)?;
            }
            let asked = validators.is_some_and(|given| given.url == answer.url.as_str());
            let content_hash = self.content_hash(&answer);
            if answer.status == 304 && asked {
                self.keep(key, known, None).await?
            } else if content_hash.is_some() && content_hash == known.content_hash && !self.by_hand
            {
                let page = KnownPage { validators: answer.validators(), ..known };
                drop(answer);
                self.keep(key, page, None).await?
            } else {
                // Held until it is stored, so that the gate sends no more than the writer can take.
                let answer = std::sync::Arc::new(answer);
                let (page, observed_offers) =
                    self.parse_page(&answer, content_hash, &known, listed_as).await?;
                self.keep(key, page, Some(observed_offers)).await?
            }
        };
        self.flaw = self.flaw.or(page.flaw.map(|flaw| (flaw, None)));
        Ok(page)
    }

    /// Without `offers`, they are as they were.
    async fn keep(
        &mut self,
        key: &str,
        mut page: KnownPage,
        offers: Option<Vec<ObservedOffer>>,
    ) -> Result<KnownPage, PageError> {
        let CrawlerState { database, clock, .. } = &*self.work.crawler;
        let at = clock.now();
        let known = self.known.get(key).filter(|known| known.fingerprint == page.fingerprint);
        let looks_unchanged = known.is_some();
        page.products = known.map(|known| known.products.clone()).unwrap_or_default();
        (page.read_id, page.expires_at) = (self.id, Some(self.calendar.unseen_until(at).into()));
        let visit = PageVisit {
            source_id: self.source.id,
            shop: self.source.domain.clone(),
            key: key.to_owned(),
            read_began: self.began,
            at: at.into(),
            page,
            offers,
        };
        let page = match database
            .write_grouped(StorePage { node: self.work.node, visit, looks_unchanged })
            .await?
        {
            PageStored::Unchanged(page) => page,
            PageStored::Changed(page, passing_parameters) => {
                self.passing_parameters = passing_parameters;
                page
            }
            PageStored::NotOurs => return Err(PageError::Gate(Stop::Cancelled)),
        };
        self.known.insert(key.to_owned(), page.clone());
        Ok(page)
    }

    fn note(&mut self, error: &PageError) {
        self.flaw.get_or_insert(match error {
            PageError::Gate(stop) => outcome::of_stop(stop),
            PageError::Answer(outcome, status) => (*outcome, Some(*status)),
            PageError::Database(_) => (ReadOutcome::Interrupted, None),
        });
    }
}

fn page_address(url: &Url) -> String {
    without_session(url)[..url::Position::AfterQuery].to_owned()
}

/// It also covers what the listing said, so that a changed listing is not answered from a 304.
fn detail_key(url: &Url, listed_as: &Offer) -> String {
    let said = serde_json::to_string(&Offer { url: None, ..listed_as.clone() });
    digest(&[&offer_address(url), &said.unwrap_or_default()])
}

/// Whether the source's other pages are still worth asking for. After a refusal, a wall, a server
/// error or a timeout the shop is left alone.
fn is_about_one_page(error: &PageError) -> bool {
    match error {
        PageError::Gate(stop) => matches!(
            stop,
            Stop::Disallowed | Stop::LeftDomain | Stop::Address(_) | Stop::TooManyRedirects
        ),
        PageError::Answer(outcome, _) => *outcome == ReadOutcome::Unreadable,
        PageError::Database(_) => false,
    }
}
