//! A product's prices over time, as a chart and as a table. A time that we know nothing of is a gap
//! in both. The chart has ranges, tells the price of any day, and marks what a verdict rests on.

use std::time::Duration;

use leptos::{ev, html::Div, prelude::*};
use model::{
    money::Currency,
    price_history::{Evidence, LOOK_BACK, PriceSpan},
    time::Utc,
};
use url::form_urlencoded::Serializer;

use super::chart_drawing::{Axes, SIDE, marks, steps};
use crate::{
    forms::{keep::has_scripts, query_fields},
    views::IntoAny,
    visit::{current_path, translator, visit},
};

/// In days before the last read. One is offered if the history is longer.
const RANGES: [i64; 3] = [30, 90, 180];

#[component]
pub fn PriceChart(history: Vec<PriceSpan>, evidence: Option<Evidence>) -> impl IntoView {
    let translator = translator();
    let Some((first, last)) = history.first().zip(history.last()) else { return ().into_any() };
    let length = last.until.day() - first.since.day();
    let ranges = Vec::from_iter(RANGES.into_iter().filter(|days| *days < length));
    let asked = query_fields().get("range").and_then(|days| days.parse().ok());
    let range = RwSignal::new(asked.filter(|days| ranges.contains(days)));
    let menu = (!ranges.is_empty()).then(|| range_menu(ranges, range));
    let gaps = history.windows(2).any(|pair| pair[0].until < pair[1].since);
    let gaps = gaps.then(|| view! { <p class="hint">{translator.get("chart-gaps")}</p> });
    let made_up =
        visit().is_demo.then(|| view! { <p class="hint">{translator.get("chart-made-up")}</p> });
    let table = table(&history);
    view! {
        <section class="panel history" id="history">
            <h2>{translator.get("chart-title")}</h2>
            {menu}
            {move || chart(within(&history, range.get()), evidence)}
            {gaps}
            {made_up}
            {table}
        </section>
    }
    .into_any()
}

/// Without scripts, each link loads the page with that range.
fn range_menu(ranges: Vec<i64>, range: RwSignal<Option<i64>>) -> AnyView {
    let translator = translator();
    let choice = |days: Option<i64>| {
        let mut fields = query_fields();
        fields.insert("range".into(), days.map(|days| days.to_string()).unwrap_or_default());
        let query = Serializer::new(String::new()).extend_pairs(fields).finish();
        let address = format!("{}?{query}#history", current_path().get_untracked());
        let label = days.map_or_else(
            || translator.get("chart-all"),
            |days| translator.duration(Duration::from_hours(24 * days.unsigned_abs())),
        );
        let choose = move |click: ev::MouseEvent| {
            click.prevent_default();
            range.set(days);
        };
        let is_chosen = move || (range.get() == days).then_some("true");
        view! { <a href=address rel="nofollow" aria-current=is_chosen on:click=choose>{label}</a> }
    };
    let choices = ranges.into_iter().map(Some).chain([None]).map(choice).collect_view();
    view! { <nav class="ranges" aria-label=translator.get("chart-range")>{choices}</nav> }
        .into_any()
}

/// The last `days` of `history`, or all of it.
fn within(history: &[PriceSpan], days: Option<i64>) -> Vec<PriceSpan> {
    let start = history.last().zip(days).map(|(last, days)| last.until.day() - days);
    let start = start.map_or(Utc(i64::MIN), Utc::start_of_day);
    let recent = history.iter().filter(|span| span.until >= start);
    recent.map(|span| PriceSpan { since: span.since.max(start), ..*span }).collect()
}

/// The last that is known on that day.
fn price_on(history: &[PriceSpan], day: i64) -> Option<&PriceSpan> {
    history.iter().rfind(|span| (span.since.day()..=span.until.day()).contains(&day))
}

fn chart(history: Vec<PriceSpan>, evidence: Option<Evidence>) -> Option<AnyView> {
    let translator = translator();
    let (axes, last) = Axes::of(&history).zip(history.last().copied())?;
    let Axes { start, end, lowest, highest } = axes;
    let price = |amount| translator.price(amount, last.currency);
    let [from, to] = [start, end].map(|time| translator.date(time.civil().date()));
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
    let (line, area) = steps(&history, axes);
    let is_in_sight =
        |it: &Evidence| it.prior_read >= start && (lowest..=highest).contains(&it.prior_price);
    let evidence = evidence.filter(is_in_sight);
    let (marks, legend) = evidence.map(|it| (marks(it, axes), legend(it, last.currency))).unzip();

    let (history, day) = (StoredValue::new(history), RwSignal::new(end.day()));
    let span = move || price_on(&history.read_value(), day.get()).copied();
    let reading = move || {
        let date = translator.date(Utc::start_of_day(day.get()).civil().date());
        let price =
            span().map(|it| translator.asking_price(it.price, it.currency, it.is_from_price));
        let price = price.unwrap_or_else(|| translator.get("chart-unknown"));
        translator.with("chart-reading", [("date", date.into()), ("price", price.into())])
    };
    let x = move || axes.x_of_day(day.get(), span());
    let plot = NodeRef::<Div>::new();
    let point = move |event: ev::PointerEvent| {
        if let Some(bounds) = plot.get().map(|plot| plot.get_bounding_client_rect()) {
            day.set(axes.day_at((f64::from(event.client_x()) - bounds.left()) / bounds.width()));
        }
    };
    let has_scripts = has_scripts();
    // The browser's own slider gives the keys, and tells screen readers each day's price.
    let slider = move || {
        has_scripts.get().then(|| {
            view! {
                <input
                    type="range"
                    min=start.day()
                    max=end.day()
                    prop:value=move || day.get().to_string()
                    aria-label=translator.get("chart-day")
                    aria-valuetext=reading
                    on:input=move |event| _ = event_target_value(&event).parse().map(|it| day.set(it))
                />
            }
        })
    };
    let plot = view! {
        <div class="plot" node_ref=plot on:pointermove=point on:pointerdown=point>
            <svg role="img" aria-label=summary viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="grid" d="M0 0H1000M0 500H1000M0 1000H1000" />
                <path class="area" d=area />
                <path class="line" d=line />
                {marks}
                <path class="cursor" d=move || format!("M{} 0V{SIDE}", x()) />
                <path class="point" d=move || span().map(|it| format!("M{} {}h0", x(), axes.y(it.price))) />
            </svg>
            {slider}
        </div>
    }
    .into_any();
    let chart = view! {
        <p class="reading" aria-hidden="true">{reading}</p>
        <div class="chart">
            <div class="levels" aria-hidden="true">{scale}</div>
            {plot}
            <div class="days" aria-hidden="true">
                <span>{from}</span>
                <span>{to}</span>
            </div>
        </div>
        {legend}
    };
    Some(chart.into_any())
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

/// Newest first.
fn table(history: &[PriceSpan]) -> AnyView {
    let translator = translator();
    let (mut rows, mut later) = (Vec::new(), Utc(i64::MIN));
    for span in history.iter().rev() {
        let gap =
            (span.until < later).then(|| (span.until, later, translator.get("chart-unknown")));
        let price = translator.asking_price(span.price, span.currency, span.is_from_price);
        rows.extend(gap.into_iter().chain([(span.since, span.until, price)]));
        later = span.since;
    }
    let row = |(since, until, price)| {
        view! {
            <tr>
                <td>{translator.date_and_time(since)}</td>
                <td>{translator.date_and_time(until)}</td>
                <td>{price}</td>
            </tr>
        }
    };
    view! {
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
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </details>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::{super::chart_drawing::tests::spans, *};

    const DAY: i64 = 86_400;

    #[test]
    fn a_range_cuts_the_price_that_it_begins_in_and_a_gap_has_no_price() {
        let history =
            spans(&[(0, 10 * DAY, 300), (10 * DAY, 80 * DAY, 200), (90 * DAY, 100 * DAY, 100)]);
        let recent = within(&history, Some(30));
        assert_eq!(Vec::from_iter(recent.iter().map(|span| span.since.day())), [70, 90]);
        assert_eq!(within(&history, None), history);
        let prices = [9, 10, 80, 81, 90].map(|day| price_on(&history, day).map(|span| span.price));
        assert_eq!(
            prices,
            [Some(300), Some(200), Some(200), None, Some(100)].map(|it| it.map(Into::into))
        );
    }
}
