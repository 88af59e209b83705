//! How much one price buys, from the fields that feeds and structured data have for it.

use model::pack::{Pack, Quantity};
use rust_decimal::Decimal;

/// The words and UN/CEFACT codes for a number of pieces.
const PIECES: [&str; 8] = ["ct", "item", "items", "pcs", "pz", "c62", "ea", "h87"];

/// A number of equal units. One alone is no pack.
pub fn count(text: &str) -> Option<u32> {
    let number: Decimal = text.trim().parse().ok().filter(Decimal::is_integer)?;
    u32::try_from(number).ok().filter(|count| (2..=100_000).contains(count))
}

pub fn is_piece(unit: &str) -> bool {
    PIECES.iter().any(|it| it.eq_ignore_ascii_case(unit))
}

/// From a measure such as `750 ml`, `1,5l` or `12 ct`, which is that of all `units` together.
pub fn measured(measure: &str, units: Option<u32>) -> Pack {
    let (number, unit) = measure.split_at(measure.find(char::is_alphabetic).unwrap_or(0));
    let (number, unit) = (number.trim().replace(',', "."), unit.replace([' ', '.'], ""));
    if is_piece(&unit) {
        return Pack { count: units.or(count(&number)), ..Pack::default() };
    }
    let symbol = match unit.as_str() {
        "MGM" => "mg",
        "GRM" => "g",
        "KGM" => "kg",
        "ONZ" => "oz",
        "LBR" => "lb",
        "MLT" => "ml",
        "CLT" => "cl",
        "LTR" => "l",
        "OZA" => "floz",
        written => written,
    };
    let each = number.parse::<Decimal>().ok().map(|all| all / Decimal::from(units.unwrap_or(1)));
    let size = each.and_then(|amount| Quantity::new(amount.round_dp(6), symbol));
    Pack { count: units, size, ..Pack::default() }
}
