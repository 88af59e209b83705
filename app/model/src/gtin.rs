//! The number under a product's bar code: EAN, UPC or ISBN-13.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

const LENGTHS: [usize; 4] = [8, 12, 13, 14];

/// A code whose check digit is right. Leading zeros make no difference, and it is written in the
/// shortest of the standard's lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Gtin(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a GTIN")]
pub struct InvalidGtin;

impl Gtin {
    /// Whether it means the same in every shop. GS1 leaves some ranges to each shop's own use, and
    /// others to coupons and receipts.
    pub fn is_global(self) -> bool {
        if self.0 < 100_000_000 {
            return !matches!(self.0 / 10_000_000, 0 | 2);
        }
        !matches!(self.0 / 10_000_000_000 % 1000, 20..=29 | 40..=59 | 200..=299 | 980..=984 | 990..=999)
    }
}

impl FromStr for Gtin {
    type Err = InvalidGtin;

    fn from_str(text: &str) -> Result<Self, InvalidGtin> {
        let digits: String =
            text.chars().filter(|c| !c.is_whitespace() && *c != '-').take(15).collect();
        if !LENGTHS.contains(&digits.len()) || !digits.bytes().all(|it| it.is_ascii_digit()) {
            return Err(InvalidGtin);
        }
        let weighted = digits.bytes().rev().zip([1, 3].into_iter().cycle());
        let sum: u32 = weighted.map(|(digit, weight)| u32::from(digit - b'0') * weight).sum();
        if !sum.is_multiple_of(10) || is_placeholder(&digits[..digits.len() - 1]) {
            return Err(InvalidGtin);
        }
        digits.parse().map(Self).map_err(|_| InvalidGtin)
    }
}

/// What people type to get past a required field: nearly all zeros, one digit, or counting.
fn is_placeholder(body: &str) -> bool {
    let body = body.trim_start_matches('0');
    body.len() < 5
        || body.trim_end_matches('0').len() == 1
        || body.bytes().all(|digit| digit == body.as_bytes()[0])
        || ["1234567890123", "1234567891234", "9876543210987"].iter().any(|it| it.starts_with(body))
}

impl fmt::Display for Gtin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.0.ilog10() as usize + 1;
        let width = LENGTHS.into_iter().find(|length| *length >= digits).unwrap_or(digits);
        write!(f, "{:0width$}", self.0)
    }
}

impl TryFrom<String> for Gtin {
    type Error = InvalidGtin;

    fn try_from(text: String) -> Result<Self, InvalidGtin> {
        text.parse()
    }
}

impl From<Gtin> for String {
    fn from(gtin: Gtin) -> Self {
        gtin.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_code_has_one_spelling() {
        for (written, spelled) in [
            ("4006381333931", "4006381333931"),
            ("04006381333931", "4006381333931"),
            (" 978-0-306-40615-7 ", "9780306406157"),
            ("0036000291452", "036000291452"),
            ("00000096385074", "96385074"),
            ("10036000291459", "10036000291459"),
        ] {
            assert_eq!(written.parse::<Gtin>().unwrap().to_string(), spelled);
        }
    }

    #[test]
    fn wrong_check_digits_and_placeholders_are_refused() {
        let refused = "4006381333932 400638133393 0000000000000 0000000000017 1111111111116 \
            9999999999994 1234567890128 123456789012 12345670 1000000000009 4.00638E+12 n/a";
        for written in refused.split(' ').chain([""]) {
            assert_eq!(written.parse::<Gtin>(), Err(InvalidGtin), "{written}");
        }
    }

    #[test]
    fn a_code_for_use_in_one_shop_is_not_global() {
        for (written, is_global) in [
            ("2001234567893", false),
            ("20123451", false),
            ("9912345678909", false),
            ("9812345678902", false),
            ("9780306406157", true),
            ("036000291452", true),
        ] {
            assert_eq!(written.parse::<Gtin>().unwrap().is_global(), is_global, "{written}");
        }
    }
}
