//! How much of a thing one price buys.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{code::codes, money::to_thousandths};

/// What a shop says about the contents of one item. `6 × 1.5 l` is a count of 6 and a size of 1.5 l.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Pack {
    /// How many equal units are sold together, if the shop says.
    pub count: Option<u32>,
    /// The net weight or volume of one unit.
    pub size: Option<Quantity>,
    /// It comes with other products, as a camera with a bag.
    pub is_bundle: bool,
    /// The price needs a subscription, as a phone with a plan.
    pub needs_contract: bool,
}

impl Pack {
    /// Whether one price buys the same of both. A size that one leaves out is no difference, and a
    /// count that it leaves out is one.
    pub fn agrees_with(self, other: Self) -> bool {
        let whole = |pack: Self| (pack.count.unwrap_or(1), pack.is_bundle, pack.needs_contract);
        whole(self) == whole(other) && !self.contradicts(other)
    }

    /// Whether both give a count or a size, and not the same.
    pub fn contradicts(self, other: Self) -> bool {
        self.count.zip(other.count).is_some_and(|(one, other)| one != other)
            || self.size.zip(other.size).is_some_and(|(one, other)| !one.is_about(other))
    }

    /// With what it leaves out taken from `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            count: self.count.or(other.count),
            size: self.size.or(other.size),
            is_bundle: self.is_bundle || other.is_bundle,
            needs_contract: self.needs_contract || other.needs_contract,
        }
    }
}

/// A weight or a volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quantity {
    /// In thousandths of the unit.
    pub amount: i64,
    pub unit: Unit,
}

codes! {
    Unit {
        Gram = "g",
        Millilitre = "ml",
    }
}

impl Unit {
    /// The symbol for a thousand of it.
    pub const fn thousand(self) -> &'static str {
        match self {
            Self::Gram => "kg",
            Self::Millilitre => "l",
        }
    }
}

impl Quantity {
    /// `unit` is a symbol or a name in one of our languages, in any letter case.
    pub fn new(amount: Decimal, unit: &str) -> Option<Self> {
        let (factor, unit) = match unit.to_lowercase().as_str() {
            "mg" => (Decimal::new(1, 3), Unit::Gram),
            "g" | "gr" | "gram" | "grams" | "grammi" | "gramos" | "grammes" => {
                (Decimal::ONE, Unit::Gram)
            }
            "kg" | "kgs" | "kilo" | "kilos" => (Decimal::ONE_THOUSAND, Unit::Gram),
            "oz" => (Decimal::new(28_350, 3), Unit::Gram),
            "lb" | "lbs" => (Decimal::new(453_592, 3), Unit::Gram),
            "ml" => (Decimal::ONE, Unit::Millilitre),
            "cl" => (Decimal::TEN, Unit::Millilitre),
            "dl" => (Decimal::ONE_HUNDRED, Unit::Millilitre),
            "l" | "lt" | "litre" | "litres" | "liter" | "liters" | "litro" | "litri" | "litros" => {
                (Decimal::ONE_THOUSAND, Unit::Millilitre)
            }
            "floz" => (Decimal::new(29_574, 3), Unit::Millilitre),
            _ => return None,
        };
        let amount = to_thousandths(amount.checked_mul(factor)?).filter(|amount| *amount > 0)?;
        Some(Self { amount, unit })
    }

    /// Within half a percent, since 1 lb is written as 454 g.
    fn is_about(self, other: Self) -> bool {
        self.unit == other.unit
            && self.amount.abs_diff(other.amount) <= self.amount.unsigned_abs() / 200
    }
}
