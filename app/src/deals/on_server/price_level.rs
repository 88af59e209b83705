//! Where today's price stands between the lowest and the usual one that we saw.

use contract::product::Product;
use leptos::prelude::*;
use model::{
    price_history::{LEAST_KNOWN, PriceSpan},
    price_summary::{PriceLevel, PriceSummary, USUAL_WITHIN},
};
use rust_decimal::Decimal;
use translation::Translator;

use crate::{views::IntoAny, visit::translator};

/// One sentence, if the product has a price today and enough of a history.
pub(super) fn level_text(
    product: &Product,
    history: &[PriceSpan],
    translator: Translator,
) -> Option<String> {
    let (id, percent) = match PriceSummary::of(history)?.level(product.price?)? {
        PriceLevel::Lowest(percent) => ("level-lowest", percent),
        PriceLevel::BelowUsual(percent) => ("level-below", percent),
        PriceLevel::Usual => ("level-usual", Decimal::ZERO),
        PriceLevel::AboveUsual(percent) => ("level-above", percent),
    };
    Some(translator.with(id, [("percent", translator.percent(percent).into())]))
}

/// Nothing, if no price is known.
pub(super) fn price_level(product: &Product, history: &[PriceSpan]) -> Option<AnyView> {
    let (translator, summary) = (translator(), PriceSummary::of(history)?);
    let periods = || {
        [("least", LEAST_KNOWN), ("period", USUAL_WITHIN)]
            .map(|(name, time)| (name, translator.duration(time).into()))
    };
    let too_early =
        || summary.usual.is_none().then(|| translator.with("level-too-early", periods()));
    let sentence = level_text(product, history, translator).or_else(too_early);
    let level = product.price.and_then(|price| summary.level(price));
    let is_low = matches!(level, Some(PriceLevel::Lowest(_) | PriceLevel::BelowUsual(_)));

    let price = |amount| translator.price(amount, product.currency);
    let date = |time: model::time::Utc| translator.date(time.civil().date());
    let lowest = summary.lowest;
    let figures = [
        Some((
            "lowest",
            translator.asking_price(lowest.price, product.currency, lowest.is_from_price),
            date(lowest.last_read),
        )),
        summary
            .usual
            .map(|usual| ("usual", price(usual), translator.with("level-usual-basis", periods()))),
        product.price.map(|_| ("today", product.asking_price(translator), date(product.last_seen))),
    ];
    let figure = |(name, price, basis): (&'static str, String, String)| {
        view! {
            <div class=name>
                <dt>{translator.get(&format!("level-{name}-price"))}</dt>
                <dd class="figure">{price}</dd>
                <dd class="hint">{basis}</dd>
            </div>
        }
    };
    let section = view! {
        <section class="panel level" class:low=is_low>
            <h2>{translator.get("level-title")}</h2>
            {sentence.map(|sentence| view! { <p class="answer">{sentence}</p> })}
            {scale(summary, product.price)}
            <dl>{figures.into_iter().flatten().map(figure).collect_view()}</dl>
        </section>
    };
    Some(section.into_any())
}

/// The figures below it say the same.
fn scale(summary: PriceSummary, today: Option<Decimal>) -> Option<AnyView> {
    let (usual, today) = summary.usual.zip(today)?;
    let (low, high) = (summary.lowest.price.min(today), usual.max(today));
    let place = |price: Decimal| {
        let share = ((price - low) * Decimal::ONE_HUNDRED).checked_div(high - low)?;
        Some(format!("{}%", share.round()))
    };
    let (usual, today) = place(usual).zip(place(today))?;
    let scale = view! {
        <svg class="scale" aria-hidden="true">
            <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
            <circle class="lowest" cx="0" cy="50%" r="6" />
            <circle class="usual" cx=usual cy="50%" r="6" />
            <circle class="today" cx=today cy="50%" r="10" />
        </svg>
    };
    Some(scale.into_any())
}
