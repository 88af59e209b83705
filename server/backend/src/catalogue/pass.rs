//! What follows when a read ends. Nothing is concluded from absence unless its pass was whole.

use model::{domain::Domain, limits::LIMITS};
use sea_orm::{
    DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*, sea_query::ExprTrait,
};

use super::{offer, product, shop};
use crate::platform::{batches::BATCH_ROWS, database::Moment};

#[derive(Clone)]
pub struct Pass {
    pub source_id: i64,
    pub shop: Domain,
    /// It got every page of the listing, and each of them whole.
    pub is_whole: bool,
    /// That was one answer of a feed or an API, so nothing can have slipped between two pages.
    pub is_complete_feed: bool,
    pub ended_at: Moment,
}

/// Counts the pass against some of the offers that it lacks, those with ids above `after`. Returns
/// where to go on, if there may be more. [`super::Unsettled::AfterRead`] draws the conclusions.
pub async fn end_pass(
    transaction: &DatabaseTransaction,
    pass: &Pass,
    after: Option<i64>,
) -> Result<Option<i64>, DbErr> {
    if !pass.is_whole {
        return Ok(None);
    }
    let is_missing =
        offer::Column::PageId.is_null().and(offer::Column::SourceId.eq(pass.source_id));
    let missing = offer::Entity::find()
        .select_only()
        .columns([offer::Column::Id, offer::Column::ProductId])
        .filter(is_missing.clone().and(offer::Column::Id.gt(after.unwrap_or(0))))
        .order_by_asc(offer::Column::Id)
        .limit(BATCH_ROWS as u64);
    let missing: Vec<(i64, i64)> = missing.into_tuple().all(transaction).await?;
    let (offers, products): (Vec<_>, Vec<_>) = missing.into_iter().unzip();
    let Some(&last) = offers.last() else { return Ok(None) };
    let may_be_more = offers.len() == BATCH_ROWS;
    shop::lock(transaction, &pass.shop).await?;
    let passes = if pass.is_complete_feed { LIMITS.passes_to_end.cast_signed() } else { 1 };
    offer::Entity::update_many()
        .col_expr(offer::Column::PassesMissed, Expr::col(offer::Column::PassesMissed).add(passes))
        .filter(is_missing.and(offer::Column::Id.is_in(offers)))
        .exec(transaction)
        .await?;
    // Due as well, in case this process ends before it has settled them all.
    let due =
        Expr::case(product::Column::DueAt.lt(pass.ended_at), Expr::col(product::Column::DueAt));
    product::Entity::update_many()
        .col_expr(product::Column::RecheckAt, Expr::value(pass.ended_at))
        .col_expr(product::Column::DueAt, due.finally(pass.ended_at).into())
        .filter(product::Column::Id.is_in(products))
        .exec(transaction)
        .await?;
    Ok(may_be_more.then_some(last))
}
