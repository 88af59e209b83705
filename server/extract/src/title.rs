//! Product names as text.

use crate::{html::plain, vocabulary::head};

/// In characters. Longer names are cut.
pub const LONGEST: usize = 300;

/// Markup that templates leave in the names of their data, and what stands for it.
#[rustfmt::skip]
const LEFT_TAGS: [(&str, &str); 9] = [
    ("<wbr>", ""), ("<wbr/>", ""), ("<br>", " "), ("<br/>", " "), ("<br />", " "),
    ("<sup>", ""), ("</sup>", ""), ("<b>", ""), ("</b>", ""),
];

/// A name from a page's own text.
pub fn shown(text: &str) -> Option<String> {
    Some(plain(text, LONGEST)).filter(|title| !title.is_empty())
}

/// A heading without the buttons and notes that follow its name in blocks of their own.
pub fn first_line(text: &str) -> Option<String> {
    let mut lines = text.split('\n').filter_map(shown);
    // A short first line is the brand.
    lines.next().filter(|line| line.len() >= 24).or_else(|| shown(text))
}

/// A name from data, where templates leave character references, often escaped twice.
pub fn clean(text: &str) -> Option<String> {
    let once = html_escape::decode_html_entities(head(text, 8 * LONGEST));
    let text = html_escape::decode_html_entities(&once);
    if !text.contains('<') {
        return shown(&text);
    }
    shown(&LEFT_TAGS.iter().fold(text.into_owned(), |text, (tag, gap)| text.replace(tag, gap)))
}
