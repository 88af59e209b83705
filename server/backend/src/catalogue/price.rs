//! One row of `prices`: a span of time for which a product's price is known.

use contract::{
    money::{from_thousandths, padded},
    price_history::PriceSpan,
};
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "prices")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub product_id: i64,
    /// Empty for as long as all variants cost the same.
    pub variant: String,
    /// The key of the address at which the price was first read.
    pub address_key: String,
    pub since: Moment,
    /// `None` while the price holds: it is then known until the product was last seen.
    pub until: Option<Moment>,
    /// In thousandths.
    pub price: i64,
    pub currency: Option<String>,
    pub announced: bool,
    /// Staff say that it was misread.
    pub struck: bool,
    /// The source that reads another price since staff changed how it is read.
    pub doubted_by: Option<i64>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn counts(&self) -> bool {
        !self.struck && self.doubted_by.is_none()
    }

    pub fn is_at(&self, price: i64, currency: &Option<String>) -> bool {
        (self.price, &self.currency) == (price, currency)
    }

    pub fn close(&mut self, at: Moment) {
        self.until.get_or_insert(at.max(self.since));
    }

    pub fn span(&self, last_seen: Moment) -> PriceSpan {
        let currency = self.currency.as_deref().and_then(|code| code.parse().ok());
        PriceSpan {
            since: self.since.into(),
            until: self.until.unwrap_or(last_seen.max(self.since)).into(),
            price: padded(from_thousandths(self.price), currency),
            currency,
            is_announced: self.announced,
        }
    }
}
