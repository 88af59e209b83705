//! Exact amounts and their currencies.

use std::{fmt, str::FromStr};

use rust_decimal::{Decimal, RoundingStrategy, prelude::ToPrimitive};
use serde::{Deserialize, Serialize};

/// An ISO 4217 currency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Currency(iso_currency::Currency);

impl Currency {
    pub fn code(self) -> &'static str {
        self.0.code()
    }

    /// `€` or `kr`. Several currencies may share one.
    pub(crate) fn sign(self) -> String {
        self.0.symbol().symbol
    }

    /// Digits after the decimal mark: 2 for the euro, 0 for the yen, 3 for the Kuwaiti dinar.
    pub fn decimals(self) -> u32 {
        self.0.exponent().map_or(2, u32::from)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not an ISO 4217 currency code")]
pub struct UnknownCurrency;

impl FromStr for Currency {
    type Err = UnknownCurrency;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let code = code.trim().to_ascii_uppercase();
        iso_currency::Currency::from_code(&code).map(Self).ok_or(UnknownCurrency)
    }
}

impl TryFrom<String> for Currency {
    type Error = UnknownCurrency;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        code.parse()
    }
}

impl From<Currency> for String {
    fn from(currency: Currency) -> Self {
        currency.code().to_owned()
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// The amount with its currency's number of decimals (`34.9` euros as `34.90`), dropping no digit.
pub fn padded(amount: Decimal, currency: Option<Currency>) -> Decimal {
    let mut amount = amount.normalize();
    amount.rescale(amount.scale().max(currency.map_or(2, Currency::decimals)));
    amount
}

/// The amount as it is stored. Thousandths hold every currency's minor unit, and keep amounts
/// comparable when the currency is unknown. `None` when it does not fit.
pub fn to_thousandths(amount: Decimal) -> Option<i64> {
    amount.checked_mul(Decimal::ONE_THOUSAND)?.round().to_i64()
}

pub fn from_thousandths(thousandths: i64) -> Decimal {
    Decimal::new(thousandths, 3).normalize()
}

/// The reduction from `previous` to `price` in whole percent; `None` unless the price fell.
pub fn discount_percent(price: Decimal, previous: Decimal) -> Option<Decimal> {
    if price >= previous || price.is_sign_negative() {
        return None;
    }
    let share = (previous - price).checked_div(previous)? * Decimal::ONE_HUNDRED;
    Some(share.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn amount(text: &str) -> Decimal {
        text.parse().unwrap()
    }

    #[test]
    fn amounts_are_padded_to_their_currency() {
        for (given, code, shown) in [
            ("34.9", "eur", "34.90"),
            ("1200.00", "JPY", "1200"),
            ("1.5", "KWD", "1.500"),
            ("1.789", "EUR", "1.789"),
        ] {
            assert_eq!(padded(amount(given), code.parse().ok()).to_string(), shown);
        }
    }

    #[test]
    fn storage_keeps_three_decimals_and_refuses_what_does_not_fit() {
        assert_eq!(to_thousandths(amount("12.345")).map(from_thousandths), Some(amount("12.345")));
        assert_eq!(to_thousandths(Decimal::MAX), None);
    }

    #[test]
    fn only_a_fall_is_a_discount() {
        assert_eq!(discount_percent(amount("190"), amount("260")), Some(amount("27")));
        assert_eq!(discount_percent(amount("80"), amount("80")), None);
        assert_eq!(discount_percent(amount("80"), amount("0")), None);
    }
}
