//! The same product at other shops.

use contract::deal::{Deal, OtherShop};
use leptos::prelude::*;

use crate::visit::{link, translator};

pub(super) fn other_shops(deal: &Deal, others: Vec<OtherShop>) -> Option<AnyView> {
    let translator = translator();
    let row = |OtherShop { shop, country, url, price, currency, deal: its_deal }| {
        let is_cheaper = currency.is_some() && currency == deal.currency && price < deal.price;
        let cheaper = is_cheaper.then(|| {
            let less = [("amount", translator.price(deal.price - price, currency).into())];
            view! { <span class="elsewhere">{translator.with("other-shop-less", less)}</span> }
        });
        let (address, rel) = match its_deal {
            Some(id) => (link(&format!("/deals/{id}")), None),
            None => (url, Some("external nofollow noreferrer")),
        };
        view! {
            <li>
                <span>
                    <a href=address rel=rel>{shop}</a>
                    " "
                    <span class="hint">{country.map(|country| country.localize(translator))}</span>
                </span>
                {cheaper}
                <strong>{translator.price(price, currency)}</strong>
            </li>
        }
    };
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
