//! Pages that show each amount in euros and in the currency that the euro replaced.

use rust_decimal::Decimal;

use super::{PriceMention, letters};

/// Currencies that gave way to the euro and are still printed beside it, with their fixed rates.
const REPLACED: [(&str, Decimal); 2] = [
    ("BGN", Decimal::from_parts(195_583, 0, 0, false, 5)),
    ("HRK", Decimal::from_parts(753_450, 0, 0, false, 5)),
];
/// How many amounts on each side may be the same one in euros.
const NEAR: usize = 3;

/// Drops each amount that only repeats a neighbour in euros.
pub(super) fn keep_one_currency(mentions: &mut Vec<PriceMention>, text: &str) {
    let mut is_kept = vec![true; mentions.len()];
    for index in 0..mentions.len() {
        let Some(euros) = in_euros(mentions, index) else { continue };
        is_kept[index] = false;
        // Side by side, the two are one amount: its label stands before both and its unit after both.
        let (own, other) = (mentions[index].span.clone(), mentions[euros].span.clone());
        let between = text.get(own.end.min(other.end)..own.start.max(other.start));
        if euros.abs_diff(index) == 1 && between.is_some_and(|it| it.len() < 12 && letters(it) == 0)
        {
            mentions[euros].span = own.start.min(other.start)..own.end.max(other.end);
        }
    }
    let mut is_kept = is_kept.into_iter();
    mentions.retain(|_| is_kept.next().unwrap_or(true));
}

/// The nearest amount in euros that this one converts.
fn in_euros(mentions: &[PriceMention], index: usize) -> Option<usize> {
    let own = mentions[index].price;
    let (_, rate) =
        REPLACED.iter().find(|(code, _)| own.currency.is_some_and(|it| it.code() == *code))?;
    let near = index.saturating_sub(NEAR)..mentions.len().min(index + NEAR + 1);
    let converts = |at: &usize| {
        let other = mentions[*at].price;
        other.currency.is_some_and(|it| it.code() == "EUR")
            && (own.amount / rate - other.amount).abs() < Decimal::new(2, 2)
    };
    near.filter(converts)
        .min_by_key(|at| mentions[*at].span.start.abs_diff(mentions[index].span.start))
}
