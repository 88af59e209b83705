//! From the catalogue's changes to deals. A product has one deal, for every time that it is reduced.

use std::collections::HashMap;

use contract::{
    deal::Review,
    domain::Domain,
    limits::LIMITS,
    money::{discount_percent, from_thousandths, to_thousandths},
    product_family::family,
    search::words::deal_words,
};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, Iterable, QueryOrder, QuerySelect, entity::prelude::*};
use tokio::time::Instant;
use url::Url;

use super::{
    merging,
    row::{self, Column},
    takedown,
};
use crate::{
    catalogue::{self, Changes, ProductState, StandingOffer},
    platform::{
        batches::give_way,
        bulk,
        database::{Database, Moment},
        host_path,
    },
};

/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 200;

/// Brings the deals in line with `changes`, writing only those that differ.
pub(crate) async fn publish(
    transaction: &DatabaseTransaction,
    changes: Changes,
    now: Moment,
) -> Result<(), DbErr> {
    let products = changes
        .products
        .iter()
        .filter(|product| !product.is_new || product.offer.as_ref().is_some_and(is_deal));
    let products: Vec<_> =
        products.filter_map(|product| Some((product, host(&product.url)?))).collect();
    if products.is_empty() && changes.merges.is_empty() {
        return Ok(());
    }
    // Before any deal is locked, as a takedown does it.
    let hosts: Vec<_> = products.iter().map(|(_, host)| host).collect();
    let takedowns = takedown::covering(transaction, &hosts).await?;
    for (absorbed, survivor) in changes.merges {
        merging::follow(transaction, absorbed, survivor, now).await?;
    }
    for products in products.chunks(BATCH) {
        let known =
            products.iter().filter(|(product, _)| !product.is_new).map(|(product, _)| product.id);
        let known = of_products(transaction, known.collect()).await?;
        let row = |(product, host): &(&ProductState, Domain)| {
            let old = known.get(&product.id);
            let taken_down = takedowns.iter().any(|domain| domain.covers(host));
            let new = row::Model { taken_down, ..revised(old, product, host, now)? };
            let (last_seen_at, updated_at) = (product.last_seen_at, now);
            (old != Some(&new)).then_some(row::Model { last_seen_at, updated_at, ..new })
        };
        write(transaction, products.iter().filter_map(row).collect(), &known).await?;
    }
    Ok(())
}

/// Publishes what has changed by `now` without a read. Returns when something next will.
pub async fn refresh(database: &Database, now: Timestamp) -> Result<Option<Timestamp>, DbErr> {
    loop {
        let next = catalogue::next_refresh(database.lookups()).await?.map(Timestamp::from);
        if next.is_none_or(|next| next > now) {
            return Ok(next);
        }
        let began = Instant::now();
        let transaction = database.write_alone("refresh").await?;
        publish(&transaction, catalogue::refresh(&transaction, now.into()).await?, now.into())
            .await?;
        transaction.commit().await?;
        give_way(database, began).await;
    }
}

/// Such a discount is more often a misread price than a bargain.
fn is_absurd(deal: &row::Model) -> bool {
    deal.stated_discount.max(deal.computed_discount).unwrap_or(0)
        > i64::from(LIMITS.plausible_discount) * 1_000
}

fn is_deal(offer: &StandingOffer) -> bool {
    !offer.sold_out && (offer.price.is_announced() || is_unannounced_fall(offer))
}

fn is_unannounced_fall(offer: &StandingOffer) -> bool {
    !offer.price.is_announced()
        && offer.assessment.is_large_fall(from_thousandths(offer.price.amount))
}

pub(super) fn host(url: &str) -> Option<Domain> {
    Domain::from_name(Url::parse(url).ok()?.host_str()?).ok()
}

async fn of_products(
    transaction: &DatabaseTransaction,
    ids: Vec<i64>,
) -> Result<HashMap<i64, row::Model>, DbErr> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let rows = row::Entity::find().filter(Column::ProductId.is_in(ids)).order_by_asc(Column::Id);
    let rows = rows.lock_exclusive().all(transaction).await?.into_iter();
    Ok(rows.filter_map(|row| Some((row.product_id?, row))).collect())
}

/// The deal that a product would get if it had none.
pub(super) fn first_deal(product: &ProductState, now: Moment) -> Option<row::Model> {
    revised(None, product, &host(&product.url)?, now)
}

/// The product's deal as it should be now. `None` if it has never had one.
fn revised(
    old: Option<&row::Model>,
    product: &ProductState,
    host: &Domain,
    now: Moment,
) -> Option<row::Model> {
    let on_sale = product.offer.as_ref().is_some_and(is_deal);
    let mut deal = old.cloned().or_else(|| on_sale.then(|| blank(product)))?;
    deal.words = deal_words(&product.title, &deal.shop, &product.details);
    (deal.url, deal.host_path) = (product.url.clone(), host_path::of(host.as_str()));
    (deal.title, deal.image_url) = (product.title.clone(), product.image_url.clone());
    (deal.category, deal.country) = (product.category, product.country.clone());
    let was_listed = deal.on_sale && !deal.expired;
    if let Some(offer) = &product.offer {
        let StandingOffer { price, assessment, .. } = offer;
        // A currency that has only now become known changes no price.
        let currency = deal.currency.take().or_else(|| price.currency.clone());
        let before = (deal.price, deal.previous_price, deal.stated_discount, currency);
        (deal.price, deal.previous_price) = (price.amount, price.previous);
        (deal.stated_discount, deal.currency) = (price.stated_discount, price.currency.clone());
        deal.verdict = assessment.verdict;
        deal.lowest_prior_price = assessment.lowest_prior_price.and_then(to_thousandths);
        let compared =
            if is_unannounced_fall(offer) { deal.lowest_prior_price } else { price.previous };
        let discount =
            |compared| discount_percent(from_thousandths(price.amount), from_thousandths(compared));
        deal.computed_discount = compared.and_then(discount).and_then(to_thousandths);
        (deal.source_id, deal.expires_at) =
            (Some(offer.source_id), offer.ends_at.unwrap_or(Moment::MAX));
        // A refusal is for good. Any other decision was about the prices of its time.
        if old.is_none()
            || before
                != (deal.price, deal.previous_price, deal.stated_discount, deal.currency.clone())
        {
            deal.expired = false;
            if deal.review != Review::Refused {
                deal.review = if is_absurd(&deal) { Review::Waiting } else { Review::Accepted };
            }
        }
    }
    (deal.on_sale, deal.expired) = (on_sale, deal.expired && on_sale);
    if on_sale && !deal.expired && !was_listed {
        (deal.published_at, deal.is_old_news) = (Some(now), false);
    } else if on_sale && old.is_some_and(|old| deal.price < old.price) {
        deal.fell_at = Some(now);
    }
    let (regular, condition) =
        (deal.previous_price.unwrap_or(deal.price), product.details.condition);
    deal.family = Some(family(&deal.shop, &deal.title, regular, condition, deal.category));
    Some(deal)
}

fn blank(product: &ProductState) -> row::Model {
    row::Model {
        shop: product.seller.clone(),
        last_seen_at: product.last_seen_at,
        product_id: Some(product.id),
        ..row::Model::blank(format!("{:012}", product.id), product.first_seen_at)
    }
}

/// `before` has the stored ones, by product.
async fn write(
    transaction: &DatabaseTransaction,
    rows: Vec<row::Model>,
    before: &HashMap<i64, row::Model>,
) -> Result<(), DbErr> {
    let (new, known): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.id == 0);
    let differs = |column: &Column| {
        let old = |row: &row::Model| Some(before.get(&row.product_id?)?.get(*column));
        matches!(column, Column::UpdatedAt)
            || known.iter().any(|row| old(row) != Some(row.get(*column)))
    };
    let columns: Vec<_> = Column::iter().filter(differs).collect();
    bulk::overwrite(transaction, known, columns).await?;
    bulk::add(transaction, new).await
}
