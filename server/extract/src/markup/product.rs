//! Finds the price of the product that a page is about.

use contract::offer::{Availability, Offer, Origin};
use rust_decimal::Decimal;

use super::{
    Card, Cues, Markup, Quote,
    card::{ACTIONS, Action},
    cards::card_around,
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
    /// The data has the same digits with the decimal point elsewhere.
    pub rescales_data: bool,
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
    /// `stated` are the amounts that the page's data gives, which lend weight to the same ones here;
    /// `hinted` ones lend less.
    pub fn own_price(
        &self,
        cards: &[Card<'t>],
        stated: &[Decimal],
        hinted: &[Decimal],
    ) -> Option<Shown> {
        let anchor = self.heading.map(|heading| heading.span().start);
        let middle = self.quotes.partition_point(|quote| quote.span.start < anchor.unwrap_or(0));
        let near = self.quotes[middle.saturating_sub(MOST_WEIGHED / 4)..].iter();
        // The card in which a cut page ends is no card, but neither is it the page's own product.
        let is_unfinished = |quote: &Quote<'t>| {
            let mut blocks = quote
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
        let free: Vec<&Quote> = near
            .filter(|quote| !is_in_card(quote.node, cards) && !is_unfinished(quote))
            .take(MOST_WEIGHED)
            .collect();
        let rated: Vec<(f32, &Quote)> =
            free.iter().filter_map(|quote| Some((quote.merit()?, *quote))).collect();
        if rated.is_empty() {
            return None;
        }
        let buttons = self.buy_buttons(cards);
        let confirms_data = self.quotes.iter().any(|it| {
            stated.contains(&it.price.amount) && it.merit().is_some_and(|merit| merit >= 0.0)
        });
        // Templates put cents, or `1.299` for 1299, where a plain amount belongs.
        let is_rescaled = |amount: Decimal| {
            !confirms_data
                && stated.iter().any(|it| {
                    *it == amount * Decimal::ONE_HUNDRED || *it * Decimal::ONE_THOUSAND == amount
                })
        };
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
                (stated.contains(&amount) || is_rescaled(amount), 3.5),
                (hinted.contains(&amount), 1.2),
                (card_around(quote.node, cards).is_some(), -1.0),
                (repeats > 1, 0.4),
                (quote.is_in_prose && self.heading.is_some_and(|it| it.contains(quote.node)), 2.0),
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
                // A button with a price either buys the product or leads to another variant.
                (
                    quote
                        .node
                        .lineage()
                        .take(6)
                        .any(|it| it.tag() == Tag::Button && !self.is_buy_button(it)),
                    -3.0,
                ),
                (quote.cues.contains(Cues::BADGE), -1.5),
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
        let scored: Vec<_> = scored.collect();
        let (score, _, quote) = scored.iter().copied().reduce(|best, next| {
            let is_rival = (next.1 - best.1).abs() < 0.01 && next.0 > best.0 - 1.0;
            if next.0 > best.0 || (is_rival && self.undercuts(next.2, best.2)) {
                next
            } else {
                best
            }
        })?;
        let area = self.price_box(quote, cards);
        // Data often gives the former price, which then wins here for agreeing with it.
        let replaces = |lower: &&Quote<'t>| {
            lower.price.amount < quote.price.amount
                && lower.merit() >= quote.merit().map(|merit| merit - 0.5)
                && self.terms(lower, area).previous_price == Some(quote.price.amount)
        };
        let quote = self.quotes_in(area).iter().take(12).find(replaces).unwrap_or(quote);
        let others =
            self.quotes_in(area).iter().filter(|other| other.price.amount != quote.price.amount);
        let overruled = others.filter(|other| {
            other.merit().is_none_or(|merit| merit < quote.merit().unwrap_or(0.0) - 1.0)
        });
        // The price is often there twice, and the former price by only one of them.
        let repeats = scored.iter().filter(|(its, _, other)| {
            other.price.amount == quote.price.amount && *its > score - 3.0
        });
        let mut elsewhere =
            repeats.take(4).map(|(.., other)| self.terms(other, self.price_box(other, cards)));
        let mut offer = self.terms(quote, area);
        if offer.previous_price.is_none() {
            offer = elsewhere.find(|it| it.previous_price.is_some()).unwrap_or(offer);
        }
        Some(Shown {
            offer: credited(offer, Origin::Markup),
            score,
            overruled: overruled.map(|other| other.price.amount).collect(),
            confirms_data,
            rescales_data: is_rescaled(quote.price.amount),
            at: quote.span.start,
        })
    }

    /// From 2.5 right after the product's name, down to about -3 a long page away from it.
    fn nearness(&self, quote: &Quote<'t>) -> f32 {
        let page = self.tree.text().len();
        let to = |heading: Node<'t>| {
            let (name, at) = (heading.span(), quote.span.start);
            let distance = if at >= name.start {
                at.saturating_sub(name.end)
            } else {
                40 + 2 * (name.start - at)
            };
            let common = quote
                .node
                .lineage()
                .find(|node| node.contains(heading))
                .map_or(page, |it| it.span().len());
            let is_apart = common * 10 > page * 9 && page > 1500;
            2.5 - (1.0 + distance as f32 / 150.0).ln() * 1.1 - if is_apart { 1.0 } else { 0.0 }
        };
        let echoes = self.echoes.iter().map(|echo| to(*echo) - 1.0);
        self.heading.map(to).into_iter().chain(echoes).reduce(f32::max).unwrap_or(0.0)
    }

    /// The largest element around a price that holds little else.
    fn price_box(&self, quote: &Quote<'t>, cards: &[Card<'t>]) -> Node<'t> {
        let holds_card = |node: Node| {
            let first = cards.partition_point(|card| card.node.id < node.id);
            cards
                .get(first)
                .is_some_and(|card| node.contains(card.node) && !card.node.contains(quote.node))
        };
        let boxes = quote
            .node
            .lineage()
            .take_while(|node| node.span().len() <= LONGEST_BOX && !holds_card(*node));
        boxes.last().unwrap_or(quote.node)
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

    fn is_buy_button(&self, node: Node<'t>) -> bool {
        let is_styled_as_button = |class: &str| {
            ["btn", "button", "buy", "cart", "cta"].iter().any(|word| class.contains(word))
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
        let in_name = self
            .quotes_in(heading)
            .first()
            .filter(|quote| quote.cues.contains(Cues::PRICE))
            .map(|quote| &text[name.start..quote.span.start]);
        let offer = Offer {
            title: in_name
                .and_then(|it| title::shown(it.trim_end_matches(|c| c <= ' ' || c == '-')))
                .or_else(|| title::first_line(heading.text())),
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
