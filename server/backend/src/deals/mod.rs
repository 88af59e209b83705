//! Deals: the reductions that we publish, from the catalogue's changes and from members.

pub(crate) mod accepting;
pub mod amendments;
mod api;
pub(crate) mod blocklist_changes;
mod browsing;
mod changes;
mod crawled;
pub(crate) mod decisions;
mod detail;
mod disputes;
mod erasure;
mod expiring;
pub(crate) mod known_product;
pub(crate) mod listing;
pub(crate) mod mailed;
mod merging;
pub(crate) mod notify;
pub(crate) mod other_shops;
mod presenting;
mod preview;
pub(crate) mod price_reviews;
pub(crate) mod products;
mod publish;
mod rank;
mod rebuilding;
mod refreshing;
pub(crate) mod replacing;
pub mod reports;
pub(crate) mod row;
mod search;
mod settling;
mod sitemap;
mod snapshot;
pub(crate) mod staff_action;
pub(crate) mod staff_merge;
pub(crate) mod state;
mod storing;
pub(crate) mod submission;
pub(crate) mod takedown;
pub(crate) mod takedown_marks;
pub(crate) mod typed;
pub(crate) mod undo;
mod undo_record;
mod unmerging;
pub(crate) mod votes;

pub use api::Deals;
pub(crate) use api::with_known_shop;
use contract::{
    deal::{Deal, DealCursor, DealPage},
    search::Search,
};
pub(crate) use detail::with_a_page;
pub(crate) use disputes::follow_disputes;
pub(crate) use erasure::forget_member;
pub(crate) use expiring::expire_submitted;
use jiff::Timestamp;
use model::{offer::ProductDetails, words::deal_words};
pub(crate) use presenting::present;
pub(crate) use preview::{PreviewPlace, preview};
pub(crate) use publish::publish;
pub use rebuilding::rebuild_lists;
pub use refreshing::refresh;
pub(crate) use refreshing::settle_after_read;
use row::Column;
use sea_orm::{Condition, Select, entity::prelude::*};
pub use search::products::product_words;
pub(crate) use search::{Audience, DealQuery, News, corrected_words};
pub(crate) use takedown::covering as takedowns_covering;
pub use takedown::{left_by_takedown, lift_takedown, take_down};

use crate::platform::database::{Database, Moment, sql};

/// Spelled exactly as in the partial index `deals_by_id`, or SQLite would not use it.
pub(crate) const SHOWN: &str = "on_sale AND NOT expired AND NOT taken_down AND review = 'accepted'";

/// Spelled as in the partial index `deals_waiting`. A deal whose link is still being checked may
/// yet be published without a moderator.
pub(crate) const WAITING: &str = "review = 'waiting' AND on_sale AND NOT expired
    AND NOT EXISTS (SELECT 1 FROM submissions WHERE deal_id = deals.id AND NOT settled)";

/// Up to `limit` deals, newest first, from the start or from a page's `next`.
pub async fn published(
    database: &Database,
    after: Option<DealCursor>,
    limit: u32,
    now: Timestamp,
) -> Result<DealPage<Deal>, DbErr> {
    let search = Search::default();
    let query = DealQuery { search: &search, after, limit, audience: Audience::Program };
    let DealPage { deals, next, corrected, categories } = query.run(database, now).await?;
    let deals = deals.into_iter().map(|found| found.deal).collect();
    Ok(DealPage { deals, next, corrected, categories })
}

/// What a deal is found by, if no more than its title and shop are known.
pub fn search_words(title: &str, shop: &str) -> String {
    deal_words(title, shop, &ProductDetails::default())
}

/// The deals that belong in lists.
pub(crate) fn listed(now: Timestamp) -> Select<row::Entity> {
    let current = Column::ExpiresAt.gt(Moment::from(now));
    row::Entity::find().filter(Condition::all().add(Expr::cust(SHOWN)).add(current))
}

/// How many of the products that the reads from `read_id` on have seen are on sale.
pub(crate) async fn count_since_read(
    connection: &impl ConnectionTrait,
    source_id: i64,
    read_id: i64,
) -> Result<usize, DbErr> {
    let query = "SELECT count(*) FROM deals WHERE on_sale AND product_id IN (
        SELECT product_id FROM pages JOIN offers ON page_id = pages.id
        WHERE pages.source_id = $1 AND read_id >= $2)";
    let count = connection
        .query_one_raw(sql(connection, query, [source_id.into(), read_id.into()]))
        .await?;
    let count: i64 = count.map_or(Ok(0), |count| count.try_get_by_index(0))?;
    Ok(count.try_into().unwrap_or_default())
}
