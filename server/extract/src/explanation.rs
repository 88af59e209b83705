//! Why an amount that a page shows was or was not taken.

use contract::money::Currency;
use rust_decimal::Decimal;
use serde::Serialize;

use crate::weights::Signal;

#[derive(Clone, Debug, PartialEq)]
pub struct AmountExplanation {
    pub amount: Decimal,
    pub currency: Option<Currency>,
    /// The amount in square brackets, with the words around it.
    pub text: String,
    /// The name of the product that it was considered for.
    pub product: Option<String>,
    pub taken: Option<Taken>,
    pub why: &'static str,
    /// As a price to pay. `None` if it cannot be one.
    pub score: Option<f32>,
    /// What makes up the score, each with how often it counts.
    pub signals: Vec<(Signal, f32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Taken {
    Price,
    FormerPrice,
    RecommendedPrice,
    StatedLowestPrice,
}
