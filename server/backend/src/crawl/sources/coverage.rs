//! How much of a shop its sources let us know.

use std::time::Duration;

use jiff::Timestamp;
use model::{
    crawl::{SourceKind, SourceState},
    shop::ShopCoverage,
};
use sea_orm::entity::prelude::*;

use super::{
    Source,
    row::{Column, Entity},
};
use crate::{
    catalogue::{self, PageSelection, PageSummary},
    crawl::queue::ROOT_KEY,
    platform::database::{Moment, sql},
};

const WEEK: Duration = Duration::from_hours(7 * 24);

const COUNTS: &str = "
    WITH own AS (SELECT id FROM sources WHERE coalesce(seller, domain) = $1),
    seen AS (
        SELECT product_id, max(at) AS at FROM (
            SELECT offers.product_id, seen_at AS at FROM pages JOIN offers ON page_id = pages.id
            WHERE pages.source_id IN (SELECT id FROM own)
            UNION ALL SELECT product_id, last_seen_at FROM offers
            WHERE page_id IS NULL AND source_id IN (SELECT id FROM own)
        ) AS sightings GROUP BY product_id)
    SELECT count(*), count(*) FILTER (WHERE at >= $2), count(deals.id),
        count(*) FILTER (WHERE verdict <> 'unknown')
    FROM seen LEFT JOIN deals ON deals.product_id = seen.product_id AND on_sale";

/// Of the shop of `source`, through all that shop's sources. It takes time in proportion to the shop.
pub(crate) async fn of_shop(
    connection: &impl ConnectionTrait,
    source: &Source,
    now: Timestamp,
) -> Result<ShopCoverage, DbErr> {
    let values = [source.shop().as_str().into(), Moment::from(now - WEEK).into()];
    let row = connection.query_one_raw(sql(connection, COUNTS, values)).await?;
    let counts = row.map(|row| row.try_get_many_by_index::<(i64, i64, i64, i64)>()).transpose()?;
    let [products, seen_this_week, deals, verified_deals] =
        <[i64; 4]>::from(counts.unwrap_or_default()).map(i64::unsigned_abs);
    Ok(ShopCoverage { products, seen_this_week, deals, verified_deals })
}

/// Whether all that is read of the shop shows a product only once it is reduced, and nothing more
/// has been proposed.
pub(crate) async fn has_only_sales(
    connection: &impl ConnectionTrait,
    source: &Source,
) -> Result<bool, DbErr> {
    let own = Entity::find().filter(Column::Domain.eq(source.domain.as_str()));
    let mut has_sale = false;
    for row in own.filter(Column::State.ne(SourceState::Retired)).all(connection).await? {
        if row.kind != SourceKind::Listing || row.seller.is_some() {
            return Ok(false);
        }
        let first =
            catalogue::known_pages(connection, row.id, PageSelection::Key(ROOT_KEY)).await?;
        for PageSummary { offers, announced, is_sale_page, .. } in
            first.values().map(|it| it.summary)
        {
            let is_sale = is_sale_page || offers > 0 && 10 * announced >= 9 * offers;
            if offers > 0 && !is_sale {
                return Ok(false);
            }
            has_sale |= is_sale;
        }
    }
    Ok(has_sale)
}
