//! The deals that have come, changed or gone, for programs that keep a copy.

use contract::deal::{DealChange, DealCursor, DealPage};
use jiff::Timestamp;
use sea_orm::{ConnectionTrait, DbErr};

use super::presenting::listed_deals;
use crate::platform::database::{Database, sql};

/// Spelled as in the index `deals_by_update`.
const UPDATED: &str = "(CASE WHEN updated_at > published_at THEN updated_at ELSE published_at END)";

pub(super) async fn after(
    database: &Database,
    after: DealCursor,
    limit: u32,
    now: Timestamp,
) -> Result<DealPage<DealChange>, DbErr> {
    let pool = database.pool();
    let text = format!(
        "SELECT id, {UPDATED}, merged_into FROM deals
         WHERE published_at IS NOT NULL AND {UPDATED} >= $1 AND ({UPDATED} > $1 OR id > $2)
         ORDER BY {UPDATED}, id LIMIT {}",
        limit + 1
    );
    let rows = pool.query_all_raw(sql(pool, &text, [after.rank.into(), after.id.into()])).await?;
    let changed = rows.iter().take(limit as usize).map(|row| row.try_get_many_by_index());
    let changed: Vec<(i64, i64, Option<i64>)> = changed.collect::<Result<_, _>>()?;
    let last = changed.last().filter(|_| rows.len() > changed.len());
    let next = last.map(|&(id, rank, _)| DealCursor { rank, id, state: Vec::new() });
    let ids: Vec<_> = changed.iter().map(|(id, ..)| *id).collect();
    let mut listed = listed_deals(database, &ids, now).await?;
    let change = |(id, at, merged_into)| {
        let at = Timestamp::from_microsecond(at).unwrap_or(now).into();
        DealChange { id, at, listed: listed.remove(&id), merged_into }
    };
    let deals = changed.into_iter().map(change).collect();
    Ok(DealPage { deals, next, ..DealPage::default() })
}
