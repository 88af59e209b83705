//! One row of `prices`: a span of time for which a variant's price is known.

use model::{
    money::{Currency, from_thousandths, padded},
    price_history::{PriceSpan, SpanKind},
};
use sea_orm::entity::prelude::*;

use super::offer::OfferPrice;
use crate::platform::database::Moment;

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "prices")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub variant_id: i64,
    /// The key of the address at which the price was first read.
    pub address_key: String,
    pub since: Moment,
    /// `None` while the price holds.
    pub until: Option<Moment>,
    /// While the price holds, the pages of its offers know of later reads.
    pub last_read: Moment,
    /// In thousandths.
    pub price: i64,
    pub announced: bool,
    pub is_from_price: bool,
    pub sold_out: bool,
    /// A moderator has confirmed it.
    pub approved: bool,
    /// Staff say that it was misread.
    pub struck: bool,
    /// The source that reads another price since staff changed how it is read.
    pub doubted_by: Option<i64>,
    /// As in the offer that it was first read from.
    pub read_with: Option<i64>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

impl Model {
    pub fn is_open(&self) -> bool {
        self.until.is_none()
    }

    /// What is shown beside something that cannot be bought is no price, so it cannot change.
    pub fn has_amount(&self, amount: i64, sold_out: bool) -> bool {
        self.sold_out == sold_out && (sold_out || self.price == amount)
    }

    /// Whether an offer with this price goes on with the span.
    pub fn says(&self, price: &OfferPrice, sold_out: bool) -> bool {
        let words = (price.is_announced(), price.is_from_price);
        self.has_amount(price.amount, sold_out)
            && (sold_out || (self.announced, self.is_from_price) == words)
    }

    /// Nothing is known after its last read.
    pub fn close_before_gap(&mut self) {
        self.until.get_or_insert(self.last_read);
    }

    pub fn span(&self, currency: Option<Currency>) -> PriceSpan {
        PriceSpan {
            since: self.since.into(),
            until: self.until.unwrap_or(self.last_read).into(),
            last_read: self.last_read.into(),
            price: padded(from_thousandths(self.price), currency),
            currency,
            is_announced: self.announced,
            is_from_price: self.is_from_price,
            kind: match self {
                Self { sold_out: true, .. } => SpanKind::SoldOut,
                Self { struck: true, .. } | Self { doubted_by: Some(_), .. } => SpanKind::Misread,
                Self { approved: true, .. } => SpanKind::Approved,
                _ => SpanKind::Offered,
            },
        }
    }
}
