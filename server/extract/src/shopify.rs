//! A product as Shopify describes it, in `products.json` and inside its themes' pages.

use model::{offer::Origin, pack::Pack};
use rust_decimal::Decimal;

use crate::{
    candidate::{MOST_VARIANTS, ProductCandidate, VariantCandidate},
    details::{self, Details},
    json::Value,
    pack,
    price::Price,
    setting::Setting,
    title,
};

/// Where a theme embeds it, its prices are numbers of cents.
pub fn product(product: &Value, setting: &Setting) -> Option<ProductCandidate> {
    let (folder, _) = setting
        .url
        .path()
        .split_once("/collections/")
        .or_else(|| setting.url.path().split_once("/products"))
        .unwrap_or_default();
    let url = setting.link(&format!("{folder}/products/{}", product.get("handle").text()?));
    let variants = product.get("variants").list().iter().take(MOST_VARIANTS).map(|variant| {
        let currency = variant.get("price_currency").text().and_then(|code| code.parse().ok());
        let currency = currency.or(setting.currency);
        let price = |key| match variant.get(key) {
            cents @ Value::Number(digits) if !digits.contains('.') => {
                Price::stated(cents, currency, setting)
                    .map(|it| Price { amount: it.amount / Decimal::ONE_HUNDRED, ..it })
            }
            amount => Price::stated(amount, currency, setting),
        };
        let query = variant.get("id").text().map(|id| format!("variant={id}"));
        VariantCandidate {
            price: price("price"),
            previous: price("compare_at_price").map(|price| price.amount),
            availability: variant.get("available").stock(),
            is_addressed: query.is_some() && setting.url.query() == query.as_deref(),
            link: url
                .as_ref()
                .zip(query)
                .map(|(url, query)| format!("{}?{query}", url.path()))
                .filter(|link| link.len() < 300),
            id: variant.get("id").text().and_then(details::code),
            label: details::label(variant.get("title").text()),
            details: Details {
                pack: pack_of(variant),
                sku: variant.get("sku").text().and_then(details::code),
                gtin: variant.get("barcode").text().and_then(details::gtin),
                ..Details::default()
            },
            ..VariantCandidate::default()
        }
    });
    let image = product.get("images").list().first().unwrap_or(product.get("image"));
    Some(ProductCandidate {
        title: product.get("title").text().and_then(title::clean),
        variants: variants.collect(),
        image_url: image.get("src").text().or(image.text()).and_then(|source| setting.link(source)),
        url,
        details: Details {
            group_id: product.get("id").text().and_then(details::code),
            brand: product.get("vendor").text().and_then(details::brand),
            category: ["product_type", "type"]
                .into_iter()
                .find_map(|key| details::category(product.get(key).text()?)),
            ..Details::default()
        },
        ..ProductCandidate::new(Origin::ShopApi)
    })
}

fn pack_of(variant: &Value) -> Pack {
    let measurement = variant.get("unit_price_measurement");
    let [amount, unit] = ["quantity_value", "quantity_unit"].map(|key| measurement.get(key).text());
    let measure = amount.zip(unit).map(|(amount, unit)| format!("{amount} {unit}"));
    Pack {
        needs_contract: variant.get("requires_selling_plan").flag() == Some(true),
        ..pack::measured(&measure.unwrap_or_default(), None)
    }
}
