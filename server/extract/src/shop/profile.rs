//! A shop's name, country and currency, as one of its documents states them.

use model::{
    country::Country,
    money::Currency,
    offer::Offer,
    shop::{NAME_CHARACTERS, ShopProfile},
};

use crate::{
    html::{Tree, plain},
    locale::{Locale, currency_of},
    open_graph::OpenGraph,
    schema::SiteData,
    setting::Setting,
    title,
};

/// `site` is what the page's JSON-LD says.
pub fn of_page(
    tree: &Tree,
    graph: &OpenGraph,
    site: &SiteData,
    offers: &[Offer],
    setting: &Setting,
) -> ShopProfile {
    let names = [graph.get("site_name"), site.name.as_deref(), graph.get("application-name")];
    let currency = usual_currency(offers).or(setting.currency);
    let regions = [tree.root().attr("lang"), graph.get("locale")].into_iter().flatten();
    let regions = regions.filter_map(|tag| Locale::parse(tag).region?.parse::<Country>().ok());
    // Templates come set to American English, and a seller abroad gives its own address.
    let country = regions.chain(site.country).find(|country| match currency {
        Some(_) => currency_of(*country) == currency,
        None => country.to_string() != "US",
    });
    ShopProfile { name: names.into_iter().flatten().find_map(name), country, currency }
}

/// Without the slogan that follows it.
fn name(text: &str) -> Option<String> {
    let text = title::clean(text).filter(|it| !it.contains("://") && !it.contains('{'))?;
    let end = [" | ", " - ", " – ", " — ", " · "].iter().filter_map(|it| text.find(it)).min();
    Some(plain(&text[..end.unwrap_or(text.len())], NAME_CHARACTERS))
}

/// The currency of more than half of the offers that have one.
pub fn usual_currency(offers: &[Offer]) -> Option<Currency> {
    let currencies = offers.iter().filter_map(|offer| offer.currency);
    let (leader, _) = currencies.clone().fold((None, 0_usize), |(leader, lead), next| match lead {
        0 => (Some(next), 1),
        _ if leader == Some(next) => (leader, lead + 1),
        _ => (leader, lead - 1),
    });
    leader.filter(|it| 2 * currencies.clone().filter(|own| own == it).count() > currencies.count())
}
