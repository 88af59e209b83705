//! One row of `offers`: what one page says of one variant of a product.

use model::{
    offer::{Condition, PreviousPriceKind},
    pack::Pack,
    time::Utc,
};
use sea_orm::entity::prelude::*;

use crate::platform::{database::Moment, json_column::AsJson};

/// The digest of an offer that was read before staff changed how its source is read.
pub const FORMER_SETTINGS: i64 = 0;

/// Amounts and percentages are in thousandths.
#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "offers")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub product_id: i64,
    pub variant_id: i64,
    pub source_id: i64,
    /// `None` once it has left its page. It may yet turn up on another.
    pub page_id: Option<i64>,
    /// Of all that the page says about the product.
    pub digest: i64,
    /// A digest of the selectors that its source was read with. `None` if there were none.
    pub read_with: Option<i64>,
    /// The page's name for the variant. Empty if the page does not say which.
    pub variant: String,
    pub url: String,
    pub title: String,
    pub image_url: Option<String>,
    /// This and the next are as this page gives them, in its data or in the title.
    pub pack: Option<AsJson<Pack>>,
    pub condition: Option<Condition>,
    pub price: i64,
    pub is_from_price: bool,
    pub previous_price: Option<i64>,
    pub previous_price_kind: PreviousPriceKind,
    pub stated_lowest_price: Option<i64>,
    pub delivery_cost: Option<i64>,
    pub currency: Option<String>,
    pub stated_discount: Option<i64>,
    pub sold_out: bool,
    /// Within the sale's dates. `None` if there are no dates.
    pub sale_price: Option<i64>,
    /// Outside them.
    pub regular_price: Option<i64>,
    pub sale_starts_at: Option<Moment>,
    pub sale_ends_at: Option<Moment>,
    /// While it is on a page, this and the next are loaded from there.
    pub last_seen_at: Moment,
    pub expires_at: Moment,
    pub passes_missed: i32,
    /// When another page that used to agree with it changed. It counts again once it is seen again.
    pub outdated_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// What an offer asks at one time, in thousandths.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OfferPrice {
    pub amount: i64,
    pub is_from_price: bool,
    pub previous: Option<i64>,
    pub previous_kind: PreviousPriceKind,
    /// The shop's own 30-day low.
    pub stated_lowest: Option<i64>,
    pub currency: Option<String>,
    pub stated_discount: Option<i64>,
}

impl OfferPrice {
    /// Whether the shop says that it has reduced its own price.
    pub fn is_announced(&self) -> bool {
        self.is_shown_reduced() && self.previous_kind == PreviousPriceKind::Former
    }

    /// Whether the page shows it as lower than another price, which may be a recommended one.
    pub fn is_shown_reduced(&self) -> bool {
        self.previous.is_some_and(|previous| previous > self.amount)
            || self.stated_discount.is_some_and(|percent| percent > 0)
    }
}

impl Model {
    /// `None` outside the dates of its only price.
    pub fn price_at(&self, time: Moment) -> Option<OfferPrice> {
        let is_on = self.sale_starts_at.is_none_or(|start| start <= time)
            && self.sale_ends_at.is_none_or(|end| time < end);
        let (amount, regular) = match self.sale_price {
            None => (self.price, None),
            Some(sale) if is_on => (sale, self.regular_price.filter(|regular| *regular > sale)),
            Some(_) => (self.regular_price?, None),
        };
        // What the page said beside the price was about that price.
        let is_as_read = amount == self.price;
        // A recommended price gives way to the shop's own.
        let gives_way =
            self.previous_price_kind == PreviousPriceKind::Recommended && regular.is_some();
        let previous = self.previous_price.filter(|_| is_as_read && !gives_way);
        Some(OfferPrice {
            amount,
            is_from_price: self.is_from_price,
            previous: previous.or(regular),
            previous_kind: previous.map(|_| self.previous_price_kind).unwrap_or_default(),
            stated_lowest: self.stated_lowest_price.filter(|_| is_as_read),
            currency: self.currency.clone(),
            stated_discount: self.stated_discount.filter(|_| is_as_read),
        })
    }

    pub fn dates(&self) -> impl Iterator<Item = Moment> {
        self.sale_starts_at.into_iter().chain(self.sale_ends_at)
    }

    /// Whether a read at `time` comes too late to know the price in between. It counts in whole days.
    pub fn has_lapsed(&self, time: Moment) -> bool {
        Utc::from(self.expires_at).day() < Utc::from(time).day()
    }

    pub fn is_outdated(&self) -> bool {
        self.outdated_at.is_some_and(|since| self.last_seen_at < since)
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.price, &self.currency, self.sold_out)
            == (other.price, &other.currency, other.sold_out)
    }
}
