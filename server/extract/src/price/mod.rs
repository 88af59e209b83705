//! Prices as people and programs write them.

mod figure;
mod numeral;
mod percent;
mod sign;
mod wording;

use contract::money::Currency;
pub use figure::{Figure, figures};
pub use percent::{percentage, percentages, stated_discount};
use rust_decimal::Decimal;
pub use sign::{Sign, currency_of};
pub use wording::{PriceRole, means_free, role_after, role_before};

use crate::{
    html::{BREAK, EDGE, RAISED},
    json::Value,
    setting::Setting,
    vocabulary::head,
};

/// A price field's text is not read beyond this many bytes.
pub const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub amount: Decimal,
    pub currency: Option<Currency>,
}

impl Price {
    /// The price in a field of structured data, where a point is a decimal point. Zero is how shops
    /// say that there is none.
    pub fn stated(value: &Value, currency: Option<Currency>, setting: &Setting) -> Option<Self> {
        let text = value.text().filter(|text| !text.starts_with('-'))?;
        let price = match value {
            Value::Shown(_) => Self::shown(text, currency, setting),
            _ => Self::machine_written(text, currency)
                .or_else(|| Self::shown(&crate::title::clean(text)?, currency, setting)),
        }?;
        // Three decimals hold every minor unit; further ones are the noise of a float.
        let decimals = if price.amount.normalize().scale() > 3 {
            price.currency.map_or(2, Currency::decimals)
        } else {
            3
        };
        let amount = price
            .amount
            .round_dp_with_strategy(decimals, rust_decimal::RoundingStrategy::MidpointAwayFromZero);
        (amount > Decimal::ZERO && amount < Decimal::from(10_i64.pow(13)))
            .then_some(Self { amount, ..price })
    }

    /// `64.000` or `64.000 EUR`.
    fn machine_written(text: &str, currency: Option<Currency>) -> Option<Self> {
        let (number, currency) = match text.split_once(' ') {
            Some((number, code)) => (number, Some(code.parse::<Currency>().ok()?)),
            None => (text, currency),
        };
        if number.len() > 40
            || !number.bytes().all(|byte| byte.is_ascii_digit() || b".eE+".contains(&byte))
        {
            return None;
        }
        let amount: Decimal = number.parse().or_else(|_| Decimal::from_scientific(number)).ok()?;
        // No price in pesos of Chile has decimals, so `24.990` was formatted for people.
        let is_grouped = currency.is_some_and(|it| it.decimals() == 0)
            && amount.scale() == 3
            && amount < Decimal::ONE_THOUSAND;
        Some(Self {
            amount: if is_grouped { (amount * Decimal::ONE_THOUSAND).normalize() } else { amount },
            currency,
        })
    }

    /// The price in a text that is known to hold one: the first figure that is not called
    /// something else, those with a currency sign before those without.
    pub fn shown(text: &str, currency: Option<Currency>, setting: &Setting) -> Option<Self> {
        let text = head(text, LONGEST_TEXT);
        let mut previous_end = 0;
        let ranked = figures(text, |_| false).filter_map(|figure| {
            let before =
                &text[std::mem::replace(&mut previous_end, figure.span.end)..figure.span.start];
            let is_spoken_for = before.len() < figure.span.start && role_after(before).is_some();
            let role = role_after(&text[figure.span.end..])
                .or_else(|| role_before(before).filter(|_| !is_spoken_for));
            let price = setting.price(&figure, currency);
            Some((rank(&figure, role, price.amount)?, price))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, price)| price)
    }
}

/// How unlikely a figure in a price field is to be the price; `None` when it cannot be.
pub fn rank(figure: &Figure, role: Option<PriceRole>, amount: Decimal) -> Option<(bool, bool, u8)> {
    let is_signed = figure.sign.is_some() || figure.is_dashed;
    let doubt = match role {
        Some(PriceRole::Percentage) => return None,
        Some(PriceRole::Count) if !is_signed => return None,
        None | Some(PriceRole::Current | PriceRole::BeforeTax | PriceRole::Count) => 0,
        Some(PriceRole::Regular) => 1,
        Some(PriceRole::Former) => 2,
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
