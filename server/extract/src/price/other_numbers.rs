//! Numbers without a currency sign that are dates, times, measures or codes.

use std::{ops::Range, sync::LazyLock};

use super::{Figure, PriceRole, role_after};
use crate::vocabulary::{Vocabulary, Words, head, tail};

/// In bytes, on each side of a figure.
const NEAR: usize = 24;

static MONTHS: LazyLock<Vocabulary<()>> = LazyLock::new(|| {
    Vocabulary::new(&[(
        (),
        "january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, \
        gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre, \
        enero, febrero, abril, mayo, junio, julio, septiembre, octubre, noviembre, diciembre, \
        janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, décembre, \
        januar, februar, märz, juni, juli, oktober, dezember",
    )])
});

pub fn is_other_number(text: &str, figure: &Figure) -> bool {
    if figure.sign.is_some() || figure.is_dashed {
        return false;
    }
    let compound = compound_around(text, &figure.span);
    let (before, after) = (&text[..compound.start], &text[compound.end..]);
    let written = &text[compound];
    // A unit after `2-3` or `30x40` is that of both numbers.
    let is_measure = after.starts_with(['"', '″', '°', '”'])
        || role_after(after) == Some(PriceRole::Count)
        || written.contains(['x', '×'])
        || [" x ", " × "].iter().any(|it| after.starts_with(it));
    let is_rate = role_after(&text[figure.span.end..]) == Some(PriceRole::PerUnit);
    let is_code =
        matches!(written.as_bytes(), [b'0', b'0'..=b'9', ..]) && figure.numeral.is_whole();
    let is_by_month = || {
        let (before, after) = (Words::of(tail(before, NEAR)), Words::of(head(after, NEAR)));
        MONTHS.find(&before).any(|it| it.words_after <= 1)
            || MONTHS.find(&after).any(|it| it.words_before <= 1)
    };
    !is_rate
        && (is_measure
            || is_code
            || is_date_or_time(written)
            || (figure.numeral.is_whole() && is_by_month()))
}

/// The figure together with the digits that a slash, dash, colon or `x` ties to it.
fn compound_around(text: &str, figure: &Range<usize>) -> Range<usize> {
    let is_part = |c: char| c.is_ascii_digit() || "/-:.,x×".contains(c);
    let is_tie = |c: char| !c.is_ascii_digit();
    let (before, after) = (tail(&text[..figure.start], NEAR), head(&text[figure.end..], NEAR));
    let lead = before[before.trim_end_matches(is_part).len()..].trim_start_matches(is_tie);
    let rest =
        after[..after.len() - after.trim_start_matches(is_part).len()].trim_end_matches(is_tie);
    figure.start - lead.len()..figure.end + rest.len()
}

/// `15/08`, `4.5/5`, `2026-08-15` and `10:30`, but not the range `10-20`.
fn is_date_or_time(written: &str) -> bool {
    let is_clock = written.split_once(':').is_some_and(|(hours, rest)| {
        hours.parse::<u8>().is_ok_and(|it| it <= 24)
            && head(rest, 2).parse::<u8>().is_ok_and(|it| it < 60)
    });
    let has_cents = written.split('/').all(|part| part.contains(['.', ',']));
    is_clock || (written.contains('/') && !has_cents) || written.matches('-').count() == 2
}
