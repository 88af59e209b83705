//! A product's price spans, as they follow from its offers. No I/O.
//!
//! While all variants cost the same, the product has one history. From the first time that they do
//! not, each has its own, so that one size's price is never held against another's.

use std::{
    collections::{BTreeMap, HashSet},
    time::Duration,
};

use contract::price_history::{PriceSpan, known_prices};
use jiff::Timestamp;

use super::{
    keys::offer_key,
    offer::{self, OfferPrice},
    price,
    record::{ProductRecord, QuotedOffer},
};
use crate::platform::database::Moment;

/// A price that another page betters this soon was only the first half of what the shop says.
const ONE_SITTING: Duration = Duration::from_mins(30);

/// What one variant costs, and where.
struct AskingPrice {
    price: OfferPrice,
    url: String,
}

impl ProductRecord {
    fn has_variant_histories(&self) -> bool {
        self.prices.iter().any(|price| !price.variant.is_empty())
    }

    /// Those of the variant that stands.
    pub fn own_prices(&self) -> impl DoubleEndedIterator<Item = &price::Model> {
        let variant = if self.has_variant_histories() { self.row.variant.as_str() } else { "" };
        self.prices.iter().filter(move |price| price.variant == variant)
    }

    pub fn latest_price(&self) -> Option<&price::Model> {
        self.own_prices().max_by_key(|price| (price.until.unwrap_or(Moment::MAX), price.since))
    }

    /// What is known of the standing variant, in its present currency.
    pub fn history(&self) -> Vec<PriceSpan> {
        let seen = self
            .offers
            .iter()
            .filter(|offer| !offer.is_outdated())
            .map(|offer| offer.last_seen_at)
            .max();
        let mut counted: Vec<_> = self.own_prices().filter(|price| price.counts()).collect();
        counted.sort_by_key(|price| (price.until.unwrap_or(Moment::MAX), price.since));
        let mut spans: Vec<_> =
            counted.iter().map(|price| price.span(seen.unwrap_or(price.since))).collect();
        spans.pop().map_or_else(Vec::new, |present| known_prices(spans, present))
    }

    pub fn close_prices(&mut self) {
        let last_seen = self.row.last_seen_at;
        self.prices.iter_mut().for_each(|price| price.close(last_seen));
    }

    /// Makes the spans that are open say what the offers ask at `time`.
    pub fn record_prices(&mut self, time: Moment) {
        let mut asked = self.asked(time, true);
        if !self.has_variant_histories() {
            let named = asked.iter().filter(|(variant, _)| !variant.is_empty());
            let amounts: HashSet<_> =
                named.map(|(_, it)| (it.price.amount, &it.price.currency)).collect();
            if amounts.len() > 1 {
                self.branch(&asked);
            } else {
                asked = self.asked(time, false);
            }
        }
        let sitting =
            self.is_on_several_pages().then(|| Moment::from(Timestamp::from(time) - ONE_SITTING));
        let last_seen = self.row.last_seen_at.min(time);
        for open in self.prices.iter_mut().filter(|price| price.until.is_none()) {
            let Some(AskingPrice { price, .. }) = asked.get(&open.variant) else {
                open.close(last_seen);
                continue;
            };
            if sitting.is_some_and(|began| open.since > began) && open.counts() {
                (open.price, open.announced) = (price.amount, price.is_announced());
                open.currency.clone_from(&price.currency);
            }
            if open.is_at(price.amount, &price.currency) && open.announced == price.is_announced() {
                asked.remove(&open.variant);
            } else {
                open.close(time);
            }
        }
        for (variant, AskingPrice { price, url }) in asked {
            let before = self.prices.iter().rfind(|span| span.variant == variant);
            let struck =
                before.is_some_and(|span| span.struck && span.is_at(price.amount, &price.currency));
            self.prices.push(price::Model {
                id: 0,
                product_id: self.row.id,
                variant,
                address_key: offer_key(&url),
                since: time,
                until: None,
                price: price.amount,
                announced: price.is_announced(),
                currency: price.currency,
                struck,
                doubted_by: None,
            });
        }
    }

    /// The best of the offers that no whole pass has lacked: of each variant, or of all.
    fn asked(&self, time: Moment, by_variant: bool) -> BTreeMap<String, AskingPrice> {
        let mut best = BTreeMap::<&str, QuotedOffer>::new();
        for quote in self.quotes(time).filter(|quote| quote.offer.passes_missed == 0) {
            let variant = if by_variant { quote.offer.variant.as_str() } else { "" };
            if best.get(variant).is_none_or(|other| quote.rank() < other.rank()) {
                best.insert(variant, quote);
            }
        }
        let asked = |QuotedOffer { offer, price }| AskingPrice { price, url: offer.url.clone() };
        best.into_iter().map(|(variant, quote)| (variant.to_owned(), asked(quote))).collect()
    }

    /// Gives the history so far to each variant that it was true of.
    fn branch(&mut self, asked: &BTreeMap<String, AskingPrice>) {
        let were_named = self.former_variants.iter().any(|variant| asked.contains_key(variant));
        let common = self.prices.clone();
        for (variant, AskingPrice { url, .. }) in
            asked.iter().filter(|(variant, _)| !variant.is_empty())
        {
            if were_named && !self.former_variants.contains(variant) {
                continue;
            }
            // Variants that were taken for products of their own have brought their prices along.
            let address = offer_key(url);
            let has_own = !were_named && common.iter().any(|price| price.address_key == address);
            let own = common.iter().filter(|price| !has_own || price.address_key == address);
            let copy = |price: &price::Model| price::Model {
                id: 0,
                variant: variant.clone(),
                ..price.clone()
            };
            self.prices.extend(own.map(copy));
        }
    }

    /// The latest prices of each history, back to where the amount was another.
    pub fn latest_runs(&mut self) -> impl Iterator<Item = &mut price::Model> {
        let mut amounts = BTreeMap::new();
        self.prices.iter_mut().rev().filter_map(move |price| {
            let run = amounts.entry(price.variant.clone()).or_insert(Some(price.price));
            *run = run.filter(|amount| *amount == price.price);
            run.map(|_| price)
        })
    }

    /// Staff have changed how the source is read, and it gives `new` in place of `former`. A price that
    /// it no longer gives may have been misread, and counts for nothing until they have said.
    pub fn doubt_prices(
        &mut self,
        source_id: i64,
        former: &[offer::Model],
        new: &[offer::Model],
        now: Moment,
    ) {
        let [former, new] = [former, new].map(|offers| self.read_prices(offers, now));
        for (old, read) in former.iter().zip(&new).filter(|(old, read)| old.amount == read.amount) {
            read.currency.iter().for_each(|right| self.rename_currency(&old.currency, right));
        }
        for price in self.latest_runs().filter(|price| !price.struck) {
            let gives_it =
                |read: &[OfferPrice]| read.iter().any(|it| price.is_at(it.amount, &it.currency));
            if gives_it(&former) && !gives_it(&new) {
                price.doubted_by = Some(source_id);
            }
        }
    }

    /// `offers` come from where we did not look before, so the shop may have been calling the price
    /// reduced all along.
    pub fn backdate_announcement(&mut self, offers: &[offer::Model], now: Moment) {
        let read = self.read_prices(offers, now);
        for price in self.latest_runs() {
            price.announced |= read
                .iter()
                .any(|read| read.is_announced() && price.is_at(read.amount, &read.currency));
        }
    }

    fn read_prices(&self, offers: &[offer::Model], now: Moment) -> Vec<OfferPrice> {
        offers
            .iter()
            .filter_map(|offer| Some(self.corrections.price(offer.price_at(now)?)))
            .collect()
    }
}
