//! One scheduled read: a source's listing pages, then the detail pages of offers that they leave
//! incomplete. Each page is stored as it comes, so an interrupted read goes on where it stopped.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use contract::{
    crawl::ReadOutcome,
    limits::LIMITS,
    offer::Offer,
    product_address::{offer_address, without_session},
};
use extract::{PageKind, Reading};
use gate::{ReadTerms, Reader, Stop};
use jiff::Timestamp;
use sea_orm::DbErr;
use url::Url;

use super::{
    CrawlerState, claims, outcome,
    task::{ReadEnd, ReadTask},
    writes::{BeginRead, BegunRead, EndRead, PageStored, ReadEnded, StorePage},
};
use crate::{
    catalogue::{self, KnownPage, ObservedOffer, OfferPlace, PageVisit, Pass},
    crawl::{
        reads::ReadResult,
        sources,
        sources::{Calendar, Source},
    },
    platform::{database::Moment, digest::digest},
};

/// Incomplete offers remembered of one page; the rest would wait weeks for their detail pages.
const INCOMPLETE_OFFERS: usize = 500;

/// Why a page was not stored.
enum PageError {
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

struct RunningRead<'a> {
    id: i64,
    began: Moment,
    work: &'a ReadTask,
    source: Source,
    calendar: Calendar,
    reader: Reader<'a>,
    known: HashMap<String, KnownPage>,
    passing_parameters: Vec<String>,
    /// The keys of the pages that the source has now, whether or not this read got them.
    current: HashSet<String>,
    /// The first reason why the read is not complete, with its status.
    flaw: Option<(ReadOutcome, Option<u16>)>,
    /// Some detail pages are left for the next read. The pass over the listing may still be whole.
    has_details_left: bool,
}

pub async fn read(work: ReadTask, row: sources::row::Model) -> Result<ReadEnd, DbErr> {
    let CrawlerState { database, gate, clock, .. } = &*work.crawler;
    let source = Source::try_from(row)?;
    let calendar = Calendar::new(&source.schedule, &source.time_zone);
    let calendar = calendar.map_err(|error| DbErr::Custom(error.to_string()))?;
    let writer = work.crawler.writers.acquire().await;
    let begin = BeginRead { source_id: source.id, shop: source.domain.clone(), now: clock.now() };
    let BegunRead { id, began, pages, passing_parameters } = database.write_grouped(begin).await?;
    drop(writer);
    let reader = gate.reader(ReadTerms {
        domain: source.domain.clone(),
        language: source.language.clone(),
        by_hand: false,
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
        known: pages,
        passing_parameters,
        current: HashSet::new(),
        flaw: None,
        has_details_left: false,
    };

    let mut next_due = read.calendar.next_after(work.wake);
    match read.all_pages().await {
        Ok(()) => {}
        Err(PageError::Database(error)) => return Err(error),
        Err(PageError::Gate(Stop::Ledger(error))) => return Err(DbErr::Custom(error.to_string())),
        Err(PageError::Gate(stop @ (Stop::NoTurn | Stop::Paused | Stop::Cancelled))) => {
            let _writer = work.crawler.writers.acquire().await;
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
        let mut next = Some(self.source.url.clone());
        while let Some(url) = next.take().filter(|url| addresses.insert(page_address(url))) {
            if self.current.len() == LIMITS.listing_pages as usize {
                self.flaw.get_or_insert((ReadOutcome::OverBudget, None));
                break;
            }
            // By its place, since its address may hold a session or a cursor.
            let key = (self.current.len() + 1).to_string();
            self.current.insert(key.clone());
            match self.page(&key, &url, None).await {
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
            let answer = self.reader.page(url, known.validators.as_ref()).await;
            let answer = answer.map_err(PageError::Gate)?;
            let asked = known.validators.as_ref().is_some_and(|v| v.url == answer.url.as_str());
            if answer.status == 304 && asked {
                self.keep(key, known, None).await?
            } else {
                let (page, observed_offers) = self.parse_page(answer, &known, listed_as).await?;
                self.keep(key, page, Some(observed_offers)).await?
            }
        };
        self.flaw = self.flaw.or(page.flaw.map(|flaw| (flaw, None)));
        Ok(page)
    }

    async fn parse_page(
        &self,
        answer: gate::Page,
        known: &KnownPage,
        listed_as: Option<&Offer>,
    ) -> Result<(KnownPage, Vec<ObservedOffer>), PageError> {
        let (is_first, now) = (self.current.len() == 1, self.work.crawler.clock.now());
        let had_offers = !known.products.is_empty() || !known.incomplete.is_empty();
        // Many listings link to one page more than they have, and a product may just be gone. If the
        // page had offers, it takes a second read to believe that.
        let gone = |outcome| {
            let page = KnownPage { flaw: had_offers.then_some(outcome), ..Default::default() };
            Ok((page, Vec::new()))
        };
        if let Some(outcome) = outcome::of_answer(&answer) {
            let may_be_gone = !is_first && matches!(answer.status, 404 | 410);
            return if may_be_gone {
                gone(outcome)
            } else {
                Err(PageError::Answer(outcome, answer.status))
            };
        }
        let answer = Arc::new(answer);
        let reading = self.work.crawler.extract(&self.source_for(listed_as), answer.clone()).await;
        let reading = reading.ok_or(PageError::Answer(ReadOutcome::Unreadable, answer.status))?;
        let flaw = outcome::of_reading(&reading, answer.cut)
            .filter(|flaw| *flaw != ReadOutcome::Empty || is_first || had_offers);
        if reading.is_not_found {
            // A shop that says so with a success is broken more often than the page is gone.
            let is_missed =
                listed_as.is_none() && had_offers && known.expires_at > Some(now.into());
            return match is_first || is_missed {
                true => Err(PageError::Answer(ReadOutcome::NotFound, answer.status)),
                false => gone(ReadOutcome::NotFound),
            };
        }
        let Reading { mut offers, mut next_page, kind, .. } = reading;
        let mut incomplete = Vec::new();
        if let Some(listed) = listed_as {
            offers = offers.into_iter().take(1).map(|own| completed(listed, own)).collect();
            next_page = None;
        } else {
            let here = offer_address(&answer.url);
            let needs_its_page = |offer: &&Offer| {
                (offer.title.is_none() || offer.price.is_none() && offer.sale.is_none())
                    && offer.url.as_ref().is_some_and(|url| offer_address(url) != here)
            };
            let bare = |offer: &Offer| Offer { origins: Default::default(), ..offer.clone() };
            incomplete
                .extend(offers.iter().filter(needs_its_page).take(INCOMPLETE_OFFERS).map(bare));
        }
        let suffixes = &self.work.crawler.suffixes;
        let is_product_page = kind == PageKind::Product;
        let place = OfferPlace {
            page: &answer.url,
            is_product_page,
            domain: &self.source.domain,
            suffixes,
            now,
        };
        // With validators, a flaw that was the shop's bad moment would be ours for good.
        let validators = answer.validators().filter(|_| flaw.is_none_or(|f| f == ReadOutcome::Cut));
        let next_page = next_page.filter(|_| !offers.is_empty());
        let page = KnownPage { validators, next_page, incomplete, flaw, ..Default::default() };
        let mut offers = ObservedOffer::all(&offers, &place);
        catalogue::drop_passing(&mut offers, &self.passing_parameters);
        let page = KnownPage { fingerprint: Some(ObservedOffer::fingerprint(&offers)), ..page };
        Ok((page, offers))
    }

    /// A source's selectors describe its listing, and would misread a detail page.
    fn source_for(&self, listed_as: Option<&Offer>) -> Source {
        let mut source = self.source.clone();
        if listed_as.is_some() {
            source.selectors.clear();
        }
        source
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
        let _writer = self.work.crawler.writers.acquire().await;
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

    async fn finish(self, next_due: Option<Timestamp>) -> Result<ReadEnd, DbErr> {
        let CrawlerState { database, clock, .. } = &*self.work.crawler;
        let source_id = self.source.id;
        let got: Vec<_> = self.known.values().filter(|page| page.read_id == self.id).collect();
        let seen: HashSet<i64> =
            got.iter().flat_map(|page| &page.products).map(|(id, _)| *id).collect();
        let whole = match self.has_details_left {
            _ if seen.is_empty() => ReadOutcome::Empty,
            true => ReadOutcome::OverBudget,
            false => ReadOutcome::Complete,
        };
        let (outcome, status) = self.flaw.unwrap_or((whole, None));
        let knows_its_pages = matches!(outcome, ReadOutcome::Complete | ReadOutcome::OverBudget);
        let former =
            self.known.keys().filter(|key| knows_its_pages && !self.current.contains(*key));
        let mut end = EndRead {
            node: self.work.node,
            read_id: self.id,
            next_due,
            pass: Pass {
                source_id,
                shop: self.source.domain.clone(),
                is_whole: self.flaw.is_none() && !seen.is_empty(),
                former_pages: former.cloned().collect(),
                ended_at: clock.now().into(),
            },
            result: ReadResult { outcome, status, pages: got.len(), offers: seen.len(), deals: 0 },
            after: None,
        };
        loop {
            let _writer = self.work.crawler.writers.acquire().await;
            match database.write_grouped(end.clone()).await? {
                ReadEnded::GoesOn { after } => end.after = Some(after),
                ReadEnded::NotOurs => return Ok(ReadEnd::HandedBack),
                ReadEnded::Done { deals } => {
                    tracing::info!(
                        source = source_id,
                        outcome = outcome.code(),
                        deals,
                        "read a source"
                    );
                    return Ok(ReadEnd::Done);
                }
            }
        }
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

/// The listing's offer, with its gaps filled from the product's own page.
fn completed(listed: &Offer, own: Offer) -> Offer {
    let mut listed = listed.clone();
    listed.fill_details(&own);
    Offer {
        title: listed.title.or(own.title),
        url: listed.url,
        image_url: listed.image_url.or(own.image_url),
        price: listed.price.or(own.price),
        previous_price: listed.previous_price.or(own.previous_price),
        currency: listed.currency.or(own.currency),
        stated_discount: listed.stated_discount.or(own.stated_discount),
        availability: own.availability.or(listed.availability),
        origins: own.origins,
        sale: listed.sale.or(own.sale),
        variants: if listed.variants.is_empty() { own.variants } else { listed.variants },
        ..listed
    }
}
