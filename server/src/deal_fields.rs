//! The fields of a deal that the API and the `deals` command spell alike.

use contract::deal::{Deal, DealOrigin};
use model::{
    category::Category,
    offer::{Condition, PreviousPriceKind},
    price_history::PriceVerdict,
    time::Utc,
};
use rust_decimal::{Decimal, prelude::ToPrimitive};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::{
    ToSchema,
    openapi::{Object, ObjectBuilder, Type, schema::SchemaType},
};

#[derive(Serialize, ToSchema)]
pub struct DealFields {
    /// Stays the same for as long as the reduction lasts. The deal's page is /{language}/deals/{id}.
    id: i64,
    /// The same for each reduction of one product. Null for a member's deal.
    product_id: Option<i64>,
    /// Plain text from the shop or a member. Escape it before showing it.
    title: String,
    url: String,
    /// Null also when the shop or the image's host is on the do-not-fetch list.
    image_url: Option<String>,
    /// The registrable domain.
    shop: String,
    /// The shop's, as an ISO 3166 alpha-2 code.
    country: Option<String>,
    #[schema(schema_with = categories_or_null)]
    category: Option<Category>,
    /// An exact decimal, such as 34.90.
    price: String,
    /// Whether price is the low end of a range.
    is_from_price: bool,
    /// Whether price takes a voucher code, which a member gave. The deal's own answer has the code.
    needs_voucher: bool,
    /// The sizes or colours that have this price, if others do not.
    only_for: Option<String>,
    /// As the shop or the member states it.
    previous_price: Option<String>,
    #[schema(schema_with = previous_price_kinds)]
    previous_price_kind: Option<PreviousPriceKind>,
    /// The lowest price of the last 30 days, as the shop prints it.
    stated_lowest_price: Option<String>,
    /// For one item, where the shop states it.
    delivery_cost: Option<String>,
    /// ISO 4217.
    currency: Option<String>,
    /// The claim: measured from stated_lowest_price, or as stated, or else from the two prices. Null
    /// for a fall that the shop does not announce.
    discount_percent: Option<f64>,
    #[schema(schema_with = origins)]
    origin: DealOrigin,
    #[schema(schema_with = verdicts)]
    verdict: PriceVerdict,
    /// The lowest known price of the 30 days before the reduction, for the verdicts real and
    /// no_saving.
    lowest_prior_price: Option<String>,
    /// Our own figure: against lowest_prior_price, for the verdict real.
    real_discount_percent: Option<f64>,
    /// When the fall began that real is measured from, or the price or announcement that is no_saving.
    #[schema(format = DateTime)]
    reduced_since: Option<String>,
    /// The end that is given for the price.
    #[schema(format = DateTime)]
    ends_at: Option<String>,
    brand: Option<String>,
    gtin: Option<String>,
    mpn: Option<String>,
    sku: Option<String>,
    /// The shop's id of the product with all its variants.
    group_id: Option<String>,
    #[schema(schema_with = conditions)]
    condition: Option<Condition>,
    /// In the shop's own words.
    shop_category: Option<String>,
}

impl From<Deal> for DealFields {
    fn from(deal: Deal) -> Self {
        let product = deal.product;
        Self {
            id: deal.id,
            product_id: deal.product_id,
            title: deal.title,
            url: deal.url,
            image_url: deal.image_url,
            shop: deal.shop,
            country: deal.country.map(String::from),
            category: deal.category,
            price: deal.price.to_string(),
            previous_price: deal.previous_price.map(|price| price.to_string()),
            is_from_price: deal.is_from_price,
            needs_voucher: deal.needs_voucher,
            only_for: deal.only_for,
            previous_price_kind: deal.previous_price_kind,
            stated_lowest_price: deal.stated_lowest_price.map(|price| price.to_string()),
            delivery_cost: deal.delivery_cost.map(|cost| cost.to_string()),
            currency: deal.currency.map(String::from),
            discount_percent: number(deal.discount_percent),
            origin: deal.origin,
            verdict: deal.verdict,
            lowest_prior_price: deal.lowest_prior_price.map(|price| price.to_string()),
            real_discount_percent: number(deal.real_discount_percent),
            reduced_since: deal.reduced_since.map(Utc::rfc3339),
            ends_at: deal.ends.map(Utc::rfc3339),
            brand: product.brand,
            gtin: product.gtin,
            mpn: product.mpn,
            sku: product.sku,
            group_id: product.group_id,
            condition: product.condition,
            shop_category: product.shop_category,
        }
    }
}

pub fn number(percent: Option<Decimal>) -> Option<f64> {
    percent?.to_f64()
}

/// The schema of a string that is one of `codes`, or null if that is among them.
pub fn one_of(codes: impl IntoIterator<Item: Serialize>, about: &str) -> Object {
    let codes: Vec<_> = codes.into_iter().map(|code| json!(code)).collect();
    let types = match codes.contains(&Value::Null) {
        true => SchemaType::from_iter([Type::String, Type::Null]),
        false => Type::String.into(),
    };
    ObjectBuilder::new()
        .schema_type(types)
        .enum_values(Some(codes))
        .description(Some(about))
        .build()
}

pub fn categories_or_null() -> Object {
    one_of(Category::ALL.iter().map(Some).chain([None]), "The site's own, the same for every shop.")
}

fn origins() -> Object {
    one_of(DealOrigin::ALL, "Whether the price was read from the shop or typed by a member.")
}

pub fn verdicts() -> Object {
    one_of(PriceVerdict::ALL, "What our own price history says about the reduction.")
}

fn previous_price_kinds() -> Object {
    let kinds = PreviousPriceKind::ALL.iter().map(Some).chain([None]);
    one_of(kinds, "Whether previous_price is the shop's own former price or a recommended one.")
}

pub fn conditions() -> Object {
    one_of(Condition::ALL.iter().map(Some).chain([None]), "As the shop states it.")
}
