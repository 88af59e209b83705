//! What tells a product from others, beside its name: codes, brand, condition and category.

use std::collections::HashMap;

use contract::{
    gtin::Gtin,
    offer::{Condition, Offer},
};
use url::Url;

use crate::{
    address,
    html::plain,
    title,
    vocabulary::{Words, head},
};

/// In bytes. A longer code is dropped, since its start alone could be another product's too.
const LONGEST_CODE: usize = 100;
/// In characters, as is the next. Longer ones are cut.
const LONGEST_BRAND: usize = 100;
pub const LONGEST_CATEGORY: usize = 200;

/// What templates and people put in a field that has no value, without spaces or punctuation.
#[rustfmt::skip]
const BLANKS: [&str; 24] = [
    "na", "nd", "nan", "nil", "none", "null", "undefined", "unknown", "false", "true", "default", "tbd",
    "sku", "mpn", "brand", "nobrand", "unbranded", "generic", "doesnotapply", "notapplicable",
    "nonapplicabile", "noaplica", "nonapplicable", "nichtzutreffend",
];

#[derive(Clone, Default)]
pub struct Details {
    pub sku: Option<String>,
    pub gtin: Option<Gtin>,
    pub mpn: Option<String>,
    pub group_id: Option<String>,
    pub brand: Option<String>,
    pub condition: Option<Condition>,
    pub category: Option<String>,
    pub canonical_url: Option<Url>,
}

impl Details {
    pub fn fill(&mut self, other: &Self) {
        let (own, other) = (std::mem::take(self), other.clone());
        *self = Self {
            sku: own.sku.or(other.sku),
            gtin: own.gtin.or(other.gtin),
            mpn: own.mpn.or(other.mpn),
            group_id: own.group_id.or(other.group_id),
            brand: own.brand.or(other.brand),
            condition: own.condition.or(other.condition),
            category: own.category.or(other.category),
            canonical_url: own.canonical_url.or(other.canonical_url),
        };
    }

    /// An offer that has these details and nothing else.
    pub fn into_offer(self) -> Offer {
        let Self { sku, gtin, mpn, group_id, brand, condition, category, canonical_url } = self;
        let blank = Offer::default();
        let shop_category = category;
        Offer { sku, gtin, mpn, group_id, brand, condition, shop_category, canonical_url, ..blank }
    }
}

fn is_blank(text: &str) -> bool {
    let letters = || text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    letters().all(|c| c == '0')
        || BLANKS.iter().any(|blank| letters().eq(blank.chars()))
        || text.contains(['{', '<'])
        || text.starts_with("[object")
        || text.strip_prefix('$').is_some_and(|name| name.starts_with(char::is_lowercase))
}

pub fn code(text: &str) -> Option<String> {
    let code = plain(text, LONGEST_CODE + 1);
    (code.len() <= LONGEST_CODE && !is_blank(&code)).then_some(code)
}

pub fn gtin(text: &str) -> Option<Gtin> {
    plain(text, 30).parse().ok()
}

pub fn brand(text: &str) -> Option<String> {
    let name = title::clean(text).filter(|it| !is_blank(it) && !is_address(it))?;
    Some(plain(&name, LONGEST_BRAND))
}

/// A bare number is a key to a list that the page does not give.
pub fn category(text: &str) -> Option<String> {
    let path = title::clean(text)
        .filter(|it| !is_blank(it) && !is_address(it) && it.contains(char::is_alphabetic))?;
    let levels: Vec<&str> =
        path.split(['>', '›', '»']).map(str::trim).filter(|it| !it.is_empty()).collect();
    Some(plain(&levels.join(" > "), LONGEST_CATEGORY))
}

fn is_address(text: &str) -> bool {
    text.starts_with(['/', '#']) || text.contains("://")
}

/// Reads the words of schema.org, Open Graph and feeds. "Like new" is used.
pub fn condition(text: &str) -> Option<Condition> {
    let name = text.trim_end_matches('/').rsplit(['/', ':', '#']).next()?;
    let words = Words::of(head(name, 60));
    let said = words.iter().find_map(|word| match word.trim_end_matches("condition") {
        "refurbished" | "renewed" | "reconditioned" | "remanufactured" | "ricondizionato"
        | "reacondicionado" | "reconditionné" | "generalüberholt" => Some(Condition::Refurbished),
        "used" | "damaged" | "preowned" | "owned" | "second" | "secondhand" | "like" | "usato"
        | "usado" | "occasion" | "gebraucht" => Some(Condition::Used),
        _ => None,
    });
    let first = words.iter().find(|word| *word != "brand")?.trim_end_matches("condition");
    let is_new = matches!(first, "new" | "nuovo" | "nuevo" | "neuf" | "neu" | "nieuw" | "novo");
    said.or(is_new.then_some(Condition::New))
}

/// A code that products of different names and addresses share is their template's, not theirs.
pub fn forget_shared_codes(offers: &mut [Offer]) {
    let all: Vec<_> = offers.iter().collect();
    let by_sku = sharing(&all, |offer| Some((offer.sku.as_deref()?, offer.condition)));
    let by_gtin = sharing(&all, |offer| Some((offer.gtin?, offer.condition)));
    by_sku.into_iter().for_each(|index| offers[index].sku = None);
    by_gtin.into_iter().for_each(|index| offers[index].gtin = None);
}

/// The offers whose key is also that of another product.
pub fn sharing<'a, K: std::hash::Hash + Eq>(
    offers: &[&'a Offer],
    key: impl Fn(&'a Offer) -> Option<K>,
) -> Vec<usize> {
    let mut holders: HashMap<K, Vec<usize>> = HashMap::new();
    for (index, key) in offers.iter().enumerate().filter_map(|(at, it)| Some((at, key(it)?))) {
        holders.entry(key).or_default().push(index);
    }
    let identity = |offer: &Offer| offer.url.as_ref().map(address::identity);
    let differ = |one: &Offer, other: &Offer| {
        one.title != other.title && (one.url.is_none() || identity(one) != identity(other))
    };
    let shared = holders
        .into_values()
        .filter(|all| all[1..].iter().any(|index| differ(offers[all[0]], offers[*index])));
    shared.flatten().collect()
}
