//! What staff can put right. Each function gives `None` if there is nothing to change.

use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};

use super::{
    batch::Batch,
    changes::Changes,
    keys::{self, KeyKind, ProductKey, offer_key},
    offer::OfferPrice,
    price, product,
    record::ProductRecord,
    shop,
};
use crate::platform::database::Moment;

async fn lock(transaction: &DatabaseTransaction, ids: &[i64], now: Moment) -> Result<Batch, DbErr> {
    let mut shops = std::collections::BTreeSet::new();
    for ids in ids.chunks(super::BATCH) {
        let products =
            product::Entity::find().filter(product::Column::Id.is_in(ids.iter().copied()));
        shops.extend(
            products
                .select_only()
                .column(product::Column::ShopId)
                .into_tuple::<i64>()
                .all(transaction)
                .await?,
        );
    }
    shop::lock_all(transaction, shops).await?;
    Batch::load(transaction, ids.to_vec(), now).await
}

async fn saved(transaction: &DatabaseTransaction, batch: Batch) -> Result<Option<Changes>, DbErr> {
    Ok(Some(batch.save(transaction).await?.0))
}

/// Says what the page really states. The price has not changed, so its history is corrected too.
pub(crate) async fn correct(
    transaction: &DatabaseTransaction,
    product: i64,
    title: &str,
    right: &OfferPrice,
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let mut batch = lock(transaction, &[product], now).await?;
    let Some(record) = batch.change(product) else { return Ok(None) };
    let before = record.corrections.clone();
    record.corrections.set_title(&record.row.title, title);
    let standing =
        record.standing(now).and_then(|quote| Some((quote.offer.price_at(now)?, quote.price)));
    if let Some((read, shown)) = standing {
        record.corrections.set_price(&read, right);
        let is_announced = record.corrections.price(read).is_announced();
        for span in record.latest_runs().filter(|span| span.is_at(shown.amount, &shown.currency)) {
            (span.price, span.struck) = (right.amount, false);
            span.currency.clone_from(&right.currency);
            if is_announced != shown.is_announced() {
                span.announced = is_announced;
            }
        }
        if shown.currency.is_none() {
            right.currency.iter().for_each(|right| record.rename_currency(&None, right));
        }
    }
    if record.corrections == before {
        return Ok(None);
    }
    saved(transaction, batch).await
}

/// Strikes a span from a product's history, or lets it count again.
pub(crate) async fn set_struck(
    transaction: &DatabaseTransaction,
    span_id: i64,
    struck: bool,
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let Some(span) = price::Entity::find_by_id(span_id).one(transaction).await? else {
        return Ok(None);
    };
    let mut batch = lock(transaction, &[span.product_id], now).await?;
    let Some(record) = batch.change(span.product_id) else { return Ok(None) };
    // Each variant has a copy of the spans from before their prices parted.
    let is_it = |other: &&mut price::Model| {
        other.since == span.since && other.is_at(span.price, &span.currency)
    };
    let mut has_changed = false;
    for span in record.prices.iter_mut().filter(is_it) {
        has_changed |= span.doubted_by.take().is_some() || span.struck != struck;
        span.struck = struck;
    }
    if has_changed { saved(transaction, batch).await } else { Ok(None) }
}

/// Strikes or keeps all the prices that a change to the source has put in doubt.
pub(crate) async fn resolve_doubts(
    transaction: &DatabaseTransaction,
    source_id: i64,
    struck: bool,
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let doubted = price::Entity::find().filter(price::Column::DoubtedBy.eq(source_id));
    let ids: Vec<i64> = doubted
        .select_only()
        .column(price::Column::ProductId)
        .distinct()
        .into_tuple()
        .all(transaction)
        .await?;
    let (mut batch, mut has_changed) = (lock(transaction, &ids, now).await?, false);
    for id in ids {
        let spans = batch.change(id).into_iter().flat_map(|record| &mut record.prices);
        for span in spans.filter(|span| span.doubted_by == Some(source_id)) {
            (span.doubted_by, span.struck, has_changed) = (None, struck, true);
        }
    }
    if has_changed { saved(transaction, batch).await } else { Ok(None) }
}

/// Makes one of two products that one shop's pages tell of. Their addresses stay its own for good.
pub(crate) async fn merge(
    transaction: &DatabaseTransaction,
    ids: [i64; 2],
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let mut batch = lock(transaction, &ids, now).await?;
    let [one, other] =
        ids.map(|id| batch.get(id).map(|record| (record.row.shop_id, &record.row.seller)));
    if ids[0] == ids[1] || one.is_none() || one != other {
        return Ok(None);
    }
    keys::Entity::update_many()
        .col_expr(keys::Column::ByStaff, Expr::value(true))
        .filter(keys::Column::ProductId.is_in(ids))
        .filter(keys::Column::Url.is_not_null())
        .exec(transaction)
        .await?;
    batch.merge(ids[0], ids[1]);
    saved(transaction, batch).await
}

/// Makes what is offered at one of a product's addresses a product of its own, for good, with the
/// prices that were read there. The new one is the last of the changes.
pub(crate) async fn split(
    transaction: &DatabaseTransaction,
    product: i64,
    address_key: &str,
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let mut batch = lock(transaction, &[product], now).await?;
    let addresses = keys::Entity::find().filter(keys::Column::ProductId.eq(product));
    let addresses = addresses.filter(keys::Column::Url.is_not_null()).all(transaction).await?;
    let is_there =
        |key: &keys::Model| key.url.as_deref().is_some_and(|url| offer_key(url) == address_key);
    let (leaving, staying): (Vec<_>, Vec<_>) = addresses.into_iter().partition(is_there);
    let [url, other_url] =
        [&leaving, &staying].map(|keys| keys.first().and_then(|key| key.url.clone()));
    let Some(((url, other_url), record)) = url.zip(other_url).zip(batch.change(product)) else {
        return Ok(None);
    };
    let new = record.split_off(url, &other_url);
    let id = batch.add(|id| ProductRecord { row: product::Model { id, ..new.row }, ..new });

    let has_own_key = leaving.iter().any(|key| key.key == address_key);
    for key in leaving {
        keys::Entity::delete_by_id((key.key.clone(), product)).exec(transaction).await?;
        // The key that all variants share stays with the others.
        let stays = has_own_key && key.key != address_key;
        let (holder, url) = if stays { (product, Some(other_url.clone())) } else { (id, key.url) };
        batch.add_key(
            holder,
            ProductKey { kind: KeyKind::Address, text: key.key, url },
            key.by_staff || !stays,
        );
    }
    saved(transaction, batch).await
}
