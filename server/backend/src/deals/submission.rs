//! One row of `submissions`: what one member sent in, as a deal or as a change to their deal.
//!
//! Only that member's own edit of a deal that still waits writes the values again. What is published,
//! with staff's corrections, is the row of `deals` with the same id.

use contract::{deal::Review, deal_state::Hold};
use jiff::Timestamp;
use model::category::Category;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    row,
    typed::{TypedDeal, stored_terms},
};
use crate::platform::database::Moment;

/// Held by whatever adds, changes or erases members' deals, so that caps are exact and no address is
/// listed twice. On PostgreSQL it is taken after the rows of crawled deals, and before members'.
pub(crate) const SUBMISSIONS_LOCK: &str = "submissions";

/// Amounts are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "submissions")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub deal_id: i64,
    pub typed_url: String,
    pub title: String,
    pub price: i64,
    pub previous_price: Option<i64>,
    pub currency: Option<String>,
    pub voucher_code: Option<String>,
    pub conditions: Option<String>,
    /// A date in ISO 8601.
    pub ends_on: Option<String>,
    pub category: Option<Category>,
    pub sent_at: Moment,
    /// The key that a source's product at the typed address would have.
    pub product: String,
    /// The same for the address that the link led to, if that is the same product's.
    pub final_product: Option<String>,
    /// Whether the link check has ended and the deal was published or held for it.
    pub settled: bool,
    pub hold: Option<Hold>,
    /// What its member last learnt of it. `None` is that it waits.
    pub notified: Option<DealNews>,
}

/// As much of a deal's state as is worth a mail when it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, Serialize, Deserialize)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum DealNews {
    Waiting,
    Accepted,
    Refused,
    Expired,
    TakenDown,
    Replaced,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub(crate) fn typed(&self) -> TypedDeal {
        TypedDeal {
            title: self.title.clone(),
            price: self.price,
            previous_price: self.previous_price,
            currency: self.currency.clone(),
            category: self.category,
            terms: stored_terms(&self.voucher_code, &self.ends_on, &self.conditions),
            sent_at: self.sent_at.into(),
        }
    }
}

/// The changes to a deal, the latest first.
pub(crate) fn changes_to(deal: i64) -> Select<row::Entity> {
    row::Entity::find().filter(row::Column::Replaces.eq(deal)).order_by_desc(row::Column::Id)
}

/// The submission that `deal` publishes, with the id of its link check. It is that of the latest
/// accepted change, or else the deal's own.
pub(crate) async fn behind(
    connection: &impl ConnectionTrait,
    deal: &row::Model,
) -> Result<Option<(Model, Option<i64>)>, DbErr> {
    if !deal.is_submitted() {
        return Ok(None);
    }
    let accepted = changes_to(deal.id).filter(row::Column::Review.eq(Review::Accepted));
    let accepted = accepted.one(connection).await?;
    let latest = accepted.as_ref().unwrap_or(deal);
    let submission = Entity::find_by_id(latest.id).one(connection).await?;
    Ok(submission.map(|submission| (submission, latest.link_check_id)))
}

/// The columns of [`Model`] that say where a submission leads.
pub(crate) struct SubmittedAddress {
    pub typed_url: String,
    pub product: String,
    pub final_product: Option<String>,
}

/// Stores what was sent for `deal`, in the place of anything earlier. It is then not settled.
pub(crate) async fn save(
    transaction: &DatabaseTransaction,
    deal: i64,
    address: SubmittedAddress,
    typed: TypedDeal,
    now: Timestamp,
) -> Result<(), DbErr> {
    let sent = ActiveModel {
        deal_id: Set(deal),
        typed_url: Set(address.typed_url),
        title: Set(typed.title),
        price: Set(typed.price),
        previous_price: Set(typed.previous_price),
        currency: Set(typed.currency),
        voucher_code: Set(typed.terms.voucher_code),
        conditions: Set(typed.terms.conditions),
        ends_on: Set(typed.terms.ends_on.map(|day| day.to_string())),
        category: Set(typed.category),
        sent_at: Set(now.into()),
        product: Set(address.product),
        final_product: Set(address.final_product),
        settled: Set(false),
        ..Default::default()
    };
    match Entity::find_by_id(deal).one(transaction).await? {
        Some(_) => Entity::update(sent).exec_without_returning(transaction).await.map(drop),
        None => Entity::insert(sent).exec_without_returning(transaction).await.map(drop),
    }
}

pub(crate) async fn settle(
    transaction: &DatabaseTransaction,
    deal: i64,
    hold: Option<Hold>,
    final_product: Option<String>,
) -> Result<(), DbErr> {
    let (hold, final_product) = (Set(hold), Set(final_product));
    let columns = ActiveModel { settled: Set(true), hold, final_product, ..Default::default() };
    update(transaction, deal, columns).await
}

pub(crate) async fn unsettle(transaction: &DatabaseTransaction, deal: i64) -> Result<(), DbErr> {
    update(transaction, deal, ActiveModel { settled: Set(false), ..Default::default() }).await
}

pub(crate) async fn set_notified(
    transaction: &DatabaseTransaction,
    deal: i64,
    news: DealNews,
) -> Result<(), DbErr> {
    update(transaction, deal, ActiveModel { notified: Set(Some(news)), ..Default::default() }).await
}

async fn update(
    transaction: &DatabaseTransaction,
    deal: i64,
    columns: ActiveModel,
) -> Result<(), DbErr> {
    Entity::update_many()
        .set(columns)
        .filter(Column::DealId.eq(deal))
        .exec(transaction)
        .await
        .map(drop)
}
