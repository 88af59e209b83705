//! Characters that text from users and shops must not carry.

/// The invisible characters that turn text round, so that `gpj.exe` can be made to read `exe.jpg`.
pub fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
