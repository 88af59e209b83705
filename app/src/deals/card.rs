//! One deal in a list: picture, price and saving at a glance.

use contract::deal::Deal;
use leptos::prelude::*;

use crate::visit::words;

#[component]
pub fn Card(deal: Deal) -> impl IntoView {
    let words = words();
    let price = |amount| words.price(amount, deal.currency);
    let previous = deal.previous_price.map(|previous| {
        view! {
            <span class="unseen">{words.get("deal-previous-price")}</span>
            <del>{price(previous)}</del>
        }
    });
    let saving = deal.discount_percent.map(|percent| {
        let percent = words.with("percent", [("number", words.number(percent.normalize()).into())]);
        view! { <span class="saving">{format!("−{percent}")}</span> }
    });
    let picture = match deal.image_url {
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
    let seen = words.date(deal.last_seen.civil().date());
    view! {
        <li class="card">
            <div class="picture">{picture}</div>
            <div class="about">
                <p class="shop">{deal.shop}</p>
                <h2>
                    <a href=deal.url rel="external nofollow noreferrer">
                        {deal.title}
                    </a>
                </h2>
                <p class="prices">
                    <strong>{price(deal.price)}</strong>
                    {previous}
                    {saving}
                </p>
                <p class="seen">
                    <time datetime=deal.last_seen.rfc3339()>
                        {words.with("deal-last-seen", [("date", seen.into())])}
                    </time>
                </p>
            </div>
        </li>
    }
    .into_any()
}
