//! One row of `link_checks`.

use model::crawl::LinkVerdict;
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "link_checks")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// The account that asked, for its daily cap.
    pub account_id: Option<i64>,
    pub url: String,
    /// The registrable domain, for its daily cap.
    pub domain: String,
    pub created_at: Moment,
    pub step: Step,
    pub retry_at: Option<Moment>,
    pub verdict: Option<LinkVerdict>,
    pub status: Option<i32>,
    pub final_url: Option<String>,
    /// The process that is checking it.
    pub node_id: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum)]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum Step {
    Waiting,
    Asking,
    Redirected,
    Retrying,
    Done,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
