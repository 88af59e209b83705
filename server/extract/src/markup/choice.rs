//! Which of a few amounts is the price, and what the others say about it.

use model::offer::{Offer, PreviousPriceKind};
use rust_decimal::Decimal;

use super::{Cues, Markup, PriceMention, former::NearbyAmounts, letters};
use crate::{
    candidate::agrees_with,
    html::{Node, Tag},
    layout::Part,
    price::{PriceRole, stated_discount},
    weights::{Observed, Signal, merit, observed, total},
};

/// How far from the price, in bytes of text, a percentage may stand.
const FARTHEST_PERCENT: usize = 200;
/// How many amounts on each side of the price are looked at.
const NEAR: usize = 6;

impl PriceMention<'_> {
    pub fn is_struck(&self) -> bool {
        self.cues.contains(Cues::STRUCK)
    }

    /// How much it looks like a price to pay, by itself; `None` when it cannot be one.
    pub fn merit(&self) -> Option<f32> {
        self.signals().map(total)
    }

    pub fn signals(&self) -> Option<impl Iterator<Item = Observed> + Clone + use<>> {
        use Signal::*;
        if self.price.amount.is_zero() || self.is_struck() {
            return None;
        }
        let by_label = match self.role {
            None => self.has_strange_label.then_some(UnknownLabel),
            Some(PriceRole::Current) => Some(LabelledCurrent),
            Some(PriceRole::Regular) => Some(LabelledRegular),
            Some(PriceRole::BeforeTax) => Some(LabelledBeforeTax),
            Some(PriceRole::PerUnit) => Some(LabelledPerUnit),
            Some(PriceRole::Former | PriceRole::Recommended) => {
                Some(if self.is_undercut { LabelledFormerBesideLower } else { LabelledFormerAlone })
            }
            Some(_) => return None,
        };
        let by_place = self.part.get().map(|part| match part {
            Part::Price => PlaceOfPrice,
            Part::StatedPrice => PlaceOfPriceInData,
            Part::Former | Part::Recommended => PlaceOfFormerPrice,
            Part::Other => PlaceOfOtherAmount,
        });
        let has = |cue| self.cues.contains(cue);
        let is_price = has(Cues::PRICE);
        let by_markup = observed([
            (is_price, PriceClass),
            (!is_price && self.shared_cues.contains(Cues::PRICE), SharedPriceClass),
            (
                has(Cues::CURRENT) && !self.cues.intersects(Cues::FORMER | Cues::SAVING),
                CurrentClass,
            ),
            (has(Cues::REGULAR), RegularClass),
            (has(Cues::FORMER) && self.is_undercut, FormerClassBesideLower),
            (has(Cues::FORMER) && !self.is_undercut, FormerClassAlone),
            (has(Cues::SAVING), SavingClass),
            (has(Cues::BADGE) && !is_price && self.role.is_none(), BadgeClass),
            (has(Cues::SECONDARY), SecondaryClass),
            (has(Cues::UNRELATED), UnrelatedClass),
            (
                self.shared_cues.contains(Cues::UNRELATED) && !has(Cues::UNRELATED),
                SharedUnrelatedClass,
            ),
            (self.surroundings.contains(Cues::HIDDEN), Hidden),
            (!self.is_money, NoCurrencySign),
            (self.is_in_prose, InSentence),
            (self.ends_range, EndsRange),
            (self.is_bracketed, Bracketed),
        ]);
        Some(by_label.into_iter().chain(by_place).map(|signal| (signal, 1.0)).chain(by_markup))
    }

    pub fn may_be_former(&self) -> bool {
        matches!(self.role, Some(PriceRole::Former | PriceRole::Recommended | PriceRole::Regular))
            || self.cues.intersects(Cues::FORMER | Cues::REGULAR)
    }

    /// Its label decides before its class, and its class before its place.
    pub fn previous_price_kind(&self) -> PreviousPriceKind {
        let is_recommended = match self.role {
            Some(role) => role == PriceRole::Recommended,
            None => {
                self.cues.contains(Cues::RECOMMENDED) || self.part.get() == Some(Part::Recommended)
            }
        };
        if is_recommended { PreviousPriceKind::Recommended } else { PreviousPriceKind::Former }
    }

    /// The entry of a `<select>` that it stands in. Each entry has a price of its own.
    pub fn option(&self) -> Option<usize> {
        self.node.lineage().take(3).find(|it| it.tag() == Tag::Option).map(|it| it.id)
    }

    pub fn is_marked_current(&self) -> bool {
        self.role == Some(PriceRole::Current) || self.cues.contains(Cues::CURRENT)
    }
}

impl<'t> Markup<'t> {
    /// The price among the amounts of one card or price box.
    pub(super) fn current<'q>(
        &self,
        mentions: &'q [PriceMention<'t>],
    ) -> Option<&'q PriceMention<'t>> {
        // Of two like amounts, the price is the one beside the former price. The other may be a gift's worth.
        let is_by_former = |at: usize| {
            let neighbours = [at.checked_sub(1), Some(at + 1)].into_iter().flatten();
            neighbours.filter_map(|it| mentions.get(it)).any(|it| {
                it.cues.intersects(Cues::STRUCK | Cues::FORMER)
                    && it.price.amount > mentions[at].price.amount
                    && self.are_adjacent(it, &mentions[at])
            })
        };
        let wins_tie = |later: usize, earlier: usize| {
            self.undercuts(&mentions[later], &mentions[earlier])
                || (mentions[later].price.amount > mentions[earlier].price.amount
                    && is_by_former(later)
                    && !is_by_former(earlier))
        };
        let rated = mentions.iter().enumerate().filter_map(|(at, it)| Some((it.merit()?, at)));
        let (merit, at) = rated.reduce(|best, next| {
            let is_tie = (next.0 - best.0).abs() < merit::TIE;
            if next.0 > best.0 + merit::TIE || (is_tie && wins_tie(next.1, best.1)) {
                next
            } else {
                best
            }
        })?;
        (merit > merit::LEAST_IN_CARD).then_some(&mentions[at])
    }

    /// Of two like amounts side by side, `£20 £15`, the lower is what one pays.
    pub(super) fn undercuts(&self, later: &PriceMention, earlier: &PriceMention) -> bool {
        let (low, high) = (later.price.amount, earlier.price.amount);

        low < high
            && low * Decimal::from(4) > high
            && later.price.currency == earlier.price.currency
            && self.are_adjacent(earlier, later)
    }

    /// Whether no word, bracket or dash stands between two amounts.
    pub(super) fn are_adjacent(&self, one: &PriceMention, other: &PriceMention) -> bool {
        let between = self
            .tree
            .text()
            .get(one.span.end.min(other.span.end)..one.span.start.max(other.span.start));
        between.is_some_and(|text| {
            text.len() < 20
                && letters(text) == 0
                && (!text.contains(['(', '-', '–', '/']) || text.contains('%'))
        })
    }

    /// The price and all that is said about it. `area` is the card or price box.
    pub(super) fn terms(&self, current: &PriceMention<'t>, area: Node<'t>) -> Offer {
        let price = current.price.amount;
        let beside = self.beside(current, area);
        let former = self.former(&beside);
        let previous = former.map(|it| it.price.amount);
        let mut repetitions = beside.mentions.iter().filter(|it| it.price.amount == price);
        Offer {
            price: Some(price),
            is_from_price: repetitions.any(|it| it.is_from || it.range_end.is_some()),
            currency: current.price.currency,
            previous_price: previous,
            previous_price_kind: former.map(PriceMention::previous_price_kind).unwrap_or_default(),
            stated_lowest_price: beside.recent_low().map(|it| it.price.amount),
            // A percentage that the two prices contradict is some further, conditional offer.
            stated_discount: beside.percents.into_iter().find(|percent| {
                previous.is_none_or(|previous| agrees_with(*percent, price, previous))
            }),
            ..Offer::default()
        }
    }

    pub(super) fn beside<'q>(
        &'q self,
        current: &'q PriceMention<'t>,
        area: Node<'t>,
    ) -> NearbyAmounts<'q, 't> {
        let mut percents: Vec<Decimal> = stated_discount(area.text())
            .take(4)
            .filter(|(at, _)| {
                let at = area.span().start + at;
                let holder = self.tree.holder(at..at + 1);
                !(self.surroundings(holder) - current.surroundings).contains(Cues::HIDDEN)
                    && !self.cues.of(holder).contains(Cues::UNRELATED)
                    && holder.span().len() < 60
                    && at.abs_diff(current.span.start) < FARTHEST_PERCENT
            })
            .map(|(_, percent)| percent)
            .collect();
        let mentions = self.mentions_in(area);
        let own = mentions.partition_point(|mention| mention.span.start < current.span.start);
        let mentions = &mentions[own.saturating_sub(NEAR)..mentions.len().min(own + NEAR + 1)];
        for lower in mentions.iter().filter(|it| it.role == Some(PriceRole::Conditional)) {
            let others = mentions.iter().map(|it| it.price.amount);
            percents.retain(|percent| {
                !others.clone().any(|it| agrees_with(*percent, lower.price.amount, it))
            });
        }
        NearbyAmounts { current, area, mentions, percents }
    }
}
