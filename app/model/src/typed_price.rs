//! Prices as people type them.
//!
//! Any spelling with one possible meaning is taken, whatever the page's language. The language
//! only settles `1.299` and `1,299`, and where it cannot, the typist is asked.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{language::Language, money::Currency};

const TYPED_BYTES: usize = 100;
/// Room for a car in rupiah.
const WHOLE_DIGITS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PriceError {
    Malformed,
    /// Three digits follow a mark that does not separate thousands in this language.
    Ambiguous,
    /// Finer than the currency's smallest unit.
    TooPrecise,
    TooLarge,
    /// It comes with a sign or word that is not the chosen currency's.
    OtherCurrency,
    /// A previous price that is not above the price.
    NotHigher,
}

pub fn parse(typed: &str, language: Language, currency: Currency) -> Result<Decimal, PriceError> {
    if typed.len() > TYPED_BYTES {
        return Err(PriceError::Malformed);
    }
    let figure = without_currency(typed, currency)?;
    let (whole, fraction) = split(&figure, language, currency)?;
    let whole = ungrouped(whole)?;
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(PriceError::Malformed);
    }
    if whole.trim_start_matches('0').len() > WHOLE_DIGITS {
        return Err(PriceError::TooLarge);
    }
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > currency.decimals().min(3) as usize {
        return Err(PriceError::TooPrecise);
    }
    let amount = format!("0{whole}.{fraction}0").parse::<Decimal>();
    amount.map(|amount| amount.normalize()).map_err(|_| PriceError::Malformed)
}

/// The digits and the marks between them.
fn without_currency(typed: &str, currency: Currency) -> Result<String, PriceError> {
    let typed = typed.to_lowercase();
    let is_digit = |c: char| c.is_ascii_digit();
    let (first, last) =
        typed.find(is_digit).zip(typed.rfind(is_digit)).ok_or(PriceError::Malformed)?;
    let (before, after) = (&typed[..first], &typed[last + 1..]);
    let mut figure = typed[first..=last].to_owned();
    // `.99` is less than one, but the dot of `Fr.99` belongs to the currency.
    if before.strip_suffix(['.', ',']).is_some_and(|rest| !rest.ends_with(char::is_alphabetic)) {
        figure.insert(0, '0');
        figure.insert_str(1, &before[before.len() - 1..]);
    }
    if before.contains(['-', '−']) {
        return Err(PriceError::Malformed);
    }
    let sign = currency.sign().to_lowercase();
    let (sign, code) = (sign.trim_end_matches('.'), currency.code().to_lowercase());
    for mark in [before, after] {
        // Also drops the dash of `34,-`.
        let mark = mark.trim_matches(|c: char| c.is_whitespace() || ".,-–\u{200b}".contains(c));
        let is_ours = mark.is_empty()
            || mark == code
            || mark.strip_suffix(sign).is_some_and(|country| code.starts_with(country))
            || matches!((&*code, mark), ("eur", "euro" | "euros") | ("chf", "fr"));
        if !is_ours {
            return Err(PriceError::OtherCurrency);
        }
    }
    // The French `34€90`.
    match figure.split_once(sign).map(|(whole, cents)| (whole.trim(), cents.trim())) {
        Some((whole, cents)) if cents.len() == 2 => Ok(format!("{whole},{cents}")),
        _ => Ok(figure),
    }
}

/// What stands before the decimal mark, and what after it.
fn split(figure: &str, language: Language, currency: Currency) -> Result<(&str, &str), PriceError> {
    let Some(at) = figure.rfind(['.', ',']) else { return Ok((figure, "")) };
    let (whole, mark, fraction) =
        (&figure[..at], char::from(figure.as_bytes()[at]), &figure[at + 1..]);
    if whole.contains(mark) {
        return Ok((figure, ""));
    }
    if fraction.len() != 3 || whole.len() > 3 || whole.starts_with('0') {
        return Ok((whole, fraction));
    }
    let (decimal_mark, thousands_mark) = match language {
        Language::En => ('.', ','),
        Language::It | Language::Es => (',', '.'),
        Language::Fr => (',', ' '),
    };
    match currency.decimals() {
        0 => Ok((figure, "")),
        _ if mark == thousands_mark => Ok((figure, "")),
        3.. if mark == decimal_mark => Ok((whole, fraction)),
        _ => Err(PriceError::Ambiguous),
    }
}

fn ungrouped(whole: &str) -> Result<String, PriceError> {
    let is_mark = |c: char| c.is_whitespace() || ".,'’".contains(c);
    let groups: Vec<&str> = whole.split(is_mark).collect();
    let is_grouped = match &groups[..] {
        // India writes 1,29,999.
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3
        }
        _ => true,
    };
    let digits = groups.concat();
    let is_number = is_grouped && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some(digits).ok_or(PriceError::Malformed)
}

#[cfg(test)]
mod tests {
    use Language::{En, Es, Fr, It};
    use PriceError::{Ambiguous, Malformed, OtherCurrency, TooLarge, TooPrecise};

    use super::*;

    fn read(typed: &str, language: Language, code: &str) -> Result<String, PriceError> {
        parse(typed, language, code.parse().unwrap()).map(|amount| amount.to_string())
    }

    #[test]
    fn a_spelling_with_one_meaning_is_read_alike_in_every_language() {
        for (spellings, code, amount) in [
            ("34.90|34,90| 34,9 |€34.90|34,90\u{a0}€|34€90|EUR 34.90|34,90 Euro", "EUR", "34.9"),
            ("1,299.50|1.299,50|1 299,50|1\u{202f}299,50 €|1'299.50|1299.500", "EUR", "1299.5"),
            ("34|34,-|34.– €|34.|034", "EUR", "34"),
            (".99|,99|€.99|0,990", "EUR", "0.99"),
            ("1.299.000|1,299,000|12,99,000", "INR", "1299000"),
            ("$5|US$ 5|5 usd", "USD", "5"),
            ("Fr.99|CHF 99.-", "CHF", "99"),
            ("1,299|1.299|¥1299|1299.00", "JPY", "1299"),
            ("0|0,00", "EUR", "0"),
        ] {
            for (typed, language) in
                spellings.split('|').flat_map(|s| Language::ALL.map(|l| (s, l)))
            {
                assert_eq!(
                    read(typed, language, code).as_deref(),
                    Ok(amount),
                    "{typed} {language}"
                );
            }
        }
    }

    #[test]
    fn three_digits_after_a_lone_mark_are_read_by_the_language_or_not_at_all() {
        for (typed, language, code, amount) in [
            ("1,299", En, "EUR", Ok("1299")),
            ("1.299", It, "EUR", Ok("1299")),
            ("1.299", Es, "EUR", Ok("1299")),
            ("1.299", En, "KWD", Ok("1.299")),
            ("1,299", Fr, "KWD", Ok("1.299")),
            ("1.299", En, "EUR", Err(Ambiguous)),
            ("1,200", It, "EUR", Err(Ambiguous)),
            ("1.299", Fr, "EUR", Err(Ambiguous)),
        ] {
            assert_eq!(read(typed, language, code), amount.map(String::from), "{typed} {language}");
        }
    }

    #[test]
    fn what_is_no_price_is_refused_with_its_cause() {
        for (spellings, error) in [
            ("|free|-5|− 5|1e5|10-20|12 34|1.2.3|1,2.50|1..5|5€5|1.5é5", Malformed),
            ("$20|20 GBP|20%|from 20", OtherCurrency),
            ("0.001|12.3456", TooPrecise),
            ("1000000000000", TooLarge),
        ] {
            for typed in spellings.split('|') {
                assert_eq!(read(typed, En, "EUR"), Err(error), "{typed}");
            }
        }
    }
}
