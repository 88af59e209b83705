//! What staff can put right. Each function gives `None` if there is nothing to change. These are
//! about one or two products, so they work under the shop's lock.

use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};

use super::{
    OFFERS_AT_ONCE,
    batch::Batch,
    changes::Changes,
    keys::{self, KeyKind, ProductKey, offer_key},
    offer::OfferPrice,
    price, product, shop,
};
use crate::platform::database::{Moment, sql};

pub(super) async fn lock(
    transaction: &DatabaseTransaction,
    ids: &[i64],
    now: Moment,
) -> Result<Batch, DbErr> {
    let products = product::Entity::find().filter(product::Column::Id.is_in(ids.iter().copied()));
    let shops = products.select_only().column(product::Column::ShopId).into_tuple::<i64>();
    shop::lock_all(transaction, shops.all(transaction).await?).await?;
    Batch::load(transaction, ids.to_vec(), now).await
}

pub(super) async fn with_history(
    transaction: &DatabaseTransaction,
    product: i64,
    now: Moment,
) -> Result<Batch, DbErr> {
    let mut batch = lock(transaction, &[product], now).await?;
    batch.load_history(transaction, product, Moment::MIN).await.map(|()| batch)
}

pub(super) async fn saved(
    transaction: &DatabaseTransaction,
    batch: Batch,
) -> Result<Option<Changes>, DbErr> {
    batch.settle(transaction).await?.save(transaction).await.map(Some)
}

/// Says what the page really states of a variant, and of all others that were read alike. The price
/// has not changed, so their histories are corrected too.
pub(crate) async fn correct(
    transaction: &DatabaseTransaction,
    (product, variant): (i64, Option<i64>),
    title: &str,
    right: &OfferPrice,
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let mut batch = with_history(transaction, product, now).await?;
    let Some(record) = batch.change(product) else { return Ok(None) };
    let before = record.variants.clone();
    let offers = record.current_offers(now).into_iter();
    let offers = offers.filter_map(|(id, it)| {
        Some((id, it.offer.title.clone(), it.offer.price_at(now)?, it.price))
    });
    let offers: Vec<_> = offers.collect();
    let own = offers.iter().find(|(id, ..)| Some(*id) == variant).or(offers.first());
    let read_title = own.map_or(&record.row.title, |(_, title, ..)| title).clone();
    for variant in record.variants.values_mut() {
        variant.correct(|corrections| corrections.set_title(&read_title, title));
    }
    for (id, _, read, shown) in offers.iter().filter(|it| own.is_some_and(|own| own.2 == it.2)) {
        let mut corrected = shown.clone();
        record.variants.entry(*id).and_modify(|variant| {
            variant.correct(|corrections| {
                corrections.set_price(read, right);
                corrected = corrections.price(read.clone());
            });
            variant.currency.clone_from(&corrected.currency);
        });
        record.is_corrected |= corrected != *shown;
        for span in
            record.latest_runs().filter(|it| (it.variant_id, it.price) == (*id, shown.amount))
        {
            (span.price, span.struck) = (right.amount, false);
            if corrected.is_announced() != shown.is_announced() {
                span.announced = corrected.is_announced();
            }
        }
    }
    if record.variants == before {
        return Ok(None);
    }
    saved(transaction, batch).await
}

/// Strikes a span from a product's history, or lets it count again.
pub(crate) async fn set_struck(
    transaction: &DatabaseTransaction,
    (product, span_id): (i64, i64),
    struck: bool,
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let mut batch = with_history(transaction, product, now).await?;
    let Some(record) = batch.change(product) else { return Ok(None) };
    let Some(span) = record.prices.iter().find(|span| span.id == span_id).cloned() else {
        return Ok(None);
    };
    // One read may have given the same amount for several variants.
    for other in
        record.prices.iter_mut().filter(|it| (it.since, it.price) == (span.since, span.price))
    {
        record.is_corrected |= other.doubted_by.take().is_some() || other.struck != struck;
        other.struck = struck;
        record.variants.entry(other.variant_id).and_modify(|variant| {
            variant.correct(|corrections| corrections.set_struck(span.price, struck));
        });
    }
    if record.is_corrected { saved(transaction, batch).await } else { Ok(None) }
}

/// Says whether a moderator has confirmed the present price of a variant.
pub(crate) async fn set_approved(
    transaction: &DatabaseTransaction,
    (product, variant): (i64, i64),
    (amount, approved): (i64, bool),
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let mut batch = lock(transaction, &[product], now).await?;
    let Some(record) = batch.change(product) else { return Ok(None) };
    let is_it = |span: &price::Model| span.is_open() && span.has_amount(amount, false);
    if !record
        .prices
        .iter()
        .any(|it| is_it(it) && it.variant_id == variant && it.approved != approved)
    {
        return Ok(None);
    }
    record.prices.iter_mut().filter(|span| is_it(span)).for_each(|span| span.approved = approved);
    saved(transaction, batch).await
}

/// Strikes or keeps some of the prices that a change to the source has put in doubt.
pub(crate) async fn resolve_doubts(
    transaction: &DatabaseTransaction,
    source_id: i64,
    struck: bool,
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let query = format!(
        "SELECT product_id, prices.id FROM prices JOIN variants ON variants.id = variant_id
         WHERE doubted_by = $1 LIMIT {OFFERS_AT_ONCE}"
    );
    let rows = transaction.query_all_raw(sql(transaction, &query, [source_id.into()])).await?;
    let doubted = rows.iter().map(|row| row.try_get_many_by_index::<(i64, i64)>());
    let (products, spans): (Vec<_>, Vec<_>) = doubted.collect::<Result<_, _>>()?;
    if spans.is_empty() {
        return Ok(None);
    }
    lock(transaction, &products, now).await?;
    price::Entity::update_many()
        .col_expr(price::Column::DoubtedBy, Expr::value(None::<i64>))
        .col_expr(price::Column::Struck, Expr::value(struck))
        .filter(price::Column::Id.is_in(spans))
        .exec(transaction)
        .await?;
    let mut batch = Batch::load(transaction, products.clone(), now).await?;
    for id in products {
        batch.change(id).into_iter().for_each(|record| record.is_corrected = true);
    }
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
    let mut batch = with_history(transaction, product, now).await?;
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
    record.is_corrected = true;
    let id = batch.add(new);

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
