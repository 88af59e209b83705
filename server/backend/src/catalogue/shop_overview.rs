//! What a shop's owner sees of the catalogue.

use model::{crawl::ReadOutcome, money::from_thousandths, offer::Offer, shop::ShopProduct};
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*};

use super::page;
use crate::platform::database::{from_json, sql};

const PRODUCTS: &str = "
    SELECT id, title, url,
        (SELECT price FROM offers WHERE product_id = products.id ORDER BY price, id LIMIT 1),
        (SELECT currency FROM offers WHERE product_id = products.id ORDER BY price, id LIMIT 1)
    FROM products WHERE seller = $1 AND merged_into IS NULL AND id < $2 AND shop_id IN (
        SELECT id FROM shops WHERE domain = $1
            OR domain IN (SELECT domain FROM sources WHERE seller = $1))
    ORDER BY id DESC LIMIT $3";

/// Up to `limit` products of the registrable domain `seller`, newest first.
pub async fn products_sold_by(
    connection: &impl ConnectionTrait,
    seller: &str,
    before: Option<i64>,
    limit: u32,
) -> Result<Vec<ShopProduct>, DbErr> {
    let values = [seller.into(), before.unwrap_or(i64::MAX).into(), i64::from(limit).into()];
    let product = |row: &sea_orm::QueryResult| {
        let (id, title, url, price, currency): (i64, String, String, Option<i64>, Option<String>) =
            row.try_get_many_by_index()?;
        let currency = currency.and_then(|code| code.parse().ok());
        let price = price.map(|price| (from_thousandths(price), currency));
        Ok(ShopProduct { id, title, url, price })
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
        .filter(Expr::cust("read_error IS NOT NULL OR incomplete_offers <> '[]'"))
        .order_by_desc(page::Column::SeenAt)
        .limit(u64::from(limit));
    let mut unread = Vec::new();
    for page in pages.all(connection).await? {
        unread.extend(
            page.url.filter(|_| page.read_error.is_some()).map(|url| (url, page.read_error)),
        );
        let offers: Vec<Offer> = from_json(&page.incomplete_offers)?;
        unread.extend(offers.into_iter().filter_map(|offer| Some((offer.url?.into(), None))));
    }
    unread.truncate(limit as usize);
    Ok(unread)
}
