//! Percentages that state a reduction.

use std::sync::LazyLock;

use rust_decimal::Decimal;

use super::{Gap, figures};
use crate::{
    html::{BREAK, EDGE},
    vocabulary::{Vocabulary, Words, head, tail},
};

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Reduction,
    /// The percentage is a ceiling, or has to be earned.
    Condition,
}

static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            Word::Reduction,
            "off, save, you save, saving, discount, sale, sconto, di sconto, risparmi, risparmia, descuento, de descuento, dto, ahorra, ahorras, remise, de remise, réduction, de réduction, économisez, rabatt, sparen, sie sparen, gespart, reduziert, korting, desconto, de desconto, alennusta, zniżki, taniej, reducere, popust, zľava, indirim, rabat, sleva, скидка",
        ),
        (
            Word::Condition,
            "up to, extra, code, coupon, with, when, if, members, subscribe, newsletter, first, second, fino, codice, con, hasta, código, cupón, unidad, jusqu, avec, sur, bis, mit, tot, jopa, upp, até, до",
        ),
    ])
});

/// The first percentage in a text, whatever the words around it.
pub fn percentage(text: &str) -> Option<Decimal> {
    let text = head(text, super::LONGEST_TEXT);
    percentages(text).next().map(|(_, amount)| amount).or_else(|| {
        let bare = figures(text, |_| false).next().filter(|figure| figure.sign.is_none())?;
        Some(bare.numeral.amount(true)).filter(is_reduction)
    })
}

/// The first percentage that is plainly a reduction for everyone (`-20%`, `20% off`), and its offset.
pub fn stated_discount(text: &str) -> impl Iterator<Item = (usize, Decimal)> {
    percentages(text).filter_map(|(span, amount)| {
        let is_end = |c: char| c == char::from(BREAK);
        let before = tail(&text[..span.start], 40).rsplit(is_end).next()?;
        let after = head(&text[span.end..], 40).split(is_end).next()?;
        let lead = before.trim_end_matches([' ', char::from(EDGE)]);
        // `10-20%` is a range and `Shirt - 95% cotton` a title.
        let is_negative = lead.strip_suffix(['-', '−', '–']).is_some_and(|rest| {
            let starts_run = rest.is_empty() || Gap::before(rest, rest.len()).has_mark;
            let ends_run =
                after.is_empty() || Gap::after(after, 0).has_mark || after.starts_with([')', '*']);
            ends_run && (starts_run || rest.ends_with([' ', '(']))
        });
        let (before, after) = (Words::of(before), Words::of(after));
        let near = WORDS.find(&before).map(|it| (it.meaning, it.words_after));
        let near: Vec<_> =
            near.chain(WORDS.find(&after).map(|it| (it.meaning, it.words_before))).collect();
        let is_conditional =
            near.iter().any(|(word, distance)| *word == Word::Condition && *distance <= 2);
        ((is_negative || near.contains(&(Word::Reduction, 0))) && !is_conditional)
            .then_some((span.start, amount))
    })
}

/// Every percentage between 0 and 100, and where it stands.
pub fn percentages(text: &str) -> impl Iterator<Item = (std::ops::Range<usize>, Decimal)> {
    memchr::memchr_iter(b'%', text.as_bytes()).filter_map(|at| {
        let before = tail(&text[..at - Gap::before(text, at).length], 8);
        let number = &before[before
            .trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ','))
            .len()..];
        let amount = number.replace(',', ".").parse().ok().filter(is_reduction)?;
        Some((at - Gap::before(text, at).length - number.len()..at + 1, amount))
    })
}

fn is_reduction(percent: &Decimal) -> bool {
    *percent > Decimal::ZERO && *percent < Decimal::ONE_HUNDRED
}
