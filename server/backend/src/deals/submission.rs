//! One row of `submissions`: what one member sent in, as a deal or as a change to their deal.
//!
//! Only that member's own edit of a deal that still waits writes the values again. What is published,
//! with staff's corrections, is the row of `deals` with the same id.

use contract::{deal::Review, deal_state::Hold, deal_terms::DealTerms};
use model::category::Category;
use sea_orm::{QueryOrder, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::{row, typed::TypedDeal};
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
            terms: DealTerms {
                voucher_code: self.voucher_code.clone(),
                ends_on: self.ends_on.as_deref().and_then(|date| date.parse().ok()),
                conditions: self.conditions.clone(),
            },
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
