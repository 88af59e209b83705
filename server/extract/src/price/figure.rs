//! Finds the numbers in a text, each with the currency sign that belongs to it.

use std::ops::Range;

use super::{
    Gap, Sign,
    numeral::{Digits, Numeral, digit, stands_alone},
    sign::is_symbol,
};
use crate::vocabulary::tail;

#[derive(Clone, Debug)]
pub struct Figure {
    /// Sign included.
    pub span: Range<usize>,
    pub numeral: Numeral,
    pub sign: Option<Sign>,
    pub sign_leads: bool,
    /// It ends in `,-`, as only prices do.
    pub is_dashed: bool,
}

/// The figures of a text in order. `marks_cents` tells whether the markup at an offset calls its
/// digits cents, which settles `<div>29</div><div>99</div>`.
pub fn figures<'a>(
    text: &'a str,
    marks_cents: impl Fn(usize) -> bool + 'a,
) -> impl Iterator<Item = Figure> + 'a {
    let mut at = 0;
    // Signs before this offset belong to an earlier figure.
    let mut taken = 0;
    std::iter::from_fn(move || {
        loop {
            let start = next_digit(text, at)?;
            let (numeral, end) = Numeral::at(text, start);
            at = end;
            let Some(numeral) = numeral else { continue };
            let mut figure = Figure {
                span: start..end,
                numeral,
                sign: None,
                sign_leads: false,
                is_dashed: false,
            };
            figure.take_leading_sign(text, taken);
            let touches_word = text[..start].ends_with(|c: char| c.is_ascii_alphabetic());
            if figure.sign.is_none() && touches_word && figure.numeral.is_whole() {
                continue;
            }
            figure.take_dash(text);
            figure.take_cents(text, &marks_cents);
            // In `TOP 5 €` the word was no sign.
            if figure.sign.is_some_and(|sign| sign.is_doubtful) {
                let mut unsigned = Figure {
                    span: start..figure.span.end,
                    sign: None,
                    sign_leads: false,
                    ..figure
                };
                unsigned.take_trailing_sign(text, &marks_cents);
                if unsigned.sign.is_some_and(|sign| !sign.is_doubtful) {
                    at = unsigned.span.end;
                    taken = at;
                    return Some(unsigned);
                }
            }
            figure.take_trailing_sign(text, &marks_cents);
            if figure.sign.is_none() {
                figure.take_coin_sign(text);
                figure.share_sign_of_range(text);
            }
            at = figure.span.end;
            taken = at;
            return Some(figure);
        }
    })
}

fn next_digit(text: &str, mut at: usize) -> Option<usize> {
    loop {
        let may_start = |byte: &u8| matches!(byte, b'0'..=b'9' | 0xd9 | 0xdb | 0xef);
        at += text.as_bytes()[at..].iter().position(may_start)?;
        let c = text[at..].chars().next()?;
        if digit(c).is_some() {
            return Some(at);
        }
        at += c.len_utf8();
    }
}

impl Figure {
    fn take_leading_sign(&mut self, text: &str, taken: usize) {
        let before = &text[taken..self.span.start];
        let gap = Gap::before(before, before.len());
        let before = &before[..before.len() - gap.length];
        let Some((sign, length)) = Sign::ending(before) else { return };
        let (rest, written) = before.split_at(before.len() - length);
        let is_own_line = rest.is_empty() || Gap::before(rest, rest.len()).has_break;
        if (gap.has_break && !is_own_line) || (sign.is_doubtful && gap.has_mark && gap.has_space) {
            return;
        }
        // In `V3607-RP209` the letters are part of a model's code.
        if written.starts_with(|c: char| c.is_ascii_alphabetic())
            && gap.length == 0
            && rest.strip_suffix(['-', '_']).is_some_and(|it| it.ends_with(char::is_alphabetic))
        {
            return;
        }
        // The dinar of Algeria and the pound of Egypt are written in capitals.
        if matches!(written, "da" | "Da" | "le" | "Le") {
            return;
        }
        let digits = self.span.len();
        if gap.length == 0
            && digits <= 2
            && written.ends_with('.')
            && written.trim_end_matches('.').ends_with(is_symbol)
        {
            self.numeral = self.numeral.as_fraction(digits as u32);
        }
        (self.sign, self.sign_leads) = (Some(sign), true);
        self.span.start = taken + rest.len();
        // `CAD $12` and `US $12` name the dollar that they mean.
        if written == "$"
            && let Some(rest) = rest.strip_suffix(' ')
        {
            let country = ["US", "AU", "CA", "NZ", "HK", "C"].into_iter().find(|it| {
                rest.strip_suffix(it).is_some_and(|rest| !rest.ends_with(char::is_alphanumeric))
            });
            let named = match country {
                Some(country) => {
                    Sign::starting(&format!("{country}$")).map(|(sign, _)| (sign, country.len()))
                }
                None => Sign::ending(rest).filter(|(code, _)| sign.is_named_by(*code)),
            };
            if let Some((named, length)) = named {
                self.sign = Some(Sign::certain(named));
                self.span.start = taken + rest.len() - length;
            }
        }
    }

    fn take_dash(&mut self, text: &str) {
        let at = self.span.end + Gap::after(text, self.span.end).narrow_length();
        let Some(rest) = text[at..].strip_prefix([',', '.', ':']) else { return };
        let rest = &rest[Gap::after(rest, 0).narrow_length()..];
        if let Some(rest) = rest.strip_prefix(['-', '–', '—']) {
            self.span.end = text.len() - rest.strip_prefix('-').unwrap_or(rest).len();
            self.is_dashed = true;
        }
    }

    /// `99¢` and `75p`.
    fn take_coin_sign(&mut self, text: &str) {
        let mut rest = text[self.span.end..].chars();
        let (coin, sign) = match rest.next() {
            Some(coin @ '¢') => (coin, Sign::starting("$")),
            Some(coin @ 'p') => {
                (coin, Sign::starting("£").map(|(it, length)| (it.doubtful(), length)))
            }
            _ => return,
        };
        if self.span.len() <= 2 && !rest.next().is_some_and(char::is_alphanumeric) {
            self.numeral = self.numeral.as_fraction(2);
            self.sign = sign.map(|(sign, _)| sign);
            self.span.end += coin.len_utf8();
        }
    }

    /// `18 – 42 €` and `De 18 a 42 €`. After a name, as in `Phone 15 – 899 €`, the number is part of that.
    fn share_sign_of_range(&mut self, text: &str) {
        const LINKS: [&str; 9] = ["-", " - ", "–", " – ", " a ", " à ", " to ", " bis ", " y "];
        const OPENERS: [&str; 9] = ["", "de", "da", "dai", "desde", "entre", "from", "von", "ab"];
        let after = &text[self.span.end..];
        let Some(link) = LINKS.iter().find(|it| after.starts_with(**it)) else { return };
        let opener = tail(&text[..self.span.start], 12)
            .rsplit(|c| c < ' ')
            .next()
            .unwrap_or_default()
            .trim();
        let start = self.span.end + link.len();
        if !OPENERS.iter().any(|it| it.eq_ignore_ascii_case(opener))
            || Digits::at(text, start).count == 0
        {
            return;
        }
        let (Some(upper), end) = Numeral::at(text, start) else { return };
        // `6 à 21,60 €` is a count and its price.
        if upper.is_whole() == self.numeral.is_whole()
            && upper.amount(false) > self.numeral.amount(false)
        {
            self.sign =
                Sign::starting(&text[end + Gap::after(text, end).length..]).map(|(sign, _)| sign);
        }
    }

    /// Two digits set apart from a whole number: `47<sup>25</sup>`.
    fn take_cents(&mut self, text: &str, marks_cents: &impl Fn(usize) -> bool) {
        // Sweden's `12:50 kr`
        if text[self.span.end..].starts_with(':')
            && let Some(cents) = self.cents_at(text, self.span.end + 1)
            && Sign::starting(text[cents.end..].trim_start_matches(' '))
                .is_some_and(|(it, _)| !it.leads())
        {
            self.numeral = self.numeral.with_cents(cents.value);
            self.span.end = cents.end;
            return;
        }
        let gap = Gap::after(text, self.span.end);
        let at = self.span.end + gap.length;
        let Some(cents) = self.cents_at(text, at) else { return };
        let sign_follows =
            || Sign::starting(&text[cents.end + Gap::after(text, cents.end).length..]).is_some();
        // In `<s>€30</s><b>25€</b>` the two digits are the next price.
        let is_glued = gap.has_mark && !gap.is_wide() && (self.sign.is_some() != sign_follows());
        let is_spaced =
            !gap.has_mark && gap.has_space && text[cents.end..].is_empty() && self.sign.is_some();
        if gap.is_raised || is_glued || is_spaced || (gap.has_mark && marks_cents(at)) {
            self.numeral = self.numeral.with_cents(cents.value);
            self.span.end = cents.end;
        }
    }

    fn cents_at(&self, text: &str, at: usize) -> Option<Digits> {
        let digits = Digits::at(text, at);
        let fits = self.numeral.is_whole() && !self.is_dashed && digits.count == 2;
        let per_unit = || text[digits.end..].starts_with('/');
        (fits && (stands_alone(text, digits.end) || per_unit())).then_some(digits)
    }

    fn take_trailing_sign(&mut self, text: &str, marks_cents: &impl Fn(usize) -> bool) {
        let left = Gap::after(text, self.span.end);
        let start = self.span.end + left.length;
        let Some((sign, length)) = Sign::starting(&text[start..]) else { return };
        let end = start + length;
        let right = Gap::after(text, end);
        let next = end + right.length;
        let number_follows = text[next..].starts_with(|c| digit(c).is_some());
        if let Some(own) = self.sign {
            // `$12 CAD`
            if own.is_named_by(sign) && !left.has_break && (!number_follows || right.has_mark) {
                self.sign = Some(Sign::certain(sign));
                self.span.end = end;
            }
            return;
        }
        if left.has_break
            && !right.has_mark
            && next < text.len()
            && !text[next..].starts_with(['/', '*'])
        {
            return;
        }
        // A number that ends a name does not take the sign that starts the next line.
        if left.has_break
            && self.numeral.is_whole()
            && text[..self.span.start].trim_end_matches(' ').ends_with(char::is_alphabetic)
            && !right.has_mark
        {
            return;
        }
        self.sign = Some(sign);
        let own_end = std::mem::replace(&mut self.span.end, end);
        if !number_follows {
            // `9€<sup>,99</sup>`
            if text[next..].starts_with([',', '.'])
                && let Some(cents) = self.cents_at(text, next + 1)
                && (!right.is_wide() || Gap::after(text, cents.end).has_mark)
            {
                self.numeral = self.numeral.with_cents(cents.value);
                self.span.end = cents.end;
            } else if let Some((code, length)) = Sign::starting(&text[next..])
                && sign.is_named_by(code)
                && !right.has_mark
            {
                self.sign = Some(Sign::certain(code));
                self.span.end = next + length;
            }
            return;
        }
        let (_, next_end) = Numeral::at(text, next);
        let next_gap = Gap::after(text, next_end);
        let next_has_sign =
            !next_gap.has_break && Sign::starting(&text[next_end + next_gap.length..]).is_some();
        if let Some(cents) = self.cents_at(text, next).filter(|_| !next_has_sign) {
            let is_raised =
                !left.has_break && (right.is_raised || (left.is_raised && !right.has_mark));
            let is_near = !sign.leads()
                && (!right.has_mark || !right.is_wide())
                && (left.width() <= right.width().max(2));
            if is_raised || is_near || (right.has_mark && marks_cents(next)) {
                self.numeral = self.numeral.with_cents(cents.value);
                self.span.end = cents.end;
                return;
            }
        }
        let belongs_to_next = match right.width().cmp(&left.width()) {
            _ if right.length == 0 => left.length > 0 || !next_has_sign,
            _ if next_has_sign && !sign.leads() => false,
            std::cmp::Ordering::Equal => {
                sign.leads() || (self.numeral.is_whole() && next_end - next > 3)
            }
            order => order.is_lt(),
        };
        if belongs_to_next {
            self.sign = None;
            self.span.end = own_end;
        }
    }
}
