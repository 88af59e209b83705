//! What has been learnt about the cards of a source's lists, kept from one read to the next.

use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
};

use model::offer::{Offer, PreviousPriceKind};
use rust_decimal::Decimal;
use rustc_hash::FxHasher;
use serde::{Deserialize, Serialize};
use url::Url;

use crate::address;

const MOST_PLACES: usize = 64;
const MOST_QUESTIONS: usize = 16;

/// Which part each place in a card plays. A place is a hash of the tags and classes around an amount.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Layout {
    pub(crate) parts: BTreeMap<u64, Part>,
    /// Amounts that nothing on their list named. Their products' own pages may, so the key is a
    /// hash of the product's address.
    questions: BTreeMap<u64, Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Price,
    /// Structured data gives the amount in this place, where the cards alone point to another.
    StatedPrice,
    Former,
    Recommended,
    /// A unit price, a saving, an instalment and the like.
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Question {
    place: u64,
    amount: Decimal,
}

/// Something about a list that the reader could not settle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListDoubt {
    /// A card shows a higher amount beside its price, and nothing says what it is. The offer has no
    /// former price.
    UnnamedAmount { product: Option<Url>, amount: Decimal },
    /// No card has its price in a place where the source's lists had it before.
    LayoutChanged,
}

impl ListDoubt {
    pub(crate) fn is_about_amount(&self) -> bool {
        matches!(self, Self::UnnamedAmount { .. })
    }
}

impl Part {
    pub(crate) fn of_previous(kind: PreviousPriceKind) -> Self {
        match kind {
            PreviousPriceKind::Former => Self::Former,
            PreviousPriceKind::Recommended => Self::Recommended,
        }
    }
}

impl Layout {
    /// Changes whenever the same page could be read otherwise.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = FxHasher::default();
        self.parts
            .iter()
            .filter(|(_, part)| **part != Part::Price)
            .for_each(|it| it.hash(&mut hasher));
        hasher.finish()
    }

    /// What a page shows replaces what was remembered about the same places.
    pub(crate) fn learn(&mut self, parts: BTreeMap<u64, Part>) {
        if self.parts.len() + parts.keys().filter(|it| !self.parts.contains_key(it)).count()
            > MOST_PLACES
        {
            self.parts.clear();
        }
        self.parts.extend(parts.into_iter().take(MOST_PLACES));
        self.questions.retain(|_, it| !self.parts.contains_key(&it.place));
    }

    pub(crate) fn ask(&mut self, product: &Url, place: u64, amount: Decimal) {
        let product = hash_of(product);
        if self.questions.len() < MOST_QUESTIONS || self.questions.contains_key(&product) {
            self.questions.insert(product, Question { place, amount });
        }
    }

    /// A product's own page that names the amount in question settles that place for all cards.
    pub(crate) fn learn_from_product(&mut self, page: &Url, offer: &Offer) {
        if let Some(Question { place, amount }) = self.questions.remove(&hash_of(page))
            && Some(amount) == offer.previous_price
        {
            self.learn([(place, Part::of_previous(offer.previous_price_kind))].into());
        }
    }
}

fn hash_of(product: &Url) -> u64 {
    let mut hasher = FxHasher::default();
    address::place(product).hash(&mut hasher);
    hasher.finish()
}
