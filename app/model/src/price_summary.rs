//! The lowest and the usual price of a history, and where a price stands beside them.

use std::time::Duration;

use rust_decimal::{Decimal, RoundingStrategy};

use crate::{
    price_history::{LEAST_CHANGE, LEAST_KNOWN, LOOK_BACK, PriceSpan, USUAL_AFTER},
    time::Utc,
};

/// The usual price is that of this long before the last read, since most things get cheaper with age.
pub const USUAL_WITHIN: Duration = Duration::from_hours(90 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PriceSummary {
    /// The last time at the lowest price.
    pub lowest: PriceSpan,
    pub highest: Decimal,
    /// The median of the known days, without those of a new low. `None` unless [`LEAST_KNOWN`] of
    /// [`USUAL_WITHIN`] is known.
    pub usual: Option<Decimal>,
}

/// Each percentage is measured from the usual price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriceLevel {
    Lowest(Decimal),
    BelowUsual(Decimal),
    Usual,
    AboveUsual(Decimal),
}

/// Whether a price is known on at least [`LEAST_KNOWN`] days.
pub fn is_long_enough(history: &[PriceSpan]) -> bool {
    days_at_each_price(history, i64::MIN).map(|(_, days)| days).sum::<i64>() >= days(LEAST_KNOWN)
}

impl PriceSummary {
    /// `history` has the prices that count, oldest first. `None` if there is none.
    pub fn of(history: &[PriceSpan]) -> Option<Self> {
        let first_day = history.last()?.until.day() - days(USUAL_WITHIN) + 1;
        let median = |history| median_price(history, first_day);
        Some(Self {
            lowest: *history.iter().rev().min_by_key(|span| span.price)?,
            highest: history.iter().map(|span| span.price).max()?,
            usual: before_new_low(history).and_then(median).or_else(|| median(history)),
        })
    }

    pub fn level(&self, price: Decimal) -> Option<PriceLevel> {
        let usual = self.usual?;
        let difference = ((price - usual).checked_div(usual)? * Decimal::ONE_HUNDRED).abs();
        let percent = difference.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero);
        Some(match price {
            _ if difference < LEAST_CHANGE.into() => PriceLevel::Usual,
            _ if price > usual => PriceLevel::AboveUsual(percent),
            _ if price <= self.lowest.price => PriceLevel::Lowest(percent),
            _ => PriceLevel::BelowUsual(percent),
        })
    }
}

/// The history up to its last price, if that fell below all of [`LOOK_BACK`] less than
/// [`USUAL_AFTER`] ago. A real saving would otherwise be called the usual price while it lasts.
fn before_new_low(history: &[PriceSpan]) -> Option<&[PriceSpan]> {
    let last = history.last()?;
    let before = &history[..=history.iter().rposition(|span| span.price != last.price)?];
    let fell_on = history[before.len()].since.day();
    let recent = before.iter().filter(|span| fell_on - span.until.day() < days(LOOK_BACK));
    let is_low = recent.map(|span| span.price).min()? > last.price;
    (is_low && last.until.day() - fell_on < days(USUAL_AFTER)).then_some(before)
}

fn median_price(history: &[PriceSpan], first_day: i64) -> Option<Decimal> {
    let mut recent: Vec<_> = days_at_each_price(history, first_day).collect();
    recent.sort_unstable();
    let (known, mut passed) = (recent.iter().map(|(_, days)| days).sum::<i64>(), 0);
    let median = recent.into_iter().find(|(_, days)| {
        passed += days;
        2 * passed >= known
    });
    median.map(|(price, _)| price).filter(|_| known >= days(LEAST_KNOWN))
}

/// From `first_day` on. A day with two prices counts for the later.
fn days_at_each_price(
    history: &[PriceSpan],
    first_day: i64,
) -> impl Iterator<Item = (Decimal, i64)> {
    history.iter().enumerate().map(move |(index, span)| {
        let next = history.get(index + 1).map_or(i64::MAX, |next| next.since.day());
        let end = next.min(span.until.day() + 1);
        (span.price, (end - span.since.day().max(first_day)).max(0))
    })
}

fn days(duration: Duration) -> i64 {
    Utc(duration.as_secs().cast_signed()).day()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::price_history::SpanKind;

    /// Each is its first day, its last day and its price.
    fn history(spans: &[(i64, i64, i32)]) -> Vec<PriceSpan> {
        let span = |&(since, until, price): &(i64, i64, i32)| PriceSpan {
            since: Utc::start_of_day(since),
            until: Utc::start_of_day(until),
            last_read: Utc::start_of_day(until),
            price: price.into(),
            currency: None,
            is_announced: false,
            is_from_price: false,
            kind: SpanKind::Offered,
        };
        spans.iter().map(span).collect()
    }

    #[test]
    fn the_usual_price_is_the_median_of_the_known_days_of_late() {
        for (spans, lowest, usual) in [
            (&[(0, 40, 100), (40, 45, 70), (45, 48, 300)][..], 70, Some(100)),
            (&[(0, 250, 100), (250, 320, 80)], 80, Some(80)),
            (&[(0, 9, 100), (60, 80, 120)], 100, Some(120)),
            (&[(0, 13, 100)], 100, Some(100)),
            (&[(0, 6, 100), (6, 12, 90)], 90, None),
            (&[(0, 100, 100), (300, 301, 120)], 100, None),
            // A new low is the usual price only after 60 days, as in a verdict.
            (&[(0, 14, 100), (14, 40, 70)], 70, Some(100)),
            (&[(0, 200, 100), (200, 230, 70), (230, 259, 70)], 70, Some(100)),
            (&[(0, 200, 100), (200, 260, 70)], 70, Some(70)),
            (&[(0, 14, 200), (14, 34, 260), (34, 54, 200)], 200, Some(200)),
            (&[(0, 5, 100), (5, 40, 70)], 70, Some(70)),
        ] {
            let summary = PriceSummary::of(&history(spans)).unwrap();
            let expected = (lowest.into(), usual.map(Decimal::from));
            assert_eq!((summary.lowest.price, summary.usual), expected, "{spans:?}");
        }
    }

    #[test]
    fn a_price_stands_beside_the_usual_and_the_lowest() {
        let summary = PriceSummary::of(&history(&[(0, 5, 150), (5, 40, 200)])).unwrap();
        let levels = [150, 180, 199, 201, 230].map(|price| summary.level(price.into()).unwrap());
        use PriceLevel::{AboveUsual, BelowUsual, Lowest, Usual};
        let expected =
            [Lowest(25.into()), BelowUsual(10.into()), Usual, Usual, AboveUsual(15.into())];
        assert_eq!(levels, expected);
    }

    #[test]
    fn a_gap_adds_no_day_to_a_history() {
        assert!(is_long_enough(&history(&[(0, 6, 5), (6, 13, 4)])));
        assert!(!is_long_enough(&history(&[(0, 5, 5), (50, 56, 4)])));
    }
}
