//! The fields of a deal that the API and the `deals` command spell alike.

use contract::{deal::Deal, time::Utc};
use rust_decimal::prelude::ToPrimitive;
use serde_json::{Value, json};

pub fn add(fields: &mut Value, deal: &Deal) {
    let product = &deal.product;
    for (name, value) in [
        ("country", json!(deal.country)),
        ("category", json!(deal.category)),
        ("origin", json!(deal.origin)),
        ("verdict", json!(deal.verdict)),
        ("lowest_prior_price", json!(deal.lowest_prior_price)),
        ("real_discount_percent", json!(deal.real_discount_percent.and_then(|it| it.to_f64()))),
        ("ends_at", json!(deal.ends.map(Utc::rfc3339))),
        ("brand", json!(product.brand)),
        ("gtin", json!(product.gtin)),
        ("mpn", json!(product.mpn)),
        ("sku", json!(product.sku)),
        ("group_id", json!(product.group_id)),
        ("condition", json!(product.condition)),
        ("shop_category", json!(product.shop_category)),
    ] {
        fields[name] = value;
    }
}
