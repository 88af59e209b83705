//! One row of `products`: one article of one storefront, under whatever addresses and codes.

use model::{
    category::Category,
    offer::{Condition, ProductDetails},
};
use sea_orm::entity::prelude::*;

use super::variant;
use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "products")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// The shop whose pages tell of it.
    pub shop_id: i64,
    pub storefront_id: i64,
    /// The registrable domain of its address, which may be another shop's.
    pub seller: String,
    /// This and the next two are those of the offer that was last its best.
    pub url: String,
    pub title: String,
    pub image_url: Option<String>,
    pub brand: Option<String>,
    /// This and the other codes are those that a page gave last. They help to know it again.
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
    pub first_seen_at: Moment,
    /// As of its last change. Its pages know of later reads.
    pub last_seen_at: Moment,
    /// When it may change without a read: a sale starts or ends, or it has gone unseen too long.
    pub due_at: Option<Moment>,
    /// From then on, the end of a read may change it even if no page has changed.
    pub recheck_at: Option<Moment>,
    /// The product that it has become a part of, and that its id now leads to.
    pub merged_into: Option<i64>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    /// With the codes and the condition of one of its variants.
    pub fn details(&self, variant: Option<&variant::Model>) -> ProductDetails {
        ProductDetails {
            brand: self.brand.clone(),
            gtin: variant.map_or(&self.gtin, |variant| &variant.gtin).clone(),
            mpn: variant.map_or(&self.mpn, |variant| &variant.mpn).clone(),
            sku: self.sku.clone(),
            group_id: self.group_id.clone(),
            condition: variant.map_or(self.condition, |variant| variant.condition),
            shop_category: self.category.clone(),
        }
    }
}
