//! One deal in a list: picture, price and saving at a glance.

use contract::deal::{Deal, DealOrigin, ListedDeal};
use leptos::prelude::*;

use crate::visit::{link, translator};

#[component]
pub fn Card(found: ListedDeal) -> impl IntoView {
    let (translator, ListedDeal { deal, score, .. }) = (translator(), found);
    let (picture, prices, seen) = (picture(&deal), prices(&deal), last_seen(&deal));
    let score = (score != 0).then(|| {
        view! {
            <span class="score">
                <span aria-hidden="true">{if score > 0 { "▲ " } else { "▼ " }}</span>
                <span class="unseen">{translator.get("vote-score")}</span>
                {translator.number(score)}
            </span>
        }
    });
    view! {
        <li class="card">
            {picture}
            <div class="about">
                <p class="shop">
                    <span>{deal.shop}</span>
                    {score}
                </p>
                <h2>
                    <a href=link(&format!("/deals/{}", deal.id))>{deal.title}</a>
                </h2>
                {prices}
                {seen}
            </div>
        </li>
    }
    .into_any()
}

pub(super) fn picture(deal: &Deal) -> AnyView {
    let picture = match deal.image_url.clone() {
        // The title beside it says what it shows.
        Some(address) => {
            view! { <img alt="" loading="lazy" referrerpolicy="no-referrer" src=address /> }
                .into_any()
        }
        None => view! {
            <svg viewBox="0 0 32 32" aria-hidden="true">
                <path d=crate::layout::TAG_SHAPE />
            </svg>
        }
        .into_any(),
    };
    view! { <div class="picture">{picture}</div> }.into_any()
}

pub(super) fn prices(deal: &Deal) -> AnyView {
    let translator = translator();
    let price = |amount| translator.price(amount, deal.currency);
    let previous = deal.previous_price.map(|previous| {
        view! {
            <span class="unseen">{translator.get("deal-previous-price")}</span>
            <del>{price(previous)}</del>
        }
    });
    let saving = deal.discount_percent.map(|percent| {
        view! { <span class="saving">{format!("−{}", translator.percent(percent))}</span> }
    });
    let fall = deal.unannounced_fall().map(|percent| {
        let percent = [("percent", translator.percent(percent).into())];
        view! { <span class="fall">{translator.with("deal-fall", percent)}</span> }
    });
    view! {
        <p class="prices">
            <strong>{price(deal.price)}</strong>
            {previous}
            {saving}
            {fall}
        </p>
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
