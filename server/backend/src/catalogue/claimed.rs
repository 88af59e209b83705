//! The product that a request for a correction is about, and what staff have corrected of it.

use model::price_history::VariantPrice;
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*};
use url::Url;

use super::{corrections::Corrections, keys, product, recorded_prices, variant};
use crate::platform::{
    database::{Moment, from_json, sql, to_json},
    digest::digest,
};

const VARIANTS_SHOWN: u64 = 20;

pub struct ClaimedProduct {
    pub id: i64,
    pub title: String,
    pub url: String,
    pub seller: String,
}

pub async fn at_address(
    connection: &impl ConnectionTrait,
    url: &Url,
) -> Result<Option<i64>, DbErr> {
    let names = [keys::offer_key(url.as_str()), keys::address_key(url)];
    let known = keys::Entity::find().filter(keys::Column::Key.is_in(names));
    Ok(known.one(connection).await?.map(|key| key.product_id))
}

/// The product that `id` leads to.
pub async fn product(
    connection: &impl ConnectionTrait,
    id: i64,
) -> Result<Option<ClaimedProduct>, DbErr> {
    let mut row = product::Entity::find_by_id(id).one(connection).await?;
    if let Some(whole) = row.as_ref().and_then(|row| row.merged_into) {
        row = product::Entity::find_by_id(whole).one(connection).await?;
    }
    Ok(row.map(|product::Model { id, title, url, seller, .. }| ClaimedProduct {
        id,
        title,
        url,
        seller,
    }))
}

/// Those of its first few variants, each with its variant's label.
pub async fn prices(
    connection: &impl ConnectionTrait,
    product: i64,
) -> Result<Vec<VariantPrice>, DbErr> {
    let variants = variant::Entity::find().filter(variant::Column::ProductId.eq(product));
    let variants = variants.order_by_asc(variant::Column::Id).limit(VARIANTS_SHOWN);
    let (mut prices, mut seen) = (Vec::new(), std::collections::HashSet::new());
    for variant in variants.all(connection).await? {
        let own = recorded_prices(connection, (product, variant.id)).await?.into_iter();
        prices.extend(own.filter(|it| seen.insert(it.id)).map(|it| (variant.label.clone(), it)));
    }
    Ok(prices)
}

/// Of the product's prices that were read by `read_by` and that staff have struck.
pub async fn strikes_digest(
    connection: &impl ConnectionTrait,
    product: i64,
    read_by: Moment,
) -> Result<String, DbErr> {
    let struck = "SELECT prices.id FROM prices JOIN variants ON variants.id = variant_id
        WHERE product_id = $1 AND struck AND prices.since <= $2 ORDER BY prices.id";
    let struck = sql(connection, struck, [product.into(), read_by.into()]);
    let struck = connection.query_all_raw(struck).await?;
    let struck: Vec<i64> =
        struck.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?;
    Ok(digest(&[&to_json(&struck)?]))
}

/// As text, what staff have put in place of a variant's misread values.
pub async fn corrections(connection: &impl ConnectionTrait, variant: i64) -> Result<String, DbErr> {
    let stored = variant::Entity::find_by_id(variant).select_only();
    let stored = stored.column(variant::Column::Corrections).into_tuple::<Option<String>>();
    let stored = stored.one(connection).await?.flatten();
    to_json(&stored.as_deref().map(from_json::<Corrections>).transpose()?.unwrap_or_default())
}
