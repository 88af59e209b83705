//! The reviews that shops have asked for. A row names nobody, and stays with its reduction's deal
//! after the request is deleted.

use contract::{
    deal::Review,
    inquiry::{PriceReview, ReviewOutcome},
};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, QueryOrder, entity::prelude::*};

use super::row;
use crate::{
    catalogue::claimed,
    platform::{database::Moment, digest::digest},
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "price_reviews")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub deal_id: i64,
    pub request_id: i64,
    pub asked_at: Moment,
    pub outcome: Option<ReviewOutcome>,
    pub decided_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

pub async fn open(
    connection: &impl ConnectionTrait,
    deal: i64,
    request: i64,
    now: Timestamp,
) -> Result<(), DbErr> {
    let review = ActiveModel {
        deal_id: Set(deal),
        request_id: Set(request),
        asked_at: Set(now.into()),
        ..Default::default()
    };
    Entity::insert(review).exec_without_returning(connection).await.map(drop)
}

/// Does nothing for a request that opened no review.
pub async fn close(
    connection: &impl ConnectionTrait,
    request: i64,
    outcome: ReviewOutcome,
    now: Timestamp,
) -> Result<(), DbErr> {
    let (outcome, decided_at) = (Set(Some(outcome)), Set(Some(now.into())));
    let closed =
        Entity::update_many().set(ActiveModel { outcome, decided_at, ..Default::default() });
    let open = closed.filter(Column::RequestId.eq(request)).filter(Column::Outcome.is_null());
    open.exec(connection).await.map(drop)
}

/// Among those of the deal and of any that were merged into it: an open one, or else the latest.
pub async fn of_deal(
    connection: &impl ConnectionTrait,
    deal: i64,
) -> Result<Option<PriceReview>, DbErr> {
    // Reviews are few, so it is they that are searched.
    let is_merged = "EXISTS (SELECT 1 FROM deals WHERE deals.id = deal_id AND merged_into = ";
    let is_its = Expr::cust(format!("deal_id = {deal} OR {is_merged}{deal})"));
    let rows = Entity::find().filter(is_its).order_by_asc(Column::Id).all(connection).await?;
    let review = |row: Model| PriceReview {
        asked: row.asked_at.into(),
        decided: row.outcome.zip(row.decided_at.map(Into::into)),
    };
    Ok(rows.into_iter().max_by_key(|row| (row.outcome.is_none(), row.decided_at)).map(review))
}

/// Changes when staff withdraw or edit the deal, or strike a price that was read by `read_by`, and
/// is the same again once they undo that. A later read leaves it alone.
pub async fn corrections_digest(
    connection: &impl ConnectionTrait,
    deal: &row::Model,
    read_by: Moment,
) -> Result<String, DbErr> {
    let corrections = match deal.product_id.zip(deal.variant_id) {
        Some((product, variant)) => {
            let strikes = claimed::strikes_digest(connection, product, read_by).await?;
            format!(
                "{strikes} {} {}",
                claimed::corrections(connection, variant).await?,
                deal.expired
            )
        }
        None => format!("{} {:?} {} {}", deal.price, deal.previous_price, deal.title, deal.url),
    };
    let is_withdrawn = deal.review == Review::Refused || deal.taken_down;
    Ok(digest(&[&corrections, &is_withdrawn.to_string()]))
}
