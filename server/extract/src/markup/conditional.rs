//! Marks the amounts that only members, holders of a code or buyers of several pay.

use super::{Cues, Markup, PriceMention, runs};
use crate::{
    html::{BREAK, Node, Tag},
    price::{self, PriceRole},
    vocabulary::{head, tail},
};

/// The element that holds a product's prices and their labels has no more text than this.
const LONGEST_BOX: usize = 320;
/// A label between two amounts that are no farther apart than this may be that of either.
const FARTHEST_PAIR: usize = 60;
/// How many amounts on each side are neighbours.
const NEAR: usize = 4;

impl<'t> Markup<'t> {
    pub(super) fn mark_conditional(&self, mentions: &mut [PriceMention<'t>]) {
        let marked: Vec<usize> =
            (0..mentions.len()).filter(|at| self.is_conditional(mentions, *at)).collect();
        for &at in &marked {
            mentions[at].role = Some(PriceRole::Conditional);
        }
        for at in marked {
            let amount = mentions[at].price.amount;
            let near: Vec<usize> = neighbours(mentions, at).collect();
            // The same amount is often there twice, once for screen readers.
            for &other in &near {
                if mentions[other].price.amount == amount {
                    mentions[other].role = Some(PriceRole::Conditional);
                }
            }
            // Where the price is struck through for members, others still pay it.
            if near.iter().all(|it| mentions[*it].merit().is_none()) {
                let struck = near.into_iter().filter(|it| mentions[*it].price.amount > amount);
                if let Some(lowest) = struck.min_by_key(|it| mentions[*it].price.amount) {
                    mentions[lowest].cues -= Cues::STRUCK | Cues::FORMER;
                }
            }
        }
    }

    fn is_conditional(&self, mentions: &[PriceMention<'t>], at: usize) -> bool {
        let mention = &mentions[at];
        let previous = at.checked_sub(1).map(|it| &mentions[it]);
        // "Coupon" alone names a coupon's worth, and "with coupon" a price.
        let may_name_code = mention.role == Some(PriceRole::Unrelated) && {
            let before =
                &self.tree.text()[previous.map_or(0, |it| it.span.end)..mention.span.start];
            price::ends_in_code(before)
        };
        if !(is_payable(mention) || may_name_code) || mention.is_struck() {
            return false;
        }
        let higher = || {
            let near = neighbours(mentions, at).map(|it| &mentions[it]);
            near.filter(|it| it.price.amount > mention.price.amount && is_comparable(it))
        };
        self.is_labelled(mention, previous, mentions.get(at + 1))
            || (mention.cues.contains(Cues::MEMBER)
                && higher().any(|it| !it.cues.contains(Cues::MEMBER)))
            || higher().next().is_some_and(|higher| self.has_distant_label(mentions, at, higher))
    }

    /// A condition between two amounts is on the lower one.
    fn is_labelled(
        &self,
        mention: &PriceMention<'t>,
        previous: Option<&PriceMention>,
        next: Option<&PriceMention>,
    ) -> bool {
        let text = self.tree.text();
        let yields_to = |other: &PriceMention| {
            other.price.amount < mention.price.amount
                && other.span.start.abs_diff(mention.span.start) < FARTHEST_PAIR
                && is_payable(other)
                && boxes(mention.node).any(|it| it.contains(other.node))
        };
        let before = tail(&text[previous.map_or(0, |it| it.span.end)..mention.span.start], 160);
        let after = head(&text[mention.span.end..next.map_or(text.len(), |it| it.span.start)], 80);
        let line = after.split(char::from(BREAK)).next().unwrap_or_default();
        let is_claimed = || previous.is_some_and(yields_to) && price::starts_with_condition(before);
        (has_letters(before)
            && price::ends_in_condition(self.label(mention, before))
            && !is_claimed())
            || (has_letters(line)
                && price::starts_with_condition(line)
                && !next.is_some_and(yields_to))
    }

    /// `With code SPRING` may have a line of its own below both prices.
    fn has_code_below(&self, mentions: &[PriceMention<'t>], at: usize, area: Node<'t>) -> bool {
        let inside = mentions[at..].iter().take(NEAR).take_while(|it| area.contains(it.node));
        let Some(last) = inside.last() else { return false };
        let rest = self.tree.text().get(last.span.end..area.span().end).unwrap_or_default();
        let mut lines = rest.split(char::from(BREAK)).filter(|it| has_letters(it));
        lines.next().is_some_and(price::starts_with_code)
    }

    /// `Member price` may stand above the product's name, or below both its prices.
    fn has_distant_label(
        &self,
        mentions: &[PriceMention<'t>],
        at: usize,
        higher: &PriceMention<'t>,
    ) -> bool {
        let amounts = [mentions[at].price.amount, higher.price.amount];
        let is_only_pair = |node: &Node<'t>| {
            let near = mentions[at.saturating_sub(NEAR)..].iter().take(2 * NEAR + 1);
            let mut others =
                near.filter(|it| is_comparable(it) && !amounts.contains(&it.price.amount));
            !others.any(|it| node.span().contains(&it.span.start))
        };
        let Some(area) = boxes(mentions[at].node).take_while(is_only_pair).last() else {
            return false;
        };
        let is_regular = higher.role == Some(PriceRole::Regular) && !higher.is_struck();
        area.contains(higher.node)
            && (self.has_code_below(mentions, at, area)
                || runs(area.text()).any(|(_, run)| {
                    (8..40).contains(&run.len())
                        && has_letters(run)
                        && price::is_condition_label(run, is_regular)
                }))
    }
}

/// The elements around an amount, up to the one that also has the product's name or link.
fn boxes(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let outer = std::iter::successors(Some(node), |it| {
        it.parent().filter(|_| ![Tag::A, Tag::Heading, Tag::H1].into_iter().any(|tag| it.has(tag)))
    });
    outer.take(8).take_while(|it| it.span().len() <= LONGEST_BOX)
}

/// The other amounts in the smallest element that holds a different one.
fn neighbours(mentions: &[PriceMention], at: usize) -> impl Iterator<Item = usize> {
    let near = at.saturating_sub(NEAR)..mentions.len().min(at + NEAR + 1);
    let holds_other = |node: &Node| {
        mentions[near.clone()].iter().any(|it| {
            node.contains(it.node)
                && it.price.amount != mentions[at].price.amount
                && is_comparable(it)
        })
    };
    let area = boxes(mentions[at].node).find(holds_other);
    let ids = area.map_or(0..0, Node::ids);
    near.filter(move |it| *it != at && ids.contains(&mentions[*it].node.id))
}

fn is_payable(mention: &PriceMention) -> bool {
    matches!(mention.role, None | Some(PriceRole::Current))
}

fn is_comparable(mention: &PriceMention) -> bool {
    is_payable(mention)
        || matches!(
            mention.role,
            Some(PriceRole::Regular | PriceRole::Former | PriceRole::Recommended)
        )
}

fn has_letters(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic()).nth(2).is_some()
}
