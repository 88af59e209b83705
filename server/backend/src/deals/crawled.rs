//! What the deal of a reduction says, by its product as the catalogue has it. No I/O.

use contract::deal::Review;
use model::{
    domain::Domain,
    limits::LIMITS,
    money::{discount_percent, from_thousandths, to_thousandths},
    price_history::{PriceVerdict, UNANNOUNCED_FALL_HELD},
    product_family::family,
};

use super::row;
use crate::{
    catalogue::{BestOffer, ProductState, ReductionState},
    platform::{database::Moment, host_path},
};

/// A moderator's approval holds while the price falls by no more than this many percent.
const APPROVAL_MARGIN: i128 = 10;

impl row::Model {
    /// A deal of `product` that is not stored yet, and not on sale.
    pub(super) fn first_of(product: &ProductState) -> Self {
        Self {
            shop: product.seller.clone(),
            last_seen_at: product.last_seen_at,
            product_id: Some(product.id),
            ..Self::new(product.first_seen_at)
        }
    }

    /// As the deal of the product's latest reduction. Once that has ended, the deal keeps the price
    /// and the verdict that it had, unless staff have since corrected what they rested on.
    pub(super) fn following(
        mut self,
        (product, host): (&ProductState, &Domain),
        reduction: ReductionState,
        now: Moment,
    ) -> Self {
        let was_listed = self.on_sale && !self.expired && self.reduction_id == Some(reduction.id);
        (self.reduction_id, self.verdict_on_record) =
            (Some(reduction.id), reduction.verdict_on_record);
        (self.url, self.host_path) = (product.url.clone(), host_path::of(host.as_str()));
        self.shop.clone_from(&product.seller);
        (self.category, self.country) = (product.category, product.country.clone());
        let Some(offer) = product.offer.as_ref().filter(|_| reduction.left_at.is_none()) else {
            if reduction.is_withdrawn && self.on_sale {
                self = product.offer.iter().fold(self, |deal, offer| deal.at(product, offer));
                (self.verdict, self.lowest_prior_price) = (PriceVerdict::Unknown, None);
                self.reduced_since = None;
            }
            return self.ended(reduction.left_at.unwrap_or(now));
        };

        let old = self.clone();
        let mut deal = Self { on_sale: true, ended_at: Moment::MAX, ..self.at(product, offer) };
        // A refusal is for good. Any other decision was about the prices of its time.
        let is_repriced =
            old.id == 0 || !old.on_sale && offer.is_news || !deal.has_the_prices_of(&old);
        deal.expired &= !is_repriced;
        if deal.review != Review::Refused && deal.needs_approval(offer) {
            deal.review = Review::Waiting;
        } else if deal.review != Review::Refused
            && (is_repriced || deal.judgement() != old.judgement())
        {
            deal.review = if deal.is_disputed { Review::Waiting } else { Review::Accepted };
        }
        if !deal.expired && !was_listed {
            (deal.published_at, deal.is_old_news) = (Some(now), !offer.is_news);
        } else if offer.is_news && deal.price < old.price {
            deal.fell_at = Some(now);
        } else if !offer.is_news && deal.judgement() != old.judgement() {
            // Only our view of it has changed, and no saved search mails that.
            (deal.is_old_news, deal.fell_at) = (true, None);
        }
        deal
    }

    pub(super) fn ended(self, at: Moment) -> Self {
        Self { on_sale: false, expired: false, ended_at: self.ended_at.min(at), ..self }
    }

    /// With all that `offer` says.
    pub(super) fn at(self, product: &ProductState, offer: &BestOffer) -> Self {
        let BestOffer { price, assessment, .. } = offer;
        let prior = assessment.evidence.and_then(|evidence| to_thousandths(evidence.prior_price));
        let is_our_claim = !price.is_shown_reduced() && assessment.is_large_fall;
        let compared = if is_our_claim { prior } else { price.previous };
        let discount =
            |from| discount_percent(from_thousandths(price.amount), from_thousandths(from));
        let regular = price.previous.unwrap_or(price.amount);
        Self {
            words: product.words().to_owned(),
            family: Some(family(
                &self.shop,
                &product.title,
                regular,
                &product.details,
                product.category,
            )),
            title: product.title.clone(),
            image_url: product.image_url.clone(),
            variant_id: Some(offer.variant_id),
            only_for: offer.only_for.clone(),
            price: price.amount,
            is_from_price: price.is_from_price,
            previous_price: price.previous,
            previous_price_kind: price.previous_kind,
            stated_lowest_price: price.stated_lowest,
            delivery_cost: offer.delivery_cost,
            currency: price.currency.clone(),
            stated_discount: price.stated_discount,
            computed_discount: compared.and_then(discount).and_then(to_thousandths),
            verdict: assessment.verdict,
            lowest_prior_price: prior,
            reduced_since: assessment.evidence.map(|evidence| evidence.began.into()),
            is_missed: offer.is_missed,
            source_id: Some(offer.source_id),
            expires_at: offer.ends_at.unwrap_or(Moment::MAX),
            ..self
        }
    }

    /// A currency that has only now become known changes no price.
    fn has_the_prices_of(&self, old: &Self) -> bool {
        let prices = |deal: &Self| (deal.price, deal.previous_price, deal.stated_discount);
        prices(self) == prices(old) && (old.currency.is_none() || old.currency == self.currency)
    }

    fn judgement(&self) -> (i64, PriceVerdict, Option<i64>) {
        (self.price, self.verdict, self.lowest_prior_price)
    }

    /// Such a discount is more often a misread price than a bargain.
    fn needs_approval(&self, offer: &BestOffer) -> bool {
        let percent = self.stated_discount.max(self.computed_discount).unwrap_or(0) / 1_000;
        let held_below = |prior| i128::from(prior) * (100 - i128::from(UNANNOUNCED_FALL_HELD));
        let is_deep = |prior: i64| i128::from(self.price) * 100 <= held_below(prior);
        let is_doubtful = offer.assessment.is_implausible
            || percent > i64::from(LIMITS.plausible_discount)
            || !offer.price.is_announced() && self.lowest_prior_price.is_some_and(is_deep);
        let least = |approved: i64| i128::from(approved) * (100 - APPROVAL_MARGIN);
        is_doubtful && self.approved_price.is_none_or(|it| i128::from(self.price) * 100 < least(it))
    }
}
