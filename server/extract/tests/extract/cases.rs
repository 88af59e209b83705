//! Kinds of input that have broken other products. The cases are made up and model-labelled.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use rust_decimal::Decimal;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fixture::page;

#[derive(Deserialize)]
struct Case {
    name: String,
    url: String,
    content_type: String,
    encoding: String,
    body: String,
    #[serde(default)]
    selectors: BTreeMap<String, String>,
    expect: Vec<BTreeMap<String, Value>>,
}

/// Amounts compare as numbers.
fn comparable(value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    text.parse::<Decimal>().map_or(text, |amount| amount.normalize().to_string())
}

#[test]
fn every_case_gives_its_offers_in_order() {
    for line in include_str!("cases.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let (body, ..) = Encoding::for_label(case.encoding.as_bytes()).unwrap().encode(&case.body);
        let mut fixture = page(body).at(&case.url).served_as(&case.content_type);
        for (field, css) in &case.selectors {
            fixture = fixture.selecting(&format!("{field}={css}"));
        }
        let offers = fixture.offers();
        assert_eq!(offers.len(), case.expect.len(), "{}: {offers:#?}", case.name);
        for (offer, expected) in offers.iter().zip(&case.expect) {
            let mut found = json!(offer);
            found["discount_percent"] = json!(offer.discount_percent());
            for (field, value) in expected {
                assert_eq!(comparable(&found[field]), comparable(value), "{}: {field}", case.name);
            }
        }
    }
}
