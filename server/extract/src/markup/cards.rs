//! Finds the repeated blocks that each offer one product.
//!
//! A card starts as the smallest element around a price that also has a picture or a name, and
//! grows until it would swallow another. It counts when the page has more of its kind.

use foldhash::HashMap;
use model::offer::Offer;

use super::{
    Cues, Markup,
    card_details::forget_shared_groups,
    grid::{Extent, FEWEST_CELLS, grid_of, join_parts_of_cells},
    letters,
    shape::{LONGEST, is_card_sized, kind},
};
use crate::{
    ReadError, address,
    candidate::check_count,
    html::{Node, Tag},
    vocabulary::head,
    weights::merit,
};

pub struct Card<'t> {
    pub node: Node<'t>,
    pub offer: Offer,
    /// It stands among recommendations or in a menu, not in the page's main list.
    pub is_aside: bool,
    /// The page has no other card of its kind.
    pub is_single: bool,
}

impl<'t> Markup<'t> {
    pub fn cards(&self) -> Result<Vec<Card<'t>>, ReadError> {
        let cores = self.cores();
        check_count(cores.len())?;
        // Some listings make every product's name an `<h1>`.
        let heading = self.heading.filter(|_| self.tree.root().tagged(Tag::H1).len() < 4);
        let extents = cores.iter().enumerate().filter_map(|(index, core)| {
            let neighbours =
                [index.checked_sub(1).map(|it| cores[it]), cores.get(index + 1).copied(), heading];
            let fits = |node: &Node<'t>| {
                is_card_sized(*node)
                    && !neighbours.iter().flatten().any(|other| node.contains(*other))
            };
            Some(Extent { core: *core, outermost: core.lineage().take_while(fits).last()? })
        });
        let extents = join_parts_of_cells(&extents.collect::<Vec<_>>());
        self.mark_section_links(extents.iter().map(|it| it.outermost));
        let named = extents.into_iter().map(|Extent { core, outermost }| {
            let name = self.name(outermost);
            let inside = (
                name.map(|name| kind(name)[0]),
                core.has(Tag::Img),
                core.lineage().take_while(|it| *it != outermost).count() / 3,
            );
            let kinds = [(kind(outermost), inside), (kind(core), (inside.0, inside.1, usize::MAX))];
            (core, outermost, name, kinds)
        });
        let grown: Vec<_> = named.collect();
        let mut counts: HashMap<_, usize> = HashMap::default();
        for kind in grown.iter().flat_map(|(.., kinds)| kinds) {
            *counts.entry(*kind).or_default() += 1;
        }
        // Cards in one grid differ inside, with swatches or a badge, and are of a kind all the same.
        let mut grids: HashMap<_, usize> = HashMap::default();
        for (_, outermost, _, [outer_kind, _]) in &grown {
            *grids.entry(grid_of(*outermost)).or_default() += usize::from(counts[outer_kind] > 1);
        }
        let here = address::identity(self.setting.url);
        let cards =
            grown.into_iter().filter_map(|(core, outermost, name, [outer_kind, core_kind])| {
                let is_repeated = counts[&outer_kind] > 1
                    || (grids[&grid_of(outermost)] >= FEWEST_CELLS
                        && !self.has_worded_amount(outermost));
                let is_single = !is_repeated && counts[&core_kind] < 3;
                // With no neighbour to stop it, a card may have grown over its whole section.
                let mut steps = core.lineage().take_while(|it| outermost.contains(*it)).take(6);
                let node = if is_repeated {
                    outermost
                } else {
                    steps.find(|it| it.has(Tag::A) && it.has(Tag::Img)).unwrap_or(core)
                };
                let offer = self.card(node, if node == outermost { name } else { self.name(node) });
                let has_picture = offer.image_url.is_some();
                let is_whole = match offer.url.as_ref().map(|url| address::identity(url) != here) {
                    Some(true) if is_single => has_picture && node.span().len() < LONGEST / 4,
                    Some(true) => {
                        has_picture
                            || name.is_some_and(|name| {
                                name.lineage().take(8).any(|it| it.tag() == Tag::A)
                                    || name.has(Tag::A)
                            })
                            || node.tag() == Tag::A
                            || node.has(Tag::Img)
                    }
                    Some(false) => false,
                    None => !is_single && has_picture,
                };
                // A name and a picture that lead to one other page make a card beyond doubt.
                let link_of = |it: Node<'t>| {
                    it.lineage()
                        .take(4)
                        .chain(it.first_child())
                        .find(|it| it.tag() == Tag::A)?
                        .attr("href")
                };
                let is_evident = || {
                    name.and_then(link_of).is_some_and(|href| {
                        node.tagged(Tag::Img).take(4).any(|it| link_of(it) == Some(href))
                    })
                };
                let is_single = is_single && !is_evident();
                let surroundings = self.surroundings(node);
                (is_whole && offer.title.is_some() && offer.price.is_some()).then(|| Card {
                    node,
                    offer,
                    is_aside: surroundings.intersects(Cues::ASIDE | Cues::CHROME | Cues::HIDDEN),
                    is_single,
                })
            });
        let mut cards: Vec<_> = cards.collect();
        self.replace_shared_titles(&mut cards);
        forget_shared_groups(&mut cards);
        Ok(cards)
    }

    /// Whether a card may be an advertisement: it is alone of its kind, and its amount stands among words.
    pub(super) fn is_banner(&self, card: &Card<'t>) -> bool {
        card.is_single && self.has_worded_amount(card.node)
    }

    fn has_worded_amount(&self, card: Node<'t>) -> bool {
        self.current(self.mentions_in(card)).is_some_and(|mention| {
            mention.merit().is_some_and(|merit| merit < merit::MARKED)
                && letters(head(mention.node.text(), 200)) > 8
        })
    }

    /// Whether a card stands among the suggestions that go with some other product.
    pub fn is_recommended(&self, card: &Card<'t>) -> bool {
        self.surroundings(card.node).contains(Cues::ASIDE)
    }

    /// Whether a card is one of many that the page shows at once, as against a slider's or a menu's.
    pub fn is_in_grid(&self, card: &Card<'t>) -> bool {
        !card.is_aside && !card.is_single && !self.surroundings(card.node).contains(Cues::SLIDER)
    }

    /// Whether a card names its product in a heading that leads to another page.
    pub fn has_linked_heading(&self, card: &Card<'t>) -> bool {
        let mut headings = card.node.tagged(Tag::Heading);
        headings.any(|it| it.has(Tag::A) || it.lineage().take(3).any(|it| it.tag() == Tag::A))
    }

    /// In document order, and none inside another.
    fn cores(&self) -> Vec<Node<'t>> {
        let mut verdicts: Vec<Option<bool>> = vec![None; self.tree.len()];
        let mut cores: Vec<Node<'t>> = Vec::new();
        for mention in self
            .mentions
            .iter()
            .filter(|mention| mention.merit().is_some_and(|merit| merit > merit::STARTS_CARD))
        {
            let mut around =
                mention.node.lineage().take(16).take_while(|node| is_card_sized(*node));
            cores.extend(around.find(|node| {
                *verdicts[node.id].get_or_insert_with(|| self.is_core(*node, mention.span.len()))
            }));
        }
        cores.sort_by_key(|node| node.id);
        cores.dedup();
        self.drop_panels(&mut cores);
        let holds_next =
            |index: usize| cores.get(index + 1).is_some_and(|next| cores[index].contains(*next));
        let innermost =
            (0..cores.len()).filter(|index| !holds_next(*index)).map(|index| cores[index]);
        // A card's first link may lead to its brand or category, which neighbours share.
        let leads_to = |core| self.main_link(core, self.name(core)).and_then(|it| it.attr("href"));
        join_twins(&innermost.collect::<Vec<_>>(), |one, other| leads_to(one) == leads_to(other))
    }

    fn is_core(&self, node: Node<'t>, price_length: usize) -> bool {
        if node.ids().len() == 1 && node.tag() != Tag::A {
            return false;
        }
        let is_linked = node.has(Tag::A) || node.lineage().take(4).any(|it| it.tag() == Tag::A);
        let has_picture =
            node.has(Tag::Img) || (node.tag() == Tag::A && self.picture(node, None).is_some());
        let has_name = || {
            let mut headings = node.tagged(Tag::Heading).chain(node.tagged(Tag::H1)).take(6);
            headings.any(|it| self.is_name(it))
                || node.tagged(Tag::A).take(12).any(|it| self.is_product_link(it))
        };
        let is_more_than_price =
            || node.span().len() > price_length + 6 && !self.cues.of(node).contains(Cues::PRICE);
        (is_linked && has_picture && is_more_than_price())
            || ((is_linked || has_picture) && has_name())
            || self.is_bare_row(node)
    }

    /// A name too short to prove much is a product's in a list of rows that are a link and a price.
    fn is_bare_row(&self, node: Node<'t>) -> bool {
        let target = |row: Node<'t>| {
            let link = row.first_child().filter(|it| it.tag() == Tag::A)?;
            let is_bare = row.tagged(Tag::A).len() == 1
                && row.span().len() < link.span().len() + 60
                && letters(head(link.text(), 80)) >= 2
                && !self.mentions_in(row).is_empty()
                && !super::card::is_action(link.text());
            link.attr("href").filter(|href| is_bare && href.contains(['/', '.']))
        };
        let Some(own) = target(node) else { return false };
        let siblings = [node.previous_sibling(), node.next_sibling()].into_iter().flatten();
        siblings.filter(|it| kind(*it) == kind(node)).filter_map(target).any(|other| other != own)
    }

    pub(super) fn is_product_link(&self, link: Node<'t>) -> bool {
        let is_titled = || {
            link.lineage()
                .take(2)
                .chain(link.subtree().take(4))
                .any(|it| self.cues.of(it).contains(Cues::TITLE))
        };
        let is_price_note = |it: Node<'t>| {
            self.cues.of(it).intersects(Cues::PRICE | Cues::UNRELATED)
                && it.span().len() < link.span().len() + 40
        };
        link.span().len() > 3
            && link
                .attr("href")
                .is_some_and(|href| !href.starts_with('#') && !href.starts_with("javascript"))
            && (letters(head(link.text(), 80)) >= 8 || is_titled())
            && !self.cues.of(link).contains(Cues::BUY)
            && !link.lineage().skip(1).take(2).any(is_price_note)
            && !super::card::is_action(link.text())
    }
}

/// A card may show name and price twice, once for when the pointer is over it. Neighbouring cores
/// that lead to one address become the element around both.
fn join_twins<'t>(cores: &[Node<'t>], agree: impl Fn(Node<'t>, Node<'t>) -> bool) -> Vec<Node<'t>> {
    let targets = |core: Node<'t>| {
        let links = core.tagged(Tag::A).take(4).filter_map(|link| link.attr("href"));
        links.filter(|href| href.len() > 1 && !href.starts_with(['#', 'j']))
    };
    let share_link = |one, other| targets(one).any(|href| targets(other).any(|it| it == href));
    let mut joined: Vec<Node> = Vec::with_capacity(cores.len());
    for (index, core) in cores.iter().copied().enumerate() {
        let twin =
            joined.last().copied().filter(|last| share_link(*last, core) && agree(*last, core));
        let others =
            [joined.len().checked_sub(2).map(|it| joined[it]), cores.get(index + 1).copied()];
        let around = twin.and_then(|twin| core.lineage().take(6).find(|it| it.contains(twin)));
        match around.filter(|it| {
            is_card_sized(*it) && !others.iter().flatten().any(|other| it.contains(*other))
        }) {
            Some(around) => {
                joined.pop();
                joined.push(around);
            }
            None => joined.push(core),
        }
    }
    joined
}

/// `cards` are in document order.
pub(super) fn card_around<'c, 't>(node: Node, cards: &'c [Card<'t>]) -> Option<&'c Card<'t>> {
    let begun = &cards[..cards.partition_point(|card| card.node.id <= node.id)];
    begun.last().filter(|card| card.node.ids().contains(&node.id))
}
