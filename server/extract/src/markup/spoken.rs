//! What a page tells only screen readers about its amounts, in `aria-label`.

use model::offer::PreviousPriceKind;
use rust_decimal::Decimal;

use super::{Markup, PriceMention, former::STEEPEST_FALL};
use crate::{
    html::Node,
    price::{self, PriceRole},
    vocabulary::tail,
};

/// In bytes. Of a longer label only the end is read, where the prices follow the name.
const LONGEST_LABEL: usize = 300;
/// No more of a card's elements are looked at.
const MOST_ELEMENTS: usize = 150;

impl<'t> Markup<'t> {
    /// From a label on the amount itself, or from one around it that repeats it with its name.
    pub(super) fn spoken_role(&self, mention: &PriceMention<'t>) -> Option<PriceRole> {
        mention
            .node
            .lineage()
            .take(5)
            .find_map(|node| {
                let label = tail(node.attr("aria-label")?, LONGEST_LABEL);
                if label.contains(|c: char| c.is_ascii_digit()) {
                    return self
                        .spoken_amounts(label)
                        .find(|(it, _)| *it == mention.price.amount)?
                        .1;
                }
                price::role_before(label).filter(|_| node.span().len() <= mention.span.len() + 4)
            })
            .filter(|role| is_about_reduction(*role))
    }

    /// A former price that a card's labels name beside its price, whether it is shown or not.
    pub(super) fn spoken_former(
        &self,
        card: Node<'t>,
        price: Decimal,
    ) -> Option<(Decimal, PreviousPriceKind)> {
        let labels = card.subtree().take(MOST_ELEMENTS).filter_map(|it| it.attr("aria-label"));
        labels.map(|it| tail(it, LONGEST_LABEL)).find_map(|label| {
            let said: Vec<_> = self.spoken_amounts(label).collect();
            let is_of_price = said.iter().any(|(amount, _)| *amount == price);
            let former = said.iter().find(|(amount, role)| {
                matches!(
                    role,
                    Some(PriceRole::Former | PriceRole::Recommended | PriceRole::Regular)
                ) && *amount > price
                    && *amount <= price * Decimal::from(STEEPEST_FALL)
            });
            former.filter(|_| is_of_price).map(|(amount, role)| match role {
                Some(PriceRole::Recommended) => (*amount, PreviousPriceKind::Recommended),
                _ => (*amount, PreviousPriceKind::Former),
            })
        })
    }

    fn spoken_amounts<'a>(
        &'a self,
        label: &'a str,
    ) -> impl Iterator<Item = (Decimal, Option<PriceRole>)> + 'a {
        let mut previous_end = 0;
        let amounts = price::figures(label, |_| false)
            .filter(|it| self.setting.is_money(it) || it.numeral.has_cents());
        amounts.map(move |figure| {
            let before =
                &label[std::mem::replace(&mut previous_end, figure.span.end)..figure.span.start];
            (self.setting.price(&figure, None).amount, price::role_before(before))
        })
    }
}

/// Other roles could come from the product's name, which such labels start with.
fn is_about_reduction(role: PriceRole) -> bool {
    matches!(
        role,
        PriceRole::Current | PriceRole::Regular | PriceRole::Former | PriceRole::Recommended
    )
}
