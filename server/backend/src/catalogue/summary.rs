//! What a page was like as a whole. It is kept, so that a read can doubt itself after a 304 too.

use std::collections::HashMap;

use extract::Reading;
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
    /// How many products the shop says that the whole listing has.
    pub stated_total: Option<u32>,
}

impl PageSummary {
    pub fn of(reading: &Reading) -> Self {
        let Reading { is_sale_page, stated_total, .. } = *reading;
        let mut summary = Self { is_sale_page, stated_total, ..Self::default() };
        let mut titles = HashMap::<&str, u32>::new();
        for offer in reading.offers.iter().filter(|offer| offer.price.is_some()) {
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

    /// Of several pages, in the listing's order.
    pub fn total(pages: impl IntoIterator<Item = Self>) -> Self {
        pages.into_iter().fold(Self::default(), |sum, page| Self {
            offers: sum.offers + page.offers,
            announced: sum.announced + page.announced,
            without_currency: sum.without_currency + page.without_currency,
            equally_titled: sum.equally_titled + page.equally_titled,
            is_sale_page: sum.is_sale_page || page.is_sale_page,
            stated_total: sum.stated_total.or(page.stated_total),
        })
    }
}
