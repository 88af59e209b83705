//! Digits and separators, and the amount that they stand for.

use rust_decimal::Decimal;

use super::{Gap, Sign};

/// More digits than this are an article number.
const MOST_DIGITS: u32 = 15;

/// A number as written, with the one doubt that its digits leave open.
#[derive(Clone, Copy, Debug)]
pub struct Numeral {
    digits: i64,
    decimals: u32,
    /// The separator of `1.249` or `1,249`, which may mark thousands or decimals.
    pub lone_separator: Option<char>,
}

#[derive(Clone, Copy)]
pub struct Digits {
    pub value: i64,
    pub count: u32,
    pub end: usize,
}

/// The value of a Latin, Arabic, Persian or full-width digit.
pub fn digit(c: char) -> Option<i64> {
    let zero = match c {
        '0'..='9' => '0',
        '٠'..='٩' => '٠',
        '۰'..='۹' => '۰',
        '０'..='９' => '０',
        _ => return None,
    };
    Some(c as i64 - zero as i64)
}

impl Digits {
    pub fn at(text: &str, start: usize) -> Self {
        let mut run = Self { value: 0, count: 0, end: start };
        for (c, digit) in text[start..].chars().map_while(|c| Some((c, digit(c)?))) {
            run.value = run.value.saturating_mul(10).saturating_add(digit);
            run.count += 1;
            run.end += c.len_utf8();
        }
        run
    }
}

impl Numeral {
    /// Reads the number that starts here and tells where it ends. A date, a version or any other
    /// run of digits and separators that is no amount gives `None`.
    pub fn at(text: &str, start: usize) -> (Option<Self>, usize) {
        let first = Digits::at(text, start);
        let mut groups: Vec<(char, Digits)> = Vec::new();
        let mut end = first.end;
        while groups.len() < 8 {
            let all_spaces =
                first.count <= 3 && groups.iter().all(|(separator, _)| *separator == ' ');
            let has_decimals = groups.last().is_some_and(|(_, digits)| digits.count != 3);
            let Some(group) = next_group(text, end, all_spaces, has_decimals) else { break };
            end = group.1.end;
            groups.push(group);
        }
        (Self::of(first, &groups), end)
    }

    fn of(first: Digits, groups: &[(char, Digits)]) -> Option<Self> {
        if first.count + groups.iter().map(|(_, digits)| digits.count).sum::<u32>() > MOST_DIGITS {
            return None;
        }
        let digits =
            groups.iter().fold(first.value, |sum, (_, it)| sum * 10_i64.pow(it.count) + it.value);
        let mut numeral = Self { digits, decimals: 0, lone_separator: None };
        let Some((&(separator, last), earlier)) = groups.split_last() else { return Some(numeral) };
        let is_mark = matches!(separator, '.' | ',');
        let mut thousands = groups;
        if is_mark && earlier.is_empty() && last.count == 3 && first.count <= 3 && first.value > 0 {
            numeral.lone_separator = Some(separator);
        } else if is_mark
            && (last.count != 3 || earlier.last().is_none_or(|(it, _)| *it != separator))
        {
            numeral.decimals = last.count;
            thousands = earlier;
        }
        // India groups by twos above the first thousand: 1,23,456.
        let is_grouped = thousands.iter().rev().enumerate().all(|(place, (separator, digits))| {
            digits.count == 3 || (digits.count == 2 && place > 0 && *separator == ',')
        });
        is_grouped.then_some(numeral)
    }

    pub fn is_whole(self) -> bool {
        self.decimals == 0
    }

    pub fn has_cents(self) -> bool {
        self.decimals == 2
    }

    pub fn with_cents(self, cents: i64) -> Self {
        Self { digits: self.digits * 100 + cents, decimals: 2, lone_separator: None }
    }

    /// The same digits after a decimal point: `75` of `$.75`.
    pub fn as_fraction(self, decimals: u32) -> Self {
        Self { decimals, ..self }
    }

    pub fn amount(self, lone_separator_is_decimal: bool) -> Decimal {
        let is_decimal = self.lone_separator.is_some() && lone_separator_is_decimal;
        Decimal::new(self.digits, if is_decimal { 3 } else { self.decimals })
    }
}

fn next_group(
    text: &str,
    at: usize,
    all_spaces: bool,
    has_decimals: bool,
) -> Option<(char, Digits)> {
    let adjacent = text[at..].chars().next()?;
    if matches!(adjacent, ' ' | '\'' | '’' | '´' | '`' | '٬') {
        let digits = Digits::at(text, at + adjacent.len_utf8());
        if digits.count == 3 && !has_decimals && (adjacent != ' ' || all_spaces) {
            return Some((if adjacent == ' ' { ' ' } else { '\'' }, digits));
        }
        // Spain's hand-written decimal mark: 12'95.
        if digits.count == 2 && !has_decimals && adjacent != ' ' {
            return Some((',', digits));
        }
    }
    let before = Gap::after(text, at);
    let written = text[at + before.length..].chars().next()?;
    let separator = match written {
        '.' | '．' | '٫' => '.',
        ',' | '，' => ',',
        '\'' | '’'
            if !before.is_wide()
                && Digits::at(text, at + before.length + written.len_utf8()).count == 2 =>
        {
            ','
        }
        _ => return None,
    };
    let past = at + before.length + written.len_utf8();
    let after = Gap::after(text, past);
    let digits = Digits::at(text, past + after.length);
    let fits = match (before.length + after.length, digits.count) {
        (_, 0) => false,
        (0, _) => true,
        (_, 2) => !has_decimals && (!after.is_wide() || stands_alone(text, digits.end)),
        (_, 3) => !has_decimals && !before.is_wide() && !after.is_wide(),
        _ => false,
    };
    fits.then_some((separator, digits))
}

/// Whether digits that end here are followed by nothing that would make them something else.
pub fn stands_alone(text: &str, end: usize) -> bool {
    let gap = Gap::after(text, end);
    let rest = &text[end + gap.length..];
    let continues =
        rest.starts_with('%') || (gap.length == 0 && rest.starts_with(['.', ',', ':', '/']));
    !continues
        && (rest.is_empty()
            || gap.has_mark
            || rest.starts_with('*')
            || Sign::starting(rest).is_some())
}
