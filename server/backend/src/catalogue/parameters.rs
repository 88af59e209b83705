//! Some shops add a parameter that changes on every visit, such as `?sid=81`. When two known products
//! return with only that changed, we ignore it for that shop. No list of names would know them all.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use model::product_address::{parameter_name, parameters, product_address, without_parameters};
use url::Url;

use super::observed::ObservedOffer;

/// Per shop.
const MOST_NAMES: usize = 32;
const NAME_BYTES: usize = 100;

/// Takes the `ignored` parameters out of a page's addresses, except any that its products are told
/// apart by.
pub fn drop_ignored_parameters(offers: &mut [ObservedOffer], ignored: &[String]) {
    for name in ignored {
        let has_it = |url: &Url| parameters(url).any(|pair| parameter_name(pair) == name);
        if offers.iter().flat_map(ObservedOffer::urls).any(has_it) && !tells_apart(offers, name) {
            for offer in offers.iter_mut() {
                let variants = offer.variants.iter_mut().map(|variant| &mut variant.url);
                for url in variants.chain([&mut offer.url]) {
                    *url = without(url, name);
                }
                offer.renew_digest();
            }
        }
    }
}

fn without(url: &Url, name: &str) -> Url {
    without_parameters(url, |pair| parameter_name(pair) == name)
}

fn tells_apart(offers: &[ObservedOffer], name: &str) -> bool {
    let mut by_rest = HashMap::new();
    offers.iter().any(|offer| {
        let first: &ObservedOffer =
            by_rest.entry(product_address(&without(&offer.url, name))).or_insert(offer);
        let is_repeat = (&first.title, &first.image_url, &first.variants[0].terms)
            == (&offer.title, &offer.image_url, &offer.variants[0].terms);
        !is_repeat && product_address(&first.url) != product_address(&offer.url)
    })
}

/// Adds to `ignored` each parameter in which two or more of a page's `offers` differ from a known
/// product with the same path, title and picture. Returns whether there was any.
pub(super) fn learn<'a>(
    ignored: &mut Vec<String>,
    offers: &[ObservedOffer],
    look_alikes: impl Iterator<Item = (&'a ObservedOffer, Url)>,
) -> bool {
    let mut on_the_page = None;
    let mut witnesses = BTreeMap::<String, HashSet<&str>>::new();
    for (offer, known) in look_alikes.filter(|(offer, known)| offer.url != *known) {
        let on_the_page = on_the_page.get_or_insert_with(|| {
            offers.iter().map(|offer| product_address(&offer.url)).collect::<HashSet<_>>()
        });
        if bare_address(&offer.url) == bare_address(&known)
            && !on_the_page.contains(&product_address(&known))
        {
            let [new, old] =
                [&offer.url, &known].map(|url| parameters(url).collect::<BTreeSet<_>>());
            for name in new.symmetric_difference(&old).map(|pair| parameter_name(pair)) {
                witnesses.entry(name.to_owned()).or_default().insert(&offer.title);
            }
        }
    }
    let before = ignored.len();
    for (name, titles) in witnesses {
        let has_room = ignored.len() < MOST_NAMES && name.len() <= NAME_BYTES;
        if titles.len() > 1 && has_room && !ignored.contains(&name) && !tells_apart(offers, &name) {
            ignored.push(name);
        }
    }
    ignored.len() > before
}

/// The product's address without any parameter.
pub(super) fn bare_address(url: &Url) -> String {
    product_address(&without_parameters(url, |_| true))
}
