//! What tells a product from others, beside its name: codes, brand, condition, pack and category.

use std::collections::HashMap;

use model::{
    gtin::Gtin,
    offer::{Condition, Offer},
    pack::Pack,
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
/// In characters, as are the next two. Longer ones are cut.
const LONGEST_BRAND: usize = 100;
const LONGEST_LABEL: usize = 100;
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
    pub pack: Pack,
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
            pack: own.pack.or(other.pack),
            category: own.category.or(other.category),
            canonical_url: own.canonical_url.or(other.canonical_url),
        };
    }

    /// An offer that has these details and nothing else.
    pub fn into_offer(self) -> Offer {
        Offer {
            sku: self.sku,
            gtin: self.gtin,
            mpn: self.mpn,
            group_id: self.group_id,
            brand: self.brand,
            condition: self.condition,
            pack: self.pack,
            shop_category: self.category,
            canonical_url: self.canonical_url,
            ..Offer::default()
        }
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

/// Of a list of codes, the first.
pub fn gtin(text: &str) -> Option<Gtin> {
    let first = plain(text.split([',', ';', '|']).next()?, 30);
    first.parse().ok().or_else(|| gtin_of_isbn10(&first))
}

/// A book's older number of ten characters stands for the bar code that starts with 978.
fn gtin_of_isbn10(text: &str) -> Option<Gtin> {
    let isbn = text.replace(['-', ' '], "");
    let value = |(place, c): (usize, char)| match c {
        'X' | 'x' if place == 9 => Some(10),
        _ => c.to_digit(10),
    };
    let values: Vec<u32> = isbn.chars().enumerate().map(value).collect::<Option<_>>()?;
    let sum: u32 = values.iter().zip((1..=10).rev()).map(|(value, weight)| value * weight).sum();
    if values.len() != 10 || !sum.is_multiple_of(11) || is_blank(&isbn) {
        return None;
    }
    (0..10).find_map(|check| format!("978{}{check}", &isbn[..9]).parse().ok())
}

/// The names of a variant's choices as one, such as `38 / Blue`.
pub fn label<'a>(choices: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut names: Vec<_> = choices.into_iter().take(4).filter_map(title::clean).collect();
    // `0` is a size, and `Default Title` is Shopify's name for the only variant.
    names.retain(|name| name == "0" || !(is_blank(name) || name == "Default Title"));
    names.dedup();
    (!names.is_empty()).then(|| plain(&names.join(" / "), LONGEST_LABEL))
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
