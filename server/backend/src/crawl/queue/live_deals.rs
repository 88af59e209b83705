//! The live deals whose product pages a read should ask for, and what those pages have said.

use std::collections::HashSet;

use sea_orm::{ConnectionTrait, DbErr, FromQueryResult};

use crate::platform::database::sql;

/// A condition on a row of `pages`: it is of a list that has a live deal.
pub(super) const IS_IN_SECTION: &str = "role = 'list' AND idle_reads = 0 AND EXISTS (
    SELECT 1 FROM pages AS list JOIN offers ON page_id = list.id
    JOIN deals ON deals.product_id = offers.product_id AND on_sale
    WHERE list.source_id = pages.source_id AND list.role = 'list' AND list.section = pages.section)";

/// A condition on a row of `pages`: it was asked for because of a deal that has since ended.
pub const IS_OF_ENDED_DEAL: &str = "asked_product IS NOT NULL AND due_at IS NULL AND NOT EXISTS (
    SELECT 1 FROM deals WHERE deals.product_id = asked_product AND on_sale)";

/// What the source last said of a live deal. Amounts are in thousandths.
#[derive(Clone, Debug, FromQueryResult)]
pub struct LiveDeal {
    pub product_id: i64,
    pub variant_id: i64,
    /// The list's name for the variant, if it has one.
    pub variant: String,
    pub url: String,
    pub price: i64,
    pub previous_price: Option<i64>,
    pub currency: Option<String>,
    /// Of its own page, if the queue has that with its offer.
    pub page_url: Option<String>,
}

const COLUMNS: &str =
    "offers.product_id, offers.variant_id, offers.variant, offers.url, offers.price,
    offers.previous_price, offers.currency";
const ITS_DEAL: &str = "JOIN deals ON deals.product_id = offers.product_id AND on_sale";
/// The query gives a row for each variant and page, and this many rows are enough for one product.
const ROWS_TO_A_DEAL: u32 = 20;

/// Those that the reads from `read_id` on have not seen, and that have left a list or are on none.
/// The longest unseen come first.
pub async fn unlisted(
    connection: &impl ConnectionTrait,
    source_id: i64,
    read_id: i64,
    limit: u32,
) -> Result<Vec<LiveDeal>, DbErr> {
    let has_no_page = |condition: &str| {
        format!(
            "NOT EXISTS (SELECT 1 FROM offers AS other JOIN pages AS its ON its.id = other.page_id
             WHERE other.product_id = offers.product_id AND its.source_id = $1 AND {condition})"
        )
    };
    let query = format!(
        "SELECT {COLUMNS}, pages.url AS page_url, seen_at FROM pages JOIN offers ON page_id = pages.id {ITS_DEAL}
         WHERE pages.source_id = $1 AND role = 'product' AND read_id < $2 AND {}
         UNION ALL SELECT {COLUMNS}, NULL, offers.last_seen_at FROM offers {ITS_DEAL}
         WHERE page_id IS NULL AND offers.source_id = $1 AND {}
         ORDER BY seen_at LIMIT {}",
        has_no_page("its.role <> 'product'"),
        has_no_page("its.read_id >= $2"),
        limit * ROWS_TO_A_DEAL
    );
    first_of_each(connection, &query, [source_id, read_id], limit).await
}

/// Those whose cards the read has seen, and whose own pages have not yet borne out that price.
pub async fn unchecked(
    connection: &impl ConnectionTrait,
    source_id: i64,
    read_id: i64,
    limit: u32,
) -> Result<Vec<LiveDeal>, DbErr> {
    let query = format!(
        "SELECT {COLUMNS}, own.url AS page_url FROM pages JOIN offers ON page_id = pages.id {ITS_DEAL}
         LEFT JOIN pages AS own ON own.source_id = $1 AND own.asked_product = offers.product_id
         WHERE pages.source_id = $1 AND pages.role = 'list' AND pages.read_id = $2
           AND deals.variant_id = offers.variant_id AND deals.price = offers.price
           AND (own.id IS NULL OR own.read_id < $2
               AND (own.disagrees OR own.card_price IS NULL OR own.card_price <> offers.price))
         ORDER BY coalesce(own.read_id, 0), deals.id DESC, offers.id LIMIT {}",
        limit * ROWS_TO_A_DEAL
    );
    first_of_each(connection, &query, [source_id, read_id], limit).await
}

async fn first_of_each(
    connection: &impl ConnectionTrait,
    query: &str,
    values: [i64; 2],
    limit: u32,
) -> Result<Vec<LiveDeal>, DbErr> {
    let query = sql(connection, query, values.map(Into::into));
    let (mut deals, mut seen) =
        (LiveDeal::find_by_statement(query).all(connection).await?, HashSet::new());
    deals.retain(|deal| seen.insert(deal.product_id));
    deals.truncate(limit as usize);
    Ok(deals)
}

/// Of the cards that were held against their pages, how many were compared and how many disagree.
pub async fn count_checks(
    connection: &impl ConnectionTrait,
    source_id: i64,
) -> Result<(i64, i64), DbErr> {
    let query = "SELECT count(disagrees), count(*) FILTER (WHERE disagrees)
        FROM pages WHERE source_id = $1 AND asked_product IS NOT NULL";
    let row = connection.query_one_raw(sql(connection, query, [source_id.into()])).await?;
    row.map_or(Ok((0, 0)), |row| row.try_get_many_by_index())
}
