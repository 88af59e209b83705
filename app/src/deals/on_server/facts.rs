//! What stands below the price on a deal's or a product's page.

use contract::{
    deal::{Deal, DealOrigin},
    deal_terms::DealTerms,
    product::labelled_details,
};
use leptos::prelude::*;
use model::{
    money::Currency,
    offer::ProductDetails,
    price_history::{Evidence, PriceVerdict},
    time::Utc,
};
use rust_decimal::Decimal;
use translation::{Localize, rule_figures};

use crate::{
    views::IntoAny,
    visit::{link, translator},
};

/// What is claimed, beside what we saw.
pub(super) fn discounts(deal: &Deal, evidence: Option<Evidence>, is_current: bool) -> AnyView {
    let translator = translator();
    let lowest = translator.price(deal.lowest_prior_price.unwrap_or(deal.price), deal.currency);
    let date = |time: Utc| translator.date(time.civil().date());
    let mut figures = Vec::from_iter(rule_figures(translator).chain([("price", lowest)]));
    figures.extend(deal.reduced_since.map(|since| ("since", date(since))));
    figures.extend(evidence.map(|it| ("seen", date(it.prior_read))));
    figures.extend(evidence.map(|it| ("known", translator.number(it.known_days))));
    let say = |id: &str| {
        translator.with(id, figures.iter().map(|(name, it)| (*name, it.as_str().into())))
    };
    let since = deal.reduced_since.map(|_| say(&format!("prior-since-{}", deal.verdict.code())));
    let reads = evidence.map(|_| say("prior-reads"));
    let shown = |percent| format!("−{}", translator.percent(percent));
    let figure = match deal.real_discount_percent {
        Some(percent) if percent.is_zero() => format!("< {}", translator.percent(1)),
        Some(percent) => shown(percent),
        None => deal.verdict.localize(translator),
    };
    let basis = match deal.verdict {
        _ if deal.origin == DealOrigin::Member => "prior-member",
        PriceVerdict::Real | PriceVerdict::NoSaving => "prior-lowest",
        PriceVerdict::UsualPrice => "prior-usual",
        PriceVerdict::Unknown => "prior-unknown",
    };
    let title = match deal.verdict {
        _ if !is_current => "prior-ended",
        PriceVerdict::Real => "prior-real",
        _ => "prior-title",
    };
    let claimant = match deal.is_beside_recommended_price() && deal.stated_lowest_price.is_none() {
        true => "recommended",
        false => deal.origin.code(),
    };
    let claimed = deal.claimed_percent().map(|percent| {
        view! {
            <div>
                <dt>{translator.get(&format!("prior-claimed-{claimant}"))}</dt>
                <dd class="figure">{shown(percent)}</dd>
            </div>
        }
    });
    view! {
        <dl class="discounts">
            {claimed}
            <div class:real=is_current && deal.verdict == PriceVerdict::Real>
                <dt>{say(title)}</dt>
                <dd class="figure">{figure}</dd>
                <dd class="hint">
                    {since} " " {say(basis)} " " {reads} " "
                    <a href=link("/verdicts")>{translator.get("verdicts-link")}</a>
                </dd>
            </div>
        </dl>
    }
    .into_any()
}

/// `ends` is the end that the shop gives for the price.
pub(super) fn details(
    product: &ProductDetails,
    delivery_cost: Option<Decimal>,
    currency: Option<Currency>,
    ends: Option<Utc>,
) -> Option<AnyView> {
    let translator = translator();
    let mut details = labelled_details(product, translator);
    let delivery = delivery_cost.map(|cost| translator.price(cost, currency));
    details.extend(delivery.map(|cost| (translator.get("deal-delivery"), cost)));
    details.extend(ends.map(|end| (translator.get("deal-ends"), translator.date_and_time(end))));
    let detail = |(name, value)| view! { <dt>{name}</dt><dd>{value}</dd> };
    (!details.is_empty()).then(|| {
        view! { <dl class="details">{details.into_iter().map(detail).collect_view()}</dl> }
            .into_any()
    })
}

/// The last day and the conditions that a member gave.
pub(super) fn terms(terms: &DealTerms) -> Option<AnyView> {
    let translator = translator();
    let ends_on = terms.ends_on.map(|day| translator.date(day));
    let facts = [("terms-ends", ends_on), ("terms-conditions", terms.conditions.clone())];
    let fact = |(id, value): (_, Option<String>)| {
        value.map(|value| view! { <dt>{translator.get(id)}</dt><dd>{value}</dd> })
    };
    let any = facts.iter().any(|(_, value)| value.is_some());
    any.then(|| view! { <dl class="facts">{facts.map(fact)}</dl> }.into_any())
}
