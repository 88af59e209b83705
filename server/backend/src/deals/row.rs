//! One row of `deals`: a product that we have seen on offer, discounted or not.

use contract::deal::Review;
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

/// Amounts and percentages are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "deals")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// The same for every sighting of one product.
    pub key: String,
    pub url: String,
    pub host_path: String,
    pub shop: String,
    pub title: String,
    /// [`super::search_words`] of the title and the shop.
    pub words: String,
    pub image_url: Option<String>,
    pub price: i64,
    pub previous_price: Option<i64>,
    pub currency: Option<String>,
    pub stated_discount: Option<i64>,
    pub computed_discount: Option<i64>,
    /// Discounted, and neither sold out nor past its own end date.
    pub on_sale: bool,
    pub expired: bool,
    pub taken_down: bool,
    pub review: Review,
    /// A moderator's reason.
    pub review_note: Option<String>,
    pub first_seen_at: Moment,
    /// When it last went on sale.
    pub published_at: Option<Moment>,
    pub last_seen_at: Moment,
    pub expires_at: Moment,
    /// The source that saw it last.
    pub source_id: Option<i64>,
    /// The account that sent it in.
    pub submitted_by: Option<i64>,
    pub link_check_id: Option<i64>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}
