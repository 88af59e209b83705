//! The shapes of a price chart.

use leptos::prelude::*;
use model::{
    price_history::{Evidence, LOOK_BACK, PriceSpan},
    time::Utc,
};
use rust_decimal::{Decimal, prelude::ToPrimitive};

use crate::views::IntoAny;

/// The drawing is this wide and high, and is stretched to its box. Its labels are HTML, so they
/// keep their size on a phone.
pub const SIDE: i64 = 1_000;
/// Left for the latest price, which may have been seen only once.
const LAST_STEP: i64 = 40;
/// The least that any other price gets.
const LEAST_STEP: i64 = 4;

/// Where in the drawing a time and a price are.
#[derive(Clone, Copy)]
pub struct Axes {
    pub start: Utc,
    pub end: Utc,
    pub lowest: Decimal,
    pub highest: Decimal,
}

impl Axes {
    /// `None` for an empty history.
    pub fn of(history: &[PriceSpan]) -> Option<Self> {
        let prices = || history.iter().map(|span| span.price);
        let (start, end) = (history.first()?.since, history.last()?.until);
        Some(Self { start, end, lowest: prices().min()?, highest: prices().max()? })
    }

    /// The day at this share of the width.
    pub fn day_at(self, share: f64) -> i64 {
        let x = ((share * SIDE as f64) as i64).clamp(0, SIDE - LAST_STEP);
        Utc(self.start.0 + (self.end.0 - self.start.0) * x / (SIDE - LAST_STEP)).day()
    }

    /// At noon, or as near to that as the day's `price` is drawn.
    pub fn x_of_day(self, day: i64, price: Option<PriceSpan>) -> i64 {
        let noon = Utc(Utc::start_of_day(day).0.midpoint(Utc::start_of_day(day + 1).0));
        match day == self.end.day() {
            true => SIDE,
            false => self.x(price.map_or(noon, |span| noon.max(span.since).min(span.until))),
        }
    }

    fn x(self, time: Utc) -> i64 {
        (time.0 - self.start.0).max(0) * (SIDE - LAST_STEP) / (self.end.0 - self.start.0).max(1)
    }

    pub fn y(self, price: Decimal) -> i64 {
        let Self { lowest, highest, .. } = self;
        let depth = ((highest - price) * Decimal::from(SIDE)).checked_div(highest - lowest);
        depth.and_then(|depth| depth.to_i64()).unwrap_or(0)
    }
}

/// The start of the reduction, the days before it, and their lowest price with its last read.
pub fn marks(evidence: Evidence, axes: Axes) -> AnyView {
    let [from, began] = [look_back_start(evidence), evidence.began].map(|time| axes.x(time));
    let (read, prior) = (axes.x(evidence.prior_read), axes.y(evidence.prior_price));
    view! {
        <path class="look-back" d=format!("M{from} 0H{began}V{SIDE}H{from}Z") />
        <path class="prior" d=format!("M{from} {prior}H{SIDE}") />
        <path class="prior-read" d=format!("M{read} {prior}h0") />
        <path class="began" d=format!("M{began} 0V{SIDE}") />
    }
    .into_any()
}

fn look_back_start(evidence: Evidence) -> Utc {
    Utc(Utc::start_of_day(evidence.began.day()).0 - LOOK_BACK.as_secs().cast_signed())
}

/// The line and the area below it. A price holds until the next one, so there are steps and no slopes.
pub fn steps(history: &[PriceSpan], axes: Axes) -> (String, String) {
    let (mut line, mut area) = (String::new(), String::new());
    let Some(last) = history.last() else { return (line, area) };
    let (x, y) = (|time| axes.x(time), |price| axes.y(price));
    for run in history.chunk_by(|earlier, later| earlier.until >= later.since) {
        let (start, end) = (&run[0], &run[run.len() - 1]);
        let changes = run[1..].iter().map(|span| format!("H{}V{}", x(span.since), y(span.price)));
        let (left, changes) = (x(start.since), changes.collect::<String>());
        let right = if end == last { SIDE } else { x(end.until).max(x(end.since) + LEAST_STEP) };
        let steps = format!("M{left} {}{changes}H{right}", y(start.price));
        area += &format!("{steps}V{SIDE}H{left}Z");
        line += &steps;
    }
    (line, area)
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Each is its start, its end and its price.
    pub fn spans(given: &[(i64, i64, i32)]) -> Vec<PriceSpan> {
        let span = |&(since, until, price): &(i64, i64, i32)| PriceSpan {
            since: Utc(since),
            until: Utc(until),
            price: price.into(),
            currency: None,
            last_read: Utc(until),
            is_announced: false,
            is_from_price: false,
            kind: model::price_history::SpanKind::Offered,
        };
        given.iter().map(span).collect()
    }

    fn line(given: &[(i64, i64, i32)]) -> String {
        let end = Utc(given[given.len() - 1].1);
        let axes = Axes { start: Utc(0), end, lowest: 100.into(), highest: 300.into() };
        steps(&spans(given), axes).0
    }

    #[test]
    fn the_line_steps_at_each_change_and_one_sighting_is_level() {
        assert_eq!(
            line(&[(0, 50, 200), (50, 100, 300), (100, 100, 100)]),
            "M0 500H480V0H960V1000H1000"
        );
        assert_eq!(line(&[(0, 0, 300)]), "M0 0H1000");
    }

    #[test]
    fn the_line_breaks_where_no_price_is_known() {
        assert_eq!(
            line(&[(0, 0, 200), (25, 50, 300), (100, 100, 100)]),
            "M0 500H4M240 0H480M960 1000H1000"
        );
    }
}
