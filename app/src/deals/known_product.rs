//! Our own record of a product, beside what a member says of it.

use contract::known_product::KnownProduct;
use leptos::prelude::*;

use super::chart::PriceChart;
use crate::{views::IntoAny, visit::translator};

/// What the shop asked of anybody when we last read it.
pub fn shop_price(product: &KnownProduct) -> AnyView {
    let translator = translator();
    let price = translator.asking_price(product.price, product.currency, product.is_from_price);
    let facts = [
        ("title", product.title.as_str().into()),
        ("price", price.into()),
        ("date", translator.date(product.last_seen.civil().date()).into()),
    ];
    view! { <p class="shop-price">{translator.with("deal-shop-price", facts)}</p> }.into_any()
}

pub fn shop_history(product: KnownProduct) -> AnyView {
    view! { <PriceChart history=product.history evidence=None /> }.into_any()
}
