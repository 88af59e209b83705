//! The API's routes for products, and what they answer.

use axum::{
    extract::{Path, RawQuery, State},
    response::Response,
};
use contract::{
    detail::{ProductDetail, PublishedReduction},
    field_error::FieldError,
    product::{self, Stock},
    search::Search,
};
use model::{
    category::Category, language::Language, offer::Condition, price_history::PriceVerdict,
    price_summary::PriceSummary,
};
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::{ToSchema, openapi::Object};

use super::{
    answer, limit, next_address, optional,
    types::{OtherShop, PriceSpan, Refusal},
};
use crate::{
    deal_fields::{categories_or_null, conditions, one_of, verdicts},
    web::SharedSite,
};

pub const PATH: &str = "/api/v1/products";

/// The products that match, reduced or not. A page may be short and still have a next one.
#[utoipa::path(get, path = "/api/v1/products", operation_id = "findProducts", tag = "products",
    params(
        ("q" = Option<String>, Query, description = "Words, a barcode, or a product's address, also within a sentence. Without it, the newest products."),
        ("shop" = Option<String>, Query, description = "A domain or an address of the shop."),
        ("country" = Option<String>, Query, description = "ISO 3166 alpha-2. FR,unknown adds the shops of no known country."),
        ("category" = Option<String>, Query, description = "A slug from /api/v1/categories."),
        ("after" = Option<String>, Query, description = "A place in the list. Take it from next."),
        ("limit" = Option<u32>, Query, minimum = 1, maximum = 200, description = "By default 60."),
    ),
    responses(
        (status = 200, description = "The page.", body = Products),
        (status = 422, description = "A parameter is not valid.", body = Refusal),
        (status = 503, description = "The site is too busy, or the database cannot be reached.", body = Refusal),
    )
)]
pub async fn products(State(site): State<SharedSite>, RawQuery(query): RawQuery) -> Response {
    let query = query.unwrap_or_default();
    answer(async {
        let ((search, after), limit) = (Search::parse(&query, Language::En)?, limit(&query)?);
        let page = site.back_end.products.look_up(&search, after, limit).await?;
        Ok(Some(Products {
            products: page.products.into_iter().map(Into::into).collect(),
            next: page.next.map(|next| next_address(&site, &search.at(PATH, Some(&next)), limit)),
            corrected_q: page.corrected,
        }))
    })
    .await
}

/// One product. The id of a product that was merged gives the product that it became.
#[utoipa::path(get, path = "/api/v1/products/{id}", operation_id = "getProduct", tag = "products",
    params(
        ("id" = i64, Path),
        ("variant" = Option<i64>, Query, description = "A variant_id. By default, the variant that stands for the product."),
    ),
    responses(
        (status = 200, description = "The product.", body = ProductWithHistory),
        (status = 404, description = "There is no such product, or it may not be shown.", body = Refusal),
        (status = 422, description = "A parameter is not valid.", body = Refusal),
        (status = 503, description = "The site is too busy, or the database cannot be reached.", body = Refusal),
    )
)]
pub async fn product(
    State(site): State<SharedSite>,
    Path(id): Path<String>,
    RawQuery(query): RawQuery,
) -> Response {
    let query = query.unwrap_or_default();
    answer(async {
        let variant = optional(&query, "variant", FieldError::UnknownValue, |it| it.parse().ok())?;
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(site.back_end.products.product(id, variant).await?.map(ProductWithHistory::from))
    })
    .await
}

#[derive(Serialize, ToSchema)]
pub struct Products {
    products: Vec<Product>,
    /// The next page's address. Null on the last.
    next: Option<String>,
    /// The words that were searched instead of q, which has a typo and finds nothing.
    corrected_q: Option<String>,
}

/// A product in one of its variants.
#[derive(Serialize, ToSchema)]
pub struct Product {
    /// A deal's product_id. The product's page is /{language}/products/{id}.
    id: i64,
    variant_id: i64,
    /// The variant's size or colour, if the product has several.
    label: Option<String>,
    /// Plain text from the shop. Escape it before showing it.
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
    #[schema(schema_with = availabilities)]
    availability: Stock,
    /// An exact decimal, such as 34.90. Null unless it is in stock.
    price: Option<String>,
    /// Whether price is the low end of a range.
    is_from_price: bool,
    /// ISO 4217.
    currency: Option<String>,
    /// The price of one unit, where the pack's size is known.
    unit_price: Option<String>,
    /// kg or l.
    unit: Option<String>,
    /// For one item, where the shop states it.
    delivery_cost: Option<String>,
    brand: Option<String>,
    gtin: Option<String>,
    mpn: Option<String>,
    #[schema(schema_with = conditions)]
    condition: Option<Condition>,
    /// Null unless a deal lists it at this price.
    deal_id: Option<i64>,
    #[schema(format = DateTime)]
    last_seen_at: String,
}

fn availabilities() -> Object {
    one_of(
        Stock::ALL,
        "As of last_seen_at. Unknown if it has left the shop's pages, or we are checking its price.",
    )
}

fn text(amount: Option<Decimal>) -> Option<String> {
    amount.map(|amount| amount.to_string())
}

impl From<product::Product> for Product {
    fn from(product: product::Product) -> Self {
        let unit_price = product.unit_price().map(|it| model::money::padded(it, product.currency));
        Self {
            id: product.id,
            variant_id: product.variant_id,
            label: product.label,
            title: product.title,
            url: product.url,
            image_url: product.image_url,
            shop: product.shop,
            country: product.country.map(String::from),
            category: product.category,
            availability: product.stock,
            price: text(product.price),
            is_from_price: product.is_from_price,
            currency: product.currency.map(String::from),
            unit_price: text(unit_price),
            unit: unit_price.and(product.pack.size).map(|size| size.unit.thousand().into()),
            delivery_cost: text(product.delivery_cost),
            brand: product.details.brand,
            gtin: product.details.gtin,
            mpn: product.details.mpn,
            condition: product.details.condition,
            deal_id: product.deal,
            last_seen_at: product.last_seen.rfc3339(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct ProductWithHistory {
    #[serde(flatten)]
    product: Product,
    /// The lowest in price_history.
    lowest_price: Option<String>,
    /// The median of the last 90 days, without a new low's first 60 days. Null unless a price is
    /// known on 14 of them.
    usual_price: Option<String>,
    /// Up to 400 spans of this variant, oldest first. Between two spans that do not meet, no price
    /// is known.
    price_history: Vec<PriceSpan>,
    /// Up to 250. Empty unless the product has several.
    variants: Vec<Product>,
    /// Up to 30 that were deals, newest first.
    reductions: Vec<Reduction>,
    /// Up to 30 that sell the same product now. Cheapest first, beginning with those in its currency.
    other_shops: Vec<OtherShop>,
}

impl From<ProductDetail> for ProductWithHistory {
    fn from(detail: ProductDetail) -> Self {
        let summary = PriceSummary::of(&detail.history);
        Self {
            product: detail.product.into(),
            lowest_price: text(summary.map(|summary| summary.lowest.price)),
            usual_price: text(summary.and_then(|summary| summary.usual)),
            price_history: detail.history.into_iter().map(Into::into).collect(),
            variants: detail.variants.into_iter().map(Into::into).collect(),
            reductions: detail.reductions.into_iter().map(Into::into).collect(),
            other_shops: detail.other_shops.into_iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Reduction {
    deal_id: i64,
    #[schema(format = DateTime)]
    began_at: String,
    /// Null while it is on.
    #[schema(format = DateTime)]
    ended_at: Option<String>,
    /// Its last.
    price: String,
    currency: Option<String>,
    #[schema(schema_with = verdicts)]
    verdict: PriceVerdict,
}

impl From<PublishedReduction> for Reduction {
    fn from(reduction: PublishedReduction) -> Self {
        Self {
            deal_id: reduction.deal,
            began_at: reduction.began.rfc3339(),
            ended_at: reduction.ended.map(|time| time.rfc3339()),
            price: reduction.price.to_string(),
            currency: reduction.currency.map(String::from),
            verdict: reduction.verdict,
        }
    }
}
