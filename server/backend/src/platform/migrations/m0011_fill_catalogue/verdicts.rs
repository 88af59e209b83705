//! Verdicts by the rules of 0.2.0. The site's own rules have moved on, and this migration must go
//! on giving what it gave when it was released.

use std::collections::BTreeMap;

use model::{money::Currency, price_history::PriceVerdict, time::Utc};
use rust_decimal::Decimal;

const PERIOD: i64 = 30 * 86_400;
const LEAST_KNOWN: i64 = 14 * 86_400;

#[derive(Clone, Copy)]
pub struct PriceSpan {
    pub since: Utc,
    pub until: Utc,
    pub price: Decimal,
    pub currency: Option<Currency>,
    pub is_announced: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Assessment {
    pub verdict: PriceVerdict,
    pub lowest_prior_price: Option<Decimal>,
}

impl Assessment {
    pub const UNKNOWN: Self = Self { verdict: PriceVerdict::Unknown, lowest_prior_price: None };

    /// Whether `price` is a real fall of a tenth or more.
    pub fn is_large_fall(&self, price: Decimal) -> bool {
        self.verdict == PriceVerdict::Real
            && self.lowest_prior_price.is_some_and(|lowest| price <= lowest * Decimal::new(90, 2))
    }
}

/// The verdict on the last price of `history`, which is as [`known_prices`] gives it.
pub fn assess(history: &[PriceSpan]) -> Assessment {
    let Some(present) = history.last() else { return Assessment::UNKNOWN };
    if usual_from(history).is_some_and(|time| time <= present.until) {
        return Assessment { verdict: PriceVerdict::UsualPrice, lowest_prior_price: None };
    }
    // A price that is the same after a gap is no new reduction.
    let fell = start_of_run(history, |earlier, later| {
        earlier.price == later.price && later.since.0 - earlier.until.0 < PERIOD
    });
    let at_the_fall = compare(&history[..fell], &history[fell]);
    if at_the_fall.verdict == PriceVerdict::Real || !present.is_announced {
        return at_the_fall;
    }
    // A shop may call a price reduced that it has been asking for some time.
    let announced = fell + start_of_run(&history[fell..], |earlier, _| earlier.is_announced);
    compare(&history[..announced], &history[announced])
}

/// When the last price of `history` becomes the usual one, if it is seen until then.
fn usual_from(history: &[PriceSpan]) -> Option<Utc> {
    let unbroken = start_of_run(history, |earlier, later| {
        earlier.price == later.price && earlier.until >= later.since
    });
    history.get(unbroken).map(|first| Utc(first.since.0 + PERIOD))
}

/// The index of the first of the last spans that each `follow` the one before.
fn start_of_run(history: &[PriceSpan], follow: impl Fn(&PriceSpan, &PriceSpan) -> bool) -> usize {
    history.windows(2).rposition(|pair| !follow(&pair[0], &pair[1])).map_or(0, |at| at + 1)
}

fn compare(before: &[PriceSpan], reduced: &PriceSpan) -> Assessment {
    let start = reduced.since.0 - PERIOD;
    let within = || before.iter().filter(|span| span.until.0 > start);
    let known: i64 = within().map(|span| span.until.0 - span.since.0.max(start)).sum();
    let lowest = within().map(|span| span.price).min();
    let verdict = match lowest {
        Some(lowest) if lowest <= reduced.price => PriceVerdict::NoSaving,
        Some(_) if known >= LEAST_KNOWN => PriceVerdict::Real,
        _ => return Assessment::UNKNOWN,
    };
    Assessment { verdict, lowest_prior_price: lowest }
}

/// The history that ends in `present`: in its currency, oldest first, one price at a time. Where
/// spans overlap, as those of merged products do, the lowest counts.
pub fn known_prices(mut earlier: Vec<PriceSpan>, present: PriceSpan) -> Vec<PriceSpan> {
    earlier.retain(|span| span.currency == present.currency && span.since <= present.until);
    earlier.iter_mut().for_each(|span| span.until = span.until.min(present.until));
    earlier.push(present);
    earlier.sort_by_key(|span| (span.since, span.until));
    if earlier.windows(2).any(|pair| pair[0].until > pair[1].since) {
        earlier = lowest_at_each_time(earlier);
    }
    earlier.push(PriceSpan { since: present.until, ..present });
    earlier.dedup_by(|later, span| {
        let goes_on = span.until >= later.since
            && (span.price, span.is_announced) == (later.price, later.is_announced);
        if goes_on {
            span.until = later.until;
        }
        goes_on
    });
    earlier
}

fn lowest_at_each_time(mut spans: Vec<PriceSpan>) -> Vec<PriceSpan> {
    spans.sort_by_key(|span| (span.price, !span.is_announced));
    let mut taken = BTreeMap::<(Utc, Utc), PriceSpan>::new();
    for span in spans {
        let overlaps = |(since, until): &&(Utc, Utc)| *since < span.until && *until > span.since;
        let lower: Vec<_> = taken.keys().filter(overlaps).copied().collect();
        let mut since = span.since;
        for (from, to) in lower.iter().copied().chain([(span.until, span.until)]) {
            if since < from || lower.is_empty() {
                taken.entry((since, from)).or_insert(PriceSpan { since, until: from, ..span });
            }
            since = to;
        }
    }
    taken.into_values().collect()
}
