//! One row of `saved_searches`.

use contract::search::Search;
use model::language::Language;
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "saved_searches")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub account_id: i64,
    /// The search as it stands in a feed's address.
    pub query: String,
    /// Of its digests.
    pub language: Language,
    pub created_at: Moment,
    /// The earliest time for its next digest. `None` while its owner wants no mail.
    pub due_at: Option<Moment>,
    /// When its last digest was queued.
    pub mailed_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn search(&self) -> Result<Search, DbErr> {
        let damaged = |problem| DbErr::Type(format!("a saved search is damaged: {problem:?}"));
        Ok(Search::parse(&self.query, Language::default()).map_err(damaged)?.0)
    }
}
