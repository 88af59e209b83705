//! The lowest price that we saw before a reduction, which a shop cannot raise by marking a product
//! up for a few days.

use std::time::Duration;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{money::Currency, time::Utc};

pub const LOOK_BACK: Duration = Duration::from_hours(30 * 24);

/// A price, from the moment that we first saw it until the next point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PricePoint {
    pub since: Utc,
    pub price: Decimal,
    pub currency: Option<Currency>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PriorPrice {
    /// We saw no price before the reduction.
    Unknown,
    /// We began to watch less than [`LOOK_BACK`] before it.
    LowestSoFar(Decimal),
    Lowest(Decimal),
}

impl PriorPrice {
    /// `history` is in one currency, oldest first. The reduction began with its last price or, if
    /// the shop only called that price reduced later, when the deal was `published`.
    pub fn of(history: &[PricePoint], published: Utc) -> Self {
        let Some(last) = history.last() else { return Self::Unknown };
        let reduced = last.since.max(published);
        let start = Utc(reduced.0 - LOOK_BACK.as_secs().cast_signed());
        let before = &history[..history.partition_point(|point| point.since < reduced)];
        // The price that held when the period began counts too.
        let at_start = before.iter().rposition(|point| point.since <= start);
        match before[at_start.unwrap_or(0)..].iter().map(|point| point.price).min() {
            None => Self::Unknown,
            Some(lowest) if at_start.is_some() => Self::Lowest(lowest),
            Some(lowest) => Self::LowestSoFar(lowest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{PriorPrice::*, *};

    #[test]
    fn only_prices_that_held_in_the_30_days_before_the_reduction_count() {
        let day = |day: i64| Utc(day * 86_400);
        for (prices, published, prior) in [
            (&[(0, 200), (35, 260), (40, 190)][..], 40, Lowest(200.into())),
            (&[(0, 100), (10, 200), (40, 190)], 40, Lowest(200.into())),
            (&[(0, 100), (11, 200), (40, 190)], 40, Lowest(100.into())),
            (&[(0, 200), (40, 190), (45, 180)], 40, Lowest(190.into())),
            (&[(0, 190)], 40, Lowest(190.into())),
            (&[(0, 200), (21, 260), (25, 190)], 25, LowestSoFar(200.into())),
            (&[(0, 190)], 0, Unknown),
            (&[], 0, Unknown),
        ] {
            let point = |&(since, price): &(i64, i32)| PricePoint {
                since: day(since),
                price: price.into(),
                currency: None,
            };
            let history: Vec<_> = prices.iter().map(point).collect();
            assert_eq!(PriorPrice::of(&history, day(published)), prior, "{prices:?}");
        }
    }
}
