//! What we know of the product at a member's address, from our own reads of its shop.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use model::{category::Category, money::Currency, price_history::PriceSpan, time::Utc};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownProduct {
    pub id: i64,
    pub title: String,
    pub category: Option<Category>,
    /// What the shop asks of anybody.
    pub price: Decimal,
    pub is_from_price: bool,
    pub currency: Option<Currency>,
    pub last_seen: Utc,
    /// Oldest first.
    pub history: Vec<PriceSpan>,
}
