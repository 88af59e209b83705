//! What a deal's own page shows.

use contract::{
    deal::{DealDetail, Review},
    prior_price::PriorPrice,
};
use jiff::Timestamp;
use sea_orm::{Select, entity::prelude::*};

use crate::{
    deals::{is_absurd, present, price_history, row, row::Column, votes},
    platform::database::Database,
};

/// More steps than a chart has room for.
const CHARTED_PRICES: usize = 200;

/// Those of `ids` that were published and that neither staff nor their shop have withdrawn.
pub(crate) fn with_a_page(ids: &[i64]) -> Select<row::Entity> {
    row::Entity::find()
        .filter(Column::Id.is_in(ids.iter().copied()))
        .filter(Column::PublishedAt.is_not_null())
        .filter(Column::Review.eq(Review::Accepted))
        .filter(Column::TakenDown.eq(false))
}

pub(super) async fn of(
    database: &Database,
    id: i64,
    viewer: Option<i64>,
    now: Timestamp,
) -> Result<Option<DealDetail>, DbErr> {
    let Some(row) = with_a_page(&[id]).one(database.pool()).await? else { return Ok(None) };
    let current = row.on_sale && !row.expired && row.expires_at > now.into();
    // A deal that waited for staff or a link check was reduced before it was published.
    let waited = row.source_id.is_none() || is_absurd(row.stated_discount, row.computed_discount);
    let published = row.published_at.filter(|_| !waited).unwrap_or(row.first_seen_at);
    let published = Timestamp::from(published);
    let Some(deal) = present(database, vec![row]).await?.pop() else { return Ok(None) };

    let mut history = price_history(database, id).await?;
    let foreign = history.iter().rposition(|point| point.currency != deal.currency);
    history.drain(..foreign.map_or(0, |last| last + 1));
    let prior = PriorPrice::of(&history, published.into());
    history.drain(..history.len().saturating_sub(CHARTED_PRICES));
    let tally = votes::tally(database.pool(), id, viewer).await?;
    Ok(Some(DealDetail { deal, current, tally, history, prior }))
}
