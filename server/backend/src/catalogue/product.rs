//! One row of `products`: one article of one shop, under whatever addresses and codes.

use contract::{category::Category, deal::ProductDetails, offer::Condition};
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "products")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// The shop whose pages tell of it.
    pub shop_id: i64,
    /// The registrable domain of its address, which may be another shop's.
    pub seller: String,
    /// This and the next three are those of the offer that stood last.
    pub url: String,
    pub title: String,
    pub image_url: Option<String>,
    pub variant: String,
    pub brand: Option<String>,
    pub gtin: Option<String>,
    pub mpn: Option<String>,
    pub sku: Option<String>,
    pub group_id: Option<String>,
    pub condition: Option<Condition>,
    /// In the shop's own words.
    pub category: Option<String>,
    /// The site's category, as told from the page.
    pub own_category: Option<Category>,
    /// The one that staff set for its source, which counts if the page tells none.
    pub source_category: Option<Category>,
    pub country: Option<String>,
    /// JSON.
    pub corrections: Option<String>,
    pub first_seen_at: Moment,
    /// As of its last change. Its pages know of later reads.
    pub last_seen_at: Moment,
    /// When it may change without a read: a sale starts or ends, or it has gone unseen too long.
    pub due_at: Option<Moment>,
    /// From then on, the end of a read may change it even if no page has changed.
    pub recheck_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn details(&self) -> ProductDetails {
        ProductDetails {
            brand: self.brand.clone(),
            gtin: self.gtin.clone(),
            mpn: self.mpn.clone(),
            sku: self.sku.clone(),
            group_id: self.group_id.clone(),
            condition: self.condition,
            shop_category: self.category.clone(),
        }
    }
}
