//! What lists sort by: columns of `listed_deals`, each with its index.

use contract::search::Sort;

/// Spelled as in its index, or the index is not used.
pub const CHEAPNESS: &str = "(-price)";

/// An expression, the greatest first, and the index that has all listed deals in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order {
    pub rank: &'static str,
    pub index: &'static str,
}

impl Order {
    pub const NEW: Self = Self { rank: "published_at", index: "listed_by_time" };
    /// The order in which the matches of words come most cheaply.
    pub const BY_ID: Self = Self { rank: "id", index: "listed_by_id" };

    pub fn of(sort: Sort) -> Self {
        match sort {
            Sort::Relevance => Self::BY_ID,
            Sort::Best => Self { rank: "rank", index: "listed_by_rank" },
            Sort::New => Self::NEW,
            Sort::Hot => Self { rank: "heat", index: "listed_by_heat" },
            Sort::Saving => Self { rank: "saving", index: "listed_by_saving" },
            Sort::Price => Self { rank: CHEAPNESS, index: "listed_by_price" },
        }
    }
}

/// Where a deal stands in an order. The greater comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub rank: i64,
    pub id: i64,
}

impl Place {
    /// Before every deal.
    pub const START: Self = Self { rank: i64::MAX, id: i64::MAX };

    /// The deals after the result begin with this one.
    pub fn just_before(self) -> Self {
        Self { id: self.id.saturating_add(1), ..self }
    }
}
