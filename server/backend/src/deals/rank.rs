//! The numbers that lists sort deals by, the greatest first. They are stored in `listed_deals`, so a
//! change here raises the version of the lists in `rebuilding.rs`.

use jiff::Timestamp;
use model::{
    money::{discount_percent, from_thousandths, to_thousandths},
    price_history::PriceVerdict,
};

use super::row;

/// Ranks count in microseconds of being newer.
const MINUTE: i64 = 60_000_000;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
/// Savings count in thousandths of a percent.
const PERCENT: i64 = 1_000;
/// A deal with a smaller saving is left to the search.
pub const SLIGHT: i64 = 10 * PERCENT;
/// A greater claim earns no better place.
const MOST_BELIEVED: i64 = 30 * PERCENT;

/// The parts of the order `best`, from the last. A slight deal is under 10%, has no currency, or has
/// gone missing from its shop. A member's deal never is: somebody took the trouble to send it.
#[derive(Clone, Copy)]
pub enum RankTier {
    SlightRefuted,
    Refuted,
    Slight,
    Unverified,
    Real,
}

impl RankTier {
    pub const WIDTH: i64 = 100_000_000_000_000_000;

    pub const fn lowest_rank(self) -> i64 {
        self as i64 * Self::WIDTH
    }

    fn of(deal: &row::Model) -> Self {
        let is_slight = |percent| deal.currency.is_none() || deal.is_missed || percent < SLIGHT;
        match deal.verdict {
            _ if deal.verdict.is_refuted() => match is_slight(deal.claimed_discount().unwrap_or(0))
            {
                true => Self::SlightRefuted,
                false => Self::Refuted,
            },
            _ if is_slight(saving(deal)) && !deal.is_submitted() => Self::Slight,
            PriceVerdict::Real => Self::Real,
            _ => Self::Unverified,
        }
    }
}

/// Whether the front page leaves it to the search.
pub fn is_slight(deal: &row::Model) -> bool {
    matches!(RankTier::of(deal), RankTier::Slight | RankTier::SlightRefuted)
}

/// In thousandths of a percent: our own figure for a real saving, the claim for one that we cannot
/// verify, and nothing for one that our record refutes.
pub fn saving(deal: &row::Model) -> i64 {
    let real = |prior| discount_percent(from_thousandths(deal.price), from_thousandths(prior));
    let saving = match deal.verdict {
        PriceVerdict::Real => deal.lowest_prior_price.and_then(real).and_then(to_thousandths),
        PriceVerdict::Unknown => deal.claimed_discount(),
        PriceVerdict::NoSaving | PriceVerdict::UsualPrice => None,
    };
    saving.unwrap_or(0)
}

/// Within its [`RankTier`], a deal stands as if it had been published later or earlier:
///
/// | by | for |
/// |---|---|
/// | a day | each vote |
/// | four hours | each percent of a real saving |
/// | an hour | each percent of a claim, up to 30 |
/// | up to 20 hours, by id | an unverified deal, so that shops that were read in one night mix |
/// | two days back | a deal without a picture |
pub fn best(deal: &row::Model) -> i64 {
    let merit = match deal.verdict {
        PriceVerdict::Real => saving(deal) * (4 * HOUR / PERCENT),
        _ => {
            let shuffled = deal.id % 1_200 * 743 % 1_200;
            saving(deal).min(MOST_BELIEVED) * (HOUR / PERCENT) + shuffled * MINUTE
        }
    };
    let bare = if deal.image_url.is_none() { 2 * DAY } else { 0 };
    // A tenth of the way up, so that no number of votes moves a deal out of its band.
    let start = RankTier::of(deal).lowest_rank() + RankTier::WIDTH / 10;
    start + published(deal) + deal.score * DAY + merit - bare
}

/// A vote is worth twelve hours of being newer.
pub fn heat(deal: &row::Model) -> i64 {
    published(deal) + deal.score * 12 * HOUR
}

fn published(deal: &row::Model) -> i64 {
    Timestamp::from(deal.published()).as_microsecond()
}
