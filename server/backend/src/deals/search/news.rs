//! The deals that are news to a saved search: they newly match it, or have really fallen.

use contract::{saved_search::LEAST_FALL, search::Search};
use model::money::to_thousandths;

use super::filter::Filter;
use crate::platform::database::Moment;

/// For an account that saved its search at `since`.
#[derive(Clone, Copy)]
pub(crate) struct News {
    pub account: i64,
    pub since: Moment,
}

impl News {
    pub(super) fn filters(self, search: &Search) -> [Filter; 3] {
        let since = || self.since.into();
        let fell = format!(
            "EXISTS (SELECT 1 FROM prices WHERE prices.variant_id = deals.variant_id
                 AND until >= ? AND NOT struck AND NOT sold_out AND {})",
            was_worse("prices.price", search)
        );
        // No history has the price that a member typed before.
        let is_new = format!(
            "(published_at >= ? AND NOT is_old_news OR fell_at >= ? AND (source_id IS NULL OR {fell}))"
        );
        let is_unmailed = format!(
            "NOT EXISTS (SELECT 1 FROM mailed_deals AS mailed
                 WHERE account_id = ? AND deal_id = deals.id AND (mailed.price = deals.price
                     OR mailed_at >= published_at AND NOT {}))",
            was_worse("mailed.price", search)
        );
        let is_news = format!(
            "EXISTS (SELECT 1 FROM deals WHERE deals.id = listed_deals.id AND {is_new} AND {is_unmailed})"
        );
        [
            Filter::new("news_at >= ?", [since()]).found_by("listed_by_news"),
            Filter::new("verdict IN ('real', 'unknown')", []),
            Filter::new(is_news, [since(), since(), since(), self.account.into()]),
        ]
    }
}

/// The `earlier` price was markedly higher than the deal's is now, or did not match `search`.
fn was_worse(earlier: &str, search: &Search) -> String {
    let mut ways = vec![format!("{earlier} * {}.0 >= deals.price * 100.0", 100 - LEAST_FALL)];
    let most = search.max_price.and_then(to_thousandths);
    ways.extend(most.map(|most| format!("{earlier} > {most}")));
    ways.extend(search.min_discount.map(|percent| {
        let regular = "coalesce(lowest_prior_price, previous_price, deals.price)";
        let most = format!("{regular} * {}.5", 100 - percent);
        format!("{earlier} > deals.price AND {earlier} * 100.0 > {most}")
    }));
    format!("({})", ways.join(" OR "))
}
