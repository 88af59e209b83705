//! What the catalogue tells those who publish from it.

use std::sync::OnceLock;

use model::{
    category::Category, offer::ProductDetails, price_history::PriceVerdict, verdict::Assessment,
    words::deal_words,
};

use super::offer::OfferPrice;
use crate::platform::database::Moment;

#[must_use = "what is published would no longer follow the catalogue"]
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub merges: Vec<Merge>,
    /// Those that may have changed, as they are now.
    pub products: Vec<ProductState>,
}

/// A product has become a part of another.
#[derive(Clone, Copy, Debug)]
pub struct Merge {
    pub absorbed: i64,
    pub survivor: i64,
    /// If their latest reductions are one too: the one that is given up, and the one that goes on.
    pub reductions: Option<[i64; 2]>,
}

#[derive(Clone, Debug)]
pub struct ProductState {
    pub id: i64,
    /// The catalogue did not have it before.
    pub is_new: bool,
    pub url: String,
    pub seller: String,
    pub title: String,
    pub image_url: Option<String>,
    pub category: Option<Category>,
    pub country: Option<String>,
    pub details: ProductDetails,
    pub first_seen_at: Moment,
    pub last_seen_at: Moment,
    /// `None` if it is gone, or we know no price.
    pub offer: Option<BestOffer>,
    /// Its latest.
    pub reduction: Option<ReductionState>,
    /// Begins empty, and is filled by [`Self::words`].
    pub words: OnceLock<String>,
}

impl ProductState {
    /// What the product and its deal are found by.
    pub fn words(&self) -> &str {
        self.words.get_or_init(|| deal_words(&self.title, &self.seller, &self.details))
    }
}

/// The offer that a shopper would take, of a product or of one variant.
#[derive(Clone, Debug)]
pub struct BestOffer {
    pub source_id: i64,
    pub variant_id: i64,
    /// The labels of the variants that have this price, if others do not.
    pub only_for: Option<String>,
    pub price: OfferPrice,
    pub delivery_cost: Option<i64>,
    pub sold_out: bool,
    /// A whole pass has lacked it, and no page has shown it since.
    pub is_missed: bool,
    /// The end that the shop gives for this price.
    pub ends_at: Option<Moment>,
    pub assessment: Assessment,
    /// The shop has only now begun to offer this. If not, only our own view of it has changed.
    pub is_news: bool,
}

impl BestOffer {
    pub fn is_deal(&self) -> bool {
        !self.sold_out && (self.price.is_shown_reduced() || self.assessment.is_large_fall)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ReductionState {
    pub id: i64,
    /// `None` while it is on.
    pub left_at: Option<Moment>,
    pub verdict_on_record: Option<PriceVerdict>,
    /// It rested on a price that staff have corrected.
    pub is_withdrawn: bool,
}
