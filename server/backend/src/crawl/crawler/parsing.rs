//! From a shop's answer to the page and offers that a scheduled read stores.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use contract::{crawl::ReadOutcome, offer::Offer, product_address::offer_address};
use extract::{PageKind, Reading};

use super::{
    outcome,
    read::{PageError, RunningRead},
    writes::NoteShop,
};
use crate::{
    catalogue::{self, KnownPage, ObservedOffer, OfferPlace, PageSummary},
    crawl::sources::Source,
};

/// Incomplete offers remembered of one page; the rest would wait weeks for their detail pages.
const INCOMPLETE_OFFERS: usize = 500;

impl RunningRead<'_> {
    pub(super) async fn parse_page(
        &mut self,
        answer: &Arc<gate::Page>,
        content_hash: Option<i64>,
        known: &KnownPage,
        listed_as: Option<&Offer>,
    ) -> Result<(KnownPage, Vec<ObservedOffer>), PageError> {
        let is_first = self.current.len() == 1;
        let now = self.work.crawler.clock.now();
        let had_offers = !known.products.is_empty() || !known.incomplete.is_empty();
        // Many listings link to one page more than they have, and a product may just be gone. If the
        // page had offers, it takes a second read to believe that.
        let gone = |outcome| {
            let page = KnownPage { flaw: had_offers.then_some(outcome), ..Default::default() };
            Ok((page, Vec::new()))
        };
        if let Some(outcome) = outcome::of_answer(answer) {
            let may_be_gone = !is_first && matches!(answer.status, 404 | 410);
            return if may_be_gone {
                gone(outcome)
            } else {
                Err(PageError::Answer(outcome, answer.status))
            };
        }
        let reading = self.work.crawler.extract(&self.source_for(listed_as), answer.clone()).await;
        let mut reading =
            reading.ok_or(PageError::Answer(ReadOutcome::Unreadable, answer.status))?;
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
        if is_first {
            self.note_shop(&reading).await?;
        }
        fill_currency(&mut reading, &self.source);
        let summary = PageSummary::of(&reading);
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
            defaults: self.source.defaults,
            now,
        };
        // With validators, a flaw that was the shop's bad moment would be ours for good.
        let is_sound = flaw.is_none_or(|flaw| flaw == ReadOutcome::Cut);
        let validators = answer.validators().filter(|_| is_sound);
        let content_hash = content_hash.filter(|_| is_sound && !offers.iter().any(has_dates));
        let next_page = next_page.filter(|_| !offers.is_empty());
        let page = KnownPage {
            validators,
            content_hash,
            next_page,
            incomplete,
            flaw,
            summary,
            ..Default::default()
        };
        let mut offers = ObservedOffer::all(&offers, &place);
        catalogue::drop_passing(&mut offers, &self.passing_parameters);
        let page = KnownPage { fingerprint: Some(ObservedOffer::fingerprint(&offers)), ..page };
        Ok((page, offers))
    }

    /// Of all that its offers follow from, but the time. `None` if the answer is no page.
    pub(super) fn content_hash(&self, answer: &gate::Page) -> Option<i64> {
        let Source { language, selectors, time_zone, defaults, .. } = &self.source;
        let settings = (language, selectors, time_zone, defaults, self.source.set_currency());
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), format!("{settings:?}")).hash(&mut hasher);
        (&answer.url, answer.content_type(), &answer.body, answer.cut).hash(&mut hasher);
        outcome::of_answer(answer).is_none().then(|| hasher.finish().cast_signed())
    }

    /// A source's selectors describe its listing, and would misread a detail page.
    fn source_for(&self, listed_as: Option<&Offer>) -> Source {
        let mut source = self.source.clone();
        if listed_as.is_some() {
            source.selectors.clear();
        }
        source
    }

    async fn note_shop(&mut self, reading: &Reading) -> Result<(), PageError> {
        let Some(source) = self.source.told(&reading.shop) else { return Ok(()) };
        let crawler = &self.work.crawler;
        let note =
            NoteShop { source, has_offers: !self.known.is_empty(), now: crawler.clock.now() };
        let Source { stated, defaults, .. } = crawler.database.write_grouped(note).await?;
        (self.source.stated, self.source.defaults) = (stated, defaults);
        Ok(())
    }
}

/// The same bytes may then be read otherwise on another day.
fn has_dates(offer: &Offer) -> bool {
    offer.sale.is_some() || offer.variants.iter().any(|variant| variant.sale.is_some())
}

/// Offers whose page names no currency get the source's.
pub(super) fn fill_currency(reading: &mut Reading, source: &Source) {
    for offer in &mut reading.offers {
        offer.currency = offer.currency.or(source.defaults.currency);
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
