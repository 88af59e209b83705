//! Finds the price of the product that a page is about.

use contract::offer::{Availability, Offer, Origin};
use rust_decimal::Decimal;

use super::{
    Card, Cues, Markup, Quote,
    card::{ACTIONS, Action},
};
use crate::{
    html::{Node, Tag},
    statement::credited,
    title,
    vocabulary::{Words, head},
};

/// Only the amounts nearest to the heading are weighed.
const MOST_WEIGHED: usize = 400;
/// The price box around an amount has no more text than this.
const LONGEST_BOX: usize = 420;

/// The likeliest price that the page shows for its own product.
pub struct Shown {
    pub offer: Offer,
    /// Above 0 it is likelier right than wrong; see [`Self::is_clear`].
    pub score: f32,
    /// Amounts beside it that the page shows as something else: former, per unit, before tax.
    pub overruled: Vec<Decimal>,
    /// Its offset in the page's text.
    pub at: usize,
}

impl Shown {
    /// It is marked as a price and stands right by the product's name.
    pub fn is_clear(&self) -> bool {
        self.score >= 3.0
    }
}

impl<'t> Markup<'t> {
    /// `stated` are the amounts that the page's data gives, which lend weight to the same ones here.
    pub fn own_price(&self, cards: &[Card<'t>], stated: &[Decimal]) -> Option<Shown> {
        let anchor = self.heading.map(|heading| heading.span().start);
        let middle = self.quotes.partition_point(|quote| quote.span.start < anchor.unwrap_or(0));
        let near = self.quotes[middle.saturating_sub(MOST_WEIGHED / 4)..].iter();
        let free: Vec<&Quote> =
            near.filter(|quote| !is_in_card(quote.node, cards)).take(MOST_WEIGHED).collect();
        let rated: Vec<(f32, &Quote)> =
            free.iter().filter_map(|quote| Some((quote.merit()?, *quote))).collect();
        if rated.is_empty() {
            return None;
        }
        let buttons = self.buy_buttons(cards);
        let mut rivals = 0.0_f32;
        let mut last_amount = None;
        let scored = rated.iter().map(|(merit, quote)| {
            let amount = quote.price.amount;
            let repeats = rated
                .iter()
                .filter(|(merit, other)| other.price.amount == amount && *merit > -1.0)
                .count();
            let is_by_button =
                buttons.iter().any(|button| quote.span.start.abs_diff(*button) < 500);
            let is_by_struck = free.iter().any(|other| {
                other.is_struck()
                    && other.price.amount > amount
                    && other.span.start.abs_diff(quote.span.start) < 80
            });
            let around = |cue| quote.surroundings.contains(cue);
            let weights = [
                (stated.contains(&amount), 3.5),
                (repeats > 1, 0.4),
                (is_by_button, 1.0),
                (is_by_struck, 0.7),
                (around(Cues::PRODUCT), 0.5),
                (around(Cues::ASIDE), -4.0),
                (around(Cues::CHROME), -2.5),
                (around(Cues::SLIDER), -2.0),
                (around(Cues::PROSE), -3.0),
                (
                    quote.node.lineage().take(8).any(|it| {
                        it.tag() == Tag::A
                            && it
                                .attr("href")
                                .is_some_and(|href| href.len() > 1 && !href.starts_with(['#', 'j']))
                    }),
                    -2.5,
                ),
                (
                    quote
                        .node
                        .lineage()
                        .take(4)
                        .any(|it| matches!(it.tag(), Tag::Option | Tag::Label)),
                    -1.5,
                ),
            ];
            let context: f32 =
                weights.into_iter().filter(|(applies, _)| *applies).map(|(_, weight)| weight).sum();
            let score = merit + context + self.nearness(quote) - rivals.min(1.5);
            // The first likely price after the name is more often the one than the second is.
            if score > 1.0
                && anchor <= Some(quote.span.start)
                && last_amount.replace(amount) != Some(amount)
            {
                rivals += 0.3;
            }
            (score, *merit, *quote)
        });
        let (score, _, quote) = scored.reduce(|best, next| {
            let is_rival = (next.1 - best.1).abs() < 0.01 && next.0 > best.0 - 1.0;
            if next.0 > best.0 || (is_rival && self.undercuts(next.2, best.2)) {
                next
            } else {
                best
            }
        })?;
        let area = self.price_box(quote, cards);
        let others =
            self.quotes_in(area).iter().filter(|other| other.price.amount != quote.price.amount);
        let overruled = others.filter(|other| {
            other.merit().is_none_or(|merit| merit < quote.merit().unwrap_or(0.0) - 1.0)
        });
        Some(Shown {
            offer: credited(self.terms(quote, area), Origin::Markup),
            score,
            overruled: overruled.map(|other| other.price.amount).collect(),
            at: quote.span.start,
        })
    }

    /// From 2.5 right after the heading, down to about -3 a long page away from it.
    fn nearness(&self, quote: &Quote<'t>) -> f32 {
        let Some(heading) = self.heading else { return 0.0 };
        let (name, at) = (heading.span(), quote.span.start);
        let distance =
            if at >= name.start { at.saturating_sub(name.end) } else { 40 + 3 * (name.start - at) };
        let common =
            quote.node.lineage().find(|node| node.contains(heading)).unwrap_or(self.tree.root());
        let is_apart =
            common.span().len() * 10 > self.tree.text().len() * 9 && self.tree.text().len() > 1500;
        2.5 - (1.0 + distance as f32 / 150.0).ln() * 1.1 - if is_apart { 1.0 } else { 0.0 }
    }

    /// The largest element around a price that holds little else.
    fn price_box(&self, quote: &Quote<'t>, cards: &[Card<'t>]) -> Node<'t> {
        let holds_card = |node: Node| {
            let first = cards.partition_point(|card| card.node.id < node.id);
            cards.get(first).is_some_and(|card| node.contains(card.node))
        };
        let boxes = quote
            .node
            .lineage()
            .take_while(|node| node.span().len() <= LONGEST_BOX && !holds_card(*node));
        // A second price to pay belongs to another variant or offer, and so does its former price.
        let is_rival = |other: &Quote| {
            other.price.amount != quote.price.amount && other.merit() >= quote.merit()
        };
        let mut chosen = quote.node;
        for node in boxes {
            let quotes = self.quotes_in(node);
            if quotes.iter().any(is_rival)
                && self.quotes_in(chosen).iter().any(|it| it.price.amount != quote.price.amount)
            {
                break;
            }
            chosen = node;
            if quotes.iter().any(is_rival) {
                break;
            }
        }
        chosen
    }

    /// Where the buttons that buy the page's own product are, in its text.
    pub fn buy_buttons(&self, cards: &[Card<'t>]) -> Vec<usize> {
        let buttons = self.tree.elements().filter(|node| {
            let label = match node.tag() {
                Tag::Button => node.text(),
                Tag::Input if matches!(node.attr("type"), Some("submit" | "button" | "image")) => {
                    node.attr("value").unwrap_or_default()
                }
                Tag::A
                    if node.span().len() < 40
                        && node.attr("class").is_some_and(|it| {
                            ["btn", "button", "buy", "cart"].iter().any(|word| it.contains(word))
                        }) =>
                {
                    node.text()
                }
                _ => return false,
            };
            let says_buy =
                || ACTIONS.find(&Words::of(head(label, 60))).any(|it| it.meaning == Action::Buy);
            !is_in_card(*node, cards)
                && (self.cues.of(*node).contains(Cues::BUY) || says_buy())
                && !self.surroundings(*node).intersects(Cues::ASIDE | Cues::CHROME)
        });
        buttons.take(12).map(|node| node.span().start).collect()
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
        let in_name =
            self.quotes_in(heading).first().map(|quote| &text[name.start..quote.span.start]);
        let offer = Offer {
            title: in_name
                .and_then(|it| title::shown(it.trim_end_matches(|c| c <= ' ' || c == '-')))
                .or_else(|| title::shown(heading.text())),
            image_url: wants_picture.then(|| self.picture_near(heading)).flatten(),
            availability: availability
                .filter(|it| price_at.is_some() || *it != Availability::InStock),
            ..Offer::default()
        };
        credited(offer, Origin::Markup)
    }
}

/// `cards` are in document order.
fn is_in_card(node: Node, cards: &[Card]) -> bool {
    let after = cards.partition_point(|card| card.node.id <= node.id);
    cards[..after]
        .last()
        .is_some_and(|card| card.node.contains(node) && (!card.is_single || card.is_aside))
}
