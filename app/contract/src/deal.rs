//! A deal as visitors see it.

use std::{fmt, str::FromStr};

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{
    category::Category,
    code::{codes, stored_codes},
    country::Country,
    money::Currency,
    offer::Condition,
    price_history::{PriceSpan, PriceVerdict},
    time::Utc,
    translator::Translator,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub id: i64,
    pub title: String,
    /// Always http or https, as is `image_url`.
    pub url: String,
    /// Withheld when the deal's host or the image's is on the do-not-fetch list.
    pub image_url: Option<String>,
    /// The shop's registrable domain.
    pub shop: String,
    pub country: Option<Country>,
    pub category: Option<Category>,
    pub price: Decimal,
    pub previous_price: Option<Decimal>,
    pub currency: Option<Currency>,
    /// The percentage that the page states or, failing that, the one between the two prices.
    pub discount_percent: Option<Decimal>,
    /// The percentage that the page itself states.
    pub stated_discount: Option<Decimal>,
    pub last_seen: Utc,
    pub origin: DealOrigin,
    pub verdict: PriceVerdict,
    /// The lowest known price of the period before the reduction, if the verdict rests on one.
    pub lowest_prior_price: Option<Decimal>,
    /// Our own figure: against `lowest_prior_price`, for a real reduction.
    pub real_discount_percent: Option<Decimal>,
    /// The end that the shop gives for the price.
    pub ends: Option<Utc>,
    pub product: ProductDetails,
}

codes! {
    /// Whose word a deal's price is.
    DealOrigin {
        Shop = "shop",
        Member = "member",
    }
}

/// As the shop's pages give them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProductDetails {
    pub brand: Option<String>,
    pub gtin: Option<String>,
    pub mpn: Option<String>,
    pub sku: Option<String>,
    pub group_id: Option<String>,
    pub condition: Option<Condition>,
    pub shop_category: Option<String>,
}

impl Deal {
    /// Our own figure, if the shop gives none.
    pub fn unannounced_fall(&self) -> Option<Decimal> {
        self.real_discount_percent.filter(|_| self.discount_percent.is_none())
    }

    /// `€34.90 instead of €49.90 (−30%) at shop.example`, for wherever a deal is one line of text.
    pub fn summary(&self, translator: Translator) -> String {
        let price = |amount| translator.price(amount, self.currency);
        let mut offer = price(self.price);
        if let Some(previous) = self.previous_price {
            let prices = [("price", offer.into()), ("previous", price(previous).into())];
            offer = translator.with("deal-instead-of", prices);
        }
        if let Some(percent) = self.discount_percent {
            offer = format!("{offer} (−{})", translator.percent(percent));
        }
        if let Some(lowest) = self.unannounced_fall().and(self.lowest_prior_price) {
            let prices = [("price", offer.into()), ("lowest", price(lowest).into())];
            offer = translator.with("deal-fallen-from", prices);
        }
        translator
            .with("deal-summary", [("offer", offer.into()), ("shop", self.shop.as_str().into())])
    }
}

impl ProductDetails {
    /// What a buyer would want to know, each with its label.
    pub fn described(&self, translator: Translator) -> Vec<(String, String)> {
        let condition =
            self.condition.map(|it| translator.get(&format!("condition-{}", it.code())));
        let known = [
            ("product-brand", self.brand.clone()),
            ("product-condition", condition),
            ("product-category", self.shop_category.clone()),
            ("product-gtin", self.gtin.clone()),
            ("product-mpn", self.mpn.clone()),
        ];
        known.into_iter().filter_map(|(name, value)| Some((translator.get(name), value?))).collect()
    }
}

/// A deal that was published, with what orders it in lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedDeal {
    pub deal: Deal,
    /// Votes for it, less votes against.
    pub score: i64,
    pub published: Utc,
}

/// A place in a list: that of the last deal of a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealCursor {
    /// The value that the list is sorted by.
    pub rank: i64,
    pub id: i64,
}

impl fmt::Display for DealCursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.rank, self.id)
    }
}

impl FromStr for DealCursor {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rank, id) = text.split_once('.').unwrap_or_default();
        Ok(Self { rank: rank.parse()?, id: id.parse()? })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealPage<D = ListedDeal> {
    pub deals: Vec<D>,
    /// Where the next page starts, if there is one.
    pub next: Option<DealCursor>,
}

stored_codes! {
    /// Whether moderation lets a deal be shown.
    Review {
        Accepted = "accepted",
        Waiting = "waiting",
        Refused = "refused",
    }
}

codes! {
    /// What one member thinks of a deal.
    Vote {
        Up = "up",
        Down = "down",
        Neither = "none",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoteTally {
    pub score: i64,
    pub own: Vote,
}

/// All that a deal's own page shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealDetail {
    pub deal: Deal,
    /// Whether it is still in the lists.
    pub current: bool,
    pub published: Utc,
    pub tally: VoteTally,
    /// The latest prices in the deal's present currency, oldest first.
    pub history: Vec<PriceSpan>,
    pub prior: PriorPrice,
}

/// A deal's `lowest_prior_price`, in the form that scripts know from the deal's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PriorPrice {
    Unknown,
    Lowest(Decimal),
}
