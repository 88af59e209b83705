//! Products in the data that a page carries for its own scripts. No standard governs it, so it is
//! read only when the page shows and states nothing better.

mod links;
mod pictures;
mod sources;

pub use links::fill_links;
use model::{
    money::Currency,
    offer::{Availability, Origin},
};
pub use pictures::fill_pictures;
use rust_decimal::Decimal;
pub use sources::products;

use crate::{
    candidate::{MOST_OFFERS, MOST_VARIANTS, ProductCandidate, VariantCandidate},
    details::{self, Details},
    json::Value,
    price::Price,
    schema,
    setting::Setting,
    shopify, title,
};

// Keys in order of preference, in lower case and without `_` or `-`.
const NAMES: &[&str] = &["productname", "producttitle", "name", "title", "displayname", "itemname"];
const LINKS: &[&str] =
    &["url", "producturl", "pdpurl", "canonicalurl", "permalink", "link", "href", "seourl", "path"];
const IMAGES: &[&str] = &[
    "image",
    "imageurl",
    "featuredimage",
    "mainimage",
    "primaryimage",
    "images",
    "thumbnail",
    "thumbnailurl",
    "smallimage",
    "img",
];
const CURRENT: &[&str] = &[
    "finalprice",
    "saleprice",
    "salesprice",
    "specialprice",
    "currentprice",
    "sellingprice",
    "discountedprice",
    "offerprice",
    "nowprice",
    "price",
    "productprice",
    "minvariantprice",
    "minimumprice",
    "pricerange",
    "prices",
    "pricing",
    "priceinfo",
];
const FORMER: &[&str] = &[
    "compareatprice",
    "oldprice",
    "wasprice",
    "previousprice",
    "originalprice",
    "strikethroughprice",
    "strikeprice",
    "listprice",
    "regularprice",
    "compareatpricerange",
    "rrp",
    "msrp",
];
/// Inside an object that is already known to be a price.
const INNER_CURRENT: &[&str] =
    &["current", "now", "sale", "sales", "final", "discounted", "promotional", "selling", "gross"];
const INNER_FORMER: &[&str] = &["was", "old", "previous", "original", "list", "regular"];
const AMOUNTS: &[&str] = &["amount", "value", "formatted", "formattedvalue", "formattedprice"];
const CURRENCIES: &[&str] = &["currency", "currencycode", "pricecurrency", "currencyiso"];
const STOCK: &[&str] = &[
    "available",
    "availableforsale",
    "instock",
    "isinstock",
    "isavailable",
    "availability",
    "stockstatus",
];
const SKUS: &[&str] = &["sku", "skuid", "productsku"];
const GTINS: &[&str] = &["gtin", "gtin13", "ean", "ean13", "upc", "barcode"];
const MPNS: &[&str] = &["mpn", "manufacturerpartnumber"];
/// A bare `id` may be that of a tile or a row.
const GROUP_IDS: &[&str] = &["itemgroupid", "productgroupid", "productid"];
const BRANDS: &[&str] = &["brand", "brandname", "vendor", "manufacturer"];
const CONDITIONS: &[&str] = &["condition", "itemcondition"];
const CATEGORIES: &[&str] = &["category", "categoryname", "categorypath"];

/// Whether a key is `wanted`, however it joins its words.
fn is_key(key: &str, wanted: &str) -> bool {
    key.len() >= wanted.len()
        && key
            .bytes()
            .filter(|byte| !b"_-".contains(byte))
            .map(|byte| byte.to_ascii_lowercase())
            .eq(wanted.bytes())
}

fn fields<'a>(object: &'a Value<'a>, keys: &'a [&str]) -> impl Iterator<Item = &'a Value<'a>> {
    keys.iter()
        .filter_map(|wanted| object.members().iter().take(200).find(|(key, _)| is_key(key, wanted)))
        .map(|(_, value)| value)
}

/// Every object that has a name and a price, in order.
pub fn products_in(value: &Value, setting: &Setting) -> Vec<ProductCandidate> {
    let mut found = Vec::new();
    collect(value, setting, &mut found);
    found
}

fn collect(value: &Value, setting: &Setting, found: &mut Vec<ProductCandidate>) {
    if found.len() > MOST_OFFERS {
        return;
    }
    let may_have_price =
        value.members().iter().any(|(key, _)| key.contains("ric") || key == "variants");
    if may_have_price && !value.is_cut() {
        found.extend(product(value, setting));
    }
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect(item, setting, found)),
        _ => {
            let is_product_part = |key: &str| {
                ["variants", "shipping", "delivery", "options", "cart"]
                    .iter()
                    .any(|part| key.starts_with(part))
            };
            value
                .members()
                .iter()
                .filter(|(key, _)| !is_product_part(key))
                .for_each(|(_, member)| collect(member, setting, found));
        }
    }
}

fn product(object: &Value, setting: &Setting) -> Option<ProductCandidate> {
    let variants = object.get("variants").list();
    if !object.get("handle").is_null()
        && variants.first().is_some_and(|it| it.get("price").text().is_some())
    {
        return shopify::product(object, setting)
            .map(|it| ProductCandidate { origin: Origin::EmbeddedJson, ..it });
    }
    let title = fields(object, NAMES).find_map(Value::text).and_then(title::clean)?;
    let variants: Vec<VariantCandidate> = match variant(object, setting) {
        Some(own) => vec![own],
        None => variants.iter().take(MOST_VARIANTS).filter_map(|it| variant(it, setting)).collect(),
    };
    let address = |value: &Value| {
        let first = value.list().first()?;
        let text = first
            .text()
            .or_else(|| ["url", "src"].into_iter().find_map(|key| first.get(key).text()))?;
        // A bare slug is no address until the page's script has put a folder before it.
        setting.link(Some(text).filter(|text| text.starts_with('/') || text.starts_with("http"))?)
    };
    (!variants.is_empty()).then(|| ProductCandidate {
        title: Some(title),
        url: fields(object, LINKS).find_map(address),
        image_url: fields(object, IMAGES).find_map(address),
        details: details_of(object),
        variants,
        ..ProductCandidate::new(Origin::EmbeddedJson)
    })
}

fn variant(object: &Value, setting: &Setting) -> Option<VariantCandidate> {
    let (price, previous) = terms(object, None, 0, setting)?;
    let availability = fields(object, STOCK).find_map(|value| match value.flag() {
        Some(true) => Some(Availability::InStock),
        Some(false) => Some(Availability::SoldOut),
        None => schema::availability(value.text()?),
    });
    Some(VariantCandidate {
        price: Some(price),
        previous,
        availability,
        id: fields(object, &["variantid", "id"]).find_map(|it| details::code(it.text()?)),
        details: details_of(object),
        ..VariantCandidate::default()
    })
}

fn details_of(object: &Value) -> Details {
    let texts = |keys| fields(object, keys).filter_map(|it| it.text().or(it.get("name").text()));
    Details {
        sku: texts(SKUS).find_map(details::code),
        gtin: texts(GTINS).find_map(details::gtin),
        mpn: texts(MPNS).find_map(details::code),
        group_id: texts(GROUP_IDS).find_map(details::code),
        brand: texts(BRANDS).find_map(details::brand),
        condition: texts(CONDITIONS).find_map(details::condition),
        category: texts(CATEGORIES).find_map(details::category),
        ..Details::default()
    }
}

/// The price and former price in a value, which may be an amount or objects around one.
fn terms(
    value: &Value,
    currency: Option<Currency>,
    depth: u8,
    setting: &Setting,
) -> Option<(Price, Option<Decimal>)> {
    if value.members().is_empty() || depth > 3 {
        return Some((Price::stated(value, currency.or(setting.currency), setting)?, None));
    }
    let code = |it: &Value| it.text().or(it.get("code").text())?.parse().ok();
    let currency = fields(value, CURRENCIES).find_map(code).or(currency);
    if let Some(cents) = Price::stated(value.get("centAmount"), currency, setting) {
        let unit = Decimal::new(1, currency.map_or(2, Currency::decimals));
        return Some((Price { amount: cents.amount * unit, ..cents }, None));
    }
    let inner = |keys| if depth > 0 { keys } else { &[][..] };
    let read = |it| terms(it, currency, depth + 1, setting);
    let mut current = fields(value, CURRENT)
        .chain(fields(value, inner(INNER_CURRENT)))
        .chain(fields(value, inner(AMOUNTS)))
        .filter_map(read);
    let former = fields(value, FORMER)
        .chain(fields(value, inner(INNER_FORMER)))
        .find_map(read)
        .map(|(price, _)| price);
    let Some((price, previous)) = current.next() else {
        return former.filter(|_| depth > 0).map(|only| (only, None));
    };
    // Beside a `salePrice`, plain `price` is the former one.
    let has_sale_key = fields(value, &CURRENT[1..4]).any(|it| read(it).is_some());
    let plain =
        fields(value, &["price"]).filter(|_| has_sale_key).find_map(read).map(|(price, _)| price);
    let previous = previous.or(former.or(plain).map(|it| it.amount));
    // One of the two may be in cents.
    Some((price, previous.filter(|previous| *previous < price.amount * Decimal::from(20))))
}
