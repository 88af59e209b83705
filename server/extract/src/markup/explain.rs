//! Says of each amount on a page why it was or was not taken.

use model::offer::{Offer, PreviousPriceKind};

use super::{
    Card, Markup, PriceMention, Shown,
    cards::card_around,
    former::{FormerPriceReason, FormerPriceRejection, NearbyAmounts},
};
use crate::{
    explanation::{AmountExplanation, Reason, Taken},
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
                None => (None, Reason::OutsideCards),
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
        beside: Option<&NearbyAmounts<'_, 't>>,
    ) -> (Option<Taken>, Reason) {
        let amount = Some(mention.price.amount);
        let near = beside.filter(|it| it.mentions.iter().any(|it| it.span == mention.span));
        let is_chosen = beside.is_some_and(|it| it.current.span == mention.span);
        if is_chosen && amount == offer.price {
            return (Some(Taken::Price), Reason::Likeliest);
        }
        if is_chosen {
            return (None, Reason::DataDiffers);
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
                (Some(Taken::StatedLowestPrice), Reason::LabelledLowest)
            }
            _ if amount == offer.price => (None, Reason::Repeated),
            Some(_) if amount == offer.previous_price => (Some(previous), Reason::NamedByData),
            Some(Ok(_)) => (None, Reason::WeakerFormer),
            _ => {
                let objection = ground.and_then(Result::err).map(FormerPriceRejection::reason);
                let reason = mention.role.and_then(reason_against).or(objection);
                (None, reason.unwrap_or(Reason::NotBeside))
            }
        }
    }
}

fn reason_against(role: PriceRole) -> Option<Reason> {
    Some(match role {
        PriceRole::BeforeTax => Reason::BeforeTax,
        PriceRole::PerUnit => Reason::PerUnit,
        PriceRole::Instalment => Reason::Instalment,
        PriceRole::Saving => Reason::Saving,
        PriceRole::Conditional => Reason::Conditional,
        PriceRole::Shipping => Reason::Delivery,
        PriceRole::Unrelated => Reason::Unrelated,
        PriceRole::Percentage | PriceRole::Count => Reason::OtherNumber,
        PriceRole::Current
        | PriceRole::Regular
        | PriceRole::Former
        | PriceRole::Recommended
        | PriceRole::RecentLow => return None,
    })
}

impl FormerPriceReason {
    fn reason(self) -> Reason {
        match self {
            Self::FitsSaving => Reason::FitsSaving,
            Self::Struck => Reason::Struck,
            Self::NamedFormer => Reason::NamedFormer,
            Self::LabelledRegular => Reason::LabelledRegular,
            Self::StyledRegular => Reason::StyledRegular,
            Self::SamePlace => Reason::SamePlace,
            Self::RecentLow => Reason::RecentLow,
        }
    }
}

impl FormerPriceRejection {
    fn reason(self) -> Reason {
        match self {
            Self::NotHigher => Reason::NotHigher,
            Self::TooHigh => Reason::TooHigh,
            Self::OtherCurrency => Reason::OtherCurrency,
            Self::OtherMeasure => Reason::OtherMeasure,
            Self::PartOfRange => Reason::PartOfRange,
            Self::Elsewhere => Reason::Elsewhere,
            Self::OtherClass => Reason::OtherClass,
            Self::OtherPrices => Reason::OtherPrices,
            Self::UnitPrice => Reason::UnitPrice,
            Self::PlaceOfOther => Reason::PlaceOfOther,
            Self::Unnamed => Reason::Unnamed,
        }
    }
}
