//! From a shop's answer to the page and offers that a scheduled read stores.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use extract::{PageKind, Reading};
use model::{
    crawl::{ReadOutcome, SourceKind},
    limits::LIMITS,
    money::to_thousandths,
    offer::Offer,
    product_address::offer_address,
};
use tokio::sync::OwnedSemaphorePermit;
use url::Url;

use super::{
    outcome,
    read::{PageError, RunningRead},
    source_offers::{self, CURRENCY_COOKIE},
    writes::{NoteLayout, NoteShop},
};
use crate::{
    catalogue::{self, KnownPage, PageRole, PageSummary},
    crawl::{
        queue::{QueueEntry, ROOT_KEY},
        sources::Source,
    },
};

/// Incomplete offers remembered of one page; the rest would wait weeks for their detail pages.
const INCOMPLETE_OFFERS: usize = 500;

/// So many are observed in less than a millisecond, which is not worth a second wait for a core.
const FEW_OFFERS: usize = 100;

/// A feed's offers take fifty times its bytes, and any number of feeds can arrive in one moment. So
/// one of the largest size is parsed and not yet stored, with a few pages beside it. The rest wait
/// as bytes.
pub(super) const PARSED_BYTES: usize = LIMITS.body_bytes * 5 / 4;

pub(super) struct ParsedPage {
    pub page: KnownPage,
    pub offers: Vec<Offer>,
    pub kind: PageKind,
    /// After redirects.
    pub url: Url,
    /// Its share of [`PARSED_BYTES`].
    share: Option<OwnedSemaphorePermit>,
}

impl ParsedPage {
    /// The product that the page itself is about.
    pub fn take_own_offer(&mut self) -> Option<Offer> {
        let here = offer_address(&self.url);
        let is_here = |offer: &Offer| offer.url.as_ref().is_none_or(|it| offer_address(it) == here);
        let first = std::mem::take(&mut self.offers).into_iter().next();
        first.filter(|offer| self.kind == PageKind::Product || is_here(offer))
    }
}

impl RunningRead<'_> {
    pub(super) async fn parse_page(
        &mut self,
        entry: &QueueEntry,
        answer: &Arc<gate::Page>,
        known: &KnownPage,
    ) -> Result<ParsedPage, PageError> {
        let (is_root, is_list) = (entry.key == ROOT_KEY, entry.role == PageRole::List);
        let had_offers = !known.products.is_empty() || !known.incomplete.is_empty();
        // Many listings link to one page more than they have, and a product may just be gone. If the
        // page had offers, it takes a second read to believe that.
        let gone = |outcome, summary| {
            let page = KnownPage {
                read_error: had_offers.then_some(outcome),
                summary,
                ..entry.blank_page()
            };
            Ok(ParsedPage {
                page,
                offers: Vec::new(),
                kind: PageKind::Other,
                url: answer.url.clone(),
                share: None,
            })
        };
        if let Some(outcome) = outcome::of_answer(answer) {
            let is_beyond_api_limit =
                answer.status == 400 && entry.place() > 1 && extract::is_api(&entry.url);
            return if is_beyond_api_limit || !is_root && matches!(answer.status, 404 | 410) {
                gone(outcome, PageSummary { is_beyond_api_limit, ..PageSummary::default() })
            } else {
                Err(PageError::Answer(outcome, answer.status))
            };
        }
        // A source's selectors describe its lists, and would misread a product's page.
        let selectors = if is_list { self.source.selectors.clone() } else { Default::default() };
        let source = Source { selectors, ..self.source.clone() };
        let bytes = answer.body.len().min(PARSED_BYTES) as u32;
        let share = self.work.crawler.parsed_bytes.clone().acquire_many_owned(bytes).await.ok();
        let reading = self.work.crawler.extract(&source, answer.clone()).await;
        let mut reading =
            reading.ok_or(PageError::Answer(ReadOutcome::Unreadable, answer.status))?;
        if reading.is_not_found {
            // A shop that says so with a success is broken more often than the page is gone.
            let is_missed = is_list && had_offers && known.expires_at > Some(self.now().into());
            return match is_root || is_missed {
                true => Err(PageError::Answer(ReadOutcome::NotFound, answer.status)),
                false => gone(ReadOutcome::NotFound, PageSummary::default()),
            };
        }
        let read_error = self.read_error_of(&reading, answer, had_offers, is_root)?;
        if is_root || self.source.defaults.currency.is_none() && !reading.offers.is_empty() {
            self.note_shop(&reading, known.read_id > 0 || !is_root).await?;
        }
        self.note_layout(&reading).await?;
        let mut summary =
            source_offers::prepare_reading(&mut reading, &self.source, &self.work.crawler.suffixes);
        // A page that is new to the source may just have another template.
        summary.has_new_layout &= had_offers;
        let Reading { offers, next_page, kind, .. } = reading;
        let asked_before = Vec::from_iter(known.products.iter().map(|(_, price)| *price));
        let asked = Vec::from_iter(offers.iter().filter_map(|it| to_thousandths(it.price?)));
        // With validators, an error that was the shop's bad moment would be ours for good.
        let is_sound = read_error.is_none_or(|read_error| read_error == ReadOutcome::Cut);
        let can_repeat = is_sound && !offers.iter().any(has_dates);
        let page = KnownPage {
            parsed_at: Some(self.now().into()),
            validators: answer.validators().filter(|_| is_sound),
            content_hash: self.content_hash(answer).filter(|_| can_repeat),
            next_page: next_page.filter(|_| is_list && !offers.is_empty()),
            incomplete: if is_list { incomplete(&offers, &answer.url) } else { Vec::new() },
            read_error,
            // Staff's corrections to the source forget the fingerprint.
            summary: match known.fingerprint {
                Some(_) => summary.after(&known.summary, &asked_before, &asked),
                None => summary,
            },
            ..entry.blank_page()
        };
        Ok(ParsedPage { page, offers, kind, url: answer.url.clone(), share })
    }

    /// Many pages of a catalogue are only on the way to its products.
    fn read_error_of(
        &mut self,
        reading: &Reading,
        answer: &gate::Page,
        had_offers: bool,
        is_root: bool,
    ) -> Result<Option<ReadOutcome>, PageError> {
        let is_catalogue = self.source.kind == SourceKind::Catalogue;
        Ok(match outcome::of_reading(reading, answer.cut) {
            Some(ReadOutcome::BotWall) if is_catalogue => {
                return Err(PageError::Answer(ReadOutcome::BotWall, answer.status));
            }
            Some(ReadOutcome::ScriptShell) if is_catalogue && !had_offers => {
                self.tally.has_script_shell = true;
                None
            }
            Some(ReadOutcome::Empty) if !had_offers && (is_catalogue || !is_root) => None,
            // A feed that is well formed and empty has said all there is.
            Some(ReadOutcome::Empty) if reading.kind == PageKind::Feed && !is_catalogue => None,
            read_error => read_error,
        })
    }

    /// Stores the page with its offers.
    pub(super) async fn keep_parsed(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
        parsed: ParsedPage,
    ) -> Result<KnownPage, PageError> {
        let ParsedPage { page, offers, kind, url, share: _share } = parsed;
        let (source, ignored) = (self.source.clone(), self.ignored_parameters.clone());
        let (crawler, now) = (self.work.crawler.clone(), self.now());
        let is_small =
            offers.iter().map(|it| it.variants.len().max(1)).sum::<usize>() <= FEW_OFFERS;
        let observe = move || {
            let mut observed =
                source_offers::observe(&offers, (&url, kind), &source, &crawler.suffixes, now);
            catalogue::drop_ignored_parameters(&mut observed, &ignored);
            observed
        };
        let observed =
            if is_small { Some(observe()) } else { self.work.crawler.run_blocking(observe).await };
        let observed = observed.ok_or(PageError::Answer(ReadOutcome::Unreadable, 200))?;
        self.keep(entry, known, page, Some(observed)).await
    }

    /// Of all that its offers follow from, but the time. `None` if the answer is no page.
    pub(super) fn content_hash(&self, answer: &gate::Page) -> Option<i64> {
        let Source { language, selectors, time_zone, defaults, .. } = &self.source;
        let settings = (
            language,
            selectors,
            time_zone,
            defaults,
            self.source.set_currency(),
            self.source.layout.fingerprint(),
        );
        let mut hasher = DefaultHasher::new();
        (format!("{settings:?}"), answer.cookie(CURRENCY_COOKIE)).hash(&mut hasher);
        (&answer.url, answer.content_type(), &answer.body, answer.cut).hash(&mut hasher);
        outcome::of_answer(answer).is_none().then(|| hasher.finish().cast_signed())
    }

    async fn note_layout(&mut self, reading: &Reading) -> Result<(), PageError> {
        if reading.layout != self.source.layout {
            self.source.layout = reading.layout.clone();
            let note = NoteLayout { source_id: self.source.id, layout: reading.layout.clone() };
            self.work.crawler.database.write_grouped(note).await?;
        }
        Ok(())
    }

    async fn note_shop(&mut self, reading: &Reading, has_offers: bool) -> Result<(), PageError> {
        let Some(source) = self.source.with_stated_profile(&reading.shop) else { return Ok(()) };
        let note = NoteShop { source, has_offers, now: self.now() };
        let Source { stated, defaults, .. } =
            self.work.crawler.database.write_grouped(note).await?;
        (self.source.stated, self.source.defaults) = (stated, defaults);
        Ok(())
    }
}

/// Those that lack a title or a price, and have a page of their own that may give it.
fn incomplete(offers: &[Offer], list: &Url) -> Vec<Offer> {
    let here = offer_address(list);
    let needs_its_page = |offer: &&Offer| {
        (offer.title.is_none() || offer.price.is_none() && offer.sale.is_none())
            && offer.url.as_ref().is_some_and(|url| offer_address(url) != here)
    };
    let bare = |offer: &Offer| Offer { origins: Default::default(), ..offer.clone() };
    offers.iter().filter(needs_its_page).take(INCOMPLETE_OFFERS).map(bare).collect()
}

/// The same bytes may then be read otherwise on another day.
fn has_dates(offer: &Offer) -> bool {
    offer.sale.is_some() || offer.variants.iter().any(|variant| variant.sale.is_some())
}
