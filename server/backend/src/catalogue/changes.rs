//! What the catalogue tells those who publish from it.

use contract::{category::Category, deal::ProductDetails, price_history::Assessment};

use super::offer::OfferPrice;
use crate::platform::database::Moment;

#[must_use = "what is published would no longer follow the catalogue"]
#[derive(Debug, Default)]
pub struct Changes {
    /// Each product that is no more, with the one that it has become.
    pub merges: Vec<(i64, i64)>,
    /// Those that may have changed, as they are now.
    pub products: Vec<ProductState>,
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
    pub offer: Option<StandingOffer>,
}

/// The best of a product's offers.
#[derive(Clone, Debug)]
pub struct StandingOffer {
    pub source_id: i64,
    pub price: OfferPrice,
    pub sold_out: bool,
    /// The end that the shop gives for this price.
    pub ends_at: Option<Moment>,
    pub assessment: Assessment,
}
