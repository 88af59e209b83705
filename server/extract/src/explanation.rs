//! Why an amount that a page shows was or was not taken.

use model::money::Currency;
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
    pub why: Reason,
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

impl Taken {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Price => "price",
            Self::FormerPrice => "former_price",
            Self::RecommendedPrice => "recommended_price",
            Self::StatedLowestPrice => "stated_lowest_price",
        }
    }
}

model::codes! {
    /// Each is worded by the message `reason-{code}`.
    Reason {
        OutsideCards = "outside_cards",
        Likeliest = "likeliest",
        DataDiffers = "data_differs",
        LabelledLowest = "labelled_lowest",
        Repeated = "repeated",
        NamedByData = "named_by_data",
        WeakerFormer = "weaker_former",
        NotBeside = "not_beside",
        BeforeTax = "before_tax",
        PerUnit = "per_unit",
        Instalment = "instalment",
        Saving = "saving",
        Conditional = "conditional",
        Delivery = "delivery",
        Unrelated = "unrelated",
        OtherNumber = "other_number",
        FitsSaving = "fits_saving",
        Struck = "struck",
        NamedFormer = "named_former",
        LabelledRegular = "labelled_regular",
        StyledRegular = "styled_regular",
        SamePlace = "same_place",
        RecentLow = "recent_low",
        NotHigher = "not_higher",
        TooHigh = "too_high",
        OtherCurrency = "other_currency",
        OtherMeasure = "other_measure",
        PartOfRange = "part_of_range",
        Elsewhere = "elsewhere",
        OtherClass = "other_class",
        OtherPrices = "other_prices",
        UnitPrice = "unit_price",
        PlaceOfOther = "place_of_other",
        Unnamed = "unnamed",
    }
}
