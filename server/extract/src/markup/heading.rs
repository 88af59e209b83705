//! Finds where a page names what it is about.

use super::{Cues, Markup, card::is_action, letters, runs};
use crate::{
    html::{Node, Tag},
    title,
    vocabulary::{Words, has_part},
    weights::{Signal, fit, observed, total},
};

/// No more headings than this are compared with the page's names.
const MOST_CANDIDATES: usize = 40;
const MOST_ECHOES: usize = 6;
const SEPARATORS: [char; 4] = ['-', '–', '·', '|'];

impl<'t> Markup<'t> {
    /// The `<h1>` that is most like the page's names, or failing that some other element that is.
    pub(super) fn find_heading(&self, names: &[String]) -> Option<Node<'t>> {
        let names: Vec<Words> = names.iter().map(|name| Words::of(name)).collect();
        let best = |nodes: &mut dyn Iterator<Item = Node<'t>>| {
            let headings = nodes.filter(|node| {
                (2..2000).contains(&node.span().len())
                    && (node.tag() == Tag::H1 || !is_linked(*node))
            });
            let rated = headings.take(MOST_CANDIDATES).map(|node| {
                let words = Words::of(&title::first_line(node.text()).unwrap_or_default());
                let both_ways =
                    names.iter().map(|name| words.share_in(name) * (0.5 + name.share_in(&words)));
                let is_elsewhere = node
                    .lineage()
                    .take(6)
                    .any(|it| self.cues.of(it).intersects(Cues::HIDDEN | Cues::CHROME))
                    || is_linked(node);
                let against = total(observed([(is_elsewhere, Signal::HeadingIsHiddenOrLinked)]));
                (both_ways.fold(0.0, f32::max) + against, node)
            });
            rated.reduce(
                |best, next| if next.0 > best.0 + fit::HEADING_MARGIN { next } else { best },
            )
        };
        let above = |least: f32| move |(likeness, node)| (likeness >= least).then_some(node);
        let first_level = best(&mut self.tree.tagged(Tag::H1));
        first_level
            .and_then(above(fit::LEAST_FOR_H1))
            .or_else(|| {
                best(&mut self.tree.tagged(Tag::Heading))
                    .and_then(above(fit::LEAST_FOR_OTHER_HEADING))
            })
            .or_else(|| {
                self.echoes
                    .iter()
                    .copied()
                    .min_by_key(|it| !self.cues.of(*it).contains(Cues::TITLE))
            })
            .or_else(|| {
                let is_titled = |it: &Node<'t>| {
                    (8..300).contains(&it.span().len()) && self.cues.of(*it).contains(Cues::TITLE)
                };
                best(&mut self.tree.elements().filter(is_titled))
                    .and_then(above(fit::LEAST_FOR_OTHER_HEADING))
            })
            .or(first_level.map(|(_, node)| node))
    }

    /// The elements that repeat a good part of one of the page's names, word for word. Layouts for
    /// several screen sizes have the product's name more than once, and the price by only one.
    pub(super) fn find_echoes(&self, names: &[String]) -> Vec<Node<'t>> {
        let is_echo = |run: &str| {
            let fits = |name: &String| {
                run.len() <= name.len()
                    && (run.len() * 5 >= name.len() * 2
                        || (run.len() >= 16 && name.starts_with(run)))
            };
            run.len() >= 8 && names.iter().any(|name| fits(name) && has_part(name, run))
        };
        let found = runs(self.tree.text()).filter(|(_, run)| is_echo(run)).take(MOST_CANDIDATES);
        let holders = found.map(|(at, run)| (self.tree.holder(at..at + run.len()), run));
        let alone =
            holders.filter(|(node, run)| node.span().len() < run.len() + 40).map(|(node, _)| node);
        let is_shown = |node: &Node<'t>| {
            let elsewhere = Cues::CHROME | Cues::HIDDEN | Cues::PROSE;
            !is_linked(*node)
                && node.tag() != Tag::Option
                && !node.lineage().take(5).any(|it| self.cues.of(it).intersects(elsewhere))
        };
        alone.filter(is_shown).take(MOST_ECHOES).collect()
    }

    /// A heading's text without the controls and the price that templates put before and after it.
    pub(super) fn name_in(&self, heading: Node<'t>) -> Option<String> {
        let text = self.tree.text();
        let mut name = heading.span();
        let is_control =
            |it: &Node<'t>| it.tag() == Tag::Button || (it.tag() == Tag::A && is_action(it.text()));
        for control in heading.subtree().skip(1).take(40).filter(is_control).map(Node::span) {
            if control.start >= name.start && letters(&text[name.start..control.start]) == 0 {
                name.start = control.end;
            }
        }
        if let Some(mention) =
            self.mentions_in(heading).first().filter(|it| it.span.start >= name.start)
        {
            let is_set_off = text[mention.span.end..name.end].trim_start().starts_with(SEPARATORS);
            if letters(&text[name.start..mention.span.start]) == 0 {
                name.start = if is_set_off { mention.span.end } else { name.start };
            } else if mention.cues.contains(Cues::PRICE) {
                name.end = mention.span.start;
            }
        }
        title::first_line(text[name].trim_matches(|c| c <= ' ' || SEPARATORS.contains(&c)))
            .or_else(|| title::first_line(heading.text()))
    }

    /// Whether the heading's classes call it a product's name.
    pub fn heading_names_product(&self) -> bool {
        let near = self.heading.into_iter().flat_map(|it| it.subtree().take(4).chain(it.parent()));
        near.map(|node| self.cues.of(node)).any(|cues| cues.contains(Cues::PRODUCT | Cues::TITLE))
    }
}

fn is_linked(node: Node) -> bool {
    node.lineage().take(4).chain(node.first_child()).any(|it| it.tag() == Tag::A)
}
