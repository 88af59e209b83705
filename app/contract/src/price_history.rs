//! What is known of a product's price over time, and the verdict that follows from it.

use std::{collections::BTreeMap, time::Duration};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{code::stored_codes, money::Currency, time::Utc, translator::Translator};

/// A reduction is compared with the prices of this long before it.
pub const LOOK_BACK: Duration = Duration::from_hours(30 * 24);
/// How much of [`LOOK_BACK`] must be known to call a reduction real.
pub const LEAST_KNOWN: Duration = Duration::from_hours(14 * 24);
/// A real fall of this many percent is a deal even if the shop announces none.
pub const UNANNOUNCED_FALL: u32 = 10;

const PERIOD: i64 = LOOK_BACK.as_secs().cast_signed();

/// A time for which a price is known. Between two spans nothing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PriceSpan {
    pub since: Utc,
    pub until: Utc,
    pub price: Decimal,
    pub currency: Option<Currency>,
    /// The shop called the price reduced.
    pub is_announced: bool,
}

stored_codes! {
    /// What our own record says about a reduction.
    PriceVerdict {
        Real = "real",
        NoSaving = "no_saving",
        UsualPrice = "usual_price",
        Unknown = "unknown",
    }
}

impl PriceVerdict {
    pub fn localize(self, translator: Translator) -> String {
        translator.get(&format!("verdict-{}", self.code()))
    }

    /// Whether our record speaks against the reduction.
    pub fn is_refuted(self) -> bool {
        matches!(self, Self::NoSaving | Self::UsualPrice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub verdict: PriceVerdict,
    /// The price that a verdict of `Real` or `NoSaving` rests on.
    pub lowest_prior_price: Option<Decimal>,
}

impl Assessment {
    pub const UNKNOWN: Self = Self { verdict: PriceVerdict::Unknown, lowest_prior_price: None };

    /// Whether `price` is a deal whatever the shop says.
    pub fn is_large_fall(&self, price: Decimal) -> bool {
        let most = |lowest| lowest * Decimal::new((100 - UNANNOUNCED_FALL).into(), 2);
        self.verdict == PriceVerdict::Real
            && self.lowest_prior_price.is_some_and(|lowest| price <= most(lowest))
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
pub fn usual_from(history: &[PriceSpan]) -> Option<Utc> {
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
        Some(_) if known >= LEAST_KNOWN.as_secs().cast_signed() => PriceVerdict::Real,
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

#[cfg(test)]
mod tests {
    use super::{PriceVerdict::*, *};

    /// `0-30 200, 30-31 150!`: days, a price, and `!` if it was announced or `£` if in pounds.
    fn history(text: &str) -> Vec<PriceSpan> {
        let span = |text: &str| {
            let numbers = text.split(['-', ' ', '!', '£']).filter_map(|part| part.parse().ok());
            let [since, until, price] = numbers.collect::<Vec<i64>>().try_into().unwrap();
            PriceSpan {
                since: Utc(since * 86_400),
                until: Utc(until * 86_400),
                price: price.into(),
                currency: if text.contains('£') { "GBP" } else { "EUR" }.parse().ok(),
                is_announced: text.contains('!'),
            }
        };
        let mut spans: Vec<_> = text.split(", ").map(span).collect();
        let present = spans.pop().unwrap();
        known_prices(spans, present)
    }

    #[test]
    fn a_verdict_rests_only_on_what_is_known() {
        for (spans, verdict, lowest) in [
            ("0-35 200, 35-40 260, 40-40 190!", Real, Some(200)),
            ("0-35 200, 35-40 260, 40-40 210!", NoSaving, Some(200)),
            ("0-10 100, 10-40 200, 40-40 190!", Real, Some(200)),
            ("0-11 100, 11-40 200, 40-40 190!", NoSaving, Some(100)),
            ("0-14 200, 14-14 150", Real, Some(200)),
            ("0-13 200, 13-13 150!", Unknown, None),
            ("0-7 200, 20-26 200, 26-26 150!", Unknown, None),
            ("0-1 50, 180-180 55!", Unknown, None),
            ("0-0 50!", Unknown, None),
            ("0-29 299!", Unknown, None),
            ("0-30 299!", UsualPrice, None),
            ("0-40 400, 40-70 299!", UsualPrice, None),
            ("0-10 299!, 25-40 299!", Unknown, None),
            ("0-20 190, 20-21 190!", NoSaving, Some(190)),
            ("0-20 200, 20-22 150, 22-23 150!", Real, Some(200)),
            ("0-20 200, 20-22 150!, 25-26 150!", Real, Some(200)),
            ("0-20 200, 20-22 150!, 60-61 150!", Unknown, None),
            ("0-20 83, 20-22 61!, 22-23 50£, 23-24 61!", Real, Some(83)),
            ("0-20 83, 20-21 50£!", Unknown, None),
            ("0-10 200, 0-10 200, 10-10 150!", Unknown, None),
        ] {
            let lowest_prior_price = lowest.map(Decimal::from);
            let expected = Assessment { verdict, lowest_prior_price };
            assert_eq!(assess(&history(spans)), expected, "{spans}");
        }
    }

    #[test]
    fn overlapping_spans_give_the_lowest_price_of_each_time() {
        assert_eq!(history("2-4 30, 3-6 32, 0-9 35"), history("0-2 35, 2-4 30, 4-6 32, 6-9 35"));
        assert_eq!(history("0-9 30, 2-9 35"), history("0-9 30, 9-9 35"));
    }

    #[test]
    fn only_a_real_fall_of_a_tenth_is_a_deal_by_itself() {
        let fall = assess(&history("0-20 200, 20-20 180"));
        assert!(fall.is_large_fall(180.into()) && !fall.is_large_fall(181.into()));
    }
}
