//! Deals. Every offer that a read sees is remembered, so that a later discount has a history; the
//! ones on sale are published.

mod api;
pub(crate) mod decisions;
mod detail;
pub(crate) mod history;
mod observed_offer;
mod product;
pub mod reports;
pub(crate) mod row;
mod search;
mod sitemap;
pub(crate) mod store;
pub(crate) mod takedown;
pub(crate) mod takedown_marks;
mod votes;

use std::collections::HashSet;

pub use api::Deals;
pub(crate) use api::with_known_shop;
use contract::{
    deal::{Deal, DealCursor, DealPage},
    domain::Domain,
    money::{from_thousandths, padded},
    search::Search,
};
pub(crate) use detail::with_a_page;
pub use history::price_history;
use jiff::Timestamp;
pub use observed_offer::is_on_sale;
pub(crate) use observed_offer::{ObservedOffer, OfferPlace, is_absurd};
pub use product::product_address;
pub(crate) use product::{digest, product_key};
use row::Column;
use sea_orm::{Condition, Select, entity::prelude::*};
pub use search::terms::search_words;
pub(crate) use search::{DealQuery, Unmailed};
pub(crate) use takedown::covering as takedowns_covering;
pub use takedown::{left_by_takedown, lift_takedown, take_down};
use url::Url;

use crate::{
    blocklist,
    platform::database::{Database, Moment, parsed},
};

/// Spelled exactly as in the partial index `deals_published`, or SQLite would not use it.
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
    let page =
        DealQuery { search: &search, after, limit, unmailed: None }.run(database, now).await?;
    Ok(DealPage {
        deals: page.deals.into_iter().map(|found| found.deal).collect(),
        next: page.next,
    })
}

/// The deals that belong in lists.
pub(crate) fn listed(now: Timestamp) -> Select<row::Entity> {
    let current = Column::ExpiresAt.gt(Moment::from(now));
    row::Entity::find().filter(Condition::all().add(Expr::cust(SHOWN)).add(current))
}

/// Rows as visitors see them. A browser would fetch an image from the shop, so none is shown when
/// the deal's host or the image's is on the do-not-fetch list.
pub(crate) async fn present(
    database: &Database,
    rows: Vec<row::Model>,
) -> Result<Vec<Deal>, DbErr> {
    let host = |url: &str| Domain::from_name(Url::parse(url).ok()?.host_str()?).ok();
    let hosts = |row: &row::Model| [host(&row.url), row.image_url.as_deref().and_then(host)];
    let all: HashSet<Domain> = rows.iter().flat_map(hosts).flatten().collect();
    let listed = blocklist::covered_among(database.pool(), all).await?;
    let deal = |row: row::Model| {
        let may_load = |host: &Option<Domain>| host.as_ref().is_some_and(|h| !listed.contains(h));
        let shows_image = hosts(&row).iter().all(may_load);
        let currency = row.currency.as_deref().map(parsed).transpose()?;
        let amount = |thousandths| padded(from_thousandths(thousandths), currency);
        Ok(Deal {
            id: row.id,
            title: row.title,
            url: row.url,
            image_url: row.image_url.filter(|_| shows_image),
            shop: row.shop,
            price: amount(row.price),
            previous_price: row.previous_price.map(amount),
            currency,
            discount_percent: row.stated_discount.or(row.computed_discount).map(from_thousandths),
            stated_discount: row.stated_discount.map(from_thousandths),
            last_seen: Timestamp::from(row.last_seen_at).into(),
        })
    };
    rows.into_iter().map(deal).collect()
}

/// Lists already leave out deals that went unseen too long. This takes them out of the index too.
pub(crate) async fn expire_unseen(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    row::Entity::update_many()
        .col_expr(Column::Expired, Expr::value(true))
        .filter(Expr::cust(SHOWN))
        .filter(Column::ExpiresAt.lte(Moment::from(now)))
        .exec(database.pool())
        .await
        .map(drop)
}
