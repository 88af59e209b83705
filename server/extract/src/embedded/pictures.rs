//! Pictures that a listing's script would put into its cards, found in its data by their links.

use foldhash::HashMap;
use model::offer::{Field, Offer, Origin};

use super::sources;
use crate::{html::Tree, json::Value, setting::Setting};

/// How deep in a member named for pictures the address may lie.
const DEEPEST: usize = 4;

/// Does nothing unless most offers lack a picture.
pub fn fill_pictures(offers: &mut [Offer], tree: &Tree, setting: &Setting) {
    let lacking = offers.iter().enumerate().filter(|(_, offer)| offer.image_url.is_none());
    let by_path: HashMap<String, usize> = lacking
        .filter_map(|(at, offer)| Some((offer.url.as_ref()?.path().to_owned(), at)))
        .collect();
    if by_path.len() < 2 || by_path.len() * 2 <= offers.len() {
        return;
    }
    sources::each_value(tree, sources::mentions_price, |value| {
        visit(value, &mut |link, picture| {
            let offer = by_path.get(path_of(link)).map(|at| &mut offers[*at]);
            if let Some(offer) = offer.filter(|it| it.image_url.is_none()) {
                offer.image_url = setting.link(picture);
                offer
                    .origins
                    .extend(offer.image_url.as_ref().map(|_| (Field::Image, Origin::EmbeddedJson)));
            }
        });
        true
    });
}

/// Reports each text in or just below an object that has a picture, with that picture.
fn visit(value: &Value, report: &mut impl FnMut(&str, &str)) {
    let named = value.members().iter().filter(|(key, _)| {
        ["mage", "hoto", "humbnail", "icture"].iter().any(|stem| key.contains(stem))
    });
    if let Some(picture) = named.into_iter().find_map(|(_, it)| first_address(it, 0)) {
        let inner = value.children().flat_map(|it| it.members().iter().map(|(_, it)| it));
        value.children().chain(inner).filter_map(Value::text).for_each(|it| report(it, picture));
    }
    value.children().for_each(|child| visit(child, report));
}

fn first_address<'v>(value: &'v Value, depth: usize) -> Option<&'v str> {
    match value.text() {
        Some(text) => (text.starts_with("http") || text.starts_with('/')).then_some(text),
        None if depth < DEEPEST => {
            value.children().take(12).find_map(|it| first_address(it, depth + 1))
        }
        None => None,
    }
}

fn path_of(link: &str) -> &str {
    let rest = link.split_once("//").map_or(link, |(_, rest)| rest);
    rest[rest.find('/').unwrap_or(rest.len())..].split(['?', '#']).next().unwrap_or_default()
}
