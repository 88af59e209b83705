//! A deal's prices over time, as a chart and as a table. A time that we know nothing of is a gap in
//! both. The chart marks what the verdict rests on.

use contract::{
    money::Currency,
    price_history::{Evidence, LOOK_BACK, PriceSpan},
    time::Utc,
};
use leptos::prelude::*;
use rust_decimal::{Decimal, prelude::ToPrimitive};

use crate::visit::{translator, visit};

/// The drawing is this wide and high, and is stretched to its box. Its labels are HTML, so they
/// keep their size on a phone.
const SIDE: i64 = 1_000;
/// Left for the latest price, which may have been seen only once.
const LAST_STEP: i64 = 40;
/// The least that any other price gets.
const LEAST_STEP: i64 = 4;

#[component]
pub fn PriceChart(history: Vec<PriceSpan>, evidence: Option<Evidence>) -> impl IntoView {
    let translator = translator();
    let prices = || history.iter().map(|span| span.price);
    let (Some(first), Some(last), Some(lowest), Some(highest)) =
        (history.first(), history.last(), prices().min(), prices().max())
    else {
        return ().into_any();
    };
    let price = |amount| translator.price(amount, last.currency);
    let date = |time: Utc| translator.date(time.civil().date());
    let (from, to) = (date(first.since), date(last.until));
    let summary = translator.with(
        if lowest == highest { "chart-steady" } else { "chart-summary" },
        [
            ("from", from.clone().into()),
            ("lowest", price(lowest).into()),
            ("highest", price(highest).into()),
            ("latest", price(last.price).into()),
        ],
    );
    let scale = [Some(highest), Some(lowest).filter(|lowest| *lowest < highest)];
    let scale = scale.map(|level| view! { <span>{level.map(price)}</span> });
    let axes = Axes { start: first.since, end: last.until, lowest, highest };
    let (line, area) = steps(&history, axes);
    let evidence = evidence.filter(|it| (lowest..=highest).contains(&it.prior_price));
    let (marks, legend) = evidence.map(|it| (marks(it, axes), legend(it, last.currency))).unzip();
    let gaps = history.windows(2).any(|pair| pair[0].until < pair[1].since);
    let gaps = gaps.then(|| view! { <p class="hint">{translator.get("chart-gaps")}</p> });
    let made_up =
        visit().is_demo.then(|| view! { <p class="hint">{translator.get("chart-made-up")}</p> });
    let (mut rows, mut later) = (Vec::new(), last.since);
    for span in history.iter().rev() {
        rows.extend(
            (span.until < later).then(|| (span.until, later, translator.get("chart-unknown"))),
        );
        rows.push((span.since, span.until, price(span.price)));
        later = span.since;
    }
    let rows = rows.into_iter().map(|(since, until, price)| {
        view! {
            <tr>
                <td>{translator.date_and_time(since)}</td>
                <td>{translator.date_and_time(until)}</td>
                <td>{price}</td>
            </tr>
        }
    });
    let rows = rows.collect_view();
    let chart = view! {
        <div class="chart">
            <div class="levels" aria-hidden="true">{scale}</div>
            <svg role="img" aria-label=summary viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="grid" d="M0 0H1000M0 500H1000M0 1000H1000" />
                <path class="area" d=area />
                <path class="line" d=line />
                {marks}
            </svg>
            <div class="days" aria-hidden="true">
                <span>{from}</span>
                <span>{to}</span>
            </div>
        </div>
    }
    .into_any();
    view! {
        <section class="panel history">
            <h2>{translator.get("chart-title")}</h2>
            {chart}
            {legend}
            {gaps}
            {made_up}
            <details>
                <summary>{translator.get("chart-table")}</summary>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{translator.get("chart-since")}</th>
                            <th scope="col">{translator.get("chart-until")}</th>
                            <th scope="col">{translator.get("chart-price")}</th>
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            </details>
        </section>
    }
    .into_any()
}

/// Where in the drawing a time and a price are.
#[derive(Clone, Copy)]
struct Axes {
    start: Utc,
    end: Utc,
    lowest: Decimal,
    highest: Decimal,
}

impl Axes {
    fn x(self, time: Utc) -> i64 {
        (time.0 - self.start.0).max(0) * (SIDE - LAST_STEP) / (self.end.0 - self.start.0).max(1)
    }

    fn y(self, price: Decimal) -> i64 {
        let Self { lowest, highest, .. } = self;
        let depth = ((highest - price) * Decimal::from(SIDE)).checked_div(highest - lowest);
        depth.and_then(|depth| depth.to_i64()).unwrap_or(0)
    }
}

/// The start of the reduction, the days before it, and their lowest price with its last read.
fn marks(evidence: Evidence, axes: Axes) -> AnyView {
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

fn legend(evidence: Evidence, currency: Option<Currency>) -> AnyView {
    let translator = translator();
    let date = |time: Utc| translator.date(time.civil().date());
    let entry = |name: &'static str| {
        let facts = [
            ("since", date(evidence.began).into()),
            ("seen", date(evidence.prior_read).into()),
            ("period", translator.duration(LOOK_BACK).into()),
            ("price", translator.price(evidence.prior_price, currency).into()),
        ];
        view! { <li class=name>{translator.with(&format!("chart-{name}"), facts)}</li> }
    };
    view! { <ul class="legend">{["began", "look-back", "prior"].map(entry)}</ul> }.into_any()
}

/// The line and the area below it. A price holds until the next one, so there are steps and no slopes.
fn steps(history: &[PriceSpan], axes: Axes) -> (String, String) {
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
mod tests {
    use super::*;

    fn line(spans: &[(i64, i64, i32)]) -> String {
        let span = |&(since, until, price): &(i64, i64, i32)| PriceSpan {
            since: Utc(since),
            until: Utc(until),
            price: price.into(),
            currency: None,
            last_read: Utc(until),
            is_announced: false,
            is_from_price: false,
            kind: contract::price_history::SpanKind::Offered,
        };
        let end = Utc(spans[spans.len() - 1].1);
        let axes = Axes { start: Utc(0), end, lowest: 100.into(), highest: 300.into() };
        steps(&Vec::from_iter(spans.iter().map(span)), axes).0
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
