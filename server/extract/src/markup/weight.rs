//! How likely each amount on a product page is to be that product's price.

use std::hash::{Hash, Hasher};

use rust_decimal::Decimal;
use rustc_hash::FxHasher;

use super::{Card, Cues, Markup, Quote, cards::card_around, shape::first_class};
use crate::html::{Node, Tag};

/// The usual rates of value-added tax, in thousandths.
const TAX_RATES: [i64; 22] = [
    50, 55, 60, 70, 77, 80, 81, 90, 100, 130, 150, 160, 170, 180, 190, 200, 210, 220, 230, 240,
    250, 270,
];

#[derive(Clone, Copy)]
pub(super) struct Weighed<'q, 't> {
    pub quote: &'q Quote<'t>,
    /// By its own words and classes.
    pub merit: f32,
    /// That, and where it stands.
    pub score: f32,
}

/// What a page's data says of the price.
pub(super) struct Claims<'a> {
    pub stated: &'a [Decimal],
    pub hinted: &'a [Decimal],
    /// The page shows one of the stated amounts as a price to pay.
    pub is_confirmed: bool,
}

impl Claims<'_> {
    /// Templates put cents, or `1.299` for 1299, where a plain amount belongs.
    pub fn rescale(&self, amount: Decimal) -> bool {
        !self.is_confirmed
            && self.stated.iter().any(|it| {
                *it == amount * Decimal::ONE_HUNDRED || *it * Decimal::ONE_THOUSAND == amount
            })
    }

    /// Shop software often gives its data the price as it is stored, without tax.
    pub fn omit_tax(&self, amount: Decimal) -> bool {
        !self.is_confirmed && self.stated.first().is_some_and(|net| is_with_tax(amount, *net))
    }

    fn weight(&self, amount: Decimal) -> f32 {
        match self.stated.iter().position(|it| *it == amount) {
            // Other sellers and sizes come after the offer that the page leads with.
            Some(0) => 4.0,
            Some(_) => 3.5,
            None if self.rescale(amount) => 3.5,
            None if self.omit_tax(amount) => 2.0,
            None if self.hinted.contains(&amount) => 1.2,
            None => 0.0,
        }
    }
}

/// Whether one amount is the other with tax, to the cent.
pub(super) fn is_with_tax(gross: Decimal, net: Decimal) -> bool {
    gross > net
        && gross < net * Decimal::TWO
        && TAX_RATES
            .iter()
            .any(|rate| (net * Decimal::new(1000 + rate, 3) - gross).abs() < Decimal::new(12, 3))
}

impl<'t> Markup<'t> {
    /// `quotes` are in document order, and so is the result.
    pub(super) fn weigh<'q>(
        &self,
        quotes: &[&'q Quote<'t>],
        cards: &[Card<'t>],
        claims: &Claims,
    ) -> Vec<Weighed<'q, 't>> {
        let rated: Vec<(f32, &Quote, Option<u64>)> =
            quotes.iter().filter_map(|it| Some((it.merit()?, *it, template(it.node)))).collect();
        if rated.is_empty() {
            return Vec::new();
        }
        let buttons = self.buy_buttons(cards);
        let anchor = self.heading.map(|heading| heading.span().start);
        let mut rivals = 0.0_f32;
        let mut last_amount = None;
        let weighed = rated.iter().map(|&(merit, quote, template)| {
            let (amount, at) = (quote.price.amount, quote.span.start);
            let mut repeats =
                rated.iter().filter(|(merit, it, _)| *merit > -1.0 && it.price.amount == amount);
            // Extras, other sellers and suggestions come in rows; the product's price is unique.
            let peers = rated.iter().filter(|(_, other, its)| {
                template.is_some()
                    && *its == template
                    && other.span.start.abs_diff(at) > 30
                    && other.price.amount != amount
            });
            let is_by_struck = quotes.iter().any(|other| {
                other.span.start.abs_diff(at) < 80
                    && other.is_struck()
                    && other.price.amount > amount
            });
            let weights = [
                (card_around(quote.node, cards).is_some(), -1.0),
                (repeats.nth(1).is_some(), 0.4),
                (buttons.iter().any(|button| at.abs_diff(*button) < 500), 1.0),
                (is_by_struck, 0.7),
            ];
            let score = merit
                + claims.weight(amount)
                + sum(weights)
                + self.placing(quote)
                + self.nearness(quote)
                - 0.8 * peers.take(2).count() as f32
                - rivals.min(1.5);
            // The first likely price after the name is more often the one than the second is.
            if score > 1.0 && anchor <= Some(at) && last_amount.replace(amount) != Some(amount) {
                rivals += 0.3;
            }
            Weighed { quote, merit, score }
        });
        weighed.collect()
    }

    /// What the elements around an amount say for or against it.
    fn placing(&self, quote: &Quote<'t>) -> f32 {
        let around = |cue| quote.surroundings.contains(cue);
        let within =
            |levels, is: &dyn Fn(Node<'t>) -> bool| quote.node.lineage().take(levels).any(is);
        let leads_away = |node: Node| {
            node.tag() == Tag::A
                && node.attr("href").is_some_and(|it| it.len() > 1 && !it.starts_with(['#', 'j']))
        };
        sum([
            (quote.is_in_prose && self.heading.is_some_and(|it| it.contains(quote.node)), 2.0),
            (around(Cues::PRODUCT), 0.5),
            (around(Cues::ASIDE), -4.0),
            (around(Cues::CHROME), -2.5),
            (around(Cues::SLIDER), -2.0),
            (around(Cues::TILE), -1.5),
            (around(Cues::PROSE), -3.0),
            (within(8, &leads_away), -2.5),
            (within(4, &|it| matches!(it.tag(), Tag::Option | Tag::Label)), -1.5),
            // A button with a price either buys the product or leads to another variant.
            (within(6, &|it| it.tag() == Tag::Button && !self.is_buy_button(it)), -3.0),
            (quote.cues.contains(Cues::BADGE), -1.5),
        ])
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
}

fn sum<const N: usize>(weights: [(bool, f32); N]) -> f32 {
    weights.into_iter().filter(|(applies, _)| *applies).map(|(_, weight)| weight).sum()
}

/// What elements printed by one template share. Without classes, likeness proves nothing.
fn template(node: Node) -> Option<u64> {
    let mut hasher = FxHasher::default();
    let mut has_class = false;
    for (level, it) in node.lineage().take(7).enumerate() {
        let class = first_class(it);
        has_class |= level < 3 && !class.is_empty();
        (it.tag() as u8, class).hash(&mut hasher);
    }
    has_class.then(|| hasher.finish())
}
