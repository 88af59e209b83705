//! One row of `watches`.

use contract::watch::{Watch, WatchedShops};
use model::{
    language::Language,
    money::{from_thousandths, padded},
};
use sea_orm::entity::prelude::*;

use crate::platform::database::Moment;

/// Amounts are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "watches")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub account_id: i64,
    /// It may since have been merged into another.
    pub product_id: i64,
    /// The variant that it was set on.
    pub variant_id: i64,
    /// If not, every variant in the same condition and pack counts.
    pub is_for_one_variant: bool,
    /// [`WatchedShops`], as text.
    pub shops: String,
    pub max_price: Option<i64>,
    /// Prices in any other are not compared.
    pub currency: Option<String>,
    /// What a fall is measured from: the price when the watch was saved or last mailed, or a higher
    /// one since. `None` if the product could not be bought then.
    pub known_price: Option<i64>,
    /// `known_price` has taken in every price that was read until then.
    pub known_at: Option<Moment>,
    /// Of its mail.
    pub language: Language,
    pub created_at: Moment,
    pub mails: bool,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn shops(&self) -> WatchedShops {
        self.shops.parse().unwrap_or_default()
    }

    /// `price` is the lowest that it watches now, if any.
    pub fn watch(&self, price: Option<i64>) -> Watch {
        let currency = self.currency.as_deref().and_then(|code| code.parse().ok());
        Watch {
            id: self.id,
            max_price: self.max_price.map(|most| padded(from_thousandths(most), currency)),
            currency,
            shops: self.shops(),
            only_variant: self.is_for_one_variant.then_some(self.variant_id),
            is_met: price.is_some() && price <= self.max_price,
            mails: self.mails,
        }
    }
}
