//! What one format says about one product.

use contract::offer::Offer;

pub struct Statement {
    pub offer: Offer,
}
