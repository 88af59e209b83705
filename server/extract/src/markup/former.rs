//! Which amount beside a price is the former price, and why the others are not.

use model::offer::PreviousPriceKind;
use rust_decimal::Decimal;

use super::{Cues, Markup, PriceMention, letters, unit_price::is_unit_price};
use crate::{
    candidate::agrees_with,
    html::Node,
    layout::Part,
    price::{PriceRole, percentages},
    vocabulary::head,
    weights::merit,
};

/// A "former price" more than this many times the price belongs to something else.
pub(super) const STEEPEST_FALL: u8 = 20;
/// How far from the price, in bytes of text, a former price may stand.
const FARTHEST_FORMER: usize = 600;
/// The same for one that is only called regular, its label included.
const FARTHEST_REGULAR: usize = 48;

/// A price, and the amounts and percentages near it.
pub(super) struct NearbyAmounts<'q, 't> {
    pub current: &'q PriceMention<'t>,
    /// The card or price box.
    pub area: Node<'t>,
    pub mentions: &'q [PriceMention<'t>],
    pub percents: Vec<Decimal>,
}

/// Why an amount is taken for the former price, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FormerPriceReason {
    FitsSaving,
    Struck,
    NamedFormer,
    LabelledRegular,
    StyledRegular,
    SamePlace,
    RecentLow,
}

/// Why it is not.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FormerPriceRejection {
    NotHigher,
    TooHigh,
    OtherCurrency,
    OtherMeasure,
    PartOfRange,
    Elsewhere,
    OtherClass,
    OtherPrices,
    UnitPrice,
    PlaceOfOther,
    Unnamed,
}

impl<'q, 't> NearbyAmounts<'q, 't> {
    pub fn recent_low(&self) -> Option<&'q PriceMention<'t>> {
        let price = self.current.price.amount;
        self.mentions.iter().find(|it| {
            let (amount, most) = (it.price.amount, Decimal::from(STEEPEST_FALL));
            it.role == Some(PriceRole::RecentLow)
                && amount * most >= price
                && amount <= price * most
                && self.has_same_currency(it)
                && !self.is_elsewhere(it)
        })
    }

    fn has_same_currency(&self, mention: &PriceMention) -> bool {
        mention
            .price
            .currency
            .zip(self.current.price.currency)
            .is_none_or(|(one, other)| one == other)
    }

    fn is_elsewhere(&self, mention: &PriceMention) -> bool {
        (mention.is_in_prose && !mention.is_struck() && mention.node != self.current.node)
            || mention.span.start.abs_diff(self.current.span.start) >= FARTHEST_FORMER
            || mention.option().is_some_and(|it| Some(it) != self.current.option())
            || (mention.surroundings - self.current.surroundings)
                .intersects(Cues::HIDDEN | Cues::ASIDE)
    }

    fn has_same_measure(&self, mention: &PriceMention) -> bool {
        use PriceRole::*;
        match mention.role {
            None | Some(Regular | Current) if self.current.role == Some(BeforeTax) => {
                mention.is_struck()
            }
            None | Some(Former | Recommended | RecentLow | Regular | Current) => true,
            Some(PerUnit | BeforeTax) => mention.role == self.current.role,
            Some(_) => false,
        }
    }

    /// What rules an amount out, whatever speaks for it.
    fn objection(&self, mention: &PriceMention) -> Option<FormerPriceRejection> {
        let (amount, price) = (mention.price.amount, self.current.price.amount);
        // In `25 – 50` reduced to `20 – 25`, the 25 is a variant that is not reduced.
        let is_in_range =
            mention.ends_range || mention.range_end.and(self.current.range_end) == Some(amount);
        let objections = [
            (!self.has_same_measure(mention), FormerPriceRejection::OtherMeasure),
            (amount <= price, FormerPriceRejection::NotHigher),
            (amount > price * Decimal::from(STEEPEST_FALL), FormerPriceRejection::TooHigh),
            (!self.has_same_currency(mention), FormerPriceRejection::OtherCurrency),
            (is_in_range, FormerPriceRejection::PartOfRange),
            (self.is_elsewhere(mention), FormerPriceRejection::Elsewhere),
            (
                (mention.cues - self.current.cues).contains(Cues::UNRELATED),
                FormerPriceRejection::OtherClass,
            ),
        ];
        objections.into_iter().find(|(holds, _)| *holds).map(|(_, objection)| objection)
    }

    /// The amounts that stand in one element with `mention`, apart from the price.
    fn companions(
        &self,
        mention: &PriceMention<'t>,
    ) -> impl Iterator<Item = &'q PriceMention<'t>> + use<'q, 't> {
        let around = mention.node.lineage().take(12);
        let apart = around.take_while(|node| !node.contains(self.current.node)).last();
        self.mentions.iter().filter(move |it| apart.is_some_and(|apart| apart.contains(it.node)))
    }

    /// A struck price that stands closer to another price to pay is that one's.
    fn is_of_other_price(&self, former: &PriceMention<'t>) -> bool {
        self.companions(former).any(|rival| {
            let merits = rival.merit().zip(self.current.merit());
            rival.price.amount != self.current.price.amount
                && rival.price.amount < former.price.amount
                && merits.is_some_and(|(its, own)| its > own - merit::RIVAL_MARGIN && its >= 0.0)
        })
    }
}

impl<'t> Markup<'t> {
    /// The shop's own former price comes before a recommended one.
    pub(super) fn former<'q>(
        &self,
        beside: &NearbyAmounts<'q, 't>,
    ) -> Option<&'q PriceMention<'t>> {
        let grounded =
            beside.mentions.iter().filter_map(|it| Some((self.ground(it, beside).ok()?, it)));
        let is_recommended = |amount| {
            let mut repetitions = beside.mentions.iter().filter(|it| it.price.amount == amount);
            repetitions.any(|it| it.previous_price_kind() == PreviousPriceKind::Recommended)
                && !beside.mentions.iter().any(|it| {
                    it.price.amount == amount
                        && matches!(it.role, Some(PriceRole::Former | PriceRole::RecentLow))
                })
        };
        let best = grounded.min_by_key(|(ground, it)| {
            let kind = it.previous_price_kind() == PreviousPriceKind::Recommended;
            let is_recommended = is_recommended(it.price.amount);
            (is_recommended, kind != is_recommended, *ground, it.price.amount)
        });
        best.map(|(_, mention)| mention)
    }

    pub(super) fn ground(
        &self,
        mention: &PriceMention<'t>,
        beside: &NearbyAmounts<'_, 't>,
    ) -> Result<FormerPriceReason, FormerPriceRejection> {
        if let Some(objection) = beside.objection(mention) {
            return Err(objection);
        }
        let current = beside.current;
        let cues = mention.cues - current.cues;
        if mention.role == Some(PriceRole::RecentLow) {
            return Ok(FormerPriceReason::RecentLow);
        }
        let is_adjacent = self.are_adjacent(mention, current);
        if self.fits_saving(mention, beside, is_adjacent) {
            return Ok(FormerPriceReason::FitsSaving);
        }
        if cues.contains(Cues::SECONDARY) {
            return Err(FormerPriceRejection::OtherClass);
        }
        if beside.is_of_other_price(mention) {
            return Err(FormerPriceRejection::OtherPrices);
        }
        if self.is_former_unit_price(mention, beside) {
            return Err(FormerPriceRejection::UnitPrice);
        }
        if mention.is_struck() {
            return Ok(FormerPriceReason::Struck);
        }
        if matches!(mention.role, Some(PriceRole::Former | PriceRole::Recommended))
            || cues.contains(Cues::FORMER)
        {
            return Ok(FormerPriceReason::NamedFormer);
        }
        let is_close =
            current.is_marked_current() || self.between(mention, current).len() < FARTHEST_REGULAR;
        if mention.role == Some(PriceRole::Regular) && is_close {
            return Ok(FormerPriceReason::LabelledRegular);
        }
        // The grounds that are left are weak, and give way to any sign of something else.
        if mention.part.get() == Some(Part::Other) {
            return Err(FormerPriceRejection::PlaceOfOther);
        }
        if matches!(mention.part.get(), Some(Part::Former | Part::Recommended)) {
            return Ok(FormerPriceReason::SamePlace);
        }
        if is_unit_price(mention.price.amount, current.price.amount, beside.area.text()) {
            return Err(FormerPriceRejection::UnitPrice);
        }
        let is_before_reduction = (current.cues - mention.cues).contains(Cues::REDUCED)
            && mention.cues.contains(Cues::PRICE)
            && mention.role.is_none();
        let is_styled = (cues.contains(Cues::REGULAR) && is_close)
            || (is_adjacent && (cues.contains(Cues::MAY_BE_STRUCK) || is_before_reduction));
        if is_styled {
            Ok(FormerPriceReason::StyledRegular)
        } else {
            Err(FormerPriceRejection::Unnamed)
        }
    }

    fn between(&self, one: &PriceMention, other: &PriceMention) -> &'t str {
        let span = one.span.end.min(other.span.end)..one.span.start.max(other.span.start);
        self.tree.text().get(span).unwrap_or_default()
    }

    fn fits_saving(
        &self,
        mention: &PriceMention<'t>,
        beside: &NearbyAmounts<'_, 't>,
        is_adjacent: bool,
    ) -> bool {
        let (amount, price) = (mention.price.amount, beside.current.price.amount);
        let is_saving = |it: &PriceMention| {
            it.price.amount == amount - price
                && (it.role == Some(PriceRole::Saving) || it.cues.contains(Cues::SAVING))
        };
        // Beside two bare amounts, a percentage that fits them needs no word to be understood.
        let any_percent = || {
            let text = self.tree.text();
            let around =
                &text[text.floor_char_boundary(beside.current.span.start.saturating_sub(60))..];
            percentages(head(around, 140))
                .any(|(_, percent)| percent >= Decimal::TEN && agrees_with(percent, price, amount))
        };
        beside.mentions.iter().any(is_saving)
            || beside.percents.iter().any(|percent| agrees_with(*percent, price, amount))
            || (is_adjacent && any_percent())
    }

    /// In `0.54 each <del>2.40</del> 1.80/kg`, what fell is the price of a kilo.
    fn is_former_unit_price(
        &self,
        former: &PriceMention<'t>,
        beside: &NearbyAmounts<'_, 't>,
    ) -> bool {
        let (current, amount) = (beside.current, former.price.amount);
        let is_rate = |it: &PriceMention| {
            it.role == Some(PriceRole::PerUnit) && it.price.amount < amount && !it.is_struck()
        };
        let is_nearer_rate = |rate: &PriceMention<'t>| {
            // It cannot be the former price of an item that costs less than half as much as both.
            let fits_better = rate.price.amount > current.price.amount * Decimal::TWO;
            let is_parted = letters(self.between(former, current)) > 0 && !former.may_be_former();
            is_rate(rate)
                && self.are_adjacent(former, rate)
                && (fits_better || (is_parted && rate.price.amount > current.price.amount))
        };
        current.role != Some(PriceRole::PerUnit)
            && (beside.companions(former).any(|it| {
                is_rate(it)
                    && it.price.amount * Decimal::TWO > amount
                    && self.are_adjacent(former, it)
            }) || beside.mentions.iter().any(is_nearer_rate))
    }
}
