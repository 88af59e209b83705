//! The trail of sections that leads to a page.

use super::{Markup, letters, runs};
use crate::{
    html::{Node, Tag},
    schema::MOST_BREADCRUMBS,
    title,
    vocabulary::head,
};

/// In bytes. An element with more text holds more than the trail.
const LONGEST_TRAIL: usize = 500;
/// The trail stands no farther than this after the page's heading, in bytes of text.
const FARTHEST: usize = 1000;

impl<'t> Markup<'t> {
    pub fn breadcrumbs(&self) -> Vec<String> {
        let end = self.heading.map_or(usize::MAX, |it| it.span().end + FARTHEST);
        let holders = [Tag::Nav, Tag::List, Tag::Div]
            .into_iter()
            .flat_map(|tag| self.tree.tagged(tag).take_while(move |it| it.span().start < end));
        let mut sized = holders.filter(|it| (8..LONGEST_TRAIL).contains(&it.span().len()));
        let Some(trail) = sized.find(|it| is_trail(*it)) else { return Vec::new() };
        let named = runs(trail.text()).filter(|(_, run)| letters(run) > 1);
        named.take(MOST_BREADCRUMBS).filter_map(|(_, run)| title::shown(run)).collect()
    }
}

fn is_trail(node: Node) -> bool {
    let names = node.attrs().filter(|(name, _)| matches!(*name, "class" | "id" | "aria-label"));
    let says_so = |value| {
        ["rumb", "riane", "migas", "briciole"].iter().any(|stem| head(value, 120).contains(stem))
    };
    node.has(Tag::A) && names.map(|(_, value)| value).any(says_so)
}
