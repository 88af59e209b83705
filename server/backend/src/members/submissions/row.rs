//! One row of `submissions`: what a submitted deal has beyond its row of `deals`.

use contract::{deal::Review, submission::Hold};
use sea_orm::entity::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "submissions")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub deal_id: i64,
    /// The key that a source's deal at the typed address would have.
    pub product: String,
    /// The same, for the address that the link led to.
    pub final_product: Option<String>,
    /// Whether the link check has ended and the deal was published or held for it.
    pub settled: bool,
    pub hold: Option<Hold>,
    pub typed_url: String,
    /// The decision that its member was last mailed.
    pub told: Option<Review>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
