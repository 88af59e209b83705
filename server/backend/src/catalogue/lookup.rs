//! Reading the catalogue.

use std::collections::HashMap;

use contract::{deal::ProductDetails, offer::Condition, price_history::PriceSpan};
use sea_orm::{FromQueryResult, QueryOrder, QuerySelect, entity::prelude::*};
use service::staff::{PriceStanding, ProductAddress, RecordedPrice};

use super::{batch::Batch, keys, price};
use crate::platform::database::{Moment, sql};

/// What a deal shows of its product.
#[derive(Clone, Debug, FromQueryResult)]
pub struct ProductFacts {
    id: i64,
    brand: Option<String>,
    gtin: Option<String>,
    mpn: Option<String>,
    sku: Option<String>,
    group_id: Option<String>,
    condition: Option<Condition>,
    category: Option<String>,
    pub last_seen_at: Moment,
    /// When the last of its offers has gone unseen too long.
    pub expires_at: Option<Moment>,
}

impl From<ProductFacts> for ProductDetails {
    fn from(facts: ProductFacts) -> Self {
        let ProductFacts { brand, gtin, mpn, sku, group_id, condition, category, .. } = facts;
        Self { brand, gtin, mpn, sku, group_id, condition, shop_category: category }
    }
}

pub async fn facts(
    connection: &impl ConnectionTrait,
    ids: &[i64],
) -> Result<HashMap<i64, ProductFacts>, DbErr> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let places: Vec<_> = (1..=ids.len()).map(|place| format!("${place}")).collect();
    let query = format!(
        "SELECT products.id, brand, gtin, mpn, sku, group_id, condition, category,
             max(coalesce(seen_at, offers.last_seen_at, products.last_seen_at)) AS last_seen_at,
             max(coalesce(pages.expires_at, offers.expires_at)) AS expires_at
         FROM products
         LEFT JOIN offers ON product_id = products.id LEFT JOIN pages ON pages.id = page_id
         WHERE products.id IN ({}) GROUP BY products.id",
        places.join(", ")
    );
    let facts =
        ProductFacts::find_by_statement(sql(connection, &query, ids.iter().map(|id| (*id).into())));
    Ok(facts.all(connection).await?.into_iter().map(|facts| (facts.id, facts)).collect())
}

/// Oldest first and in the present currency, also from before the product was ever discounted.
pub async fn price_history(
    connection: &impl ConnectionTrait,
    product: i64,
) -> Result<Vec<PriceSpan>, DbErr> {
    let batch = Batch::load(connection, [product], Moment::MAX).await?;
    Ok(batch.get(product).map(|record| record.history()).unwrap_or_default())
}

/// For staff: the standing variant's spans in every currency, struck or not, newest first.
pub async fn recorded_prices(
    connection: &impl ConnectionTrait,
    product: i64,
) -> Result<Vec<RecordedPrice>, DbErr> {
    let batch = Batch::load(connection, [product], Moment::MAX).await?;
    let Some(record) = batch.get(product) else { return Ok(Vec::new()) };
    let recorded = |price: &price::Model| RecordedPrice {
        id: price.id,
        span: price.span(record.row.last_seen_at),
        standing: match price {
            price::Model { struck: true, .. } => PriceStanding::Struck,
            price::Model { doubted_by: Some(_), .. } => PriceStanding::Doubted,
            _ => PriceStanding::Counted,
        },
    };
    Ok(record.own_prices().rev().map(recorded).collect())
}

/// Each address that a product was seen at.
pub async fn addresses(
    connection: &impl ConnectionTrait,
    product: i64,
) -> Result<Vec<ProductAddress>, DbErr> {
    let keys = keys::Entity::find()
        .filter(keys::Column::ProductId.eq(product))
        .order_by_asc(keys::Column::Url);
    let keys = keys.all(connection).await?.into_iter();
    let mut urls: Vec<String> = keys.filter_map(|key| key.url).collect();
    urls.dedup();
    Ok(urls.into_iter().map(|url| ProductAddress { key: keys::offer_key(&url), url }).collect())
}

/// Whether the shop's sources have a product at `url`, or many at addresses of the same shape.
pub async fn is_product_address(
    connection: &impl ConnectionTrait,
    shop: &str,
    url: &url::Url,
) -> Result<bool, DbErr> {
    let known = keys::Entity::find().filter(keys::Column::Key.eq(keys::address_key(url)));
    if known.one(connection).await?.is_some() {
        return Ok(true);
    }
    let sample = "SELECT url FROM products WHERE shop_id = (SELECT id FROM shops WHERE domain = $1) LIMIT 50";
    let sample = connection.query_all_raw(sql(connection, sample, [shop.into()])).await?;
    // A folder such as `/products/`. The root is where captchas and consent pages are too.
    let folder = |url: &url::Url| {
        let (folder, _) = url.path().trim_end_matches('/').rsplit_once('/')?;
        let folder = url.join(&format!("{folder}/")).ok()?;
        (!contract::product_address::is_front_page(&folder)).then(|| folder.path().to_owned())
    };
    let is_alike = |row: &sea_orm::QueryResult| {
        let other = row.try_get_by_index::<String>(0).ok().and_then(|url| url.parse().ok());
        folder(url).is_some() && other.as_ref().and_then(folder) == folder(url)
    };
    Ok(sample.iter().any(is_alike))
}

/// How many products have a price that a change to the source has put in doubt.
pub async fn doubted_prices(
    connection: &impl ConnectionTrait,
    source_id: i64,
) -> Result<u64, DbErr> {
    let doubted = price::Entity::find().filter(price::Column::DoubtedBy.eq(source_id));
    doubted.select_only().column(price::Column::ProductId).distinct().count(connection).await
}
