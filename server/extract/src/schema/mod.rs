//! schema.org products, in any of the three syntaxes.

mod items;

use contract::offer::{Availability, Field, Offer, Origin};
pub use items::{Syntax, items};

use crate::{html::plain, json::Value, setting::Setting, statement::Statement};

pub fn products(value: &Value, origin: Origin, setting: &Setting) -> Vec<Statement> {
    let is_product = value.get("@type").text().is_some_and(|kind| items::local(kind) == "Product");
    if is_product {
        return product(value, origin, setting).into_iter().collect();
    }
    let inner: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        _ => value.members().iter().map(|(_, member)| member).collect(),
    };
    inner.into_iter().flat_map(|value| products(value, origin, setting)).collect()
}

fn product(value: &Value, origin: Origin, setting: &Setting) -> Option<Statement> {
    let terms = value.get("offers").list().first()?;
    let amount = |value: &Value| value.text()?.parse().ok();
    let link = |value: &Value| setting.link(value.list().first()?.text()?);
    let is_former = |it: &&Value| !it.get("priceType").is_null();
    let specifications = terms.get("priceSpecification").list();
    let current = specifications.iter().find(|it| !is_former(it)).unwrap_or(terms);
    let end =
        terms.get("priceValidUntil").text().and_then(|date| date.parse::<jiff::civil::Date>().ok());
    let mut offer = Offer {
        title: value.get("name").text().map(|name| plain(name, 300)),
        url: link(value.get("url")).or_else(|| link(terms.get("url"))),
        image_url: link(value.get("image")),
        price: [terms.get("price"), current.get("price"), terms.get("lowPrice")]
            .into_iter()
            .find_map(amount),
        previous_price: specifications
            .iter()
            .find(is_former)
            .and_then(|it| amount(it.get("price"))),
        currency: [terms, current]
            .iter()
            .find_map(|it| it.get("priceCurrency").text()?.parse().ok()),
        availability: match terms.get("availability").text().map(items::local) {
            _ if end.zip(setting.today).is_some_and(|(end, today)| end < today) => {
                Some(Availability::Ended)
            }
            Some("InStock") => Some(Availability::InStock),
            Some("OutOfStock" | "SoldOut") => Some(Availability::SoldOut),
            _ => None,
        },
        ..Offer::default()
    };
    offer.origins.insert(Field::Price, origin);
    Some(Statement { offer })
}
