//! What a member decides about a deal, as a list of facts and as the fields of a form.

use std::collections::BTreeMap;
use translation::Localize;

use contract::submission::DealValues;
use leptos::prelude::*;

use crate::{views::IntoAny, visit::translator};

/// Each after the id of its label.
fn described(values: &DealValues) -> [(&'static str, Option<String>); 8] {
    let (translator, terms) = (translator(), values.terms.clone());
    let price = |amount| translator.price(amount, values.currency);
    [
        ("submit-deal-title", Some(values.title.clone())),
        ("submit-url", Some(values.url.clone())),
        ("submit-price", Some(price(values.price))),
        ("status-previous-price", values.previous_price.map(price)),
        ("search-category", values.category.map(|category| category.localize(translator))),
        ("terms-voucher", terms.voucher_code),
        ("terms-ends", terms.ends_on.map(|day| translator.date(day))),
        ("terms-conditions", terms.conditions),
    ]
}

/// Those that differ from `other`, or else all that are set. `None` if there are none.
pub fn facts(values: &DealValues, other: Option<&DealValues>) -> Option<AnyView> {
    let (translator, other) = (translator(), other.map(described).unwrap_or_default());
    let differing =
        described(values).into_iter().zip(other).filter(|(own, other)| own.1 != other.1);
    let fact = |((id, value), _): ((_, Option<String>), _)| {
        view! { <dt>{translator.get(id)}</dt><dd>{value.unwrap_or_else(|| "–".into())}</dd> }
    };
    let facts = Vec::from_iter(differing.map(fact));
    (!facts.is_empty()).then(|| view! { <dl class="facts">{facts}</dl> }.into_any())
}

pub fn form_fields(values: DealValues) -> BTreeMap<String, String> {
    let number = |amount| translator().number(amount);
    let fields = [
        ("url", Some(values.url)),
        ("title", Some(values.title)),
        ("price", Some(number(values.price))),
        ("previous_price", values.previous_price.map(number)),
        ("currency", values.currency.map(String::from)),
        ("category", values.category.map(|category| category.code().to_owned())),
        ("voucher_code", values.terms.voucher_code),
        ("ends_on", values.terms.ends_on.map(|day| day.to_string())),
        ("conditions", values.terms.conditions),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}
