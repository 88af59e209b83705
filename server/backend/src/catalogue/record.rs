//! One product with its offers and prices, and which offer stands. No I/O.

use std::{collections::BTreeSet, time::Duration};

use contract::{
    limits::LIMITS,
    price_history::{Assessment, assess, usual_from},
};
use jiff::Timestamp;

use super::{
    changes::{ProductState, StandingOffer},
    corrections::Corrections,
    keys::offer_key,
    observed::{ObservedOffer, OfferDefaults},
    offer::{self, OfferPrice},
    price, product,
};
use crate::platform::database::Moment;

/// How long a product waits for the end of a read that may never end.
const LONGEST_WAIT: Duration = Duration::from_hours(1);

#[derive(Clone, Debug)]
pub struct ProductRecord {
    pub row: product::Model,
    /// New ones have the id 0, as do new `prices`.
    pub offers: Vec<offer::Model>,
    /// Oldest first.
    pub prices: Vec<price::Model>,
    pub corrections: Corrections,
    /// The named variants that it had when it was loaded.
    pub former_variants: BTreeSet<String>,
}

/// An offer with what it asks at some time, as staff have corrected it.
#[derive(Clone)]
pub struct QuotedOffer<'a> {
    pub offer: &'a offer::Model,
    pub price: OfferPrice,
}

impl QuotedOffer<'_> {
    /// The lower the better. Equal offers have an order too, so that the link stays the same.
    pub fn rank(&self) -> impl Ord + use<'_> {
        let Self { offer, price } = self;
        let worth = (offer.sold_out, !price.is_announced(), price.amount, offer.passes_missed);
        (worth, offer.variant.is_empty(), &offer.variant, offer.url.len(), &offer.url)
    }
}

impl ProductRecord {
    pub fn new(id: i64, shop_id: i64, offer: &ObservedOffer, now: Moment) -> Self {
        let row = product::Model {
            id,
            shop_id,
            seller: offer.seller.to_string(),
            url: offer.url.to_string(),
            title: offer.title.clone(),
            image_url: offer.image_url.clone(),
            variant: String::new(),
            brand: None,
            gtin: None,
            mpn: None,
            sku: None,
            group_id: None,
            condition: None,
            category: None,
            own_category: None,
            source_category: None,
            country: None,
            corrections: None,
            first_seen_at: now,
            last_seen_at: now,
            due_at: None,
            recheck_at: None,
        };
        Self::bare(row)
    }

    pub fn bare(row: product::Model) -> Self {
        let (offers, prices, corrections, former_variants) = Default::default();
        Self { row, offers, prices, corrections, former_variants }
    }

    /// A page that leaves something out does not unsay it.
    pub fn describe(&mut self, offer: &ObservedOffer) {
        let row = &mut self.row;
        for (known, given) in [
            (&mut row.brand, &offer.brand),
            (&mut row.gtin, &offer.gtin),
            (&mut row.mpn, &offer.mpn),
            (&mut row.sku, &offer.sku),
            (&mut row.group_id, &offer.group_id),
            (&mut row.category, &offer.category),
        ] {
            *known = given.clone().or(known.take());
        }
        row.condition = offer.condition.or(row.condition);
        row.own_category = offer.own_category.or(row.own_category);
        self.take_defaults(offer.defaults);
    }

    pub fn take_defaults(&mut self, defaults: OfferDefaults) {
        self.row.country = defaults.country.map(Into::into);
        self.row.source_category = defaults.category;
    }

    /// The amounts were right all along, and only their currency was not.
    pub fn rename_currency(&mut self, wrong: &Option<String>, right: &str) {
        for price in self.prices.iter_mut().filter(|price| price.currency == *wrong) {
            price.currency = Some(right.to_owned());
        }
    }

    pub fn quotes(&self, time: Moment) -> impl Iterator<Item = QuotedOffer<'_>> {
        let current =
            self.offers.iter().filter(move |it| it.expires_at > time && !it.is_outdated());
        current.filter_map(move |offer| {
            Some(QuotedOffer { offer, price: self.corrections.price(offer.price_at(time)?) })
        })
    }

    pub fn standing(&self, time: Moment) -> Option<QuotedOffer<'_>> {
        self.quotes(time).min_by(|one, other| one.rank().cmp(&other.rank()))
    }

    /// Brings it from its last change to `now`. This comes before any other change.
    pub fn catch_up(&mut self, now: Moment) {
        self.note_sightings();
        let passed = |date: &Moment| self.row.due_at.is_some_and(|due| (due..=now).contains(date));
        for date in self.dates().filter(passed).collect::<BTreeSet<_>>() {
            self.record_prices(date);
        }
        if self.offers.iter().all(|offer| offer.expires_at <= now) {
            self.close_prices();
        }
    }

    pub fn note_sightings(&mut self) {
        let seen = self.offers.iter().map(|offer| offer.last_seen_at);
        self.row.last_seen_at = seen.fold(self.row.last_seen_at, Moment::max);
    }

    fn dates(&self) -> impl Iterator<Item = Moment> {
        self.offers.iter().flat_map(offer::Model::dates)
    }

    /// Whether pages that this read has yet to get may have a say.
    pub fn is_on_several_pages(&self) -> bool {
        let mut pages = self.offers.iter().filter_map(|offer| offer.page_id);
        pages.next().is_some_and(|first| pages.any(|page| page != first))
    }

    /// Leaves [`Self::settle`] to the end of the read.
    pub fn postpone(&mut self, now: Moment) {
        let latest = Moment::from(Timestamp::from(now) + LONGEST_WAIT);
        self.row.due_at = Some(self.dates().filter(|date| *date > now).fold(latest, Moment::min));
        self.row.recheck_at = Some(now);
    }

    /// Draws the conclusions from its offers.
    pub fn settle(&mut self, now: Moment) -> ProductState {
        self.drop_missing();
        self.record_prices(now);
        self.note_sightings();
        if let Some(QuotedOffer { offer, .. }) = self.standing(now) {
            let any_image = || self.offers.iter().find_map(|offer| offer.image_url.clone());
            let image_url = offer.image_url.clone().or_else(any_image);
            let row = (offer.url.clone(), offer.title.clone(), image_url, offer.variant.clone());
            (self.row.url, self.row.title, self.row.image_url, self.row.variant) = row;
        }
        let (offer, usual_from) = self.standing_offer(now).unzip();
        let expiries = self.offers.iter().map(|offer| offer.expires_at).filter(|time| *time > now);
        let last_expiry = expiries.clone().max();
        let dates = self.dates().filter(|date| *date > now && Some(*date) < last_expiry);
        self.row.due_at = expiries.chain(dates).min();
        let awaited = self
            .offers
            .iter()
            .filter(|it| it.is_outdated() && it.page_id.is_some() && it.expires_at > now);
        self.row.recheck_at =
            awaited.filter_map(|offer| offer.outdated_at).chain(usual_from.flatten()).min();
        ProductState {
            id: self.row.id,
            is_new: false,
            url: self.row.url.clone(),
            seller: self.row.seller.clone(),
            title: self.corrections.title(&self.row.title),
            image_url: self.row.image_url.clone(),
            category: self.row.own_category.or(self.row.source_category),
            country: self.row.country.clone(),
            details: self.row.details(),
            first_seen_at: self.row.first_seen_at,
            last_seen_at: self.row.last_seen_at,
            offer,
        }
    }

    fn drop_missing(&mut self) {
        let listing = self.offers.iter().filter(|offer| offer.page_id.is_some());
        let listing: BTreeSet<i64> = listing.map(|offer| offer.source_id).collect();
        self.offers.retain(|offer| {
            let has_moved = listing.contains(&offer.source_id)
                && (offer.passes_missed > 0 || offer.is_outdated());
            offer.page_id.is_some()
                || !has_moved && offer.passes_missed.unsigned_abs() < LIMITS.passes_to_end
        });
    }

    /// With the time from which a read would make a reduced price the usual one.
    fn standing_offer(&self, now: Moment) -> Option<(StandingOffer, Option<Moment>)> {
        let QuotedOffer { offer, price } = self.standing(now)?;
        let latest =
            self.latest_price().filter(|latest| latest.is_at(price.amount, &price.currency));
        if latest.is_some_and(|latest| latest.struck) {
            return None;
        }
        let history = if latest.is_some() { self.history() } else { Vec::new() };
        let assessment = assess(&history);
        let is_watched = latest.is_some_and(|latest| latest.until.is_none())
            && (price.is_announced() || assessment != Assessment::UNKNOWN);
        let usual_from = usual_from(&history).map(Moment::from);
        let usual_from = usual_from.filter(|time| is_watched && *time > self.row.last_seen_at);
        let has_begun = offer.sale_starts_at.is_none_or(|start| start <= now);
        let standing = StandingOffer {
            source_id: offer.source_id,
            price,
            sold_out: offer.sold_out,
            ends_at: offer.sale_ends_at.filter(|end| has_begun && *end > now),
            assessment,
        };
        Some((standing, usual_from))
    }

    /// Gives up what was read at `url`, as a product with the same id. The codes stay here.
    pub fn split_off(&mut self, url: String, other_url: &str) -> Self {
        let address = offer_key(&url);
        let row = product::Model {
            url,
            gtin: None,
            mpn: None,
            sku: None,
            group_id: None,
            ..self.row.clone()
        };
        let mut new = Self { corrections: self.corrections.clone(), ..Self::bare(row) };
        new.offers = self.offers.extract_if(.., |offer| offer_key(&offer.url) == address).collect();
        let is_its = |price: &mut price::Model| match price.variant.is_empty() {
            true => price.address_key == address,
            false => new.offers.iter().any(|offer| offer.variant == price.variant),
        };
        new.prices = self.prices.extract_if(.., is_its).collect();
        if offer_key(&self.row.url) == address {
            other_url.clone_into(&mut self.row.url);
        }
        new
    }

    /// Takes over the offers and prices of `other`, and whatever only that one knows.
    pub fn absorb(&mut self, mut other: Self) {
        // One price holds at a time, and it is the one that has held the longest.
        if self.prices.iter().any(|price| price.until.is_none()) {
            other.close_prices();
        }
        self.prices.append(&mut other.prices);
        self.prices.sort_by_key(|price| price.since);
        self.offers.append(&mut other.offers);
        self.former_variants.append(&mut other.former_variants);
        let (row, other_row) = (&mut self.row, other.row);
        for (own, given) in [
            (&mut row.brand, other_row.brand),
            (&mut row.gtin, other_row.gtin),
            (&mut row.mpn, other_row.mpn),
            (&mut row.sku, other_row.sku),
            (&mut row.group_id, other_row.group_id),
            (&mut row.category, other_row.category),
        ] {
            *own = own.take().or(given);
        }
        row.condition = row.condition.or(other_row.condition);
        row.own_category = row.own_category.or(other_row.own_category);
        row.first_seen_at = row.first_seen_at.min(other_row.first_seen_at);
        if self.corrections == Corrections::default() {
            self.corrections = other.corrections;
        }
    }
}
