//! The products that a search or a look-up found.

use contract::{
    product::{Product, ProductPage, UnknownAddress},
    search::Search,
};
use leptos::prelude::*;

use super::product_card::{product_cards, unknown_address};
use crate::{
    deals::corrected::corrected,
    layout::Markup,
    visit::{link, translator},
};

/// Below a list of deals, or in place of one. Nothing, without a product.
pub fn beside_deals(products: Vec<Product>, has_deals: bool) -> Option<Markup> {
    let heading = translator().get(if has_deals { "products-other" } else { "products-only" });
    (!products.is_empty()).then(|| {
        Markup::of(view! { <h2 class="other-products">{heading}</h2> {product_cards(products)} })
    })
}

pub fn unknown(address: UnknownAddress) -> Markup {
    Markup::of(unknown_address(address))
}

pub fn looked_up(search: &Search, page: ProductPage) -> Markup {
    let translator = translator();
    let ProductPage { products, next, corrected: instead, .. } = page;
    if let Some(address) = page.unknown_address {
        return unknown(address);
    }
    if products.is_empty() && next.is_none() {
        return Markup::of(view! {
            <div class="empty" role="status">
                <h2>{translator.get("look-up-none-title")}</h2>
                <p>{translator.get("look-up-none-text")}</p>
            </div>
        });
    }
    let more = next.map(|next| {
        let address = search.at(&link("/products"), Some(&next));
        view! { <a id="more" class="button" rel="next" href=address>{translator.get("products-more")}</a> }
    });
    Markup::of(view! {
        {instead.map(|instead| corrected(search, instead))}
        {product_cards(products)}
        <p class="more actions">{more}</p>
    })
}
