//! How likely each amount on a product page is to be that product's price.

use std::hash::{Hash, Hasher};

use rust_decimal::Decimal;
use rustc_hash::FxHasher;

use super::{Card, Cues, Markup, PriceMention, cards::card_around, shape::first_class};
use crate::{
    html::{Node, Tag},
    weights::{Observed, Signal, merit, observed, score, total},
};

/// The usual rates of value-added tax, in thousandths.
const TAX_RATES: [i64; 22] = [
    50, 55, 60, 70, 77, 80, 81, 90, 100, 130, 150, 160, 170, 180, 190, 200, 210, 220, 230, 240,
    250, 270,
];

/// The bytes of text that the distance from the name is measured in.
const FIRST_STEP: f32 = 150.0;
const MOST_RIVALS: u8 = 5;

pub(super) struct ScoredPrice<'q, 't> {
    pub mention: &'q PriceMention<'t>,
    /// By its own words and classes.
    pub merit: f32,
    /// That, and where it stands.
    pub score: f32,
    /// Those that the score has beyond the merit.
    pub signals: Vec<Observed>,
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

    fn signal(&self, amount: Decimal) -> Option<Signal> {
        match self.stated.iter().position(|it| *it == amount) {
            Some(0) => Some(Signal::FirstInData),
            Some(_) => Some(Signal::LaterInData),
            None if self.rescale(amount) => Some(Signal::InDataAtOtherScale),
            None if self.omit_tax(amount) => Some(Signal::InDataWithoutTax),
            None => self.hinted.contains(&amount).then_some(Signal::Hinted),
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
    /// `mentions` are in document order, and so is the result.
    pub(super) fn weigh<'q>(
        &self,
        mentions: &[&'q PriceMention<'t>],
        cards: &[Card<'t>],
        claims: &Claims,
    ) -> Vec<ScoredPrice<'q, 't>> {
        let rated: Vec<(f32, &PriceMention, Option<u64>)> =
            mentions.iter().filter_map(|it| Some((it.merit()?, *it, template(it.node)))).collect();
        if rated.is_empty() {
            return Vec::new();
        }
        let buttons = self.buy_buttons(cards);
        let anchor = self.heading.map(|heading| heading.span().start);
        let mut rivals = 0_u8;
        let mut last_amount = None;
        let weighed = rated.iter().map(|&(merit, mention, template)| {
            let (amount, at) = (mention.price.amount, mention.span.start);
            let mut repeats = rated
                .iter()
                .filter(|(merit, it, _)| *merit > merit::PLAUSIBLE && it.price.amount == amount);
            // Extras, other sellers and suggestions come in rows; the product's price is unique.
            let peers = rated.iter().filter(|(_, other, its)| {
                template.is_some()
                    && *its == template
                    && other.span.start.abs_diff(at) > 30
                    && other.price.amount != amount
            });
            let is_by_struck = mentions.iter().any(|other| {
                other.span.start.abs_diff(at) < 80
                    && other.is_struck()
                    && other.price.amount > amount
            });
            let is_by_button = buttons.iter().any(|button| at.abs_diff(*button) < 500);
            let mut signals: Vec<_> = observed([
                (card_around(mention.node, cards).is_some(), Signal::InCard),
                (repeats.nth(1).is_some(), Signal::Repeated),
                (is_by_button, Signal::NearBuyButton),
                (is_by_struck, Signal::BesideStruckAmount),
            ])
            .chain(claims.signal(amount).map(|signal| (signal, 1.0)))
            .chain(self.placing(mention))
            .chain(self.nearness(mention).into_iter().flatten())
            .chain([
                (Signal::OneOfSeveralAlike, peers.take(2).count() as f32),
                (Signal::AfterLikelyPrice, f32::from(rivals)),
            ])
            .collect();
            signals.retain(|(_, times)| *times > 0.0);
            let score = merit + total(signals.iter().copied());
            // The first likely price after the name is more often the one than the second is.
            if score > score::LIKELY
                && anchor <= Some(at)
                && last_amount.replace(amount) != Some(amount)
            {
                rivals = MOST_RIVALS.min(rivals + 1);
            }
            ScoredPrice { mention, merit, score, signals }
        });
        weighed.collect()
    }

    /// What the elements around an amount say for or against it.
    fn placing(&self, mention: &PriceMention<'t>) -> impl Iterator<Item = Observed> {
        let around = |cue| mention.surroundings.contains(cue);
        let within =
            |levels, is: &dyn Fn(Node<'t>) -> bool| mention.node.lineage().take(levels).any(is);
        let leads_away = |node: Node| {
            node.tag() == Tag::A
                && node.attr("href").is_some_and(|it| it.len() > 1 && !it.starts_with(['#', 'j']))
        };
        let is_in_heading = self.heading.is_some_and(|it| it.contains(mention.node));
        observed([
            (mention.is_in_prose && is_in_heading, Signal::InHeading),
            (around(Cues::PRODUCT), Signal::InProductSection),
            (around(Cues::ASIDE), Signal::InRecommendations),
            (around(Cues::CHROME), Signal::InMenuOrFooter),
            (around(Cues::SLIDER), Signal::InSlider),
            (around(Cues::TILE), Signal::InTile),
            (around(Cues::PROSE), Signal::InReviews),
            (within(8, &leads_away), Signal::InLink),
            (within(4, &|it| matches!(it.tag(), Tag::Option | Tag::Label)), Signal::InOption),
            (
                within(6, &|it| it.tag() == Tag::Button && !self.is_buy_button(it)),
                Signal::InOtherButton,
            ),
            (mention.cues.contains(Cues::BADGE), Signal::InBadge),
        ])
    }

    /// How the amount stands to the product's name, or to the repetition of it that suits it best.
    fn nearness(&self, mention: &PriceMention<'t>) -> Option<[Observed; 4]> {
        let page = self.tree.text().len();
        let to = |heading: Node<'t>, is_repetition: bool| {
            let (name, at) = (heading.span(), mention.span.start);
            let distance = if at >= name.start {
                at.saturating_sub(name.end)
            } else {
                40 + 2 * (name.start - at)
            };
            let common = mention
                .node
                .lineage()
                .find(|node| node.contains(heading))
                .map_or(page, |it| it.span().len());
            let is_apart = common * 10 > page * 9 && page > 1500;
            [
                (Signal::PageHasHeading, 1.0),
                (Signal::DistanceFromName, (1.0 + distance as f32 / FIRST_STEP).ln()),
                (Signal::ApartFromName, f32::from(is_apart)),
                (Signal::NearRepeatedName, f32::from(is_repetition)),
            ]
        };
        let names = self.heading.map(|it| to(it, false)).into_iter();
        let names = names.chain(self.echoes.iter().map(|echo| to(*echo, true)));
        names.max_by(|one, other| total(*one).total_cmp(&total(*other)))
    }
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
