//! Reading the catalogue.

use std::collections::HashMap;

use model::{
    offer::{Condition, ProductDetails},
    price_history::{Evidence, PriceSpan, PriceValidity, RecordedPrice},
    product_address::ProductAddress,
};
use sea_orm::{QueryOrder, entity::prelude::*};
use serde::Deserialize;

use super::{batch::Batch, keys, loading, price, reduction};
use crate::platform::{
    database::{Moment, sql},
    json_rows,
};

/// What a deal shows of its product and its variant.
#[derive(Clone, Debug, Deserialize)]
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

/// By the id of each variant.
pub async fn facts(
    connection: &impl ConnectionTrait,
    variants: &[i64],
) -> Result<HashMap<i64, ProductFacts>, DbErr> {
    if variants.is_empty() {
        return Ok(HashMap::new());
    }
    let places: Vec<_> = (1..=variants.len()).map(|place| format!("${place}")).collect();
    let of_page = "CASE WHEN seen_at >= offers.last_seen_at THEN";
    let query = format!(
        "SELECT variants.id, brand, variants.gtin, variants.mpn, sku, group_id, variants.condition,
             category,
             max({of_page} seen_at ELSE coalesce(offers.last_seen_at, variants.since) END) AS last_seen_at,
             max({of_page} pages.expires_at ELSE offers.expires_at END) AS expires_at
         FROM variants JOIN products ON products.id = variants.product_id
         LEFT JOIN offers ON offers.product_id = products.id AND variant_id = variants.id
         LEFT JOIN pages ON pages.id = page_id
         WHERE variants.id IN ({}) GROUP BY variants.id, products.id",
        places.join(", ")
    );
    let query = sql(connection, &query, variants.iter().map(|id| (*id).into()));
    let columns =
        "id, brand, gtin, mpn, sku, group_id, condition, category, last_seen_at, expires_at";
    let facts: Vec<ProductFacts> = json_rows::all(connection, columns, query).await?;
    Ok(facts.into_iter().map(|facts| (facts.id, facts)).collect())
}

/// All that is kept of a variant's history, oldest first. It is given after its product.
async fn whole_history(
    connection: &impl ConnectionTrait,
    (product, variant): (i64, i64),
) -> Result<Vec<(price::Model, PriceSpan)>, DbErr> {
    let batch = Batch::load(connection, [product], Moment::MAX).await?;
    let Some(mut record) = batch.get(product).cloned() else { return Ok(Vec::new()) };
    record.note_reads();
    let lineage = Vec::from_iter(record.lineage(variant).map(|variant| variant.id));
    let past = loading::past_prices(connection, lineage, Moment::MIN).await?;
    let history = record.history(variant, &record.spans(&past));
    Ok(history.into_iter().map(|(row, span)| (row.clone(), span)).collect())
}

/// For staff: the variant's prices, struck or not, newest first.
pub async fn recorded_prices(
    connection: &impl ConnectionTrait,
    variant: (i64, i64),
) -> Result<Vec<RecordedPrice>, DbErr> {
    let recorded = |(row, span): (price::Model, PriceSpan)| RecordedPrice {
        id: row.id,
        span,
        validity: match row {
            price::Model { struck: true, .. } => PriceValidity::Struck,
            price::Model { doubted_by: Some(_), .. } => PriceValidity::Doubted,
            _ => PriceValidity::Counted,
        },
    };
    Ok(whole_history(connection, variant).await?.into_iter().rev().map(recorded).collect())
}

/// What the last verdict on a reduction rests on.
pub async fn evidence(
    connection: &impl ConnectionTrait,
    reduction: i64,
) -> Result<Option<Evidence>, DbErr> {
    let reduction = reduction::Entity::find_by_id(reduction).one(connection).await?;
    let last = reduction.and_then(|mut reduction| reduction.verdicts.0.pop());
    Ok(last.filter(|given| !given.is_withdrawn).and_then(|given| given.evidence))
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

/// How many products have a price that a change to the source has put in doubt.
pub async fn doubted_prices(
    connection: &impl ConnectionTrait,
    source_id: i64,
) -> Result<u64, DbErr> {
    let query =
        "SELECT count(DISTINCT product_id) FROM prices JOIN variants ON variants.id = variant_id
                 WHERE doubted_by = $1";
    let count = connection.query_one_raw(sql(connection, query, [source_id.into()])).await?;
    Ok(count.map_or(Ok(0), |count| count.try_get_by_index::<i64>(0))?.unsigned_abs())
}
