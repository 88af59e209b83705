//! Says of each amount on a page why it was or was not taken.

use contract::offer::{Offer, PreviousPriceKind};

use super::{
    Card, Markup, PriceMention, Shown,
    cards::card_around,
    former::{Beside, Ground, Objection},
};
use crate::{
    explanation::{AmountExplanation, Taken},
    html::plain,
    price::PriceRole,
    vocabulary::{head, tail},
    weights::{Observed, total},
};

/// How many bytes of text on each side of an amount are quoted.
const CONTEXT: usize = 30;

impl<'t> Markup<'t> {
    /// `cards` are those that became offers, and `own` is the page's product with its shown price.
    pub fn explain(
        &self,
        cards: &[Card<'t>],
        own: Option<(&Offer, Option<&Shown>)>,
    ) -> Vec<AmountExplanation> {
        let shown = own.and_then(|(_, shown)| shown);
        let own_price =
            shown.and_then(|it| self.mentions.iter().find(|mention| mention.span.start == it.at));
        let own_beside = own_price.map(|it| self.beside(it, self.price_box(it, cards)));
        let explain = |mention: &PriceMention<'t>| {
            let mut weighed = shown.into_iter().flat_map(|it| &it.weighed);
            let placing = weighed.find(|(at, _)| *at == mention.span.start).map(|(_, it)| it);
            let card = card_around(mention.node, cards).filter(|_| placing.is_none());
            let card_beside =
                card.and_then(|it| Some(self.beside(self.card_price(it.node)?, it.node)));
            let offer = card.map(|it| &it.offer).or(own.map(|(offer, _)| offer));
            let beside = if card.is_some() { &card_beside } else { &own_beside };
            let (taken, why) = match offer {
                Some(offer) => self.verdict(mention, offer, beside.as_ref()),
                None => (None, "it stands in no card of the page's list"),
            };
            let signals: Vec<Observed> = mention
                .signals()
                .into_iter()
                .flatten()
                .chain(placing.into_iter().flatten().copied())
                .collect();
            let text = self.tree.text();
            let (before, after) = (
                tail(&text[..mention.span.start], CONTEXT),
                head(&text[mention.span.end..], CONTEXT),
            );
            AmountExplanation {
                amount: mention.price.amount,
                currency: mention.price.currency,
                text: plain(
                    &format!("{before}[{}]{after}", &text[mention.span.clone()]),
                    4 * CONTEXT,
                ),
                product: offer.and_then(|it| it.title.clone()),
                taken,
                why,
                score: mention.merit().map(|_| total(signals.iter().copied())),
                signals,
            }
        };
        self.mentions.iter().map(explain).collect()
    }

    fn verdict(
        &self,
        mention: &PriceMention<'t>,
        offer: &Offer,
        beside: Option<&Beside<'_, 't>>,
    ) -> (Option<Taken>, &'static str) {
        let amount = Some(mention.price.amount);
        let near = beside.filter(|it| it.mentions.iter().any(|it| it.span == mention.span));
        let is_chosen = beside.is_some_and(|it| it.current.span == mention.span);
        if is_chosen && amount == offer.price {
            return (Some(Taken::Price), "it is the likeliest price to pay");
        }
        if is_chosen {
            return (None, "the page's structured data gives another price");
        }
        let ground = near.map(|beside| self.ground(mention, beside));
        let previous = match offer.previous_price_kind {
            PreviousPriceKind::Former => Taken::FormerPrice,
            PreviousPriceKind::Recommended => Taken::RecommendedPrice,
        };
        match ground {
            Some(Ok(ground)) if amount == offer.previous_price => (Some(previous), ground.reason()),
            _ if mention.role == Some(PriceRole::RecentLow)
                && amount == offer.stated_lowest_price =>
            {
                (Some(Taken::StatedLowestPrice), "its label calls it the lowest recent price")
            }
            _ if amount == offer.price => (None, "it repeats the price"),
            Some(_) if amount == offer.previous_price => {
                (Some(previous), "structured data or a label for screen readers names it")
            }
            Some(Ok(_)) => (None, "another amount has a better claim to be the former price"),
            _ => {
                let objection = ground.and_then(Result::err).map(Objection::reason);
                let reason = mention.role.and_then(reason_against).or(objection);
                (None, reason.unwrap_or("it does not stand by the product's price"))
            }
        }
    }
}

fn reason_against(role: PriceRole) -> Option<&'static str> {
    Some(match role {
        PriceRole::BeforeTax => "it is a price before tax",
        PriceRole::PerUnit => "it is a price per unit",
        PriceRole::Instalment => "it is an instalment",
        PriceRole::Saving => "it is a saving",
        PriceRole::Conditional => "it needs a membership, a code or a quantity",
        PriceRole::Shipping => "it is about delivery",
        PriceRole::Unrelated => "it is a fee, a voucher, a total or a limit",
        PriceRole::Percentage | PriceRole::Count => "it is a number of something else",
        PriceRole::Current
        | PriceRole::Regular
        | PriceRole::Former
        | PriceRole::Recommended
        | PriceRole::RecentLow => return None,
    })
}

impl Ground {
    fn reason(self) -> &'static str {
        match self {
            Self::FitsSaving => "a saving or percentage beside it fits it",
            Self::Struck => "it is struck through",
            Self::NamedFormer => "its label or class names it",
            Self::LabelledRegular => "its label calls it the regular price",
            Self::StyledRegular => "the classes of the two amounts call it the regular price",
            Self::SamePlace => "the same place holds the former price in the source's other cards",
            Self::RecentLow => "it is the lowest recent price, and no other former price is shown",
        }
    }
}

impl Objection {
    fn reason(self) -> &'static str {
        match self {
            Self::NotHigher => "it is a less likely price, and too low for a former one",
            Self::TooHigh => "it is too many times the price",
            Self::OtherCurrency => "it is in another currency than the price",
            Self::OtherMeasure => "it is not for the same quantity or tax as the price",
            Self::PartOfRange => "it is part of a range",
            Self::Elsewhere => "it is hidden, in a sentence or far from the price",
            Self::OtherClass => "its class names something else",
            Self::OtherPrices => "it is the former price of another amount",
            Self::UnitPrice => "it is, or was, the price of a kilo or litre",
            Self::PlaceOfOther => "the same place holds something else in the source's other cards",
            Self::Unnamed => "it is higher than the price, but nothing says what it is",
        }
    }
}
