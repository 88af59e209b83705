//! What a deal's own page shows.

use contract::deal::{DealDetail, PriorPrice, Review};
use jiff::Timestamp;
use sea_orm::{Select, entity::prelude::*};

use super::{
    other_shops,
    presenting::present_at,
    row::{self, Column},
    votes,
};
use crate::{catalogue, platform::database::Database};

/// More steps than a chart has room for.
const CHARTED_PRICES: usize = 200;

/// The deals that `ids` lead to, if they were published and neither staff nor their shop have
/// withdrawn them.
pub(crate) fn with_a_page(ids: &[i64]) -> Select<row::Entity> {
    row::Entity::find()
        .filter(row::led_to_by(ids))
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
    let (published, updated) = (row.published().into(), row.updated().into());
    let terms = row.terms();
    let mut history = match row.product_id {
        Some(product) => catalogue::price_history(database.pool(), product).await?,
        None => Vec::new(),
    };
    let Some((deal, current)) = present_at(database, vec![row], now).await?.pop() else {
        return Ok(None);
    };
    history.retain(|span| span.currency == deal.currency);
    history.dedup_by(|later, span| {
        let goes_on = span.until >= later.since && span.price == later.price;
        if goes_on {
            (span.until, span.is_announced) = (later.until, later.is_announced);
        }
        goes_on
    });
    history.drain(..history.len().saturating_sub(CHARTED_PRICES));
    let prior = deal.lowest_prior_price.map_or(PriorPrice::Unknown, PriorPrice::Lowest);
    let tally = votes::tally(database.pool(), deal.id, viewer).await?;
    let other_shops = other_shops::of(database.pool(), &deal, now).await?;
    let watch = None;
    Ok(Some(DealDetail {
        deal,
        current,
        published,
        updated,
        tally,
        history,
        prior,
        other_shops,
        watch,
        terms,
    }))
}

/// Whether the shop offers the deal's product now at the deal's price, reduced or not.
pub(crate) async fn can_be_bought(
    connection: &impl ConnectionTrait,
    deal: &row::Model,
    now: Timestamp,
) -> Result<bool, DbErr> {
    let states = catalogue::states(connection, deal.product_id.as_slice(), now.into()).await?;
    let mut offers = states.iter().filter_map(|state| state.offer.as_ref());
    Ok(!deal.expired && offers.any(|offer| !offer.sold_out && offer.price.amount == deal.price))
}
