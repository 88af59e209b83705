//! The shops, countries and categories that have deals.

use serde::{Deserialize, Serialize};

use model::{
    category::Category, country::Country, money::Currency, price_history::PriceVerdict,
    shop::ShopProfile,
};

/// A list of shops or categories counts each one's deals up to this.
pub const MOST_COUNTED: u32 = 100;
pub const SHOPS_PER_PAGE: u32 = 48;
/// A longer menu is no help, and the list of shops has them all.
pub const SHOPS_IN_MENU: u32 = 50;
/// With fewer deals that have a verdict, how they divide would say little about a shop.
pub const LEAST_JUDGED: u32 = 10;

/// What the filters offer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FilterChoices {
    /// None if there are more than [`SHOPS_IN_MENU`]. The menu then has only those of the page's cards.
    pub shops: Vec<String>,
    pub countries: Vec<Country>,
    pub currencies: Vec<Currency>,
    pub categories: Vec<Category>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedShop {
    /// Registrable.
    pub domain: String,
    pub profile: ShopProfile,
    pub deals: u32,
}

impl ListedShop {
    pub fn name(&self) -> &str {
        self.profile.name.as_deref().unwrap_or(&self.domain)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShopPage {
    pub shops: Vec<ListedShop>,
    /// The domain after which the next page starts, if there is one.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShopDetail {
    /// With all its deals counted.
    pub shop: ListedShop,
    /// How many of its deals have each verdict, from [`LEAST_JUDGED`] on.
    pub verdicts: Option<VerdictCounts>,
    /// Likewise for its reductions of the last 12 months, ended or not.
    pub reductions: Option<VerdictCounts>,
}

pub type VerdictCounts = Vec<(PriceVerdict, u32)>;
