//! Questions about a source's queue as a whole.

use std::collections::{HashMap, HashSet};

use sea_orm::{ConnectionTrait, DbErr, FromQueryResult};
use url::Url;

use super::{ENTRIES_AT_ONCE, QueueEntry};
use crate::{
    catalogue::{self, PageRole},
    platform::database::{Moment, sql},
};

/// Each is a number of pages.
#[derive(Clone, Copy, Debug, Default, FromQueryResult)]
pub struct QueueSize {
    pub all: i64,
    /// Those that it takes to see every product once.
    pub productive: i64,
    /// Those that begin a section.
    pub sections: i64,
    pub unread_sections: i64,
    /// Those with products, of a section that is neither the home page nor a sale.
    pub categories: i64,
    /// Productive ones that were due when the read began, and still are.
    pub overdue: i64,
    /// Those that a pass must still get before it is whole.
    pub awaited: i64,
}

/// As of a read that `began`, in a pass that has the reads from `pass_read_id` on.
pub async fn size(
    connection: &impl ConnectionTrait,
    source_id: i64,
    began: Moment,
    pass_read_id: i64,
) -> Result<QueueSize, DbErr> {
    let query = r#"SELECT count(*) AS "all",
        count(*) FILTER (WHERE idle_reads = 0 AND (role = 'list' OR due_at IS NOT NULL)) AS productive,
        count(*) FILTER (WHERE role = 'list' AND due_at IS NOT NULL) AS sections,
        count(*) FILTER (WHERE role = 'list' AND due_at IS NOT NULL AND read_id = 0 AND idle_reads = 0)
            AS unread_sections,
        count(*) FILTER (WHERE role = 'list' AND section <> '' AND due_at IS NOT NULL AND NOT is_sale
            AND idle_reads = 0) AS categories,
        count(*) FILTER (WHERE due_at <= $2 AND idle_reads = 0) AS overdue,
        count(*) FILTER (WHERE idle_reads = 0 AND (due_at IS NOT NULL AND read_id = 0
            OR role = 'list' AND expires_at > $2 AND (read_id < $3 OR read_error IS NOT NULL))) AS awaited
        FROM pages WHERE source_id = $1"#;
    let query = sql(connection, query, [source_id.into(), began.into(), pass_read_id.into()]);
    Ok(QueueSize::find_by_statement(query).one(connection).await?.unwrap_or_default())
}

/// How many products are on the source's pages.
pub async fn count_products(
    connection: &impl ConnectionTrait,
    source_id: i64,
) -> Result<usize, DbErr> {
    let query =
        "SELECT count(DISTINCT offers.product_id) FROM pages JOIN offers ON page_id = pages.id
                 WHERE pages.source_id = $1";
    let row = connection.query_one_raw(sql(connection, query, [source_id.into()])).await?;
    Ok(row.map_or(Ok(0), |row| row.try_get_by_index::<i64>(0))?.unsigned_abs() as usize)
}

/// Whether any of these products is on no other list of the source that is read at least as often
/// as `entry`.
pub async fn has_own_product(
    connection: &impl ConnectionTrait,
    source_id: i64,
    entry: &QueueEntry,
    products: &HashSet<i64>,
) -> Result<bool, DbErr> {
    // A home page shows other products every day, so it stands in for no section.
    let is_list = entry.role == PageRole::List;
    for products in Vec::from_iter(products.iter().map(i64::to_string)).chunks(ENTRIES_AT_ONCE) {
        // Whether a list is a sale is said by its first page.
        let query = format!(
            "SELECT count(DISTINCT offers.product_id) FROM offers
             CROSS JOIN pages AS list CROSS JOIN pages AS first
             WHERE offers.product_id IN ({}) AND list.id = offers.page_id AND list.source_id = $1
               AND list.role = 'list' AND NOT ($4 AND list.section IN ($2, '')) AND list.read_error IS NULL
               AND (outdated_at IS NULL OR outdated_at <= list.seen_at)
               AND first.source_id = $1 AND first.key = list.section || '1' AND first.is_sale = $3",
            products.join(",")
        );
        let values =
            [source_id.into(), entry.section.as_str().into(), entry.is_sale.into(), is_list.into()];
        let row = connection.query_one_raw(sql(connection, &query, values)).await?;
        if row.map_or(Ok(0), |row| row.try_get_by_index::<i64>(0))? < products.len() as i64 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Like [`has_own_product`], for the products at these addresses. One that is not known is new.
pub async fn has_own_address<'a>(
    connection: &impl ConnectionTrait,
    source_id: i64,
    entry: &QueueEntry,
    addresses: impl Iterator<Item = &'a Url>,
) -> Result<bool, DbErr> {
    let keys = Vec::from_iter(HashSet::<String>::from_iter(addresses.map(catalogue::address_key)));
    let mut products = HashMap::<String, i64>::new();
    for keys in keys.chunks(ENTRIES_AT_ONCE) {
        let places = Vec::from_iter((1..=keys.len()).map(|place| format!("${place}"))).join(",");
        let query = format!(
            "SELECT key, max(product_id) FROM product_keys WHERE key IN ({places}) GROUP BY key"
        );
        let query = sql(connection, &query, keys.iter().map(Into::into));
        for row in connection.query_all_raw(query).await? {
            products.extend([row.try_get_many_by_index::<(String, i64)>()?]);
        }
    }
    if products.len() < keys.len() {
        return Ok(true);
    }
    has_own_product(connection, source_id, entry, &products.into_values().collect()).await
}

/// The addresses of the first few sections that have products of their own.
pub async fn sections(
    connection: &impl ConnectionTrait,
    source_id: i64,
    limit: u32,
) -> Result<Vec<String>, DbErr> {
    let query = format!(
        "SELECT url FROM pages WHERE source_id = $1 AND role = 'list' AND section <> '' AND depth > 0
         AND key = section || '1' AND read_id > 0 AND idle_reads = 0 ORDER BY url LIMIT {limit}"
    );
    let rows = connection.query_all_raw(sql(connection, &query, [source_id.into()])).await?;
    rows.iter().map(|row| row.try_get_by_index(0)).collect()
}
