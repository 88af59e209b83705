//! What a shop's owner sees of the catalogue, and what a correction of theirs is about.

use contract::{crawl::ReadOutcome, money::from_thousandths, offer::Offer};
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*};
use service::owners::OwnProduct;
use url::Url;

use super::{corrections::Corrections, keys, page, variant};
use crate::platform::database::{Moment, from_json, sql, to_json};

const PRODUCTS: &str = "
    SELECT id, title, url,
        (SELECT price FROM offers WHERE product_id = products.id ORDER BY price, id LIMIT 1),
        (SELECT currency FROM offers WHERE product_id = products.id ORDER BY price, id LIMIT 1)
    FROM products WHERE seller = $1 AND merged_into IS NULL AND id < $2 AND shop_id IN (
        SELECT id FROM shops WHERE domain = $1
            OR domain IN (SELECT domain FROM sources WHERE seller = $1))
    ORDER BY id DESC LIMIT $3";

/// Up to `limit` products of the registrable domain `seller` with their ids, newest first.
pub async fn products_sold_by(
    connection: &impl ConnectionTrait,
    seller: &str,
    before: Option<i64>,
    limit: u32,
) -> Result<Vec<(i64, OwnProduct)>, DbErr> {
    let values = [seller.into(), before.unwrap_or(i64::MAX).into(), i64::from(limit).into()];
    let product = |row: &sea_orm::QueryResult| {
        let (id, title, url, price, currency): (i64, String, String, Option<i64>, Option<String>) =
            row.try_get_many_by_index()?;
        let currency = currency.and_then(|code| code.parse().ok());
        let price = price.map(|price| (from_thousandths(price), currency));
        Ok((id, OwnProduct { title, url, price }))
    };
    connection.query_all_raw(sql(connection, PRODUCTS, values)).await?.iter().map(product).collect()
}

/// Up to `limit` addresses of these sources: pages that were not read in full, and offers that
/// lacked a title or a price.
pub async fn unread_addresses(
    connection: &impl ConnectionTrait,
    sources: Vec<i64>,
    limit: u32,
) -> Result<Vec<(String, Option<ReadOutcome>)>, DbErr> {
    let pages = page::Entity::find()
        .filter(page::Column::SourceId.is_in(sources))
        .filter(Expr::cust("flaw IS NOT NULL OR incomplete_offers <> '[]'"))
        .order_by_desc(page::Column::SeenAt)
        .limit(u64::from(limit));
    let mut unread = Vec::new();
    for page in pages.all(connection).await? {
        unread.extend(page.url.filter(|_| page.flaw.is_some()).map(|url| (url, page.flaw)));
        let offers: Vec<Offer> = from_json(&page.incomplete_offers)?;
        unread.extend(offers.into_iter().filter_map(|offer| Some((offer.url?.into(), None))));
    }
    unread.truncate(limit as usize);
    Ok(unread)
}

pub async fn product_by_address(
    connection: &impl ConnectionTrait,
    url: &Url,
) -> Result<Option<i64>, DbErr> {
    let names = [keys::offer_key(url.as_str()), keys::address_key(url)];
    let known = keys::Entity::find().filter(keys::Column::Key.is_in(names));
    Ok(known.one(connection).await?.map(|key| key.product_id))
}

/// As text, what staff have corrected of a variant, and which of its prices up to `read_by` they
/// have struck.
pub async fn staff_corrections(
    connection: &impl ConnectionTrait,
    variant: i64,
    read_by: Moment,
) -> Result<String, DbErr> {
    let stored = variant::Entity::find_by_id(variant).select_only();
    let stored = stored.column(variant::Column::Corrections).into_tuple::<Option<String>>();
    let stored = stored.one(connection).await?.flatten();
    let corrections: Corrections =
        stored.as_deref().map(from_json).transpose()?.unwrap_or_default();
    let struck = "SELECT id FROM prices WHERE struck AND since <= $2 AND variant_id IN (
        SELECT id FROM variants WHERE product_id = (SELECT product_id FROM variants WHERE id = $1))
        ORDER BY id";
    let struck = sql(connection, struck, [variant.into(), read_by.into()]);
    let struck = connection.query_all_raw(struck).await?;
    let struck: Vec<i64> =
        struck.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?;
    to_json(&(corrections, struck))
}
