//! What members tell the moderators about a deal.

use sea_orm::entity::prelude::*;

use crate::database::Moment;

/// An account has at most one open report on a deal.
#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "reports")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub deal_id: i64,
    pub account_id: i64,
    /// A [`contract::report::ReportReason`].
    pub reason: String,
    /// The member's own words.
    pub note: Option<String>,
    pub created_at: Moment,
    pub resolved_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
