//! Finds the repeated blocks that each offer one product.
//!
//! A card starts as the smallest element around a price that also has a picture or a name, and
//! grows until it would swallow another. It counts when the page has more of its kind.

use std::collections::HashMap;

use contract::offer::Offer;

use super::{Cues, Markup, letters};
use crate::{
    address,
    html::{Node, Tag},
    vocabulary::head,
};

/// A card has no more text or elements than this.
pub(super) const LONGEST: usize = 3000;
pub(super) const MOST_ELEMENTS: usize = 1500;

pub struct Card<'t> {
    pub node: Node<'t>,
    pub offer: Offer,
    /// It stands among recommendations or in a menu, not in the page's main list.
    pub is_aside: bool,
    /// The page has no other card of its kind.
    pub is_single: bool,
}

/// For each element, how many before it are of some kind; a difference counts them in a subtree.
struct Tally(Vec<u32>);

impl Tally {
    fn of<'t>(nodes: impl Iterator<Item = Node<'t>>, counts: impl Fn(Node<'t>) -> bool) -> Self {
        let sums = nodes.scan(0, |sum, node| {
            *sum += u32::from(counts(node));
            Some(*sum)
        });
        Self(std::iter::once(0).chain(sums).collect())
    }

    fn within(&self, node: Node) -> u32 {
        self.0[node.ids().end] - self.0[node.id]
    }
}

impl<'t> Markup<'t> {
    pub fn cards(&self) -> Vec<Card<'t>> {
        let cores = self.cores();
        let first_levels = self.tree.elements().filter(|node| node.tag() == Tag::H1).count();
        let heading = self.heading.filter(|_| first_levels < 3);
        let mut grown = Vec::with_capacity(cores.len());
        for (index, core) in cores.iter().enumerate() {
            let neighbours =
                [index.checked_sub(1).map(|it| cores[it]), cores.get(index + 1).copied(), heading];
            let fits = |node: &Node<'t>| {
                is_card_sized(*node)
                    && !neighbours.iter().flatten().any(|other| node.contains(*other))
            };
            if let Some(outermost) = core.lineage().take_while(fits).last() {
                grown.push((*core, outermost));
            }
        }
        let mut kinds: HashMap<_, usize> = HashMap::new();
        for (core, outermost) in &grown {
            for kind in [(true, kind(*core)), (false, kind(*outermost))] {
                *kinds.entry(kind).or_default() += 1;
            }
        }
        let cards = grown.into_iter().filter_map(|(core, outermost)| {
            let is_repeated = kinds[&(false, kind(outermost))] > 1;
            let is_single = !is_repeated && kinds[&(true, kind(core))] < 3;
            // With no neighbour to stop it, a card may have grown over its section.
            let has_link = |node: &Node| {
                node.subtree().any(|it| it.tag() == Tag::A)
                    && node.subtree().any(|it| it.tag() == Tag::Img)
            };
            let node = if is_repeated {
                outermost
            } else {
                core.lineage()
                    .take_while(|it| outermost.contains(*it))
                    .take(6)
                    .find(has_link)
                    .unwrap_or(core)
            };
            let offer = self.card(node);
            let leads_away = offer
                .url
                .as_ref()
                .map(|url| address::identity(url) != address::identity(self.setting.url));
            let is_whole = match leads_away {
                Some(true) => !is_single || offer.image_url.is_some(),
                Some(false) => false,
                None => !is_single && offer.image_url.is_some(),
            };
            let surroundings = self.surroundings(node);
            (is_whole && offer.title.is_some() && offer.price.is_some()).then(|| Card {
                node,
                offer,
                is_aside: surroundings.intersects(Cues::ASIDE | Cues::CHROME | Cues::HIDDEN),
                is_single,
            })
        });
        cards.collect()
    }

    /// In document order, and none inside another.
    fn cores(&self) -> Vec<Node<'t>> {
        if self.quotes.is_empty() {
            return Vec::new();
        }
        let links = Tally::of(self.tree.elements(), |node| node.tag() == Tag::A);
        let pictures = Tally::of(self.tree.elements(), |node| node.tag() == Tag::Img);
        let names = Tally::of(self.tree.elements(), |node| match node.tag() {
            Tag::H1 | Tag::Heading => self.is_name(node),
            Tag::A => {
                node.span().len() > 5
                    && !self.quotes_near(node).is_empty()
                    && self.is_product_link(node)
            }
            _ => false,
        });
        let mut cores: Vec<Node<'t>> = Vec::new();
        for quote in
            self.quotes.iter().filter(|quote| quote.merit().is_some_and(|merit| merit > -2.6))
        {
            let is_core = |node: &Node<'t>| {
                let is_linked =
                    links.within(*node) > 0 || node.lineage().take(4).any(|it| it.tag() == Tag::A);
                let (has_picture, has_name) = (pictures.within(*node) > 0, names.within(*node) > 0);
                (has_name && (is_linked || has_picture))
                    || (is_linked
                        && has_picture
                        && node.span().len() > quote.span.len() + 6
                        && !self.cues.of(*node).contains(Cues::PRICE))
            };
            cores.extend(
                quote.node.lineage().take(16).take_while(|node| is_card_sized(*node)).find(is_core),
            );
        }
        cores.sort_by_key(|node| node.id);
        cores.dedup();
        let holds_next =
            |index: usize| cores.get(index + 1).is_some_and(|next| cores[index].contains(*next));
        (0..cores.len()).filter(|index| !holds_next(*index)).map(|index| cores[index]).collect()
    }

    /// The quotes within a card's length of an element.
    fn quotes_near(&self, node: Node<'t>) -> &[super::Quote<'t>] {
        let at = node.span().start;
        let first = self.quotes.partition_point(|quote| quote.span.start + 400 < at);
        let count = self.quotes[first..].partition_point(|quote| quote.span.start < at + 800);
        &self.quotes[first..first + count]
    }

    fn is_product_link(&self, link: Node<'t>) -> bool {
        let is_titled = || {
            link.lineage()
                .take(2)
                .chain(link.subtree().take(4))
                .any(|it| self.cues.of(it).contains(Cues::TITLE))
        };
        link.attr("href")
            .is_some_and(|href| !href.starts_with('#') && !href.starts_with("javascript"))
            && (is_titled() || letters(head(link.text(), 80)) >= 8)
            && !super::card::is_action(link.text())
            && !self.cues.of(link).contains(Cues::BUY)
            && !link.lineage().skip(1).take(2).any(|it| {
                self.cues.of(it).intersects(Cues::PRICE | Cues::UNRELATED)
                    && it.span().len() < link.span().len() + 40
            })
    }
}

fn is_card_sized(node: Node) -> bool {
    node.span().len() <= LONGEST
        && node.ids().len() <= MOST_ELEMENTS
        && !matches!(node.tag(), Tag::Html | Tag::Body)
        && !node.is_cut()
}

/// What cards of one kind share: their name, their first class without digits, and their parent's.
fn kind(node: Node<'_>) -> [&str; 4] {
    fn class(node: Node<'_>) -> &str {
        let mut classes =
            head(node.attr("class").unwrap_or_default(), 200).split_ascii_whitespace();
        classes
            .find(|class| {
                !class.contains(|c: char| c.is_ascii_digit())
                    && !matches!(*class, "first" | "last" | "odd" | "even" | "active")
            })
            .unwrap_or_default()
    }
    let parent = node.parent().unwrap_or(node);
    [head(node.name(), 40), class(node), head(parent.name(), 40), class(parent)]
}
