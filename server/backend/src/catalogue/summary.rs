//! What a page was like as a whole. It is kept, so that a read can doubt itself after a 304 too.

use std::collections::HashMap;

use model::offer::Offer;
use serde::{Deserialize, Serialize};

/// Fewer offers than this may share a title by being one product's colours.
const FEWEST_EQUAL_TITLES: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PageSummary {
    /// Those with a price.
    pub offers: u32,
    /// Those that the shop calls reduced.
    pub announced: u32,
    pub without_currency: u32,
    /// Those that have the page's most common title, if they are many.
    pub equally_titled: u32,
    pub is_sale_page: bool,
    /// It is a feed or an API's answer, and no HTML page.
    pub is_feed: bool,
    /// How many products the shop says that the whole listing has.
    pub stated_total: Option<u32>,
    /// Those that are no longer called reduced, although no price of the page has changed for them.
    pub lost_former_prices: u32,
    /// Those that are left out, because the source is not tied to the shop behind their links.
    pub untied: u32,
    /// The shop's API refuses this page, as one beyond the last that it serves.
    pub is_beyond_api_limit: bool,
    /// Cards with a higher amount beside the price that nothing names.
    pub unnamed_amounts: u32,
    /// Its cards have their prices in other places than the source's earlier ones.
    pub has_new_layout: bool,
}

impl PageSummary {
    pub fn of(offers: &[Offer]) -> Self {
        let mut summary = Self::default();
        let mut titles = HashMap::<&str, u32>::new();
        for offer in offers.iter().filter(|offer| offer.price.is_some()) {
            let is_announced = offer.previous_price.is_some() || offer.stated_discount.is_some();
            summary.offers += 1;
            summary.announced += u32::from(is_announced);
            summary.without_currency += u32::from(offer.currency.is_none());
            if let Some(title) = &offer.title {
                *titles.entry(title).or_default() += 1;
            }
        }
        let commonest = titles.into_values().max().filter(|count| *count >= FEWEST_EQUAL_TITLES);
        Self { equally_titled: commonest.unwrap_or(0), ..summary }
    }

    /// Compares it with what the same page was `before`, when it asked the prices `asked_before`.
    /// Prices are in thousandths.
    pub fn after(self, before: &Self, asked_before: &[i64], asked: &[i64]) -> Self {
        let mut unmatched = HashMap::<i64, i64>::new();
        asked.iter().for_each(|price| *unmatched.entry(*price).or_default() += 1);
        asked_before.iter().for_each(|price| *unmatched.entry(*price).or_default() -= 1);
        let new_prices: i64 = unmatched.into_values().filter(|count| *count > 0).sum();
        let explained = new_prices as u32 + before.offers.saturating_sub(self.offers);
        let once_announced = before.announced + before.lost_former_prices;
        Self {
            lost_former_prices: once_announced.saturating_sub(self.announced + explained),
            ..self
        }
    }

    /// Of several pages, in the listing's order.
    pub fn total(pages: impl IntoIterator<Item = Self>) -> Self {
        pages.into_iter().fold(Self::default(), |sum, page| Self {
            offers: sum.offers + page.offers,
            announced: sum.announced + page.announced,
            without_currency: sum.without_currency + page.without_currency,
            equally_titled: sum.equally_titled + page.equally_titled,
            is_sale_page: sum.is_sale_page || page.is_sale_page,
            is_feed: sum.is_feed || page.is_feed,
            stated_total: sum.stated_total.or(page.stated_total),
            lost_former_prices: sum.lost_former_prices + page.lost_former_prices,
            untied: sum.untied + page.untied,
            is_beyond_api_limit: sum.is_beyond_api_limit || page.is_beyond_api_limit,
            unnamed_amounts: sum.unnamed_amounts + page.unnamed_amounts,
            has_new_layout: sum.has_new_layout || page.has_new_layout,
        })
    }
}
