//! Products in a list, and why an address led to none.

use contract::{
    deal::DealOrigin,
    product::{Product, UnknownAddress},
};
use leptos::prelude::*;
use translation::Localize;
use url::form_urlencoded::byte_serialize;

use crate::{
    deals::{card::last_seen, picture::picture},
    views::IntoAny,
    visit::{link, translator},
};

pub(super) fn product_cards(products: Vec<Product>) -> AnyView {
    view! { <ul class="cards">{products.into_iter().map(card).collect_view()}</ul> }.into_any()
}

fn card(product: Product) -> AnyView {
    let translator = translator();
    let (picture, price) =
        (picture(product.image_url.clone(), product.details.marked_condition()), price(&product));
    let (address, seen) = (link(&product.path()), last_seen(product.last_seen, DealOrigin::Shop));
    let deal =
        product.deal.map(|_| view! { <p class="verdict">{translator.get("product-is-deal")}</p> });
    view! {
        <li class="card product">
            {picture}
            <div class="about">
                <p class="shop">
                    <span>{product.shop}</span>
                    <span>{product.country.map(|country| country.localize(translator))}</span>
                </p>
                <h2>
                    <a id=format!("product-{}", product.id) href=address>{product.title}</a>
                </h2>
                {price}
                {deal}
                {seen}
            </div>
        </li>
    }
    .into_any()
}

/// Today's, with the size that it is for and the price of a kilo or litre.
pub(super) fn price(product: &Product) -> AnyView {
    let translator = translator();
    let notes = [product.label.clone(), product.unit_price_text(translator)];
    let notes = Vec::from_iter(notes.into_iter().flatten()).join(" · ");
    view! {
        <p class="prices" class:unavailable=product.price.is_none()>
            <strong>{product.asking_price(translator)}</strong>
            " "
            <span class="claim">{notes}</span>
        </p>
    }
    .into_any()
}

pub(super) fn unknown_address(
    UnknownAddress { url, shop, is_shop_read }: UnknownAddress,
) -> AnyView {
    let translator = translator();
    let title = if is_shop_read { "address-unknown-product" } else { "address-unknown-shop" };
    let submit =
        link(&format!("/submit?url={}", String::from_iter(byte_serialize(url.as_bytes()))));
    view! {
        <div class="empty" role="status">
            <h2>{translator.with(title, [("shop", shop.into())])}</h2>
            <p>{translator.get("address-unknown-text")}</p>
            <p class="more actions">
                <a class="button primary" href=submit rel="nofollow">{translator.get("address-submit")}</a>
            </p>
        </div>
    }
    .into_any()
}
