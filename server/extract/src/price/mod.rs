//! Prices as people and programs write them.

mod conditions;
mod figure;
mod numeral;
mod other_numbers;
mod percent;
mod sign;
mod wording;

pub use conditions::{
    ends_in_ceiling, ends_in_code, ends_in_condition, ends_in_multibuy, is_condition_label,
    starts_with_code, starts_with_condition,
};
pub use figure::{Figure, figures};
use model::money::Currency;
pub use other_numbers::is_other_number;
pub use percent::{percentage, percentages, stated_discount};
use rust_decimal::Decimal;
pub use sign::{Sign, currency_of_place};
pub use wording::{PriceRole, ends_in_from, means_free, role_after, role_before};

use crate::html::{BREAK, EDGE, RAISED};

/// A price field's text is not read beyond this many bytes.
pub const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub amount: Decimal,
    pub currency: Option<Currency>,
}

/// How unlikely a figure in a price field is to be the price; `None` when it cannot be.
pub fn rank(figure: &Figure, role: Option<PriceRole>, amount: Decimal) -> Option<(bool, bool, u8)> {
    let is_signed = figure.sign.is_some() || figure.is_dashed;
    let doubt = match role {
        Some(PriceRole::Percentage | PriceRole::Shipping) => return None,
        Some(PriceRole::Count) if !is_signed => return None,
        None | Some(PriceRole::Current | PriceRole::BeforeTax | PriceRole::Count) => 0,
        Some(PriceRole::Regular) => 1,
        Some(PriceRole::Former | PriceRole::Recommended) => 2,
        Some(_) => 3,
    };
    Some((!is_signed, amount.is_zero(), doubt))
}

/// The spaces and element boundaries between two pieces of text.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub length: usize,
    pub has_space: bool,
    /// An element of any kind starts or ends in it.
    pub has_mark: bool,
    pub has_break: bool,
    pub is_raised: bool,
}

impl Gap {
    pub fn after(text: &str, at: usize) -> Self {
        Self::of(text.as_bytes()[at..].iter())
    }

    pub fn before(text: &str, at: usize) -> Self {
        Self::of(text.as_bytes()[..at].iter().rev())
    }

    fn of<'a>(bytes: impl Iterator<Item = &'a u8>) -> Self {
        let mut gap = Self::default();
        for &byte in
            bytes.take(16).take_while(|byte| matches!(**byte, b' ' | BREAK | EDGE | RAISED))
        {
            gap.length += 1;
            gap.has_space |= byte == b' ';
            gap.has_mark |= byte != b' ';
            gap.has_break |= byte == BREAK;
            gap.is_raised |= byte == RAISED;
        }
        gap
    }

    /// Whether a reader would see it.
    fn is_wide(self) -> bool {
        self.has_space || self.has_break
    }

    fn narrow_length(self) -> usize {
        if self.is_wide() { 0 } else { self.length }
    }

    /// How strongly it separates.
    fn width(self) -> u8 {
        u8::from(self.has_space) + 2 * u8::from(self.has_mark) + 4 * u8::from(self.has_break)
    }
}
