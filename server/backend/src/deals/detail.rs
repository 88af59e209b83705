//! What a deal's own page shows.

use contract::{
    deal::{DealDetail, Review},
    money::{from_thousandths, padded},
};
use jiff::Timestamp;
use sea_orm::{Select, entity::prelude::*};

use super::{
    known_product, other_shops,
    presenting::present_at,
    row::{self, Column},
    votes,
};
use crate::{
    catalogue,
    platform::database::{Database, Moment},
};

/// The deals that `ids` lead to, if they were published and neither staff, their shop nor their
/// member have withdrawn them.
pub(crate) fn with_a_page(ids: &[i64]) -> Select<row::Entity> {
    row::Entity::find()
        .filter(row::led_to_by(ids))
        .filter(Column::PublishedAt.is_not_null())
        .filter(Column::Review.eq(Review::Accepted))
        .filter(Column::TakenDown.eq(false))
        .filter(Expr::cust("(on_sale OR address_key IS NULL OR merged_into IS NOT NULL)"))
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
    let (mut history, mut evidence) = (Vec::new(), None);
    if let Some(variant) = row.product_id.zip(row.variant_id) {
        history = catalogue::price_history(database.pool(), variant).await?;
    }
    if let Some(reduction) = row.reduction_id {
        evidence = catalogue::evidence(database.pool(), reduction).await?;
    }
    let known_product = match &row.address_key {
        Some(address) => known_product::at(database.pool(), address, now).await?,
        None => None,
    };
    let offered = match row.on_sale {
        true => None,
        false => as_offered(database.pool(), &row, now).await?,
    };
    let Some((deal, current)) = present_at(database, vec![row], now).await?.pop() else {
        return Ok(None);
    };
    let history = known_product::charted(history, deal.currency);
    let tally = votes::tally(database.pool(), deal.id, viewer).await?;
    let mut other_shops = other_shops::of(database.pool(), &deal, now).await?;
    // Nothing is cheaper or dearer than a price that is over.
    other_shops.iter_mut().for_each(|other| _ = other.saving.take_if(|_| !current));
    Ok(Some(DealDetail {
        review: super::price_reviews::of_deal(database.pool(), deal.id).await?,
        evidence: evidence.filter(|it| Some(it.prior_price) == deal.lowest_prior_price),
        price_now: offered.as_ref().map(|it| padded(from_thousandths(it.price), deal.currency)),
        later_deal: offered.filter(|it| it.on_sale && it.id != deal.id).map(|it| it.id),
        deal,
        current,
        published,
        updated,
        tally,
        history,
        other_shops,
        watch: None,
        terms,
        known_product,
    }))
}

/// The deal's product as its shop offers it now, reduced or not, in the deal's condition, pack and
/// currency. That is its present deal, or else `deal` with the present price. `None` if it cannot be
/// bought, or staff keep that price back.
pub(crate) async fn as_offered(
    connection: &impl ConnectionTrait,
    deal: &row::Model,
    now: Timestamp,
) -> Result<Option<row::Model>, DbErr> {
    let Some(product) = deal.product_id else { return Ok(None) };
    let state = catalogue::state_like(connection, (product, deal.variant_id), now.into()).await?;
    let Some((state, offer)) = state.as_ref().and_then(|it| Some((it, it.offer.as_ref()?))) else {
        return Ok(None);
    };
    let deals = row::Entity::find().filter(Column::ProductId.eq(product));
    let deals = deals.filter(Expr::cust("on_sale OR review = 'refused'")).all(connection).await?;
    let is_kept_back = |it: &row::Model| it.review != Review::Accepted || it.expired;
    if offer.assessment.is_implausible || deals.iter().any(is_kept_back) {
        return Ok(None);
    }
    let present = deals.into_iter().find(|it| it.variant_id == Some(offer.variant_id));
    let plain = row::Model { on_sale: false, ended_at: Moment::MAX, ..deal.clone() };
    Ok(Some(present.unwrap_or(plain).at(state, offer)))
}
