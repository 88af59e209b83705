//! The same product at other shops.

use contract::{deal::OtherShop, slug::named_path};
use leptos::prelude::*;
use translation::Localize;

use crate::{
    views::IntoAny,
    visit::{link, translator},
};

pub(super) fn other_shops(others: Vec<OtherShop>) -> Option<AnyView> {
    let translator = translator();
    let rows = (!others.is_empty()).then(|| others.into_iter().map(row).collect_view())?;
    let section = view! {
        <section class="panel other-shops">
            <h2>{translator.get("other-shops-title")}</h2>
            <ul>{rows}</ul>
            <p class="hint">{translator.get("other-shops-hint")}</p>
        </section>
    };
    Some(section.into_any())
}

fn row(other: OtherShop) -> AnyView {
    let translator = translator();
    let OtherShop { shop, country, title, currency, .. } = other;
    let cheaper = other.saving.map(|saving| {
        let less = [("amount", translator.price(saving, currency).into())];
        view! { <span class="elsewhere">{translator.with("other-shop-less", less)}</span> }
    });
    let path = match other.deal {
        Some(id) => named_path("deals", id, &title),
        None => format!(
            "{}?variant={}",
            named_path("products", other.product_id, &title),
            other.variant_id
        ),
    };
    let date = [("date", translator.date(other.last_seen.civil().date()).into())];
    let delivery = other.delivery_cost.map(|cost| {
        translator.with("other-shop-delivery", [("cost", translator.price(cost, currency).into())])
    });
    let facts = [Some(title), Some(translator.with("deal-last-seen", date)), delivery];
    view! {
        <li>
            <span>
                <a href=link(&path)>{shop}</a>
                " "
                <span class="hint">{country.map(|country| country.localize(translator))}</span>
            </span>
            {cheaper}
            <strong>{translator.asking_price(other.price, currency, other.is_from_price)}</strong>
            <span class="hint facts-line">{Vec::from_iter(facts.into_iter().flatten()).join(" · ")}</span>
        </li>
    }
    .into_any()
}
