//! One row of `sources`.

use contract::moderation::Attribute;
use model::{
    category::Category,
    crawl::{CatalogueMethod, SourceKind, SourceState},
};
use sea_orm::entity::prelude::*;
use service::staff::{Snapshot, Subject};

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
    /// This and the next three are what staff set.
    pub shop_name: Option<String>,
    pub country: Option<String>,
    pub currency: Option<String>,
    pub category: Option<Category>,
    /// JSON: what its first page has said of the shop.
    pub stated_shop: Option<String>,
    /// This and the next are what holds for its offers, set or proposed.
    pub known_country: Option<String>,
    pub known_currency: Option<String>,
    /// Staff have asked for its next read, which therefore counts as one by hand.
    pub is_brought_forward: bool,
    pub kind: SourceKind,
    /// Of a catalogue that has been read.
    pub method: Option<CatalogueMethod>,
    /// JSON: the addresses of the sections that staff have left out of a catalogue.
    pub excluded_sections: String,
    /// The shop that staff have tied a network's feed to.
    pub seller: Option<String>,
    /// A catalogue's pass is whole once each of its lists has had a read from this one on.
    pub pass_read_id: i64,
    /// JSON: which part each place in its cards plays.
    pub layout: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(Subject::Source(self.id), &self.url)
            .with(Attribute::SourceState, self.state.code())
            .with(Attribute::Url, &self.url)
            .with(Attribute::Kind, self.kind.code())
            .with_optional(Attribute::Seller, self.seller.as_ref())
            .with_optional(
                Attribute::ExcludedSections,
                Some(&self.excluded_sections).filter(|json| *json != "[]"),
            )
            .with(Attribute::Schedule, &self.schedule)
            .with(Attribute::TimeZone, &self.time_zone)
            .with_optional(Attribute::Language, self.language.as_ref())
            .with_optional(Attribute::ShopName, self.shop_name.as_ref())
            .with_optional(Attribute::Country, self.country.as_ref())
            .with_optional(Attribute::Currency, self.currency.as_ref())
            .with_optional(Attribute::Category, self.category.map(Category::code))
            .with_optional(Attribute::Selectors, Some(&self.selectors).filter(|json| *json != "{}"))
    }
}
