//! Numbers as each language writes them. ICU would add every other locale to the legal page's
//! download, so it only checks these four, in `tests/numbers.rs`.

use rust_decimal::Decimal;

use model::language::Language;

pub fn format(number: Decimal, language: Language) -> String {
    // The third is the number of digits from which they are grouped.
    let (point, separator, grouped_from) = match language {
        Language::En => ('.', ',', 4),
        Language::It | Language::Es => (',', '.', 5),
        Language::Fr => (',', '\u{202f}', 4),
    };
    let scale = number.scale() as usize;
    let digits = format!("{:01$}", number.mantissa().unsigned_abs(), scale + 1);
    let (whole, fraction) = digits.split_at(digits.len() - scale);
    let mut text = String::from(if number.mantissa() < 0 { "-" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && whole.len() >= grouped_from && (whole.len() - index).is_multiple_of(3) {
            text.push(separator);
        }
        text.push(digit);
    }
    if !fraction.is_empty() {
        text.push(point);
        text.push_str(fraction);
    }
    text
}
