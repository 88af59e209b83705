//! What a page tells search engines in schema.org's terms, as JSON-LD.

use std::sync::Arc;

use contract::product::{Product, Stock};
use leptos::prelude::*;
use model::offer::Condition;
use serde_json::{Value, json};

use crate::{
    views::IntoAny,
    visit::{Visit, link},
};

/// Each step is a name with its path below the language.
pub(super) fn breadcrumbs(trail: &[(String, String)]) -> Option<AnyView> {
    // A call from a script has no visit. Search engines load each page anew.
    let visit = use_context::<Arc<Visit>>()?;
    let step = |((name, path), position): (&(String, String), u32)| {
        let item = format!("{}{}", visit.origin, link(path));
        json!({"@type": "ListItem", "position": position, "name": name, "item": item})
    };
    let steps = Vec::from_iter(trail.iter().zip(1..).map(step));
    Some(script(json!({"@type": "BreadcrumbList", "itemListElement": steps})))
}

/// It has an offer only if we know what the shop says today.
pub(super) fn product(product: &Product) -> AnyView {
    let Product { title, url, image_url, shop, price, currency, details, .. } = product;
    let condition = details.condition.map(|condition| match condition {
        Condition::New => "https://schema.org/NewCondition",
        Condition::Refurbished => "https://schema.org/RefurbishedCondition",
        Condition::Used => "https://schema.org/UsedCondition",
    });
    let availability = match product.stock {
        Stock::InStock => Some("https://schema.org/InStock"),
        Stock::SoldOut => Some("https://schema.org/OutOfStock"),
        Stock::Unknown => None,
    };
    let (kind, price_name) =
        if product.is_from_price { ("AggregateOffer", "lowPrice") } else { ("Offer", "price") };
    let offer = availability.map(|availability| {
        json!({
            "@type": kind,
            price_name: price.map(|price| price.to_string()),
            "priceCurrency": currency,
            "availability": availability,
            "itemCondition": condition,
            "url": url,
            "seller": {"@type": "Organization", "name": shop},
        })
    });
    script(json!({
        "@type": "Product",
        "name": title,
        "image": image_url,
        "brand": details.brand.as_ref().map(|brand| json!({"@type": "Brand", "name": brand})),
        "gtin": details.gtin,
        "mpn": details.mpn,
        "offers": offer,
    }))
}

fn script(mut data: Value) -> AnyView {
    data["@context"] = "https://schema.org".into();
    drop_nulls(&mut data);
    // No title can then end the element or begin a comment.
    let text = data.to_string().replace('<', "\\u003c");
    view! { <script type="application/ld+json" inner_html=text></script> }.into_any()
}

fn drop_nulls(data: &mut Value) {
    if let Value::Object(fields) = data {
        fields.retain(|_, value| !value.is_null());
        fields.values_mut().for_each(drop_nulls);
    }
}
