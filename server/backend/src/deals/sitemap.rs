//! The listed deals in parts by id, so that a deal stays in its part and no part needs an offset.

use contract::slug::named_path;
use jiff::Timestamp;
use sea_orm::{QueryOrder, QuerySelect, Select, entity::prelude::*};

use crate::{
    deals::{listed, row, row::Column},
    platform::database::Database,
};

/// In four languages that stays under the 50,000 addresses that a sitemap may hold.
const IDS_PER_PART: i64 = 10_000;

pub(super) async fn parts(database: &Database, now: Timestamp) -> Result<Vec<u32>, DbErr> {
    let (mut parts, mut next) = (Vec::new(), 0);
    while let Some(id) = from(next, now).into_tuple::<i64>().one(database.pool()).await? {
        let Ok(part) = u32::try_from(id / IDS_PER_PART) else { break };
        parts.push(part);
        next = i64::from(part) + 1;
    }
    Ok(parts)
}

/// Paths below the language.
pub(super) async fn part(
    database: &Database,
    part: u32,
    now: Timestamp,
) -> Result<Vec<String>, DbErr> {
    let within = Column::Id.lt((i64::from(part) + 1) * IDS_PER_PART);
    let deals = from(part.into(), now).column(Column::Title).filter(within);
    let deals: Vec<(i64, String)> = deals.into_tuple().all(database.pool()).await?;
    Ok(deals.iter().map(|(id, title)| named_path("deals", *id, title)).collect())
}

fn from(part: i64, now: Timestamp) -> Select<row::Entity> {
    let ids = listed(now).select_only().column(Column::Id);
    ids.filter(Column::Id.gte(part * IDS_PER_PART)).order_by_asc(Column::Id)
}
