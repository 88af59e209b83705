//! What a shop's page says about one product.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use url::Url;

use crate::money::{Currency, discount_percent};

/// One product as a page offers it, discounted or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub title: Option<String>,
    /// Always http or https, as is `image_url`.
    pub url: Option<Url>,
    pub image_url: Option<Url>,
    pub price: Option<Decimal>,
    pub previous_price: Option<Decimal>,
    pub currency: Option<Currency>,
    /// The percentage that the page itself states, kept apart from one that we work out.
    pub stated_discount: Option<Decimal>,
    pub availability: Option<Availability>,
    /// Where each value came from, for a moderator's preview.
    pub origins: BTreeMap<Field, Origin>,
}

impl Offer {
    /// The stated percentage or, failing that, the one between the two prices.
    pub fn discount_percent(&self) -> Option<Decimal> {
        self.stated_discount.or_else(|| discount_percent(self.price?, self.previous_price?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Availability {
    InStock,
    SoldOut,
    /// The offer's own end date has passed.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Title,
    Url,
    Image,
    Price,
    PreviousPrice,
    Currency,
    Discount,
    Availability,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Selector,
    JsonLd,
    Microdata,
    Rdfa,
    OpenGraph,
    MerchantFeed,
    ShopApi,
    EmbeddedJson,
    Markup,
}
