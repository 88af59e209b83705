//! JSON as shops write it, and JavaScript's object literals.
//!
//! Comments, single quotes, bare keys, raw line breaks, unescaped quotes and missing or surplus
//! commas are all read. Numbers stay text, so no amount passes through a float, and input that ends
//! early gives what came before the end.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memmem};
use model::offer::Availability;

/// What lies deeper is not read.
const DEEPEST: usize = 96;

const LONGEST_TEXT: usize = 2400;
/// An object with more members is a dictionary, and only the first are looked up by name.
const MOST_NAMED: usize = 400;

pub type JsonMembers<'a> = Vec<(Cow<'a, str>, Value<'a>)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Number(&'a str),
    String(Cow<'a, str>),
    /// Text that a page shows to people, as microdata has it; JSON has none.
    Shown(&'a str),
    Array(Vec<Value<'a>>),
    Object(JsonMembers<'a>),
    /// An object that the input did not finish, so any of its members may be missing.
    Cut(JsonMembers<'a>),
}

impl<'a> Value<'a> {
    pub fn members(&self) -> &[(Cow<'a, str>, Self)] {
        match self {
            Self::Object(members) | Self::Cut(members) => members,
            _ => &[],
        }
    }

    /// The member of that name in any letter case, or null.
    pub fn get(&self, key: &str) -> &Self {
        let found =
            self.members().iter().take(MOST_NAMED).find(|(name, _)| name.eq_ignore_ascii_case(key));
        found.map_or(&Value::Null, |(_, value)| value)
    }

    /// An array's items; any other value but null is a list of one.
    pub fn list(&self) -> &[Self] {
        match self {
            Self::Array(items) => items,
            Self::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// An array's items or an object's values.
    pub fn children(&self) -> impl Iterator<Item = &Self> {
        let items = if let Self::Array(items) = self { items.as_slice() } else { &[] };
        items.iter().chain(self.members().iter().map(|(_, value)| value))
    }

    /// A string or number, unless it is blank or too long to be a name, price or address.
    pub fn text(&self) -> Option<&str> {
        let text = match self {
            Self::Number(text) | Self::Shown(text) => *text,
            Self::String(text) => text.as_ref(),
            _ => return None,
        };
        let is_blank = |c: char| c.is_whitespace() || c.is_control();
        (text.len() <= LONGEST_TEXT)
            .then(|| text.trim_matches(is_blank))
            .filter(|text| !text.is_empty())
    }

    pub fn flag(&self) -> Option<bool> {
        match self {
            Self::Bool(flag) => Some(*flag),
            _ => self.text()?.parse().ok(),
        }
    }

    /// A flag that says whether something can be bought.
    pub fn stock(&self) -> Option<Availability> {
        Some(if self.flag()? { Availability::InStock } else { Availability::SoldOut })
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_cut(&self) -> bool {
        matches!(self, Self::Cut(_))
    }
}

/// Every object and array in a text, whatever stands between them.
pub fn values(text: &str) -> Vec<Value<'_>> {
    parse(Parser { text, at: 0, failed: false, is_whole: false })
}

/// As [`values`], for a text that nothing has cut: braces that are open at its end were forgotten.
pub fn values_of_whole(text: &str) -> Vec<Value<'_>> {
    parse(Parser { text, at: 0, failed: false, is_whole: true })
}

/// The value that a text starts with, and whether the text breaks off inside it.
pub fn document(text: &str) -> (Value<'_>, bool) {
    let mut parser = Parser { text, at: 0, failed: false, is_whole: false };
    (parser.value(0).unwrap_or(Value::Null), parser.failed)
}

fn parse(mut parser: Parser<'_>) -> Vec<Value<'_>> {
    let mut values = Vec::new();
    while let Some(offset) = memchr2(b'{', b'[', parser.rest()) {
        parser.at += offset;
        if parser.rest().starts_with(b"[CDATA[") {
            parser.at += "[CDATA[".len();
        } else {
            parser.failed = false;
            values.extend(
                parser.value(0).filter(|value| !value.is_cut() || !value.members().is_empty()),
            );
        }
    }
    values
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    failed: bool,
    is_whole: bool,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The next byte that is not white space or comment.
    fn peek(&mut self) -> Option<u8> {
        loop {
            let rest = self.rest();
            self.at += match rest {
                [..=b' ', ..] => 1,
                [0xc2, 0xa0, ..] => 2,
                [b'/', b'/', ..] => memchr(b'\n', rest).unwrap_or(rest.len()),
                [b'/', b'*', ..] => memmem::find(rest, b"*/").map_or(rest.len(), |end| end + 2),
                _ => return rest.first().copied(),
            };
        }
    }

    fn value(&mut self, depth: usize) -> Option<Value<'a>> {
        let value = match self.peek() {
            Some(b'{' | b'[') if depth >= DEEPEST => None,
            Some(b'{') => Some(self.object(depth)),
            Some(b'[') => Some(self.array(depth)),
            Some(quote @ (b'"' | b'\'')) => self.string(quote).map(Value::String),
            Some(b',' | b'}') => Some(Value::Null),
            _ => self.bare_value(),
        };
        self.failed |= value.is_none();
        value
    }

    fn object(&mut self, depth: usize) -> Value<'a> {
        self.at += 1;
        let mut members = Vec::with_capacity(1);
        while !self.failed {
            match self.peek() {
                Some(b'}') => {
                    self.at += 1;
                    return Value::Object(members);
                }
                Some(b',') => self.at += 1,
                None if self.is_whole => return Value::Object(members),
                _ => match self.key() {
                    Some(key) => members.extend(self.value(depth + 1).map(|value| (key, value))),
                    None => self.failed = true,
                },
            }
        }
        Value::Cut(members)
    }

    fn key(&mut self) -> Option<Cow<'a, str>> {
        let key = match self.peek()? {
            quote @ (b'"' | b'\'') => self.string(quote)?,
            _ => Cow::Borrowed(self.word()?),
        };
        (self.peek()? == b':').then(|| self.at += 1)?;
        Some(key)
    }

    fn array(&mut self, depth: usize) -> Value<'a> {
        self.at += 1;
        // The usual first allocation of four would let `[[[[` take 140 times its size.
        let mut items = Vec::with_capacity(1);
        while !self.failed {
            match self.peek() {
                Some(b']') => {
                    self.at += 1;
                    break;
                }
                Some(b',') => self.at += 1,
                Some(b'}') => self.failed = true,
                _ => items.extend(self.value(depth + 1)),
            }
        }
        Value::Array(items)
    }

    fn word(&mut self) -> Option<&'a str> {
        let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_$.-+!@".contains(byte);
        let start = self.at;
        self.at += self.rest().iter().take_while(is_part).count();
        (self.at > start).then(|| &self.text[start..self.at])
    }

    fn bare_value(&mut self) -> Option<Value<'a>> {
        let start = self.at;
        let word = self.word()?;
        let is_number = word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
        // A template that prints `"price": 12,50,` meant a decimal comma.
        if let [b',', b'0'..=b'9', b'0'..=b'9', ..=b' ' | b',' | b'}', ..] = self.rest()
            && is_number
            && self.text[..start].trim_end().ends_with(':')
        {
            self.at += 3;
            return Some(Value::String(Cow::Borrowed(&self.text[start..self.at])));
        }
        // At the end of the input the word itself may be incomplete.
        self.peek().filter(|next| b",}]\"'".contains(next))?;
        Some(match word {
            "true" | "!0" => Value::Bool(true),
            "false" | "!1" => Value::Bool(false),
            _ if is_number => Value::Number(word),
            _ => Value::Null,
        })
    }

    fn string(&mut self, quote: u8) -> Option<Cow<'a, str>> {
        let start = self.at + 1;
        self.at = start;
        let mut has_escapes = false;
        loop {
            let Some(offset) = memchr2(quote, b'\\', self.rest()) else {
                self.at = self.text.len();
                return None;
            };
            let found = self.rest()[offset];
            self.at += offset + 1;
            if found == b'\\' {
                has_escapes = true;
                self.at += self.text[self.at..].chars().next().map_or(0, char::len_utf8);
            } else if ends_string(self.rest()) {
                let raw = &self.text[start..self.at - 1];
                return Some(if has_escapes {
                    Cow::Owned(unescape(raw))
                } else {
                    Cow::Borrowed(raw)
                });
            }
        }
    }
}

/// Whether what follows a quote is syntax, as against the rest of `"a 27" monitor"`.
fn ends_string(after: &[u8]) -> bool {
    let near = &after[..after.len().min(64)];
    let next = near.trim_ascii_start();
    match next {
        [b',', b' ', word @ ..] if word.first().is_some_and(u8::is_ascii_alphabetic) => {
            let length = word
                .iter()
                .take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_')
                .count();
            !matches!(&word[length..], [b' ', b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9', ..])
        }
        [] | [b',' | b':' | b'}' | b']', ..] | [b'/', b'/' | b'*', ..] => true,
        _ => near[..near.len() - next.len()].contains(&b'\n') && next[0] == b'"',
    }
}

/// The text that the inside of a JSON or JavaScript string stands for.
pub fn unescape(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut rest = raw;
    while let Some(slash) = memchr(b'\\', rest.as_bytes()) {
        text.push_str(&rest[..slash]);
        let mut chars = rest[slash + 1..].chars();
        let letter = chars.next();
        rest = chars.as_str();
        text.extend(match letter {
            Some('n' | 'r' | 't' | 'f' | 'b') => Some(' '),
            Some('x') => take_hex(&mut rest, 2).and_then(|unit| char::from_u32(unit.into())),
            Some('u') => take_hex(&mut rest, 4).and_then(|first| {
                let mut second = None;
                if (0xd800..0xdc00).contains(&first) && rest.starts_with("\\u") {
                    rest = &rest[2..];
                    second = take_hex(&mut rest, 4);
                }
                char::decode_utf16([first].into_iter().chain(second)).next()?.ok()
            }),
            other => other,
        });
    }
    text + rest
}

fn take_hex(text: &mut &str, digits: usize) -> Option<u16> {
    let (hex, rest) = text.split_at_checked(digits)?;
    let unit = u16::from_str_radix(hex, 16).ok()?;
    *text = rest;
    Some(unit)
}
