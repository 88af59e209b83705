//! One row of `sources`.

use contract::crawl::SourceState;
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "sources")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub url: String,
    pub host: String,
    pub domain: String,
    pub schedule: String,
    pub time_zone: String,
    pub language: Option<String>,
    /// JSON.
    pub selectors: String,
    pub state: SourceState,
    pub added_at: Moment,
    pub approved_at: Option<Moment>,
    pub due_at: Option<Moment>,
    /// The process that is reading it.
    pub node_id: Option<i64>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
