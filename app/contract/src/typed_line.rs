//! A short text as a person typed it.

use crate::field_error::FieldError;
use model::text::is_direction_mark;

/// One line of at `most` so many characters, without control characters or the marks that turn
/// text round.
pub fn parse_line(typed: &str, most: usize) -> Result<String, FieldError> {
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || c == '\u{200b}' || is_direction_mark(c);
    let words = typed.split(is_gap).filter(|word| !word.is_empty());
    let line = words.take(most).collect::<Vec<_>>().join(" ");
    match line.chars().count() {
        0 => Err(FieldError::Missing),
        count if count <= most => Ok(line),
        _ => Err(FieldError::TooLong { most }),
    }
}
