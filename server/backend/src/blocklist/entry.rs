//! One row of the do-not-fetch list.

use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "blocklist")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub domain: String,
    pub blocklisted_at: Moment,
    pub blocklisted_by: BlocklistedBy,
    /// The large import that wrote it.
    pub import_id: Option<i64>,
}

/// What every reader of the table must ask: the rows of an unfinished import are not on the list.
pub(crate) const IN_FORCE: &str =
    "NOT EXISTS (SELECT 1 FROM unfinished_imports WHERE id = blocklist.import_id)";

pub(crate) fn in_force() -> Select<Entity> {
    Entity::find().filter(Expr::cust(IN_FORCE))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, DeriveActiveEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[sea_orm(rs_type = "String", db_type = "Text", rename_all = "snake_case")]
pub enum BlocklistedBy {
    Owner,
    Staff,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
