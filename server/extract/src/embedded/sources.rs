//! Where pages keep data for their scripts: JSON blocks, assignments, strings that hold JSON, and
//! attributes.

use std::borrow::Cow;

use memchr::{memchr2, memmem};
use rust_decimal::Decimal;

use super::products_in;
use crate::{
    candidate::{MOST_OFFERS, ProductCandidate},
    html::{Tag, Tree},
    json::{self, Value},
    setting::Setting,
};

/// Flattened state shares its values, so a small array could unfold without end.
const MOST_UNFOLDED: usize = 200_000;

pub(super) fn mentions_price(text: &str) -> bool {
    memmem::find_iter(text.as_bytes(), "rice")
        .any(|at| matches!(text.as_bytes()[..at].last(), Some(b'p' | b'P')))
}

/// Hands over each value in the texts that are wanted, for as long as `take` wants more.
pub(super) fn each_value(
    tree: &Tree,
    is_wanted: impl Fn(&str) -> bool,
    mut take: impl FnMut(&Value) -> bool,
) {
    let mut unfolding = MOST_UNFOLDED;
    for node in tree.elements() {
        let is_data = node.tag() == Tag::Script
            && node.attr("type").is_none_or(|kind| !kind.contains("ld+json"));
        let attributes =
            node.attrs().map(|(_, value)| value).filter(|value| value.starts_with(['{', '[']));
        let texts = is_data.then(|| node.source()).into_iter().chain(attributes);
        for text in texts.filter(|text| is_wanted(text)) {
            let is_flat = node.attr("id") == Some("__NUXT_DATA__");
            let values = json::values(text).into_iter();
            let mut values =
                values.map(|it| if is_flat { unflatten(&it, &mut unfolding) } else { it });
            let wants_more = values.all(|it| take(&it))
                && quoted_json(text).all(|inner| json::values(&inner).iter().all(&mut take));
            if !wants_more {
                return;
            }
        }
    }
}

pub fn products(tree: &Tree, setting: &Setting) -> Vec<ProductCandidate> {
    let mut found = Vec::new();
    each_value(tree, mentions_price, |value| {
        found.extend(products_in(value, setting));
        found.len() <= MOST_OFFERS
    });
    if may_be_cents(&found, setting) {
        found.clear();
    }
    found
}

/// Nothing in `"price": 1999` tells 1999.00 from 19.99. Where every amount is such a number and the
/// currency has cents in daily use, none of them can be trusted.
fn may_be_cents(candidates: &[ProductCandidate], setting: &Setting) -> bool {
    let mut prices = candidates.iter().flat_map(|it| &it.variants).filter_map(|it| it.price);
    prices.all(|price| {
        let currency = price.currency.or(setting.likely().first().copied());
        let has_cents = currency.is_none_or(|it| {
            matches!(it.code(), "EUR" | "USD" | "GBP" | "CHF" | "CAD" | "AUD" | "NZD")
        });
        has_cents && price.amount.scale() == 0 && price.amount >= Decimal::from(500)
    })
}

/// The strings with JSON inside, as `JSON.parse("…")` and Next.js's streamed data have them.
fn quoted_json(script: &str) -> impl Iterator<Item = String> {
    let mut rest = if memmem::find(script.as_bytes(), b"rice\\\"").is_some() { script } else { "" };
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.find('"')? + 1..];
            let mut end = 0;
            loop {
                end += memchr2(b'"', b'\\', rest.as_bytes().get(end..)?)?;
                if rest.as_bytes()[end] == b'"' {
                    break;
                }
                end += 2;
            }
            let inside = &rest[..end];
            rest = &rest[end + 1..];
            if inside.contains("rice\\\"") {
                return Some(json::unescape(inside));
            }
        }
    })
}

/// Nuxt 3 writes its state as one array, in which each member is the index of its value.
fn unflatten<'a>(flat: &Value<'a>, budget: &mut usize) -> Value<'a> {
    fn build<'a>(flat: &[Value<'a>], index: usize, depth: usize, budget: &mut usize) -> Value<'a> {
        let Some(value) = flat.get(index).filter(|_| depth < 24 && *budget > 0) else {
            return Value::Null;
        };
        let cost = 1 + value.children().count() + value.text().map_or(0, |text| text.len() / 32);
        *budget = budget.saturating_sub(cost);
        let mut follow = |link: &Value| match link {
            Value::Number(index) => {
                index.parse().map_or(Value::Null, |index| build(flat, index, depth + 1, budget))
            }
            _ => Value::Null,
        };
        let short =
            |key: &Cow<'a, str>| if key.len() < 64 { key.clone() } else { Cow::Borrowed("") };
        match value {
            // `["Reactive", 7]`
            Value::Array(items) if matches!(items[..], [Value::String(_), _]) => follow(&items[1]),
            Value::Array(items) => Value::Array(items.iter().map(follow).collect()),
            Value::Object(members) => Value::Object(
                members.iter().map(|(key, link)| (short(key), follow(link))).collect(),
            ),
            Value::Bool(_) => value.clone(),
            _ if value.text().is_some() => value.clone(),
            _ => Value::Null,
        }
    }
    build(flat.list(), 0, 0, budget)
}
