//! Signs that a read which went through has not got the shop right. No I/O.

use std::collections::HashMap;

use model::crawl::Doubt;

use crate::catalogue::PageSummary;

/// Among fewer products than this, anything can be chance.
const FEWEST_PRODUCTS: usize = 4;

/// What a listing's pages say against themselves.
pub fn of_pages(pages: &PageSummary) -> Vec<Doubt> {
    let lost = pages.lost_former_prices as usize;
    let has_none = pages.is_sale_page && pages.offers > 0 && pages.announced == 0;
    let signs = [
        (Doubt::NoFormerPrices, has_none),
        (Doubt::EqualTitles, pages.equally_titled > 0 && 2 * pages.equally_titled >= pages.offers),
        (Doubt::NoCurrency, pages.without_currency > 0),
        (
            Doubt::FormerPricesLost,
            !has_none && lost >= FEWEST_PRODUCTS.max(pages.announced as usize),
        ),
        (Doubt::UnnamedAmounts, pages.unnamed_amounts > 0),
        (Doubt::LayoutChanged, pages.has_new_layout),
        (Doubt::TrackingLinks, pages.untied > 0),
        (Doubt::ApiLimit, pages.is_beyond_api_limit),
    ];
    signs.into_iter().filter_map(|(doubt, applies)| applies.then_some(doubt)).collect()
}

/// Shops count colours and sold-out products too, so a fifth may be missing.
pub fn falls_short(products: usize, stated_total: Option<u32>) -> bool {
    stated_total.is_some_and(|stated| 5 * products < 4 * stated as usize)
}

/// To less than half of what one of the `earlier` passes had.
pub fn has_fallen(products: usize, earlier: impl IntoIterator<Item = usize>) -> bool {
    earlier.into_iter().any(|before| before >= products + FEWEST_PRODUCTS && before > 2 * products)
}

/// Four prices in five have moved by a fifth or more. Each side has a price for each product's id.
pub fn have_jumped(before: &HashMap<i64, i64>, now: &HashMap<i64, i64>) -> bool {
    let pairs = now.iter().filter_map(|(id, now)| Some((*before.get(id)?, *now)));
    let has_jumped = |(before, now): &(i64, i64)| {
        before != now && before.abs_diff(*now) >= before.unsigned_abs() / 5
    };
    let known = pairs.clone().count();
    known >= FEWEST_PRODUCTS && 5 * pairs.filter(has_jumped).count() >= 4 * known
}
