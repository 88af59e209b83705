//! Finds the price of the product that a page is about.

use model::offer::{Availability, Offer, Origin};
use rust_decimal::Decimal;

use super::{
    Card, Cues, Markup, PriceMention,
    card::{ACTIONS, Action},
    cards::card_around,
    product_signals::{Claims, ScoredPrice, is_with_tax},
};
use crate::{
    candidate::credited,
    html::{Node, Tag},
    vocabulary::{Words, has_part, head},
    weights::{Observed, merit, score},
};

/// Only the amounts nearest to the heading are weighed.
const MOST_WEIGHED: usize = 400;
/// The price box around an amount has no more text than this.
const LONGEST_BOX: usize = 900;

/// The likeliest price that the page shows for its own product.
pub struct Shown {
    pub offer: Offer,
    /// Above 0 it is likelier right than wrong; see [`Self::is_clear`].
    pub score: f32,
    /// Amounts beside it that the page shows as something else: former, per unit, before tax.
    pub overruled: Vec<Decimal>,
    /// Somewhere the page shows an amount that its data gives, as a price to pay.
    pub confirms_data: bool,
    /// The data has the same digits with the decimal point elsewhere, or this price without its tax.
    pub corrects_data: bool,
    pub is_in_prose: bool,
    /// Its offset in the page's text.
    pub at: usize,
    /// It stands in a side column or among filters.
    pub is_at_side: bool,
    /// The offset of each amount that was weighed, with the signals beyond its merit.
    pub weighed: Vec<(usize, Vec<Observed>)>,
}

impl Shown {
    /// It is marked as a price and stands right by the product's name.
    pub fn is_clear(&self) -> bool {
        self.score >= score::CLEAR
    }
}

impl<'t> Markup<'t> {
    /// `stated` are the amounts that the page's data gives, which lend weight to the same ones here;
    /// `hinted` ones lend less.
    pub fn own_price(
        &self,
        cards: &[Card<'t>],
        stated: &[Decimal],
        hinted: &[Decimal],
    ) -> Option<Shown> {
        let anchor = self.heading.map(|heading| heading.span().start);
        let middle =
            self.mentions.partition_point(|mention| mention.span.start < anchor.unwrap_or(0));
        let near = self.mentions[middle.saturating_sub(MOST_WEIGHED / 4)..].iter();
        // The card in which a cut page ends is no card, but neither is it the page's own product.
        let is_unfinished = |mention: &PriceMention<'t>| {
            let mut blocks = mention
                .node
                .lineage()
                .take(6)
                .filter(|it| !matches!(it.tag(), Tag::Html | Tag::Body));
            blocks.any(|it| {
                it.is_cut()
                    && it.span().len() < LONGEST_BOX
                    && self.heading.is_none_or(|heading| !it.contains(heading))
            })
        };
        let free: Vec<&PriceMention> = near
            .filter(|mention| !is_in_card(mention.node, cards) && !is_unfinished(mention))
            .take(MOST_WEIGHED)
            .collect();
        // A recommendation that happens to cost the same confirms nothing.
        let is_confirmed = self.mentions.iter().any(|it| {
            stated.contains(&it.price.amount)
                && it.merit().is_some_and(|merit| merit >= 0.0)
                && card_around(it.node, cards).is_none_or(|card| card.is_single || !card.is_aside)
        });
        let claims = Claims { stated, hinted, is_confirmed };
        let scored = self.weigh(&free, cards, &claims);
        let &ScoredPrice { score, mention, .. } = scored.iter().reduce(|best, next| {
            let is_rival = (next.merit - best.merit).abs() < merit::TIE
                && next.score > best.score - score::PAIR_MARGIN;
            if next.score > best.score || (is_rival && self.undercuts(next.mention, best.mention)) {
                next
            } else {
                best
            }
        })?;
        let area = self.price_box(mention, cards);
        let is_stated = stated.contains(&mention.price.amount);
        let mut beside =
            self.mentions_in(area).iter().take(12).filter(|it| !is_in_card(it.node, cards));
        let mention =
            beside.find(|it| self.replaces(it, mention, area, is_stated)).unwrap_or(mention);
        let others = self
            .mentions_in(area)
            .iter()
            .filter(|other| other.price.amount != mention.price.amount);
        let overruled = others.filter(|other| {
            other.merit().is_none_or(|merit| {
                merit < mention.merit().unwrap_or(0.0) - merit::OVERRULED_MARGIN
            })
        });
        // The price is often there twice, and the former price by only one of them.
        let repeats = scored.iter().filter(|it| {
            it.mention.price.amount == mention.price.amount
                && it.score > score - score::REPETITION_MARGIN
        });
        let mut elsewhere =
            repeats.take(4).map(|it| self.terms(it.mention, self.price_box(it.mention, cards)));
        let mut offer = self.terms(mention, area);
        if offer.previous_price.is_none() {
            offer = elsewhere.find(|it| it.previous_price.is_some()).unwrap_or(offer);
        }
        Some(Shown {
            offer: credited(offer, Origin::Markup),
            score,
            overruled: overruled.map(|other| other.price.amount).collect(),
            confirms_data: is_confirmed,
            corrects_data: claims.rescale(mention.price.amount)
                || (score > score::FIRM && claims.omit_tax(mention.price.amount)),
            is_in_prose: mention.is_in_prose,
            at: mention.span.start,
            is_at_side: mention.node.lineage().take(8).any(|it| {
                (it.tag() == Tag::Aside || self.cues.of(it).contains(Cues::FILTER))
                    && self.heading.is_none_or(|heading| !it.contains(heading))
            }),
            weighed: scored.into_iter().map(|it| (it.mention.span.start, it.signals)).collect(),
        })
    }

    /// Whether `lower` is the price and `chosen` the former one. That happens when a label stands
    /// before both, or when the data gives the former price, which then wins for agreeing with it.
    pub(super) fn replaces(
        &self,
        lower: &PriceMention<'t>,
        chosen: &PriceMention<'t>,
        area: Node<'t>,
        is_stated: bool,
    ) -> bool {
        let (low, high) = (lower.price.amount, chosen.price.amount);
        let Some((merit, to_beat)) = lower.merit().zip(chosen.merit()).filter(|_| low < high)
        else {
            return false;
        };
        let is_elsewhere =
            (lower.surroundings - chosen.surroundings).intersects(Cues::HIDDEN | Cues::ASIDE);
        if is_elsewhere || (lower.cues - chosen.cues).contains(Cues::SECONDARY) {
            return false;
        }
        let is_pair = self.undercuts(lower, chosen);
        if self.terms(lower, area).previous_price == Some(high) {
            // A percentage alone also fits a price for subscribers, or for paying in cash.
            let is_shown_former = is_pair || chosen.may_be_former() || lower.is_marked_current();
            return (is_shown_former || !is_stated)
                && merit
                    >= to_beat - if is_pair { merit::PAIR_MARGIN } else { merit::REDUCED_MARGIN };
        }
        is_stated
            && is_pair
            && (merit - to_beat).abs() < merit::TIE
            && !is_with_tax(high, low)
            && self.mentions_in(area).iter().take(12).all(|it| {
                [low, high].contains(&it.price.amount)
                    || it.span.start.abs_diff(lower.span.start) > 60
            })
    }

    /// The largest element around a price that holds little else.
    pub(super) fn price_box(&self, mention: &PriceMention<'t>, cards: &[Card<'t>]) -> Node<'t> {
        let holds_card = |node: Node| {
            let first = cards.partition_point(|card| card.node.id < node.id);
            cards
                .get(first)
                .is_some_and(|card| node.contains(card.node) && !card.node.contains(mention.node))
        };
        let boxes = mention
            .node
            .lineage()
            .take_while(|node| node.span().len() <= LONGEST_BOX && !holds_card(*node));
        boxes.last().unwrap_or(mention.node)
    }

    /// Where the buttons that buy the page's own product are, in its text.
    pub fn buy_buttons(&self, cards: &[Card<'t>]) -> Vec<usize> {
        let controls =
            [Tag::Button, Tag::Input, Tag::A].into_iter().flat_map(|tag| self.tree.tagged(tag));
        let buttons = controls.filter(|node| {
            self.is_buy_button(*node)
                && !is_in_card(*node, cards)
                && !self.surroundings(*node).intersects(Cues::ASIDE | Cues::CHROME)
        });
        buttons.take(12).map(|node| node.span().start).collect()
    }

    pub(super) fn is_buy_button(&self, node: Node<'t>) -> bool {
        let is_styled_as_button = |class: &str| {
            ["btn", "button", "buy", "cart", "cta"].iter().any(|word| has_part(class, word))
        };
        let label = match node.tag() {
            Tag::Button => node.text(),
            Tag::Input if matches!(node.attr("type"), Some("submit" | "button" | "image")) => {
                node.attr("value").unwrap_or_default()
            }
            Tag::A
                if node.span().len() < 40
                    && node.attr("class").is_some_and(is_styled_as_button) =>
            {
                node.text()
            }
            _ => return false,
        };
        self.cues.of(node).contains(Cues::BUY)
            || ACTIONS.find(&Words::of(head(label, 60))).any(|it| it.meaning == Action::Buy)
    }

    /// The name, picture and stock that the page shows for its own product.
    pub fn own_details(
        &self,
        cards: &[Card<'t>],
        price_at: Option<usize>,
        wants_picture: bool,
    ) -> Offer {
        let Some(heading) = self.heading else { return Offer::default() };
        let name = heading.span();
        let text = self.tree.text();
        let last = price_at.filter(|at| at.abs_diff(name.end) < 3000).unwrap_or(0).max(name.end);
        let span = name.end..text.floor_char_boundary(last + 900);
        let availability =
            self.notice(span, self.surroundings(heading), |node| !is_in_card(node, cards));
        let offer = Offer {
            title: self.name_in(heading),
            image_url: wants_picture.then(|| self.picture_near(heading)).flatten(),
            availability: availability
                .filter(|it| price_at.is_some() || *it != Availability::InStock),
            ..Offer::default()
        };
        credited(offer, Origin::Markup)
    }
}

/// A card that is alone of its kind may be the page's own product after all.
fn is_in_card(node: Node, cards: &[Card]) -> bool {
    card_around(node, cards).is_some_and(|card| !card.is_single || card.is_aside)
}
