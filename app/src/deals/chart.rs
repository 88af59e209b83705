//! A deal's prices over time, as a chart and as a table. A time that we know nothing of is a gap in
//! both.

use contract::{price_history::PriceSpan, time::Utc};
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
pub fn PriceChart(history: Vec<PriceSpan>) -> impl IntoView {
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
    let (line, area) = steps(&history, lowest, highest);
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

/// The line and the area below it. A price holds until the next one, so there are steps and no slopes.
fn steps(history: &[PriceSpan], lowest: Decimal, highest: Decimal) -> (String, String) {
    let (mut line, mut area) = (String::new(), String::new());
    let (Some(first), Some(last)) = (history.first(), history.last()) else { return (line, area) };
    let length = (last.until.0 - first.since.0).max(1);
    let x = |time: Utc| (time.0 - first.since.0) * (SIDE - LAST_STEP) / length;
    let y = |price: Decimal| {
        let depth = ((highest - price) * Decimal::from(SIDE)).checked_div(highest - lowest);
        depth.and_then(|depth| depth.to_i64()).unwrap_or(0)
    };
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
            is_announced: false,
        };
        steps(&Vec::from_iter(spans.iter().map(span)), 100.into(), 300.into()).0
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
