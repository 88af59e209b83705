//! One deal in a list: picture, price and our verdict at a glance. Colour is kept for our own
//! figure, and a claim is always named as one.

use contract::{
    deal::{Deal, DealOrigin, ListedDeal, Vote, VoteTally},
    slug::named_path,
};
use leptos::prelude::*;
use model::price_history::PriceVerdict;

use super::{picture::picture, vote::card_votes};
use crate::visit::{link, translator};

#[component]
pub fn Card(found: ListedDeal) -> impl IntoView {
    let translator = translator();
    let ListedDeal { deal, score, variants, cheaper_elsewhere, own_vote, .. } = found;
    let (picture, prices, seen) =
        (picture(deal.image_url.clone(), &deal.product), prices(&deal), last_seen(&deal));
    let votes = card_votes(deal.id, VoteTally { score, own: own_vote.unwrap_or(Vote::Neither) });
    let basis = (deal.verdict != PriceVerdict::Unknown).then(|| {
        view! { <p class="basis">{deal.verdict_basis(translator)}</p> }
    });
    let cheaper = cheaper_elsewhere.map(|price| {
        let price = [("price", translator.price(price, deal.currency).into())];
        view! { <p class="elsewhere">{translator.with("deal-cheaper-elsewhere", price)}</p> }
    });
    let variants = (variants > 0).then(|| {
        view! { <p class="basis">{translator.with("deal-variants", [("count", variants.into())])}</p> }
    });
    let address = link(&named_path("deals", deal.id, &deal.title));
    let (id, verdict) = (deal.id, verdict(deal.verdict, deal.verdict_label(translator)));
    view! {
        <li class="card">
            {picture}
            <div class="about">
                <p class="shop">
                    <span>{deal.shop}</span>
                </p>
                <h2>
                    <a id=format!("deal-{id}") href=address>{deal.title}</a>
                </h2>
                {variants}
                {prices}
                {verdict}
                {basis}
                {cheaper}
                {seen}
                {votes}
            </div>
        </li>
    }
    .into_any()
}

pub(super) fn verdict(verdict: PriceVerdict, label: String) -> AnyView {
    view! { <p class=format!("verdict {}", verdict.code())>{label}</p> }.into_any()
}

/// The price, and below it what the shop or the member says of it.
pub(super) fn prices(deal: &Deal) -> AnyView {
    let translator = translator();
    let price = |amount| translator.price(amount, deal.currency);
    let previous = deal.previous_price.map(|previous| match deal.is_beside_recommended_price() {
        true => {
            let recommended = [("price", price(previous).into())];
            view! { {translator.with("deal-recommended-price", recommended)} " " }.into_any()
        }
        false => view! {
            <span class="unseen">{translator.get("deal-previous-price")}</span>
            <del>{price(previous)}</del>
            " "
        }
        .into_any(),
    });
    let percent = deal.claimed_percent().map(|percent| {
        view! { <span class="claimed">{format!("−{}", translator.percent(percent))}</span> }
    });
    let claim = (previous.is_some() || percent.is_some()).then(|| {
        view! {
            <span class="claim" class:refuted=deal.verdict.is_refuted()>
                {translator.get(&format!("claim-by-{}", deal.origin.code()))}
                " "
                <span>{previous} {percent}</span>
            </span>
        }
    });
    let only_for = deal.only_for.as_deref();
    let only_for =
        only_for.map(|labels| translator.with("deal-only-for", [("labels", labels.into())]));
    let notes = [only_for, deal.stated_low(translator)].into_iter().flatten();
    let voucher = deal.needs_voucher.then(|| {
        view! { <span class="needs-voucher">{translator.get("deal-with-voucher")}</span> " " }
    });
    view! {
        <p class="prices">
            <strong>{translator.asking_price(deal.price, deal.currency, deal.is_from_price)}</strong>
            " "
            {voucher}
            {claim}
        </p>
        {notes.map(|note| view! { <p class="basis">{note}</p> }).collect_view()}
    }
    .into_any()
}

pub(super) fn last_seen(deal: &Deal) -> AnyView {
    let translator = translator();
    let date = translator.date(deal.last_seen.civil().date());
    let message = if deal.origin == DealOrigin::Member { "deal-sent-in" } else { "deal-last-seen" };
    view! {
        <p class="seen">
            <time datetime=deal.last_seen.rfc3339()>
                {translator.with(message, [("date", date.into())])}
            </time>
        </p>
    }
    .into_any()
}
