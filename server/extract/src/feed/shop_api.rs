//! Catalogues in JSON: Shopify's `products.json`, WooCommerce's Store API, and bare JSON-LD.

use model::{offer::Origin, pack::Pack};
use rust_decimal::Decimal;

use super::Feed;
use crate::{
    ReadError,
    candidate::{MOST_OFFERS, ProductCandidate, VariantCandidate},
    details::{self, Details},
    embedded,
    json::Value,
    price::Price,
    schema,
    setting::Setting,
    shop::{api_paging::ApiPaging, market::market_currency},
    shopify, title,
};

pub fn read(root: &Value, setting: &Setting) -> Result<Option<Feed>, ReadError> {
    let products = [root.get("products"), root.get("product")].into_iter().find(|it| !it.is_null());
    let entries = products.unwrap_or(root).list();
    let whole = entries.iter().filter(|entry| !entry.is_cut()).take(MOST_OFFERS + 1);
    let has = |key| entries.first().is_some_and(|entry| !entry.get(key).is_null());
    let is_cut = entries.last().is_some_and(Value::is_cut);
    let next_page = |paging: ApiPaging| paging.next_page(setting.url, entries.len(), is_cut);
    let (mut candidates, next_page): (Vec<_>, _) = if has("handle") && has("variants") {
        let mut products = Vec::from_iter(whole.filter_map(|it| shopify::product(it, setting)));
        // Shopify prices the list by the market that it is asked under, and names no currency.
        let variants = products.iter_mut().flat_map(|product| &mut product.variants);
        for price in variants.filter_map(|variant| variant.price.as_mut()) {
            price.currency = price.currency.or_else(|| market_currency(setting.url));
        }
        (products, next_page(ApiPaging::SHOPIFY))
    } else if has("permalink") && has("prices") {
        (
            whole.filter_map(|it| woocommerce(it, setting)).collect(),
            next_page(ApiPaging::WOOCOMMERCE),
        )
    } else {
        let mut candidates = schema::products(root, Origin::JsonLd, setting)?;
        if candidates.is_empty() {
            candidates = embedded::products_in(root, setting);
        }
        // An empty list is the page after a catalogue's last.
        let is_empty_list =
            matches!(products.unwrap_or(root), Value::Array(entries) if entries.is_empty());
        if candidates.is_empty() && !is_empty_list {
            return Ok(None);
        }
        (candidates, None)
    };
    let is_over_limit = candidates.len() > MOST_OFFERS;
    candidates.truncate(MOST_OFFERS);
    let stated_total = stated_total(root);
    Ok(Some(Feed { candidates, next_page, is_over_limit, stated_total, is_cut: false }))
}

fn stated_total(root: &Value) -> Option<u32> {
    const KEYS: [&str; 7] = [
        "total",
        "total_count",
        "totalCount",
        "total_products",
        "totalProducts",
        "totalResults",
        "numberOfItems",
    ];
    let holders = [root, root.get("meta"), root.get("pagination")];
    holders.iter().flat_map(|it| KEYS.map(|key| it.get(key))).find_map(|it| it.text()?.parse().ok())
}

fn woocommerce(product: &Value, setting: &Setting) -> Option<ProductCandidate> {
    let prices = product.get("prices");
    let currency = prices.get("currency_code").text().and_then(|code| code.parse().ok());
    let decimals =
        prices.get("currency_minor_unit").text().map_or(Some(2), |it| it.parse().ok())?;
    let amount = |key| {
        let minor_units = prices
            .get(key)
            .text()?
            .parse::<i64>()
            .ok()
            .filter(|it| (1..10_i64.pow(15)).contains(it))?;
        Decimal::try_new(minor_units, decimals).ok()
    };
    // With a range, each of the two is the lowest among the variants, and maybe not the same one's.
    let range = prices.get("price_range");
    let is_one_price = range.get("min_amount").text() == range.get("max_amount").text();
    let is_on_sale = product.get("on_sale").flag();
    // A lowest regular price that ends the range is what another variant costs now.
    let is_another_s = prices.get("regular_price").text() == range.get("max_amount").text();
    let is_reduced = match is_one_price {
        true => is_on_sale != Some(false),
        false => is_on_sale == Some(true) && !is_another_s,
    };
    let variant = VariantCandidate {
        price: amount("price").map(|amount| Price { amount, currency }),
        is_from_price: !is_one_price,
        label: woocommerce_label(product),
        previous: amount("regular_price").filter(|_| is_reduced),
        availability: product.get("is_in_stock").stock(),
        ..VariantCandidate::default()
    };
    let image = product.get("images").list().first();
    Some(ProductCandidate {
        title: product.get("name").text().and_then(title::clean),
        url: setting.link(product.get("permalink").text()?),
        image_url: image.and_then(|image| setting.link(image.get("src").text()?)),
        details: woocommerce_details(product),
        variants: vec![variant],
        ..ProductCandidate::new(Origin::ShopApi)
    })
}

/// A variation names its choices as `Size: 38, Colour: Blue`.
fn woocommerce_label(product: &Value) -> Option<String> {
    let choices = product.get("variation").text()?.split(", ");
    details::label(choices.map(|it| it.split_once(": ").map_or(it, |(_, name)| name)))
}

fn woocommerce_details(product: &Value) -> Details {
    let first_name = |key| product.get(key).list().first()?.get("name").text();
    Details {
        sku: product.get("sku").text().and_then(details::code),
        gtin: product.get("global_unique_id").text().and_then(details::gtin),
        group_id: ["parent", "id"]
            .into_iter()
            .find_map(|key| details::code(product.get(key).text()?)),
        brand: first_name("brands").and_then(details::brand),
        pack: Pack {
            is_bundle: product.get("type").text() == Some("bundle"),
            needs_contract: product
                .get("type")
                .text()
                .is_some_and(|it| it.contains("subscription")),
            ..Pack::default()
        },
        category: first_name("categories").and_then(details::category),
        ..Details::default()
    }
}
