//! Reads a list as a whole: the same place in each card plays the same part.
//!
//! Each card is first read alone. What the cards and the page's data prove about a place then holds
//! for the cards that prove nothing themselves, and those are read again.

use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
};

use foldhash::{HashMap, HashSet};
use model::offer::{Offer, PreviousPriceKind};
use rust_decimal::Decimal;
use rustc_hash::FxHasher;

use super::{
    Card, Cues, Markup, PriceMention,
    former::{FormerPriceReason, FormerPriceRejection},
    product_signals::is_with_tax,
    shape::kind,
    unit_price::is_unit_price,
};
use crate::{
    address,
    candidate::ProductCandidate,
    html::{Node, Tag},
    layout::{Layout, ListDoubt, Part},
    price::PriceRole,
    vocabulary::head,
    weights::merit,
};

/// No more amounts of one card are looked at.
const MOST_AMOUNTS: usize = 12;
/// Without a word to confirm it, a steeper fall than to a fifth is not believed.
const STEEPEST_FALL: u8 = 5;
/// A list with fewer cards cannot show that a layout has changed, or that a place lacks tax.
const FEWEST_TO_COMPARE: usize = 3;

/// In how many cards a place was each of these.
#[derive(Default)]
struct Tally {
    price: usize,
    /// The page's data gives it as the price, and the card alone does not.
    stated_price: usize,
    /// Beyond doubt, as is the next.
    former: usize,
    recommended: usize,
    /// Named, or worked out, as something else.
    other: usize,
    /// Compared with the card's first likely price.
    higher: usize,
    lower: usize,
    /// Taken as the price, beside an amount that is the same with tax.
    net: usize,
    /// Lower than the price that was taken.
    below_price: usize,
    /// An unnamed higher amount right beside the price, in a list where some cards have none.
    occasional_twin: usize,
}

impl Tally {
    fn part(&self) -> Option<Part> {
        let proven = self.former + self.recommended;
        // A former price is always the higher of two. A unit price is higher for small packs only.
        let is_unrelated = self.higher > 0 && self.lower > 0 && proven == 0;
        if self.net >= FEWEST_TO_COMPARE && self.net == self.price {
            Some(Part::Other)
        } else if self.stated_price >= 2 && proven == 0 {
            Some(Part::StatedPrice)
        } else if proven > self.below_price && proven >= self.other {
            Some(if self.former == 0 { Part::Recommended } else { Part::Former })
        } else if (self.other > self.price && self.other >= self.occasional_twin) || is_unrelated {
            Some(Part::Other)
        } else if self.occasional_twin > 0 && self.below_price + self.other == 0 {
            Some(Part::Former)
        } else {
            (self.price > 0).then_some(Part::Price)
        }
    }
}

struct Placed<'q, 't> {
    mention: &'q PriceMention<'t>,
    place: u64,
}

impl<'t> Markup<'t> {
    /// `stated` are the products in the page's data. `layout` is updated with what the list shows.
    pub fn read_as_list<'c>(
        &self,
        cards: &mut [Card<'t>],
        stated: impl Iterator<Item = &'c ProductCandidate>,
        layout: &mut Layout,
    ) -> Vec<ListDoubt> {
        let placed: Vec<_> = cards.iter().map(|card| self.placed(card.node)).collect();
        let shown = self.parts(cards, &placed, stated);
        let mut doubts = Vec::new();
        if cards.len() >= FEWEST_TO_COMPARE
            && !layout.parts.is_empty()
            && !placed.iter().flatten().any(|it| layout.parts.contains_key(&it.place))
        {
            doubts.push(ListDoubt::LayoutChanged);
        }
        // That a place held some card's price does not undo what else is known about it.
        let is_news =
            |(place, part): &(u64, Part)| *part != Part::Price || !layout.parts.contains_key(place);
        layout.learn(shown.into_iter().filter(is_news).collect());
        for (card, placed) in cards.iter_mut().zip(&placed).filter(|(_, it)| it.len() > 1) {
            if assign_parts(placed, layout) {
                self.read_prices_again(card);
            }
            if let Some(unnamed) = self.unnamed_twin(card, placed) {
                let (product, amount) = (card.offer.url.clone(), unnamed.mention.price.amount);
                product.iter().for_each(|url| layout.ask(url, unnamed.place, amount));
                doubts.push(ListDoubt::UnnamedAmount { product, amount });
            }
        }
        doubts
    }

    /// Where several amounts of a card look alike, their order tells their places apart.
    fn placed(&self, card: Node<'t>) -> Vec<Placed<'_, 't>> {
        let shown =
            self.mentions_in(card).iter().filter(|it| !it.surroundings.contains(Cues::HIDDEN));
        let mut placed: Vec<Placed> = Vec::new();
        for mention in shown.take(MOST_AMOUNTS) {
            let mut place = look(mention, card);
            while placed.iter().any(|it| it.place == place) {
                place = place.wrapping_add(1);
            }
            placed.push(Placed { mention, place });
        }
        placed
    }

    fn parts<'c>(
        &self,
        cards: &[Card<'t>],
        placed: &[Vec<Placed<'_, 't>>],
        stated: impl Iterator<Item = &'c ProductCandidate>,
    ) -> BTreeMap<u64, Part> {
        let stated: HashMap<_, _> =
            stated.filter_map(|it| Some((address::place(it.url.as_ref()?), it))).collect();
        let rows = || cards.iter().zip(placed);
        let has_one_amount = |(card, placed): &(&Card, &Vec<Placed>)| {
            placed
                .iter()
                .all(|it| !is_bare(it.mention) || Some(it.mention.price.amount) == card.offer.price)
        };
        let kinds_with_one_amount: HashSet<_> =
            rows().filter(has_one_amount).map(|(card, _)| kind(card.node)).collect();
        let mut tallies: BTreeMap<u64, Tally> = BTreeMap::new();
        for (card, placed) in rows() {
            let data = card.offer.url.as_ref().filter(|_| placed.len() > 1 && !stated.is_empty());
            let data = data.and_then(|url| stated.get(&address::place(url)).copied());
            self.count(card, placed, data, &mut tallies);
            if let Some(twin) = self.unnamed_twin(card, placed)
                && kinds_with_one_amount.contains(&kind(card.node))
            {
                tallies.entry(twin.place).or_default().occasional_twin += 1;
            }
        }
        tallies.into_iter().filter_map(|(place, tally)| Some((place, tally.part()?))).collect()
    }

    fn count(
        &self,
        card: &Card<'t>,
        placed: &[Placed<'_, 't>],
        data: Option<&ProductCandidate>,
        tallies: &mut BTreeMap<u64, Tally>,
    ) {
        let Some(current) = price_of(&card.offer, placed) else { return };
        let price = current.price.amount;
        let beside = card.offer.previous_price.map(|_| self.beside(current, card.node));
        let is_likely = |it: &&PriceMention| {
            it.merit().zip(current.merit()).is_some_and(|(its, best)| its > best - merit::TIE)
        };
        let first =
            placed.iter().map(|it| it.mention).find(is_likely).unwrap_or(current).price.amount;
        let variants = data.map_or(&[][..], |it| &it.variants);
        let is_stated = |amount| data.is_some_and(|it| it.amounts().any(|stated| stated == amount));
        for Placed { mention, place } in placed {
            let (amount, tally) = (mention.price.amount, tallies.entry(*place).or_default());
            tally.higher += usize::from(amount > first);
            tally.lower += usize::from(amount < first);
            tally.below_price += usize::from(amount < price);
            if amount == price {
                tally.price += 1;
                let is_gross = |it: &Placed| {
                    let gross = it.mention.price.amount;
                    // Other rates are as likely a round discount: 25% tax looks like 20% off.
                    let is_usual = (price * Decimal::new(118, 2)..price * Decimal::new(124, 2))
                        .contains(&gross);
                    is_usual && is_bare(it.mention) && is_with_tax(gross, price)
                };
                tally.net +=
                    usize::from(card.offer.previous_price.is_none() && placed.iter().any(is_gross));
                continue;
            }
            let is_proven = beside.as_ref().is_some_and(|beside| {
                self.ground(mention, beside)
                    .is_ok_and(|ground| ground <= FormerPriceReason::LabelledRegular)
            });
            let stated_former =
                variants.iter().find(|it| it.previous == Some(amount) && amount > price);
            match is_proven
                .then(|| mention.previous_price_kind())
                .or(stated_former.map(|it| it.previous_kind))
            {
                Some(PreviousPriceKind::Former) => tally.former += 1,
                Some(PreviousPriceKind::Recommended) => tally.recommended += 1,
                // Data that gives a higher amount may give the regular price, and a lower the net one.
                None if is_stated(amount) && !is_stated(price) && amount < price => {
                    tally.stated_price +=
                        usize::from(is_bare(mention) && !is_with_tax(price, amount));
                }
                None => {
                    let is_named =
                        mention.role.is_some() && !is_bare(mention) && !mention.may_be_former();
                    tally.other +=
                        usize::from(is_named || is_unit_price(amount, price, card.node.text()));
                }
            }
        }
    }

    /// The card's one other amount, if it is higher, is styled apart, stands right beside the price
    /// and is not known to be anything.
    fn unnamed_twin<'p>(
        &self,
        card: &Card<'t>,
        placed: &'p [Placed<'_, 't>],
    ) -> Option<&'p Placed<'p, 't>> {
        let price = card.offer.price.filter(|_| card.offer.previous_price.is_none())?;
        let bare = placed.iter().filter(|it| is_bare(it.mention));
        let mut others = bare.clone().filter(|it| it.mention.price.amount != price);
        let twin = others.next()?;
        let (higher, amount) = (twin.mention, twin.mention.price.amount);
        let is_beside = |own: &&PriceMention<'t>| {
            own.price.amount == price
                && own.range_end.is_none()
                && look(own, card.node) != look(higher, card.node)
                && self.are_adjacent(own, higher)
                && !has_picture_between(own.node, higher.node)
        };
        let current = bare.map(|it| it.mention).find(is_beside)?;
        let is_twin = others.all(|it| it.mention.price.amount == amount)
            && amount <= price * Decimal::from(STEEPEST_FALL)
            && !higher.is_marked_current()
            && self.ground(higher, &self.beside(current, card.node))
                == Err(FormerPriceRejection::Unnamed);
        is_twin.then_some(twin)
    }
}

/// Gives a card's amounts the parts of their places, and tells whether any got one.
fn assign_parts(placed: &[Placed], layout: &Layout) -> bool {
    let part_of = |it: &Placed| layout.parts.get(&it.place).copied();
    let amounts_in = |parts: [Part; 2]| {
        let playing =
            placed.iter().filter(move |it| part_of(it).is_some_and(|it| parts.contains(&it)));
        playing.map(|it| it.mention.price.amount)
    };
    let highest_former = amounts_in([Part::Former, Part::Recommended]).max();
    let lowest_price = amounts_in([Part::Price, Part::StatedPrice]).min();
    let mut is_changed = false;
    for it in placed {
        let amount = it.mention.price.amount;
        // A product that is not reduced may have its price in either place.
        let part = part_of(it).filter(|part| match part {
            Part::Price => highest_former.is_some_and(|former| former > amount),
            Part::Former | Part::Recommended => lowest_price.is_some_and(|price| price < amount),
            Part::StatedPrice | Part::Other => true,
        });
        is_changed |= it.mention.part.replace(part) != part;
    }
    is_changed
}

fn price_of<'q, 't>(offer: &Offer, placed: &[Placed<'q, 't>]) -> Option<&'q PriceMention<'t>> {
    let repetitions =
        placed.iter().map(|it| it.mention).filter(|it| Some(it.price.amount) == offer.price);
    let rated = repetitions.filter_map(|it| Some((it.merit()?, it)));
    rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, mention)| mention)
}

/// The tags and classes of an amount's element and of those just around it. Digits may be a product's id.
fn look(mention: &PriceMention, card: Node) -> u64 {
    let mut hasher = FxHasher::default();
    for node in mention.node.lineage().take(3).take_while(|it| *it != card) {
        let class = head(node.attr("class").unwrap_or_default(), 200);
        hasher.write(node.name().as_bytes());
        for word in class.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
            if !word.starts_with(|c: char| c.is_ascii_digit()) {
                word.hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}

fn is_bare(mention: &PriceMention) -> bool {
    mention.is_money
        && matches!(mention.role, None | Some(PriceRole::Current | PriceRole::Regular))
        && mention.merit().is_some_and(|merit| merit > merit::PLAUSIBLE)
        && !mention.cues.intersects(Cues::SECONDARY | Cues::UNRELATED | Cues::SAVING)
}

/// A club's logo may be all that marks its price.
fn has_picture_between(one: Node, other: Node) -> bool {
    let common = one.lineage().find(|it| it.contains(other)).unwrap_or(one);
    let ids = one.id.min(other.id).saturating_sub(1)..=one.ids().end.max(other.ids().end);
    [Tag::Img, Tag::Svg]
        .into_iter()
        .any(|tag| common.tagged(tag).take(40).any(|it| ids.contains(&it.id)))
}
