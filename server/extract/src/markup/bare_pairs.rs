//! Former prices that only a linked style sheet strikes through, known by comparing a list's cards.
//!
//! A higher amount right beside the price proves nothing in one card: it may include tax, or be
//! another size's. It is the former price if its element is that in other cards, or if the list
//! prints it for some products only.

use foldhash::HashSet;
use rust_decimal::Decimal;

use super::{Card, Cues, Markup, Quote, shape::kind};
use crate::{
    html::{Node, Tag},
    price::PriceRole,
    vocabulary::head,
};

/// Without a word to confirm it, a steeper fall than to a fifth is not believed.
const STEEPEST_FALL: u8 = 5;

/// The classes of an amount's element and of the one around it.
fn template<'t>(quote: &Quote<'t>) -> [Option<&'t str>; 2] {
    [Some(quote.node), quote.node.parent()].map(|node| Some(head(node?.attr("class")?, 200)))
}

impl<'t> Markup<'t> {
    pub(super) fn read_bare_pairs(&self, cards: &mut [Card<'t>]) {
        let mut former_templates = HashSet::default();
        let mut kinds_with_one_amount = HashSet::default();
        for card in cards.iter() {
            let quotes = self.quotes_in(card.node);
            let former =
                quotes.iter().filter(|it| Some(it.price.amount) == card.offer.previous_price);
            former_templates.extend(former.map(template).filter(|it| it[0].is_some()));
            if quotes
                .iter()
                .filter(|it| is_bare(it))
                .all(|it| Some(it.price.amount) == card.offer.price)
            {
                kinds_with_one_amount.insert(kind(card.node));
            }
        }
        for card in cards.iter_mut().filter(|it| it.offer.previous_price.is_none()) {
            let Some(higher) = self.higher_twin(card) else { continue };
            if former_templates.contains(&template(higher))
                || kinds_with_one_amount.contains(&kind(card.node))
            {
                (card.offer.previous_price, card.offer.stated_discount) =
                    (Some(higher.price.amount), None);
            }
        }
    }

    /// The card's one other amount, if it is higher, is styled apart and nothing stands between them.
    fn higher_twin(&self, card: &Card<'t>) -> Option<&Quote<'t>> {
        let price = card.offer.price?;
        let bare = self.quotes_in(card.node).iter().filter(|it| is_bare(it));
        let mut others = bare.clone().filter(|it| it.price.amount != price);
        let higher =
            others.next().filter(|first| others.all(|it| it.price.amount == first.price.amount))?;
        let is_twin = |own: &Quote<'t>| {
            own.price.amount == price
                && own.price.currency == higher.price.currency
                && own.range_end.is_none()
                && template(own) != template(higher)
                && self.are_adjacent(own, higher)
                && !has_picture_between(own.node, higher.node)
        };
        let is_plausible =
            (price..=price * Decimal::from(STEEPEST_FALL)).contains(&higher.price.amount);
        (is_plausible && !higher.is_marked_current() && bare.take(8).any(is_twin)).then_some(higher)
    }
}

fn is_bare(quote: &Quote) -> bool {
    quote.is_money
        && matches!(quote.role, None | Some(PriceRole::Current | PriceRole::Regular))
        && quote.merit().is_some_and(|merit| merit > -1.0)
        && !quote.cues.intersects(Cues::SECONDARY | Cues::UNRELATED | Cues::SAVING)
        && !quote.surroundings.contains(Cues::HIDDEN)
}

/// A club's logo may be all that marks its price.
fn has_picture_between(one: Node, other: Node) -> bool {
    let common = one.lineage().find(|it| it.contains(other)).unwrap_or(one);
    let ids = one.id.min(other.id).saturating_sub(1)..=one.ids().end.max(other.ids().end);
    [Tag::Img, Tag::Svg]
        .into_iter()
        .any(|tag| common.tagged(tag).take(40).any(|it| ids.contains(&it.id)))
}
