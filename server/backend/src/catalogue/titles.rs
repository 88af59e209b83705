//! How alike two titles are.

use std::collections::HashSet;

pub fn folded(title: &str) -> String {
    title.trim().to_lowercase()
}

fn words(text: &str) -> HashSet<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// The share of the shorter title's words that the other has too, in percent.
fn likeness(one: &str, other: &str) -> usize {
    if one == other {
        return 100;
    }
    let (one, other) = (words(one), words(other));
    100 * one.intersection(&other).count() / one.len().min(other.len()).max(1)
}

/// One may only add words to the other.
pub fn agree(one: &str, other: &str) -> bool {
    likeness(one, other) == 100
}

/// They could be those of two variants.
pub fn resemble(one: &str, other: &str) -> bool {
    likeness(one, other) >= 50
}

/// Whether a word of `title` is in `slug`, as in `/p/steel-kettle` and not in `/item.php`.
pub fn is_named_in(title: &str, slug: &str) -> bool {
    words(title).intersection(&words(slug)).any(|word| word.chars().count() > 2)
}
