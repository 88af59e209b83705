//! A deal's prices over time, as a chart and as a table.

use contract::{prior_price::PricePoint, time::Utc};
use leptos::prelude::*;
use rust_decimal::{Decimal, prelude::ToPrimitive};

use crate::visit::translator;

/// The drawing is this wide and high, and is stretched to its box. Its labels are HTML, so they
/// keep their size on a phone.
const SIDE: i64 = 1_000;
/// Left for the latest price, which may have been seen only once.
const LAST_STEP: i64 = 40;

#[component]
pub fn PriceChart(history: Vec<PricePoint>, until: Utc) -> impl IntoView {
    let translator = translator();
    let prices = || history.iter().map(|point| point.price);
    let (Some(first), Some(last), Some(lowest), Some(highest)) =
        (history.first(), history.last(), prices().min(), prices().max())
    else {
        return ().into_any();
    };
    let price = |amount| translator.price(amount, last.currency);
    let date = |time: Utc| translator.date(time.civil().date());
    let (from, to) = (date(first.since), date(until));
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
    let line = steps(&history, until, lowest, highest);
    let rows = history.iter().rev().map(|point| {
        view! {
            <tr>
                <td>{translator.date_and_time(point.since)}</td>
                <td>{price(point.price)}</td>
            </tr>
        }
    });
    let rows = rows.collect_view();
    let chart = view! {
        <div class="chart">
            <div class="levels" aria-hidden="true">{scale}</div>
            <svg role="img" aria-label=summary viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="grid" d="M0 0H1000M0 500H1000M0 1000H1000" />
                <path class="area" d=format!("{line}V{SIDE}H0Z") />
                <path class="line" d=line.clone() />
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
            <details>
                <summary>{translator.get("chart-table")}</summary>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{translator.get("chart-since")}</th>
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

/// A price holds until the next one, so the line has steps and no slopes.
fn steps(history: &[PricePoint], until: Utc, lowest: Decimal, highest: Decimal) -> String {
    let (Some(first), Some(last)) = (history.first(), history.last()) else { return String::new() };
    let span = (until.max(last.since).0 - first.since.0).max(1);
    let x = |time: Utc| (time.0 - first.since.0) * (SIDE - LAST_STEP) / span;
    let y = |price: Decimal| {
        let depth = ((highest - price) * Decimal::from(SIDE)).checked_div(highest - lowest);
        depth.and_then(|depth| depth.to_i64()).unwrap_or(0)
    };
    let changes =
        history[1..].iter().map(|point| format!("H{}V{}", x(point.since), y(point.price)));
    format!("M0 {}{}H{SIDE}", y(first.price), changes.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_steps_at_each_change_and_one_sighting_is_level() {
        let history = [(0, 200), (50, 300), (100, 100)].map(|(since, price)| PricePoint {
            since: Utc(since),
            price: price.into(),
            currency: None,
        });
        assert_eq!(steps(&history, Utc(100), 100.into(), 300.into()), "M0 500H480V0H960V1000H1000");
        assert_eq!(steps(&history[..1], Utc(0), 200.into(), 200.into()), "M0 0H1000");
    }
}
