//! Which of a few amounts is the price, and which the former price.

use contract::offer::Offer;
use rust_decimal::Decimal;

use super::{Cues, Markup, Quote, letters};
use crate::{
    candidate::agrees_with,
    html::Node,
    price::{PriceRole, percentages, stated_discount},
    vocabulary::head,
};

/// A "former price" more than this many times the price belongs to something else.
pub(super) const STEEPEST_FALL: u8 = 20;
/// How far from the price, in bytes of text, a former price and a percentage may stand.
const FARTHEST_FORMER: usize = 600;
const FARTHEST_PERCENT: usize = 200;

impl Quote<'_> {
    pub fn is_struck(&self) -> bool {
        self.cues.contains(Cues::STRUCK)
    }

    /// How much it looks like a price to pay, by itself; `None` when it cannot be one.
    pub fn merit(&self) -> Option<f32> {
        if self.price.amount.is_zero() || self.is_struck() {
            return None;
        }
        let by_role = match self.role {
            None => 0.0,
            Some(PriceRole::Current) => 1.0,
            Some(PriceRole::Regular) => -0.3,
            Some(PriceRole::BeforeTax) => -1.5,
            // Floor tiles and loose tea have no other price.
            Some(PriceRole::PerUnit) => -2.5,
            Some(PriceRole::Former) if self.is_undercut => -3.5,
            // Shops that sell at the recommended price show no other.
            Some(PriceRole::Former) => -1.5,
            Some(_) => return None,
        };
        let has = |cue| self.cues.contains(cue);
        let is_price = has(Cues::PRICE);
        let weights = [
            (is_price, 2.0),
            (!is_price && self.shared_cues.contains(Cues::PRICE), 1.5),
            (has(Cues::CURRENT) && !self.cues.intersects(Cues::FORMER | Cues::SAVING), 1.0),
            (has(Cues::REGULAR), -0.3),
            (has(Cues::FORMER), if self.is_undercut { -2.0 } else { -0.3 }),
            (has(Cues::SAVING), -2.5),
            (has(Cues::BADGE) && !is_price && self.role.is_none(), -0.3),
            (has(Cues::SECONDARY), -1.5),
            (has(Cues::UNRELATED), -4.0),
            (self.shared_cues.contains(Cues::UNRELATED) && !has(Cues::UNRELATED), -2.0),
            (self.surroundings.contains(Cues::HIDDEN), -2.5),
            (!self.is_money, -2.0),
            (self.is_in_prose, -2.5),
            (self.ends_range, -2.0),
            (self.has_strange_label, -0.4),
            (self.is_bracketed, -0.7),
        ];
        Some(
            weights
                .into_iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, weight)| weight)
                .sum::<f32>()
                + by_role,
        )
    }

    pub fn may_be_former(&self) -> bool {
        matches!(self.role, Some(PriceRole::Former | PriceRole::Regular))
            || self.cues.intersects(Cues::FORMER | Cues::REGULAR)
    }

    pub fn is_marked_current(&self) -> bool {
        self.role == Some(PriceRole::Current) || self.cues.contains(Cues::CURRENT)
    }
}

impl<'t> Markup<'t> {
    /// The price among the amounts of one card or price box.
    pub(super) fn current<'q>(&self, quotes: &'q [Quote<'t>]) -> Option<&'q Quote<'t>> {
        let rated = quotes.iter().filter_map(|quote| Some((quote.merit()?, quote)));
        let (merit, quote) = rated.reduce(|best, next| {
            let is_tie = (next.0 - best.0).abs() < 0.01;
            if next.0 > best.0 + 0.01 || (is_tie && self.undercuts(next.1, best.1)) {
                next
            } else {
                best
            }
        })?;
        (merit > -3.0).then_some(quote)
    }

    /// Of two like amounts side by side, `£20 £15`, the lower is what one pays.
    pub(super) fn undercuts(&self, later: &Quote, earlier: &Quote) -> bool {
        let (low, high) = (later.price.amount, earlier.price.amount);

        low < high
            && low * Decimal::from(4) > high
            && later.price.currency == earlier.price.currency
            && self.are_adjacent(earlier, later)
    }

    /// Whether no word, bracket or dash stands between two amounts.
    pub(super) fn are_adjacent(&self, one: &Quote, other: &Quote) -> bool {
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

    /// Price, former price and stated reduction. `area` is the card or price box.
    pub(super) fn terms(&self, current: &Quote<'t>, area: Node<'t>) -> Offer {
        let price = current.price.amount;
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
        let quotes = self.quotes_in(area);
        let own = quotes.partition_point(|quote| quote.span.start < current.span.start);
        let near = &quotes[own.saturating_sub(6)..quotes.len().min(own + 7)];
        for lower in near.iter().filter(|it| it.role == Some(PriceRole::Conditional)) {
            let others = near.iter().map(|it| it.price.amount);
            percents.retain(|percent| {
                !others.clone().any(|it| agrees_with(*percent, lower.price.amount, it))
            });
        }
        let previous = self.former(current, near, &percents);
        Offer {
            price: Some(price),
            is_from_price: near
                .iter()
                .any(|it| it.price.amount == price && (it.is_from || it.range_end.is_some())),
            currency: current.price.currency,
            previous_price: previous,
            // A percentage that the two prices contradict is some further, conditional offer.
            stated_discount: percents.into_iter().find(|percent| {
                previous.is_none_or(|previous| agrees_with(*percent, price, previous))
            }),
            ..Offer::default()
        }
    }

    fn former(
        &self,
        current: &Quote<'t>,
        quotes: &[Quote<'t>],
        percents: &[Decimal],
    ) -> Option<Decimal> {
        let price = current.price.amount;
        let is_saving = |amount| {
            quotes.iter().any(|it| {
                it.price.amount == amount
                    && (it.role == Some(PriceRole::Saving) || it.cues.contains(Cues::SAVING))
            })
        };
        // A struck price that stands closer to another price to pay is that one's.
        let belongs_to_rival = |former: &Quote| {
            let apart = former
                .node
                .lineage()
                .take(12)
                .take_while(|node| !node.contains(current.node))
                .last();
            quotes.iter().any(|rival| {
                apart.is_some_and(|apart| apart.contains(rival.node))
                    && rival.price.amount != price
                    && rival.price.amount < former.price.amount
                    && rival
                        .merit()
                        .zip(current.merit())
                        .is_some_and(|(its, own)| its > own - 2.1 && its >= 0.0)
            })
        };
        let comparable = quotes.iter().filter(|quote| {
            let amount = quote.price.amount;
            let currencies = quote.price.currency.zip(current.price.currency);
            let is_same_measure = match quote.role {
                None | Some(PriceRole::Regular | PriceRole::Current)
                    if current.role == Some(PriceRole::BeforeTax) =>
                {
                    quote.is_struck()
                }
                None | Some(PriceRole::Former | PriceRole::Regular | PriceRole::Current) => true,
                Some(PriceRole::RecentLow) => quote.is_struck(),
                Some(PriceRole::PerUnit | PriceRole::BeforeTax) => quote.role == current.role,
                Some(_) => false,
            };
            amount > price
                && amount <= price * Decimal::from(STEEPEST_FALL)
                && currencies.is_none_or(|(own, other)| own == other)
                && is_same_measure
                && !quote.ends_range
                // In `25 – 50` reduced to `20 – 25`, the 25 is a variant that is not reduced.
                && quote.range_end.and(current.range_end) != Some(amount)
                && (quote.is_struck() || !quote.is_in_prose || quote.node == current.node)
                && quote.span.start.abs_diff(current.span.start) < FARTHEST_FORMER
                && !(quote.surroundings - current.surroundings)
                    .intersects(Cues::HIDDEN | Cues::ASIDE)
                && !(quote.cues - current.cues).contains(Cues::UNRELATED)
        });
        let rated = comparable.filter_map(|quote| {
            let amount = quote.price.amount;
            let is_secondary = (quote.cues - current.cues).contains(Cues::SECONDARY);
            let is_regular = quote.role == Some(PriceRole::Regular)
                || (quote.cues - current.cues).contains(Cues::REGULAR);
            let is_adjacent = self.are_adjacent(quote, current);
            // Beside two bare amounts, a percentage that fits them needs no word to be understood.
            let any_percent = || {
                let text = self.tree.text();
                let around =
                    &text[text.floor_char_boundary(current.span.start.saturating_sub(60))..];
                percentages(head(around, 140)).any(|(_, percent)| {
                    percent >= Decimal::TEN && agrees_with(percent, price, amount)
                })
            };
            let adds_up = is_saving(amount - price)
                || percents.iter().any(|percent| agrees_with(*percent, price, amount))
                || (is_adjacent && any_percent());
            let doubt = if adds_up {
                0
            } else if is_secondary || belongs_to_rival(quote) {
                return None;
            } else if quote.is_struck() {
                1
            } else if quote.role == Some(PriceRole::Former)
                || (quote.cues - current.cues).contains(Cues::FORMER)
            {
                2
            } else if (is_regular && (current.is_marked_current() || is_adjacent))
                || (is_adjacent && (quote.cues - current.cues).contains(Cues::MAY_BE_STRUCK))
            {
                3
            } else {
                return None;
            };
            Some((doubt, amount))
        });
        rated.min().map(|(_, amount)| amount)
    }
}
