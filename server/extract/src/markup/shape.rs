//! Whether an element could be a card by its size, and which others are of its kind.

use super::MOST_ELEMENTS;
use crate::{
    html::{Node, Tag},
    vocabulary::head,
};

/// A card has no more text or elements than this.
pub(super) const LONGEST: usize = 3000;

pub(super) fn is_card_sized(node: Node) -> bool {
    node.span().len() <= LONGEST
        && node.ids().len() <= MOST_ELEMENTS
        && !matches!(node.tag(), Tag::Html | Tag::Body)
        && !node.is_cut()
}

/// What cards of one kind share: their name, their first class without digits, and their parent's.
pub(super) fn kind(node: Node<'_>) -> [&str; 4] {
    let parent = node.parent().unwrap_or(node);
    [head(node.name(), 40), first_class(node), head(parent.name(), 40), first_class(parent)]
}

/// The first class that does not depend on an element's place in a list.
pub(super) fn first_class(node: Node<'_>) -> &str {
    let mut classes = head(node.attr("class").unwrap_or_default(), 200).split_ascii_whitespace();
    classes
        .find(|class| {
            !class.contains(|c: char| c.is_ascii_digit())
                && !matches!(*class, "first" | "last" | "odd" | "even" | "active")
        })
        .unwrap_or_default()
}
