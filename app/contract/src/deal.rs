//! A deal as visitors see it.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{code::codes, money::Currency, time::Utc};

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
    pub price: Decimal,
    pub previous_price: Option<Decimal>,
    pub currency: Option<Currency>,
    /// The percentage that the page states or, failing that, the one between the two prices.
    pub discount_percent: Option<Decimal>,
    /// The percentage that the page itself states.
    pub stated_discount: Option<Decimal>,
    pub last_seen: Utc,
}

/// A place in the list of deals, newest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealCursor {
    /// Microseconds since 1970.
    pub published_at: i64,
    pub id: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealPage {
    pub deals: Vec<Deal>,
    /// Where the next page starts, if there is one.
    pub next: Option<DealCursor>,
}

/// A price, from the moment that we first saw it until the next point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PricePoint {
    pub since: Utc,
    pub price: Decimal,
    pub currency: Option<Currency>,
}

codes! {
    /// Whether moderation lets a deal be shown.
    Review {
        Accepted = "accepted",
        Waiting = "waiting",
        Refused = "refused",
    }
}

/// How server functions reach the back end.
#[async_trait::async_trait]
pub trait Deals: Send + Sync {
    async fn page(&self, after: Option<DealCursor>) -> Result<DealPage, crate::problem::Problem>;
}
