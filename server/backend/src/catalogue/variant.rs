//! One row of `variants`: one thing that has a price. It is a size or colour of a product, in one
//! condition, pack and currency, and a price history belongs to it.

use model::{offer::Condition, pack::Pack};
use sea_orm::entity::prelude::*;

use super::{agreement::same_condition, corrections::Corrections};
use crate::platform::{database::Moment, json_column::AsJson};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "variants")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub product_id: i64,
    /// The shop's code for it. Empty if no page has said which variant it offers.
    pub name: String,
    /// What shoppers know it by, such as `38 / Blue`.
    pub label: Option<String>,
    pub gtin: Option<String>,
    pub mpn: Option<String>,
    pub condition: Option<Condition>,
    pub pack: Option<AsJson<Pack>>,
    pub currency: Option<String>,
    /// When its own history begins.
    pub since: Moment,
    /// The variant whose history is also its own before that: the product as a listing showed it
    /// before its sizes were known, or a duplicate that it was merged with.
    pub follows: Option<i64>,
    pub corrections: Option<AsJson<Corrections>>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn pack(&self) -> Pack {
        self.pack.unwrap_or_default().0
    }

    pub fn set_pack(&mut self, pack: Pack) {
        self.pack = (pack != Pack::default()).then_some(AsJson(pack));
    }

    /// Whether a shopper who wants one may want the other: they differ in size or colour at most.
    pub fn is_like(&self, other: &Self) -> bool {
        self.currency == other.currency
            && same_condition(self.condition, other.condition)
            && self.pack().agrees_with(other.pack())
    }

    /// Whether a price that was read in this currency is in its own, as staff have corrected it.
    pub fn is_priced_in(&self, read: &Option<String>) -> bool {
        let corrections = self.corrections.as_ref();
        self.currency == *read
            || corrections.is_some_and(|it| it.0.currency(read.clone()) == self.currency)
    }

    pub fn correct(&mut self, change: impl FnOnce(&mut Corrections)) {
        let mut corrections = self.corrections.take().unwrap_or_default().0;
        change(&mut corrections);
        self.corrections = (corrections != Corrections::default()).then_some(AsJson(corrections));
    }
}
