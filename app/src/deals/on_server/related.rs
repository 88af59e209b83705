//! The lists beside a deal's or a product's prices: its variants, its other versions and its
//! reductions.

use contract::{deal::Deal, detail::PublishedReduction, product::Product, slug::named_path};
use leptos::prelude::*;
use model::time::Utc;
use translation::Localize;

use crate::{
    deals::card::verdict,
    views::IntoAny,
    visit::{link, translator},
};

/// Nothing, without a row.
fn panel(class: &'static str, rows: Vec<AnyView>) -> Option<AnyView> {
    (!rows.is_empty()).then(|| {
        view! {
            <section class=format!("panel {class}")>
                <h2>{translator().get(&format!("{class}-title"))}</h2>
                <ul>{rows}</ul>
            </section>
        }
        .into_any()
    })
}

/// A link with a name and a price.
fn choice(path: &str, name: String, price: String, is_shown: bool) -> AnyView {
    view! {
        <li>
            <a href=link(path) aria-current=is_shown.then_some("true")>
                <span>{name}</span>
                " "
                <strong>{price}</strong>
            </a>
        </li>
    }
    .into_any()
}

/// `shown` is the one that the page is about.
pub(super) fn variants(variants: &[Product], shown: Option<i64>) -> Option<AnyView> {
    let translator = translator();
    let row = |(variant, number): (&Product, u32)| {
        let has_own_title = variants.iter().any(|other| other.title != variant.title);
        let name = variant.label.clone().or_else(|| has_own_title.then(|| variant.title.clone()));
        let name = [name, variant.details.marked_condition().map(|it| it.localize(translator))]
            .into_iter()
            .flatten();
        let name = name.reduce(|name, condition| format!("{name} · {condition}"));
        let name = name.or_else(|| variant.details.gtin.clone());
        let name =
            name.unwrap_or_else(|| translator.with("variant-number", [("number", number.into())]));
        choice(
            &variant.path(),
            name,
            variant.asking_price(translator),
            Some(variant.variant_id) == shown,
        )
    };
    panel("variants", variants.iter().zip(1..).map(row).collect())
}

/// The deals that share a card with the one that is shown.
pub(super) fn versions(deals: &[Deal]) -> Option<AnyView> {
    let row = |deal: &Deal| {
        let price = translator().asking_price(deal.price, deal.currency, deal.is_from_price);
        choice(&named_path("deals", deal.id, &deal.title), deal.title.clone(), price, false)
    };
    panel("versions", deals.iter().map(row).collect())
}

pub(super) fn reductions(reductions: &[PublishedReduction], title: &str) -> Option<AnyView> {
    let translator = translator();
    let date = |time: Utc| translator.date(time.civil().date()).into();
    let row = |reduction: &PublishedReduction| {
        let &PublishedReduction { deal, began, ended, price, is_from_price, currency, .. } =
            reduction;
        let period = match ended {
            Some(end) => {
                translator.with("reduction-ended", [("from", date(began)), ("to", date(end))])
            }
            None => translator.with("reduction-on", [("from", date(began))]),
        };
        view! {
            <li class:ended=ended.is_some()>
                <a href=link(&named_path("deals", deal, title))>{period}</a>
                {verdict(reduction.verdict, reduction.verdict.localize(translator))}
                <strong>{translator.asking_price(price, currency, is_from_price)}</strong>
            </li>
        }
        .into_any()
    };
    panel("reductions", reductions.iter().map(row).collect())
}
