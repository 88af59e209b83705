//! What the page of one deal or one product shows.

use model::{
    money::Currency,
    price_history::{Evidence, PriceSpan, PriceVerdict},
    time::Utc,
};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{
    deal::{Deal, OtherShop, VoteTally},
    deal_terms::DealTerms,
    inquiry::PriceReview,
    known_product::KnownProduct,
    product::Product,
    watch::Watch,
};

/// All that a deal's own page shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealDetail {
    pub deal: Deal,
    /// Whether it is still in the lists.
    pub current: bool,
    pub published: Utc,
    pub updated: Utc,
    pub tally: VoteTally,
    /// The latest prices in the deal's present currency, oldest first.
    pub history: Vec<PriceSpan>,
    pub evidence: Option<Evidence>,
    /// The review that its shop has asked for.
    pub review: Option<PriceReview>,
    /// Its variant, as the shop offers it now. A member's deal has none.
    pub product: Option<Product>,
    /// Once the deal has ended: the cheapest variant like its own, if one can be bought.
    pub offered_now: Option<Product>,
    /// This and the next are as on its product's page.
    pub variants: Vec<Product>,
    pub reductions: Vec<PublishedReduction>,
    /// The other deals that share its card in a list, cheapest first.
    pub versions: Vec<Deal>,
    /// Cheapest first, beginning with those in the deal's currency.
    pub other_shops: Vec<OtherShop>,
    /// The viewer's.
    pub watch: Option<Watch>,
    pub terms: DealTerms,
    /// Of a member's deal: what we have read at its address.
    pub known_product: Option<KnownProduct>,
}

/// A reduction of a product that was published as a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublishedReduction {
    pub deal: i64,
    pub began: Utc,
    /// `None` while it is on.
    pub ended: Option<Utc>,
    /// Its last.
    pub price: Decimal,
    pub is_from_price: bool,
    pub currency: Option<Currency>,
    /// As it counts in its shop's record, where one that was ever real stays so.
    pub verdict: PriceVerdict,
}

/// All that a product's own page shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProductDetail {
    pub product: Product,
    /// The latest prices of that variant, oldest first.
    pub history: Vec<PriceSpan>,
    /// Empty unless it has several.
    pub variants: Vec<Product>,
    /// Newest first.
    pub reductions: Vec<PublishedReduction>,
    /// Cheapest first, beginning with those in the product's currency.
    pub other_shops: Vec<OtherShop>,
    /// The deal that lists it now, and what the verdict on that rests on.
    pub deal: Option<Deal>,
    pub evidence: Option<Evidence>,
    /// The review of that deal that its shop has asked for.
    pub review: Option<PriceReview>,
    /// The viewer's.
    pub watch: Option<Watch>,
}
