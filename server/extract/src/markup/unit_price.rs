//! Knows a price per kilo or litre by arithmetic, where no word or class names it.

use model::pack::Quantity;
use rust_decimal::Decimal;

use crate::{price, vocabulary::head};

/// In thousandths of a gram or millilitre: a kilo or litre, and a tenth of one.
const REFERENCES: [i64; 2] = [1_000_000, 100_000];

/// Whether `amount` is what a kilo or a litre costs, when `price` buys a size that `text` names.
pub(super) fn is_unit_price(amount: Decimal, price: Decimal, text: &str) -> bool {
    let text = head(text, 600);
    let sizes = price::figures(text, |_| false).filter(|it| it.sign.is_none()).filter_map(|it| {
        let rest = text[it.span.end..].trim_start_matches(' ');
        let unit = head(rest, 12).split(|c: char| !c.is_alphabetic()).next()?;
        Quantity::new(it.numeral.amount(true), unit)
    });
    sizes.take(4).any(|size| {
        REFERENCES.into_iter().any(|reference| {
            let exact = price.checked_mul(Decimal::from(reference) / Decimal::from(size.amount));
            exact.is_some_and(|exact| {
                amount != price && (exact - amount).abs() <= Decimal::new(1, 2)
            })
        })
    })
}
