//! What is known of a price over time, and the figures of the rules that judge it.
//! [`crate::verdict`] applies them.

use std::time::Duration;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{code::stored_codes, money::Currency, time::Utc};

const fn days(count: u64) -> Duration {
    Duration::from_hours(count * 24)
}

/// A fall is compared with the prices of this long before it.
pub const LOOK_BACK: Duration = days(30);
/// How much of [`LOOK_BACK`] must be known to call a reduction real.
pub const LEAST_KNOWN: Duration = days(14);
/// How long a fall counts.
pub const FALL_COUNTS: Duration = days(30);
/// How long it counts if the shop has announced the reduction ever since, as in a seasonal sale.
pub const ANNOUNCED_FALL_COUNTS: Duration = days(60);
/// A price that has held for this long is the usual one.
pub const USUAL_AFTER: Duration = days(60);
/// A longer gap ends a reduction.
pub const LONGEST_GAP: Duration = days(3);
/// A change of fewer percent neither begins nor ends a reduction, and is no saving.
pub const LEAST_CHANGE: u32 = 1;
/// A real fall of this many percent is a deal even if the shop announces none.
pub const UNANNOUNCED_FALL: u32 = 10;
/// From this many percent such a deal waits for a moderator, since only we would be claiming it.
pub const UNANNOUNCED_FALL_HELD: u32 = 70;
/// Another shop is called cheaper only if we have seen its offer within this time.
pub const COMPARED_WITHIN: Duration = days(3);
/// A shop's page counts its reductions of this long.
pub const SHOP_RECORD_MONTHS: u32 = 12;

/// A time for which a price is known. Between two spans that do not meet, nothing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PriceSpan {
    pub since: Utc,
    /// When the next price was first read or, before a gap, `last_read`.
    pub until: Utc,
    /// The last read that saw this price.
    pub last_read: Utc,
    pub price: Decimal,
    pub currency: Option<Currency>,
    /// The shop called the price reduced.
    pub is_announced: bool,
    /// The price is the low end of a range.
    pub is_from_price: bool,
    pub kind: SpanKind,
}

/// Whether a span's price counts. The product was seen in any case, so no span is a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpanKind {
    Offered,
    /// A moderator has confirmed a price that looks like a misreading.
    Approved,
    SoldOut,
    /// Staff have struck it, or have yet to say whether it was misread.
    Misread,
}

stored_codes! {
    /// What our own record says about a reduction.
    PriceVerdict {
        Real = "real",
        NoSaving = "no_saving",
        UsualPrice = "usual_price",
        Unknown = "unknown",
    }
}

impl PriceVerdict {
    /// Whether our record speaks against the reduction.
    pub fn is_refuted(self) -> bool {
        matches!(self, Self::NoSaving | Self::UsualPrice)
    }
}

/// What a verdict of `Real` or `NoSaving` rests on. It is stored as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    /// The first read of the reduced price, or of its announcement.
    pub began: Utc,
    /// The lowest that a read saw in the [`LOOK_BACK`] before that.
    pub prior_price: Decimal,
    /// The last read that saw `prior_price`.
    pub prior_read: Utc,
    /// On how many days of the [`LOOK_BACK`] a price is known.
    pub known_days: u32,
}

/// A span of a history, with whether verdicts count it.
#[derive(Clone, Copy, Debug)]
pub struct RecordedPrice {
    pub id: i64,
    pub span: PriceSpan,
    pub validity: PriceValidity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PriceValidity {
    Counted,
    /// It counts for nothing until staff have said whether it was misread.
    Doubted,
    Struck,
}

/// A price, after the label of its variant.
pub type VariantPrice = (Option<String>, RecordedPrice);
