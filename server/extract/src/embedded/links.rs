//! Addresses that a listing's script would give its cards, found in its data by their names.

use foldhash::HashMap;
use model::offer::{Field, Offer, Origin};

use super::sources;
use crate::{address, html::Tree, json::Value, setting::Setting};

/// Words in the keys of addresses that are not a product's page.
const OTHER_KEYS: [&str; 10] =
    ["image", "img", "pic", "photo", "thumb", "vignette", "cart", "brand", "categ", "logo"];

/// Does nothing unless most offers lack an address.
pub fn fill_links(offers: &mut [Offer], tree: &Tree, setting: &Setting) {
    // A name that two cards share says nothing about either.
    let mut by_name: HashMap<String, Option<usize>> = HashMap::default();
    for (at, offer) in offers.iter().enumerate().filter(|(_, offer)| offer.url.is_none()) {
        if let Some(name) = offer.title.clone() {
            by_name.entry(name).and_modify(|it| *it = None).or_insert(Some(at));
        }
    }
    if by_name.len() < 2 || by_name.len() * 2 <= offers.len() {
        return;
    }
    let mut fill = |object: &Value| {
        let texts = || object.members().iter().filter_map(|(key, it)| Some((key, it.text()?)));
        let offer = &mut offers[texts().find_map(|(_, text)| *by_name.get(text.trim())?)?];
        let (_, link) = texts().find(|(key, text)| {
            address::is_page_reference(text)
                && !OTHER_KEYS.iter().any(|it| key.to_lowercase().contains(it))
        })?;
        offer.url.get_or_insert(setting.destination(link)?);
        offer.origins.insert(Field::Url, Origin::EmbeddedJson)
    };
    sources::each_value(
        tree,
        |_| true,
        |value| {
            visit(value, &mut fill);
            true
        },
    );
}

fn visit<T>(value: &Value, take: &mut impl FnMut(&Value) -> T) {
    take(value);
    value.children().for_each(|child| visit(child, take));
}
