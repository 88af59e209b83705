//! From the catalogue's changes to deals. Each reduction has a deal of its own, with its own page,
//! votes and reports.

use std::collections::HashMap;

use contract::deal::Review;
use model::domain::Domain;
use sea_orm::{DatabaseTransaction, ExprTrait, QueryOrder, QuerySelect, entity::prelude::*};
use url::Url;

use super::{
    listing,
    merging::{self, Merger},
    replacing,
    row::{self, Column},
    search, takedown,
};
use crate::{
    catalogue::{Changes, ProductState},
    platform::{bulk, database::Moment, json_rows},
};

/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 200;

/// Brings the deals and the products' words in line with `changes`, writing only those that differ.
/// Members' deals for the same products follow.
pub(crate) async fn publish(
    transaction: &DatabaseTransaction,
    changes: Changes,
    now: Moment,
) -> Result<(), DbErr> {
    search::products::index(transaction, &changes).await?;
    let products = Vec::from_iter(changes.products.iter().map(|product| product.id));
    let addresses = replacing::addresses_of_products(transaction, &products).await?;
    publish_reductions(transaction, changes, now).await?;
    replacing::follow(transaction, addresses, now.into()).await.map(drop)
}

async fn publish_reductions(
    transaction: &DatabaseTransaction,
    changes: Changes,
    now: Moment,
) -> Result<(), DbErr> {
    let products = changes.products.iter().filter(|product| product.reduction.is_some());
    let products: Vec<_> =
        products.filter_map(|product| Some((product, shop_host(product)?))).collect();
    if products.is_empty() && changes.merges.is_empty() {
        return Ok(());
    }
    // Before any deal is locked, as a takedown does it.
    let hosts: Vec<_> = products.iter().map(|(_, host)| host).collect();
    let takedowns = takedown::covering(transaction, &hosts).await?;
    for merge in changes.merges {
        merging::follow(transaction, merge, Merger::Crawl, now).await?;
    }
    for products in products.chunks(BATCH) {
        let mut known =
            of_products(transaction, products.iter().map(|(product, _)| *product)).await?;
        let mut rows = Vec::new();
        for (product, host) in products {
            let taken_down = takedowns.iter().any(|domain| domain.covers(host));
            let own = known.remove(&product.id).unwrap_or_default();
            for (old, new) in revised(own, product, host, now) {
                let new = row::Model { taken_down, ..new };
                if old.as_ref() != Some(&new) {
                    let last_seen_at =
                        if new.on_sale { product.last_seen_at } else { new.last_seen_at };
                    rows.push((old, row::Model { last_seen_at, updated_at: now, ..new }));
                }
            }
        }
        write(transaction, rows).await?;
    }
    Ok(())
}

/// The host that a takedown must cover. A network's link has another than the shop behind it.
fn shop_host(product: &ProductState) -> Option<Domain> {
    let seller = Domain::from_name(&product.seller).ok()?;
    Some(host(&product.url).filter(|host| seller.covers(host)).unwrap_or(seller))
}

pub(super) fn host(url: &str) -> Option<Domain> {
    Domain::from_name(Url::parse(url).ok()?.host_str()?).ok()
}

/// By product, the deals that its state can change.
async fn of_products(
    transaction: &DatabaseTransaction,
    products: impl Iterator<Item = &ProductState>,
) -> Result<HashMap<i64, Vec<row::Model>>, DbErr> {
    let known = products.filter(|product| !product.is_new);
    let (ids, reductions): (Vec<_>, Vec<_>) =
        known.filter_map(|product| Some((product.id, product.reduction?.id))).unzip();
    let mut deals = HashMap::<i64, Vec<_>>::new();
    if ids.is_empty() {
        return Ok(deals);
    }
    let may_change =
        Expr::cust("on_sale OR review = 'refused'").or(Column::ReductionId.is_in(reductions));
    let rows = row::Entity::find().filter(Column::ProductId.is_in(ids)).filter(may_change);
    let mut rows =
        json_rows::models(transaction, rows.order_by_asc(Column::Id).lock_exclusive()).await?;
    rows.sort_unstable_by_key(|row| row.id);
    for row in rows {
        deals.entry(row.product_id.unwrap_or_default()).or_default().push(row);
    }
    Ok(deals)
}

/// Each of the product's `deals` as it is and as it should be, and any that it must get.
fn revised(
    mut deals: Vec<row::Model>,
    product: &ProductState,
    host: &Domain,
    now: Moment,
) -> Vec<(Option<row::Model>, row::Model)> {
    let Some(reduction) = product.reduction else { return Vec::new() };
    let is_on = reduction.left_at.is_none();
    // A refusal holds for the product's later reductions, which therefore need no deal of their own.
    let own = deals.iter().position(|deal| deal.reduction_id == Some(reduction.id));
    let refused = || deals.iter().rposition(|deal| is_on && deal.review == Review::Refused);
    let own = own.or_else(refused).map(|at| deals.remove(at));
    let latest = own.clone().or_else(|| is_on.then(|| row::Model::first_of(product)));
    let latest = latest.map(|deal| (own, deal.following((product, host), reduction, now)));
    let earlier = deals.into_iter().map(|deal| (Some(deal.clone()), deal.ended(now)));
    earlier.chain(latest).collect()
}

/// Each row is given after the stored one, if there is any.
async fn write(
    transaction: &DatabaseTransaction,
    rows: Vec<(Option<row::Model>, row::Model)>,
) -> Result<(), DbErr> {
    let known = rows.iter().filter_map(|(old, new)| Some((old.as_ref()?, new)));
    let columns = bulk::differing(known, &[Column::UpdatedAt]);
    let before = rows.iter().filter_map(|(old, _)| listing::Model::of(old.as_ref()?)).collect();
    let (mut new, known): (Vec<_>, Vec<_>) =
        rows.into_iter().map(|it| it.1).partition(|row| row.id == 0);
    let ids = bulk::add_for_ids(transaction, new.clone()).await?;
    new.iter_mut().zip(ids).for_each(|(row, id)| row.id = id);
    let after = known.iter().chain(&new).filter_map(listing::Model::of).collect();
    bulk::overwrite(transaction, known, columns).await?;
    listing::replace(transaction, before, after).await
}
