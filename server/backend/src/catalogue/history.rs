//! A product's price spans, as they follow from its offers. No I/O.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    time::Duration,
};

use jiff::Timestamp;
use model::{price_history::PriceSpan, time::Utc};

use super::{
    keys::offer_key,
    offer, price,
    record::{PricedOffer, ProductRecord},
    variant,
};
use crate::platform::database::Moment;

/// A price that another page betters this soon was only the first half of what the shop says.
const ONE_SITTING: Duration = Duration::from_mins(30);

/// Spans by the id of their variant.
pub type Spans<'a> = HashMap<i64, Vec<&'a price::Model>>;

impl ProductRecord {
    /// The variant, and then those whose histories come before its own.
    pub fn lineage(&self, variant: i64) -> impl Iterator<Item = &variant::Model> {
        let earlier = |later: &&variant::Model| self.variants.get(&later.follows?);
        std::iter::successors(self.variants.get(&variant), earlier).take(self.variants.len())
    }

    /// The spans that it holds, and those of `stored` that it does not.
    pub fn spans<'a>(&'a self, stored: impl IntoIterator<Item = &'a price::Model>) -> Spans<'a> {
        let held: BTreeSet<i64> = self.prices.iter().map(|span| span.id).collect();
        let mut spans = Spans::new();
        for span in stored.into_iter().filter(|span| !held.contains(&span.id)).chain(&self.prices) {
            spans.entry(span.variant_id).or_default().push(span);
        }
        spans
    }

    /// The variant's history, oldest first, each span with its row. Where spans overlap, the one
    /// that ends later counts.
    pub fn history<'a>(
        &self,
        variant: i64,
        spans: &Spans<'a>,
    ) -> Vec<(&'a price::Model, PriceSpan)> {
        let currency =
            self.variants.get(&variant).and_then(|it| it.currency.as_deref()?.parse().ok());
        let (mut history, mut end, mut begun_before) = (Vec::new(), Moment::MAX, Moment::MAX);
        for variant in self.lineage(variant) {
            let mut own = spans.get(&variant.id).cloned().unwrap_or_default();
            own.sort_by_key(|row| (row.until.unwrap_or(Moment::MAX), row.since));
            for row in own.into_iter().rev().filter(|row| row.since < begun_before) {
                if row.since <= end {
                    let span = row.span(currency);
                    let [until, last_read] =
                        [span.until, span.last_read].map(|it| it.min(Utc::from(end)));
                    history.push((row, PriceSpan { until, last_read, ..span }));
                    end = row.since;
                }
            }
            end = end.min(variant.since);
            begun_before = end;
        }
        history.reverse();
        history
    }

    /// Takes over from its offers when it and each of its present prices were last seen.
    pub fn note_reads(&mut self) {
        let mut reads = HashMap::<i64, Vec<_>>::new();
        for offer in &self.offers {
            let asked = self.priced(offer, offer.last_seen_at).map(|it| it.price.amount);
            let read = asked.map(|amount| (amount, offer.sold_out, offer.last_seen_at));
            reads.entry(offer.variant_id).or_default().extend(read);
        }
        for open in self.prices.iter_mut().filter(|span| span.is_open()) {
            for &(amount, sold_out, at) in reads.get(&open.variant_id).into_iter().flatten() {
                if open.has_amount(amount, sold_out) {
                    open.last_read = open.last_read.max(at);
                }
            }
        }
        let seen = self.offers.iter().map(|offer| offer.last_seen_at);
        self.row.last_seen_at = seen.fold(self.row.last_seen_at, Moment::max);
    }

    /// A gap begins for each variant that has gone unseen too long.
    pub fn close_lapsed_prices(&mut self, now: Moment) {
        let seen = self.offers.iter().filter(|offer| !offer.has_lapsed(now));
        let seen: BTreeSet<i64> = seen.map(|offer| offer.variant_id).collect();
        let lapsed = self.prices.iter_mut().filter(|span| !seen.contains(&span.variant_id));
        lapsed.for_each(price::Model::close_before_gap);
    }

    /// Makes the spans that are open say what the offers ask at `time`.
    pub fn record_prices(&mut self, time: Moment) {
        let sitting = match self.is_on_several_pages() {
            true => Moment::from(Timestamp::from(time) - ONE_SITTING),
            false => time,
        };
        let mut prices = std::mem::take(&mut self.prices);
        let mut asked = self.best_offers(time, |it| it.passes_missed == 0 && !it.has_lapsed(time));
        let (mut before, mut repriced) = (BTreeMap::new(), Vec::new());
        for open in prices.iter_mut().filter(|span| span.is_open()) {
            let Some(now) = asked.get(&open.variant_id) else {
                open.close_before_gap();
                continue;
            };
            if open.says(&now.price, now.offer.sold_out) {
                asked.remove(&open.variant_id);
            } else if open.since >= sitting && !open.struck && open.doubted_by.is_none() {
                *open = price::Model { id: open.id, ..self.new_span(now, Some(open), open.since) };
                asked.remove(&open.variant_id);
                repriced.push(open.variant_id);
            } else {
                open.until = Some(time.max(open.last_read));
                before.insert(open.variant_id, open.clone());
            }
        }
        for (variant, now) in asked {
            let before = before.get(&variant);
            prices.push(self.new_span(
                &now,
                before,
                before.and_then(|it| it.until).unwrap_or(time),
            ));
            repriced.push(variant);
        }
        self.prices = prices;
        self.repriced.extend(repriced);
    }

    /// What staff said of an amount outlasts later reads of it.
    fn new_span(
        &self,
        PricedOffer { offer, price }: &PricedOffer<'_>,
        before: Option<&price::Model>,
        since: Moment,
    ) -> price::Model {
        let before = before.filter(|span| span.price == price.amount);
        let corrections =
            self.variants.get(&offer.variant_id).and_then(|it| it.corrections.as_ref());
        price::Model {
            id: 0,
            variant_id: offer.variant_id,
            address_key: offer_key(&offer.url),
            since,
            until: None,
            last_read: since,
            price: price.amount,
            announced: price.is_announced(),
            is_from_price: price.is_from_price,
            sold_out: offer.sold_out,
            approved: before.is_some_and(|span| span.approved),
            struck: before.is_some_and(|span| span.struck)
                || corrections.is_some_and(|it| it.0.is_struck(price.amount)),
            doubted_by: None,
            read_with: offer.read_with,
        }
    }

    /// The latest spans that it holds of each variant, back to where the amount was another.
    pub fn latest_runs(&mut self) -> impl Iterator<Item = &mut price::Model> {
        let mut amounts = BTreeMap::new();
        self.prices.iter_mut().rev().filter_map(move |span| {
            let run = amounts.entry(span.variant_id).or_insert(Some(span.price));
            *run = run.filter(|amount| *amount == span.price);
            run.map(|_| span)
        })
    }

    /// Staff have changed how the source is read, and it gives `new` in place of `former`. A price
    /// that it no longer gives may have been misread, and counts for nothing until they have said.
    /// If they have gone back to earlier settings, the prices read with those count again.
    pub fn doubt_prices(&mut self, former: &[offer::Model], new: &[offer::Model], now: Moment) {
        let Some(&offer::Model { source_id, read_with, .. }) = former.first().and(new.first())
        else {
            return;
        };
        for span in self.prices.iter_mut().filter(|span| span.read_with == read_with) {
            span.doubted_by.take_if(|doubter| *doubter == source_id);
        }
        let [former, new] = [former, new].map(|offers| self.amounts(offers, now, |_| true));
        for span in self.latest_runs().filter(|span| !span.struck && !span.sold_out) {
            let read = (span.variant_id, span.price);
            if former.contains(&read) && !new.contains(&read) {
                span.doubted_by = Some(source_id);
            }
        }
    }

    /// `offers` come from where we did not look before, so the shop may have been calling the price
    /// reduced all along.
    pub fn backdate_announcement(&mut self, offers: &[offer::Model], now: Moment) {
        let announced = self.amounts(offers, now, |it| it.price.is_announced());
        let mut repriced = Vec::new();
        for span in self.latest_runs().filter(|span| !span.announced) {
            span.announced = announced.contains(&(span.variant_id, span.price));
            repriced.extend(span.announced.then_some(span.variant_id));
        }
        self.repriced.extend(repriced);
    }

    /// Each with its variant.
    fn amounts(
        &self,
        offers: &[offer::Model],
        now: Moment,
        counts: impl Fn(&PricedOffer<'_>) -> bool,
    ) -> BTreeSet<(i64, i64)> {
        let priced = offers.iter().filter_map(|offer| self.priced(offer, now)).filter(counts);
        priced.map(|it| (it.offer.variant_id, it.price.amount)).collect()
    }
}
