//! One row of `reads`.

use model::crawl::ReadOutcome;
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "reads")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub source_id: i64,
    pub by_hand: bool,
    pub started_at: Moment,
    pub ended_at: Option<Moment>,
    pub outcome: Option<ReadOutcome>,
    pub status: Option<i32>,
    pub pages: i32,
    pub offers: i32,
    pub deals: i32,
    pub stated_total: Option<i32>,
    pub goes_on: bool,
    /// Apart from `doubts`, since it stops counting once the source has a currency.
    pub lacks_currency: bool,
    /// Codes, separated by spaces.
    pub doubts: Option<String>,
    pub left_for: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
