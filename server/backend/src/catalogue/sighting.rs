//! What one page's word does to a product's other offers. No I/O.

use std::collections::HashSet;

use super::{
    new_offer::NewOffer,
    offer::{self, FORMER_SETTINGS},
    record::ProductRecord,
};
use crate::platform::database::Moment;

/// A page as one read got it.
pub struct Sighting<'a> {
    pub source_id: i64,
    pub page_id: i64,
    pub read_began: Moment,
    pub at: Moment,
    pub expires_at: Moment,
    /// Of all the offers that it has now.
    pub digests: &'a HashSet<i64>,
    /// The page may have had more than we got.
    pub is_cut: bool,
    /// More of its new offers follow in later steps, and some may be of the same product.
    pub is_partial: bool,
}

impl Sighting<'_> {
    fn had(&self, offer: &offer::Model) -> bool {
        offer.page_id == Some(self.page_id)
    }

    fn still_has(&self, offer: &offer::Model) -> bool {
        self.had(offer) && self.digests.contains(&offer.digest)
    }

    /// Whether `product` has an offer that the page no longer makes.
    pub fn has_left_over(&self, product: &ProductRecord) -> bool {
        product.offers.iter().any(|offer| self.had(offer) && !self.still_has(offer))
    }

    /// The page's offers of `product` are now `new`, and those that it still has.
    pub fn apply(&self, product: &mut ProductRecord, new: Vec<NewOffer>) {
        let arrives = !product.offers.iter().any(|offer| self.had(offer));
        let of_source = || product.offers.iter().filter(|offer| offer.source_id == self.source_id);
        let is_first_look = of_source().all(|offer| offer.digest == FORMER_SETTINGS);
        let misread = of_source()
            .filter(|offer| offer.digest == FORMER_SETTINGS && (arrives || self.had(offer)));
        let misread: Vec<_> = misread.cloned().collect();
        for (old, NewOffer { row, .. }) in misread.iter().zip(&new) {
            let right = row.currency.as_ref().filter(|_| old.currency != row.currency);
            if let Some(right) = right.filter(|_| old.price == row.price) {
                product.rename_currency(&old.currency, right);
            }
        }
        let is_given_up = |old: &offer::Model| {
            let has_moved_here =
                arrives && old.page_id.is_none() && old.source_id == self.source_id;
            has_moved_here || self.had(old) && !self.still_has(old)
        };
        let mut new = product.assign_variants(new, &is_given_up, self.at);
        product.doubt_prices(&misread, &new, self.at);
        if is_first_look {
            product.backdate_announcement(&new, self.at);
        }

        let replaced = self.take_replaced(&mut product.offers, &new, is_given_up);
        let changed: Vec<_> =
            replaced.iter().filter(|old| !new.iter().any(|new| says_the_same(new, old))).collect();
        for other in &mut product.offers {
            if self.still_has(other) {
                (other.last_seen_at, other.expires_at) = (self.at, self.expires_at);
            } else if self.had(other) {
                other.page_id.take_if(|_| !self.is_partial);
            } else if other.last_seen_at < self.read_began {
                let may_have_moved = arrives && other.source_id == self.source_id;
                if may_have_moved || changed.iter().any(|old| old.agrees_with(other)) {
                    other.outdated_at = Some(self.at);
                }
            }
        }
        let mut ids = replaced.iter().map(|old| old.id);
        for offer in &mut new {
            (offer.id, offer.page_id) = (ids.next().unwrap_or(0), Some(self.page_id));
        }
        product.offers.append(&mut new);
    }

    /// None if the page lacks the product altogether: it is then only missing.
    fn take_replaced(
        &self,
        offers: &mut Vec<offer::Model>,
        new: &[offer::Model],
        is_given_up: impl Fn(&offer::Model) -> bool,
    ) -> Vec<offer::Model> {
        let is_seen = !new.is_empty() || offers.iter().any(|offer| self.still_has(offer));
        let is_replaced = |old: &mut offer::Model| {
            let has_successor = new.iter().any(|new| new.variant_id == old.variant_id);
            let may_yet_come = self.is_partial || self.is_cut && !old.variant.is_empty();
            is_seen && is_given_up(old) && (has_successor || !may_yet_come)
        };
        offers.extract_if(.., is_replaced).collect()
    }
}

fn says_the_same(one: &offer::Model, other: &offer::Model) -> bool {
    one.agrees_with(other) && one.previous_price == other.previous_price
}
