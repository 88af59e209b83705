//! Products that a member watches, to be told by mail when the price falls.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::money::Currency;

/// With this beside its `token`, an unsubscribe link is a watch's and not a saved search's.
pub const UNSUBSCRIBE_KIND: (&str, &str) = ("kind", "watch");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watch {
    pub id: i64,
    /// The target. Without one, any real fall is mailed.
    pub max_price: Option<Decimal>,
    pub currency: Option<Currency>,
    pub mails: bool,
}
