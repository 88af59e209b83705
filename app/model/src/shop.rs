//! What is known about a shop as a whole.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{country::Country, money::Currency};

pub const NAME_CHARACTERS: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShopProfile {
    pub name: Option<String>,
    pub country: Option<Country>,
    pub currency: Option<Currency>,
}

impl ShopProfile {
    /// With its gaps filled from a weaker account.
    pub fn or(self, weaker: Self) -> Self {
        Self {
            name: self.name.or(weaker.name),
            country: self.country.or(weaker.country),
            currency: self.currency.or(weaker.currency),
        }
    }
}

/// How well a shop's sources let us know it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ShopCoverage {
    pub products: u64,
    pub seen_this_week: u64,
    pub deals: u64,
    /// Those whose earlier prices we know well enough for a verdict.
    pub verified_deals: u64,
}

/// A product in the list of all that a shop sells.
#[derive(Clone, Debug)]
pub struct ShopProduct {
    pub id: i64,
    pub title: String,
    pub url: String,
    /// The lowest that was last read.
    pub price: Option<(Decimal, Option<Currency>)>,
}
