//! What we hold on a domain, for whoever has proved it.

use contract::deal::Deal;
use jiff::Timestamp;
use model::domain::Domain;
use sea_orm::{QueryOrder, QuerySelect, QueryTrait, entity::prelude::*};
use service::owners::{ListStarts, OwnDeal, OwnRead, OwnSource, ShopOverview};

use super::request;
use crate::{
    catalogue,
    crawl::{
        queue::survey,
        reads,
        sources::{Source, coverage, row as source},
    },
    deals::{self, row::Column},
    platform::{
        database::{Database, parsed},
        host_path,
    },
};

/// Of each list, on one page.
const ROWS: u32 = 25;
const SOURCES: usize = 100;
/// The latest may still be under way.
const READS: u32 = 2;

pub(super) async fn of(
    database: &Database,
    request: &request::Model,
    start: ListStarts,
    now: Timestamp,
) -> Result<ShopOverview, DbErr> {
    let (pool, above) = (database.pool(), &request.domain_above);
    let domain: Domain = parsed(&request.domain)?;
    let is_whole_shop = domain.as_str() == above;
    let is_within = |url: &str| url.parse().is_ok_and(|host| domain.covers(&host));

    let of_shop =
        sea_orm::ExprTrait::or(source::Column::Domain.eq(above), source::Column::Seller.eq(above));
    let rows = source::Entity::find().filter(of_shop).order_by_desc(source::Column::Id);
    let rows = rows.all(pool).await?.into_iter().map(Source::try_from);
    let mut all: Vec<Source> = rows.collect::<Result<_, _>>()?;
    all.retain(|source| is_whole_shop || is_within(source.url.as_str()));
    all.truncate(SOURCES);
    let coverage = match all.iter().find(|source| is_whole_shop && *source.shop() == domain) {
        Some(source) => Some(coverage::of_shop(pool, source, now).await?),
        None => None,
    };
    let ids = all.iter().map(|source| source.id).collect();
    let mut unread = catalogue::unread_addresses(pool, ids, ROWS).await?;
    unread.retain(|(url, _)| is_within(url));
    let mut sources = Vec::new();
    for source in all {
        let is_own = is_within(source.url.as_str());
        sources.push(own_source(database, source, is_own).await?);
    }

    let mut products = catalogue::products_sold_by(pool, above, start.products, ROWS + 1).await?;
    let next_products = next_page(&mut products, |product| product.id);
    products.retain(|product| is_whole_shop || is_within(&product.url));
    let (deals, next_deals) = own_deals(database, &domain, start.deals, now).await?;
    Ok(ShopOverview {
        state: request.domain_state(pool, now).await?,
        sources,
        coverage,
        unread,
        deals,
        products,
        next: ListStarts { deals: next_deals, products: next_products },
    })
}

/// Cuts `rows` to a page, and returns where the next one starts.
fn next_page<T>(rows: &mut Vec<T>, id: impl Fn(&T) -> i64) -> Option<i64> {
    let has_more = rows.len() > ROWS as usize;
    rows.truncate(ROWS as usize);
    rows.last().filter(|_| has_more).map(id)
}

async fn own_source(database: &Database, source: Source, is_own: bool) -> Result<OwnSource, DbErr> {
    let latest = reads::of_source(database, source.id, READS).await?;
    let last_read = latest.into_iter().find_map(|read| {
        Some(OwnRead {
            at: read.started_at.into(),
            outcome: read.outcome?,
            status: read.status,
            products: read.offers,
            deals: read.deals,
            doubts: read.doubts,
        })
    });
    let sections = if is_own && source.method.is_some() { ROWS } else { 0 };
    Ok(OwnSource {
        url: if is_own { source.url.into() } else { source.domain.into() },
        kind: source.kind,
        state: source.state,
        sections: survey::sections(database.pool(), source.id, sections).await?,
        excluded_sections: source.excluded_sections.into_iter().map(Into::into).collect(),
        last_read,
    })
}

/// What a member sent in is the shop's business only once it is public.
async fn own_deals(
    database: &Database,
    domain: &Domain,
    before: Option<i64>,
    now: Timestamp,
) -> Result<(Vec<OwnDeal>, Option<i64>), DbErr> {
    let rows = deals::row::Entity::find()
        .filter(host_path::within(Column::HostPath, domain.as_str()))
        .filter(Column::MergedInto.is_null())
        .filter(Expr::cust(
            "product_id IS NOT NULL OR published_at IS NOT NULL AND review = 'accepted'",
        ))
        .apply_if(before, |rows, id| rows.filter(Column::Id.lt(id)))
        .order_by_desc(Column::Id)
        .limit(u64::from(ROWS + 1));
    let mut rows = rows.all(database.pool()).await?;
    let next = next_page(&mut rows, |row| row.id);
    let ids = Vec::from_iter(rows.iter().map(|row| row.id));
    let among = async |deals: Select<deals::row::Entity>| {
        let deals = deals.filter(Column::Id.is_in(ids.clone())).select_only().column(Column::Id);
        deals.into_tuple::<i64>().all(database.pool()).await
    };
    let (with_page, listed) =
        (among(deals::with_a_page(&ids)).await?, among(deals::listed(now)).await?);
    let own = |deal: Deal| OwnDeal {
        has_page: with_page.contains(&deal.id),
        is_in_lists: listed.contains(&deal.id),
        deal,
    };
    Ok((deals::present(database, rows).await?.into_iter().map(own).collect(), next))
}
