//! What a member may add to a deal: a voucher code, an end date and the conditions.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{flaw::Flaw, language::Language, typed_line::parse_line};

pub const VOUCHER_CHARACTERS: usize = 40;
pub const CONDITIONS_CHARACTERS: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealTerms {
    pub voucher_code: Option<String>,
    /// Its last day.
    pub ends_on: Option<Date>,
    pub conditions: Option<String>,
}

pub fn parse_voucher_code(typed: &str) -> Result<Option<String>, Flaw> {
    optional(parse_line(typed, VOUCHER_CHARACTERS))
}

pub fn parse_conditions(typed: &str) -> Result<Option<String>, Flaw> {
    optional(parse_line(typed, CONDITIONS_CHARACTERS))
}

/// `2027-01-31`, or with the day first. In English, where the month may come first, the two must
/// not be mistakable.
pub fn parse_ends_on(typed: &str, language: Language) -> Result<Option<Date>, Flaw> {
    let parts = typed.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty());
    let numbers: Result<Vec<i16>, _> = parts.take(4).map(str::parse).collect();
    let may_lead_with_month = language == Language::En && !typed.contains('.');
    let (year, month, day) = match *numbers.map_err(|_| Flaw::NotADate)? {
        [] => return Ok(None),
        [year @ 1_000..=9_999, month, day] => (year, month, day),
        [month, day @ 13..=31, year] if may_lead_with_month => (year, month, day),
        [day @ 1..=12, month, _] if may_lead_with_month && day != month => {
            return Err(Flaw::AmbiguousDate);
        }
        [day, month, year] => (year, month, day),
        _ => return Err(Flaw::NotADate),
    };
    let small = |number: i16| i8::try_from(number).map_err(|_| Flaw::NotADate);
    let year = if year < 100 { 2_000 + year } else { year };
    Date::new(year, small(month)?, small(day)?).map(Some).map_err(|_| Flaw::NotADate)
}

fn optional(parsed: Result<String, Flaw>) -> Result<Option<String>, Flaw> {
    match parsed {
        Err(Flaw::Missing) => Ok(None),
        other => other.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_in_any_spelling_that_has_one_meaning() {
        use Language::{En, It};
        let day = |month, day| Ok(Some(jiff::civil::date(2027, month, day)));
        for (typed, language, meant) in [
            (" 2027-03-04 ", En, day(3, 4)),
            ("4/3/27", It, day(3, 4)),
            ("04.03.2027", En, day(3, 4)),
            ("31/01/2027", En, day(1, 31)),
            ("1/31/2027", En, day(1, 31)),
            ("4/3/2027", En, Err(Flaw::AmbiguousDate)),
            ("30/02/2027", It, Err(Flaw::NotADate)),
            ("soon", En, Err(Flaw::NotADate)),
            (" ", En, Ok(None)),
        ] {
            assert_eq!(parse_ends_on(typed, language), meant, "{typed}");
        }
    }
}
