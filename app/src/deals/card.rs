//! One deal in a list: picture, price and our verdict at a glance. Colour is kept for our own
//! figure, and a claim is always named as one.

use contract::{
    deal::{Deal, DealOrigin, Vote, VoteTally},
    slug::named_path,
};
use leptos::prelude::*;
use model::{price_history::PriceVerdict, time::Utc};

use super::{
    card_text::{CardText, PriceText},
    picture::picture,
    vote::card_votes,
};
use crate::{
    views::IntoAny,
    visit::{link, translator},
};

pub(super) fn card(text: CardText) -> AnyView {
    let CardText { id, title, shop, score, .. } = text;
    let address = link(&named_path("deals", id, &title));
    let votes = card_votes(id, VoteTally { score, own: text.own_vote.unwrap_or(Vote::Neither) });
    view! {
        <li class="card">
            {picture(text.image_url, text.condition)}
            <div class="about">
                <p class="shop">
                    <span>{shop}</span>
                </p>
                <h2>
                    <a id=format!("deal-{id}") href=address>{title}</a>
                </h2>
                {text.variants.map(|it| note("basis", it))}
                {worded_prices(text.prices)}
                {verdict(text.verdict, text.label)}
                {text.basis.map(|it| note("basis", it))}
                {text.cheaper_elsewhere.map(|it| note("elsewhere", it))}
                {last_seen(text.last_seen, text.origin)}
                {votes}
            </div>
        </li>
    }
    .into_any()
}

fn note(class: &'static str, text: String) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

pub(super) fn verdict(verdict: PriceVerdict, label: String) -> AnyView {
    view! { <p class=format!("verdict {}", verdict.code())>{label}</p> }.into_any()
}

/// The price, and below it what the shop or the member says of it.
pub(super) fn prices(deal: &Deal) -> AnyView {
    worded_prices(PriceText::of(deal, translator()))
}

fn worded_prices(text: PriceText) -> AnyView {
    let PriceText { price, voucher, claimant, previous, recommended, percent, is_refuted, notes } =
        text;
    let previous = previous.map(|previous| {
        view! {
            <span class="unseen">{translator().get("deal-previous-price")}</span>
            <del>{previous}</del>
            " "
        }
        .into_any()
    });
    let previous = previous.or_else(|| recommended.map(|it| format!("{it} ").into_any()));
    let percent = percent.map(|percent| view! { <span class="claimed">{percent}</span> });
    let claim = (previous.is_some() || percent.is_some()).then(|| {
        view! {
            <span class="claim" class:refuted=is_refuted>
                {claimant}
                " "
                <span>{previous} {percent}</span>
            </span>
        }
    });
    let voucher = voucher.map(|text| view! { <span class="needs-voucher">{text}</span> " " });
    view! {
        <p class="prices">
            <strong>{price}</strong>
            " "
            {voucher}
            {claim}
        </p>
        {notes.into_iter().map(|it| note("basis", it)).collect_view()}
    }
    .into_any()
}

pub(super) fn last_seen(time: Utc, origin: DealOrigin) -> AnyView {
    let translator = translator();
    let date = translator.date(time.civil().date());
    let message = if origin == DealOrigin::Member { "deal-sent-in" } else { "deal-last-seen" };
    view! {
        <p class="seen">
            <time datetime=time.rfc3339()>{translator.with(message, [("date", date.into())])}</time>
        </p>
    }
    .into_any()
}
