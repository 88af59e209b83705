//! The products that search engines may index, in parts by id.

use jiff::Timestamp;
use model::{price_history::LEAST_KNOWN, price_summary::is_long_enough, time::Utc};
use sea_orm::{ConnectionTrait, DatabaseConnection, DbErr};

use super::showing::show_variants;
use crate::{
    catalogue::{OfferedProducts, VariantChoice},
    platform::database::{Moment, sql},
};

/// Each product's history is read, so a part is far smaller than the format allows. An index may name
/// 50,000 parts.
const IDS_PER_PART: i64 = 4_000;
const PRODUCTS_AT_ONCE: usize = 200;

pub(super) async fn parts(pool: &DatabaseConnection, now: Timestamp) -> Result<Vec<u32>, DbErr> {
    let (mut parts, mut next) = (Vec::new(), 0);
    while let Some(id) = old_enough(pool, next * IDS_PER_PART..i64::MAX, 1, now).await?.pop() {
        let Ok(part) = u32::try_from(id / IDS_PER_PART) else { break };
        parts.push(part);
        next = i64::from(part) + 1;
    }
    Ok(parts)
}

/// Paths below the language.
pub(super) async fn part(
    pool: &DatabaseConnection,
    part: u32,
    now: Timestamp,
) -> Result<Vec<String>, DbErr> {
    let first = i64::from(part) * IDS_PER_PART;
    let ids = old_enough(pool, first..first + IDS_PER_PART, IDS_PER_PART, now).await?;
    let mut paths = Vec::new();
    for ids in ids.chunks(PRODUCTS_AT_ONCE) {
        let offered = OfferedProducts::load(pool, ids, now.into()).await?;
        let best =
            Vec::from_iter(ids.iter().filter_map(|id| offered.variant(*id, VariantChoice::Best)));
        let shown = show_variants(pool, best, now).await?;
        let variants =
            Vec::from_iter(shown.iter().map(|it| (it.product.id, it.product.variant_id)));
        let histories = offered.histories(pool, &variants).await?;
        for product in shown.iter().map(|shown| &shown.product) {
            let history = histories.get(&product.variant_id);
            paths.extend(history.filter(|it| is_long_enough(it)).map(|_| product.path()));
        }
    }
    Ok(paths)
}

/// Those among `ids` that were first seen long enough ago to have the history.
async fn old_enough(
    pool: &DatabaseConnection,
    ids: std::ops::Range<i64>,
    limit: i64,
    now: Timestamp,
) -> Result<Vec<i64>, DbErr> {
    // Both its first day and today may be known.
    let before = Moment::from(Utc::start_of_day(Utc::from(now - LEAST_KNOWN).day() + 2));
    let query = format!(
        "SELECT id FROM products WHERE id >= $1 AND id < $2 AND merged_into IS NULL
         AND first_seen_at < $3 ORDER BY id LIMIT {limit}"
    );
    let values = [ids.start.into(), ids.end.into(), before.into()];
    let rows = pool.query_all_raw(sql(pool, &query, values)).await?;
    rows.iter().map(|row| row.try_get_by_index(0)).collect()
}
