//! A short text as a person typed it.

use crate::flaw::Flaw;

/// The invisible characters that turn text round, so that `gpj.exe` can be made to read `exe.jpg`.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of at `most` so many characters, without control characters or the marks that turn
/// text round.
pub fn parse_line(typed: &str, most: usize) -> Result<String, Flaw> {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || c == '\u{200b}' || is_direction_mark(c);
    let words = typed.split(is_gap).filter(|word| !word.is_empty());
    let line = words.take(most).collect::<Vec<_>>().join(" ");
    match line.chars().count() {
        0 => Err(Flaw::Missing),
        count if count <= most => Ok(line),
        _ => Err(Flaw::TooLong { most }),
    }
}
