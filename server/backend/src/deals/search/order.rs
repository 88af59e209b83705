//! What deals are ranked by. Each expression is spelled as in its index, or the index is not used.

use contract::search::Sort;

/// In thousandths of a percent: our own figure for a real saving, the claim for one that we cannot
/// verify, and nothing for one that our record refutes.
macro_rules! saving {
    () => {
        "(coalesce(CASE verdict
            WHEN 'real' THEN 1000 * CAST(round(
                100.0 * (lowest_prior_price - price) / nullif(lowest_prior_price, 0)) AS bigint)
            WHEN 'unknown' THEN coalesce(stated_discount, computed_discount) END, 0))"
    };
}

pub const SAVING: &str = saving!();

/// A [`Band`] times [`Band::WIDTH`], plus the time of publishing in microseconds, which is moved:
///
/// | by | for |
/// |---|---|
/// | a day | each vote |
/// | four hours | each percent of a real saving |
/// | an hour | each percent of a claim, up to 30 |
/// | up to 20 hours, by id | an unverified deal, so that shops that were read in one night mix |
/// | two days back | a deal without a picture |
pub const BEST: &str = concat!(
    "((CASE WHEN verdict IN ('no_saving', 'usual_price') THEN
            CASE WHEN currency IS NOT NULL AND coalesce(stated_discount, computed_discount) >= 10000
            THEN 1 ELSE 0 END
        WHEN currency IS NULL OR ",
    saving!(),
    " < 10000 THEN 2
        WHEN verdict = 'real' THEN 4 ELSE 3 END) * 100000000000000000 + 10000000000000000
        + published_at + score * 86400000000
        + CASE WHEN verdict = 'real' THEN ",
    saving!(),
    " * 14400000 ELSE (CASE WHEN ",
    saving!(),
    " < 30000 THEN ",
    saving!(),
    " ELSE 30000 END) * 3600000 + id % 1200 * 743 % 1200 * 60000000 END
        - CASE WHEN image_url IS NULL THEN 172800000000 ELSE 0 END)"
);

pub const CHEAPNESS: &str = "(-price)";
const HEAT: &str = "(published_at + score * 43200000000)";
pub const UPDATED: &str =
    "(CASE WHEN updated_at > published_at THEN updated_at ELSE published_at END)";

/// The parts of [`BEST`], from the last. A slight deal is under 10% or has no currency. The others
/// are in 1 if our record refutes them, in 3 if they are unverified, and in 4 if they are real.
#[derive(Clone, Copy)]
pub enum Band {
    SlightRefuted = 0,
    Slight = 2,
    Real = 4,
}

impl Band {
    pub const WIDTH: i64 = 100_000_000_000_000_000;

    pub const fn lowest_rank(self) -> i64 {
        self as i64 * Self::WIDTH
    }
}

/// An expression, the greatest first, and the index that has all listed deals in its order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order {
    pub rank: &'static str,
    pub index: &'static str,
}

impl Order {
    pub const NEW: Self = Self { rank: "published_at", index: "deals_published" };
    /// The order in which the matches of words come most cheaply.
    pub const BY_ID: Self = Self { rank: "id", index: "deals_by_id" };

    pub fn of(sort: Sort) -> Self {
        match sort {
            Sort::Relevance => Self::BY_ID,
            Sort::Best => Self { rank: BEST, index: "deals_by_rank" },
            Sort::New => Self::NEW,
            Sort::Hot => Self { rank: HEAT, index: "deals_by_heat" },
            Sort::Saving => Self { rank: SAVING, index: "deals_by_saving" },
            Sort::Price => Self { rank: CHEAPNESS, index: "deals_by_price" },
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
    /// The deals after the result begin with this one.
    pub fn just_before(self) -> Self {
        Self { id: self.id.saturating_add(1), ..self }
    }
}
