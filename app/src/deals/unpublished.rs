//! Cards of deals that have no page yet, for staff's preview of a source.

use contract::deal::Deal;
use leptos::prelude::*;

use super::{
    card::{prices, verdict},
    picture::picture,
};
use crate::{views::IntoAny, visit::translator};

/// Each leads to the shop.
pub fn unpublished_cards(deals: Vec<Deal>) -> AnyView {
    let card = |deal: Deal| {
        let (picture, prices) =
            (picture(deal.image_url.clone(), deal.product.marked_condition()), prices(&deal));
        let verdict = verdict(deal.verdict, deal.verdict_label(translator()));
        view! {
            <li class="card">
                {picture}
                <div class="about">
                    <p class="shop"><span>{deal.shop}</span></p>
                    <h2>
                        <a href=deal.url rel="external nofollow noreferrer" target="_blank">{deal.title}</a>
                    </h2>
                    {prices}
                    {verdict}
                </div>
            </li>
        }
    };
    view! { <ul class="cards">{deals.into_iter().map(card).collect_view()}</ul> }.into_any()
}
