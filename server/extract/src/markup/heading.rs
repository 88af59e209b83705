//! Finds the element that names what the page is about.

use super::{Cues, Markup};
use crate::{
    html::{Node, Tag},
    title,
    vocabulary::Words,
};

/// No more candidates than this are compared with the page's names.
const MOST_CANDIDATES: usize = 60;

impl<'t> Markup<'t> {
    pub(super) fn find_heading(&self, names: &[Words]) -> Option<Node<'t>> {
        let likeness = |node: Node| {
            let words = Words::of(&title::shown(node.text()).unwrap_or_default());
            let both_ways =
                names.iter().map(|name| words.share_in(name) * (0.5 + name.share_in(&words)));
            both_ways.fold(0.0, f32::max)
        };
        let best = |candidates: &mut dyn Iterator<Item = Node<'t>>| {
            let scored = candidates
                .filter(|node| (2..800).contains(&node.span().len()))
                .take(MOST_CANDIDATES)
                .map(|node| {
                    let is_hidden =
                        node.lineage().take(6).any(|it| self.cues.of(it).contains(Cues::HIDDEN));
                    (likeness(node) - if is_hidden { 0.3 } else { 0.0 }, node)
                });
            scored.reduce(|best, next| if next.0 > best.0 + 0.05 { next } else { best })
        };
        let first_level = best(&mut self.tree.elements().filter(|node| node.tag() == Tag::H1));
        if first_level.is_some_and(|(likeness, _)| likeness >= 0.7) {
            return first_level.map(|(_, node)| node);
        }
        let is_title = |node: &Node| {
            let is_named = || {
                node.attr("class")
                    .or(node.attr("id"))
                    .is_some_and(|it| ["itle", "name", "Name"].iter().any(|word| it.contains(word)))
            };
            (node.tag() == Tag::Heading
                || (node.tag() != Tag::A && node.ids().len() < 5 && is_named()))
                && !node.lineage().take(4).chain(node.first_child()).any(|it| it.tag() == Tag::A)
        };
        let other = best(&mut self.tree.elements().filter(is_title));
        other.filter(|(likeness, _)| *likeness >= 0.9).or(first_level).map(|(_, node)| node)
    }

    /// Whether the heading's classes call it a product's name.
    pub fn heading_names_product(&self) -> bool {
        let near = self.heading.into_iter().flat_map(|it| it.subtree().take(4).chain(it.parent()));
        near.map(|node| self.cues.of(node)).any(|cues| cues.contains(Cues::PRODUCT | Cues::TITLE))
    }
}
