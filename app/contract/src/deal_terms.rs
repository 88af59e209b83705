//! What a member may add to a deal: a voucher code, an end date and the conditions.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{field_error::FieldError, typed_line::parse_line};
use model::{language::Language, limits::LAST_DAY_WITHIN, time::Utc};

pub const VOUCHER_CHARACTERS: usize = 40;
pub const CONDITIONS_CHARACTERS: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealTerms {
    pub voucher_code: Option<String>,
    /// Its last day.
    pub ends_on: Option<Date>,
    pub conditions: Option<String>,
}

pub fn parse_voucher_code(typed: &str) -> Result<Option<String>, FieldError> {
    optional(parse_line(typed, VOUCHER_CHARACTERS))
}

pub fn parse_conditions(typed: &str) -> Result<Option<String>, FieldError> {
    optional(parse_line(typed, CONDITIONS_CHARACTERS))
}

/// `2027-01-31`, `31 Jan 2027`, or in numbers with the day first. In English, where the month may come
/// first, the two must not be mistakable.
pub fn parse_ends_on(typed: &str, language: Language) -> Result<Option<Date>, FieldError> {
    if typed.contains(char::is_alphabetic) {
        return with_month_name(typed, language).map(Some).ok_or(FieldError::NotADate);
    }
    let parts = typed.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty());
    let numbers: Result<Vec<i16>, _> = parts.take(4).map(str::parse).collect();
    let may_lead_with_month = language == Language::En && !typed.contains('.');
    let (year, month, day) = match *numbers.map_err(|_| FieldError::NotADate)? {
        [] => return Ok(None),
        [year @ 1_000..=9_999, month, day] => (year, month, day),
        [month, day @ 13..=31, year] if may_lead_with_month => (year, month, day),
        [day @ 1..=12, month, _] if may_lead_with_month && day != month => {
            return Err(FieldError::AmbiguousDate);
        }
        [day, month, year] => (year, month, day),
        _ => return Err(FieldError::NotADate),
    };
    let small = |number: i16| i8::try_from(number).map_err(|_| FieldError::NotADate);
    let year = if year < 100 { 2_000 + year } else { year };
    Date::new(year, small(month)?, small(day)?).map(Some).map_err(|_| FieldError::NotADate)
}

/// A last day must be from today on, and not too far away.
pub fn check_ends_on(day: Option<Date>, now: Utc) -> Result<Option<Date>, FieldError> {
    match day.map(|day| day.duration_since(now.civil().date()).as_hours() / 24) {
        Some(..0) => Err(FieldError::PastDate),
        Some(days) if days > LAST_DAY_WITHIN.into() => Err(FieldError::FarDate),
        _ => Ok(day),
    }
}

/// `31 Jan 2027`, `January 31st, 2027` or `1er févr. 2027`. A month may be cut down to three letters.
fn with_month_name(typed: &str, language: Language) -> Option<Date> {
    let typed = typed.to_lowercase().replace('é', "e").replace('û', "u");
    let month_in = |language: Language| {
        let words = typed.split(|letter: char| !letter.is_alphabetic()).filter(|it| it.len() >= 3);
        let mut months = words.flat_map(|word| {
            let names = (1..).zip(month_names(language).split(' '));
            names.filter(move |(_, name)| name.starts_with(word)).map(|(month, _)| month)
        });
        months.next().filter(|_| months.next().is_none())
    };
    let month = [language].into_iter().chain(Language::ALL).find_map(month_in)?;
    let numbers = typed.split(|letter: char| !letter.is_ascii_digit()).filter(|it| !it.is_empty());
    let numbers: Vec<i16> =
        numbers.take(3).map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (year, day) = match *numbers {
        [year @ 1_000..=9_999, day] | [day, year @ 1_000..=9_999] => (year, day),
        [day, year @ 0..=99] => (2_000 + year, day),
        _ => return None,
    };
    Date::new(year, month, day.try_into().ok()?).ok()
}

/// Without accents. A page has the messages of one language only, and people type English in any.
fn month_names(language: Language) -> &'static str {
    match language {
        Language::En => {
            "january february march april may june july august september october november december"
        }
        Language::It => {
            "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"
        }
        Language::Es => {
            "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
        }
        Language::Fr => {
            "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre"
        }
    }
}

fn optional(parsed: Result<String, FieldError>) -> Result<Option<String>, FieldError> {
    match parsed {
        Err(FieldError::Missing) => Ok(None),
        other => other.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_in_any_spelling_that_has_one_meaning() {
        use Language::{En, Es, Fr, It};
        let day = |month, day| Ok(Some(jiff::civil::date(2027, month, day)));
        for (typed, language, meant) in [
            (" 2027-03-04 ", En, day(3, 4)),
            ("4/3/27", It, day(3, 4)),
            ("04.03.2027", En, day(3, 4)),
            ("31/01/2027", En, day(1, 31)),
            ("1/31/2027", En, day(1, 31)),
            ("4/3/2027", En, Err(FieldError::AmbiguousDate)),
            ("30/02/2027", It, Err(FieldError::NotADate)),
            ("31 Jan 2027", En, day(1, 31)),
            ("Sunday, January 31st, 2027", En, day(1, 31)),
            ("31-JAN-27", It, day(1, 31)),
            ("4 de marzo de 2027", Es, day(3, 4)),
            ("1er févr. 2027", Fr, day(2, 1)),
            ("1 jui 2027", Fr, Err(FieldError::NotADate)),
            ("31 Feb 2027", En, Err(FieldError::NotADate)),
            ("soon", En, Err(FieldError::NotADate)),
            (" ", En, Ok(None)),
        ] {
            assert_eq!(parse_ends_on(typed, language), meant, "{typed}");
        }
    }
}
