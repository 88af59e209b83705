//! Writing what a read saw: a few statements for a whole page, and fewer if nothing changed.

use std::collections::{HashMap, HashSet};

use contract::deal::Review;
use jiff::Timestamp;
use sea_orm::{
    ActiveValue::{NotSet, Set},
    DatabaseTransaction, IntoActiveModel, QuerySelect, QueryTrait,
    entity::prelude::*,
    sea_query::{ExprTrait, OnConflict, Query},
};

use super::{
    ObservedOffer, history,
    row::{self, Column},
    search_words, takedown,
};
use crate::platform::{database::Moment, host_path};

/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 200;

/// Who saw deals, and when.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub source_id: i64,
    pub at: Timestamp,
    pub expires_at: Timestamp,
}

/// Adds new products and updates known ones in place. Returns their ids.
pub async fn store(
    transaction: &DatabaseTransaction,
    observed_offers: &[ObservedOffer],
    seen: Seen,
) -> Result<Vec<i64>, DbErr> {
    let mut ids = Vec::with_capacity(observed_offers.len());
    for batch in observed_offers.chunks(BATCH) {
        let keys = Column::Key.is_in(batch.iter().map(|observed| &observed.key));
        let known = row::Entity::find().filter(keys).all(transaction).await?;
        let known: HashMap<&str, &row::Model> = known.iter().map(|row| (&*row.key, row)).collect();
        let (mut unchanged, mut changed, mut any_to_adopt) = (Vec::new(), Vec::new(), false);
        for observed in batch {
            match known.get(&*observed.key).copied() {
                Some(old) if is_as_stored(observed, old) => {
                    any_to_adopt |= old.expired || old.source_id != Some(seen.source_id);
                    unchanged.push(old.id);
                }
                old => changed.push((observed, old)),
            }
        }
        if any_to_adopt {
            adopt(transaction, &unchanged, seen.source_id).await?;
        }
        prolong(transaction, &unchanged, seen).await?;
        ids.append(&mut unchanged);
        if !changed.is_empty() {
            ids.extend(write(transaction, &changed, seen).await?);
        }
    }
    Ok(ids)
}

fn is_as_stored(new: &ObservedOffer, old: &row::Model) -> bool {
    (&new.title, &new.image_url, new.on_sale) == (&old.title, &old.image_url, old.on_sale)
        && new.url == old.url
        && has_same_prices(new, old)
}

fn has_same_prices(new: &ObservedOffer, old: &row::Model) -> bool {
    (new.price, new.previous_price, new.stated_discount, &new.currency)
        == (old.price, old.previous_price, old.stated_discount, &old.currency)
}

async fn write(
    transaction: &DatabaseTransaction,
    changed: &[(&ObservedOffer, Option<&row::Model>)],
    seen: Seen,
) -> Result<Vec<i64>, DbErr> {
    let hosts: Vec<_> = changed.iter().map(|(new, _)| &new.host).collect();
    let takedowns = takedown::covering(transaction, &hosts).await?;
    let mut rows = Vec::with_capacity(changed.len());
    for (new, old) in changed {
        let taken_down = takedowns.iter().any(|domain| domain.covers(&new.host));
        rows.push(columns(new, *old, taken_down, seen));
    }
    let mut update = OnConflict::column(Column::Key);
    update.update_columns([
        Column::Url,
        Column::HostPath,
        Column::Title,
        Column::Words,
        Column::ImageUrl,
        Column::Price,
        Column::PreviousPrice,
        Column::Currency,
        Column::StatedDiscount,
        Column::ComputedDiscount,
        Column::OnSale,
        Column::Expired,
        Column::TakenDown,
        Column::Review,
        Column::PublishedAt,
        Column::LastSeenAt,
        Column::ExpiresAt,
        Column::SourceId,
    ]);
    let mut insert = row::Entity::insert_many(rows).on_conflict(update).into_query();
    insert.returning(Query::returning().columns([Column::Key, Column::Id]));
    let mut ids = HashMap::<String, i64>::new();
    for written in transaction.query_all(&insert).await? {
        ids.insert(written.try_get_by(0)?, written.try_get_by(1)?);
    }

    let mut points = Vec::new();
    for (new, old) in changed {
        if old.is_none_or(|old| (old.price, &old.currency) != (new.price, &new.currency)) {
            points.push(history::ActiveModel {
                id: NotSet,
                deal_id: Set(*ids.get(&new.key).ok_or(DbErr::RecordNotInserted)?),
                since: Set(seen.at.into()),
                price: Set(new.price),
                currency: Set(new.currency.clone()),
            });
        }
    }
    if !points.is_empty() {
        history::Entity::insert_many(points).exec_without_returning(transaction).await?;
    }
    Ok(ids.into_values().collect())
}

fn columns(
    new: &ObservedOffer,
    old: Option<&row::Model>,
    taken_down: bool,
    seen: Seen,
) -> row::ActiveModel {
    let now = Moment::from(seen.at);
    // A refusal is for good. Any other decision was about the prices of its time.
    let stands = |old: &&row::Model| {
        old.review == Review::Refused || (has_same_prices(new, old) && old.on_sale)
    };
    let by_discount = if new.is_absurd() { Review::Waiting } else { Review::Accepted };
    let review = old.filter(stands).map_or(by_discount, |old| old.review);
    let goes_on_sale = new.on_sale && old.is_none_or(|old| !old.on_sale || old.expired);
    let row = row::Model {
        id: 0,
        key: new.key.clone(),
        url: new.url.clone(),
        host_path: host_path::of(new.host.as_str()),
        shop: new.shop.to_string(),
        title: new.title.clone(),
        words: search_words(&new.title, new.shop.as_str()),
        image_url: new.image_url.clone(),
        price: new.price,
        previous_price: new.previous_price,
        currency: new.currency.clone(),
        stated_discount: new.stated_discount,
        computed_discount: new.computed_discount,
        on_sale: new.on_sale,
        expired: false,
        taken_down,
        review,
        review_note: None,
        first_seen_at: now,
        published_at: if goes_on_sale { Some(now) } else { old.and_then(|old| old.published_at) },
        last_seen_at: now,
        expires_at: seen.expires_at.into(),
        source_id: Some(seen.source_id),
        submitted_by: None,
        link_check_id: None,
    };
    row::ActiveModel { id: NotSet, ..row.into_active_model() }
}

/// For products that are as we stored them, as on a page that answered 304.
pub async fn see_again(
    transaction: &DatabaseTransaction,
    ids: &[i64],
    seen: Seen,
) -> Result<(), DbErr> {
    for batch in ids.chunks(BATCH) {
        adopt(transaction, batch, seen.source_id).await?;
        prolong(transaction, batch, seen).await?;
    }
    Ok(())
}

/// Makes them current deals of this source. It is apart from [`prolong`] because setting these
/// columns rewrites a row's entry in most indexes, also when the value stays.
async fn adopt(transaction: &DatabaseTransaction, ids: &[i64], source: i64) -> Result<(), DbErr> {
    let is_elsewhere = Column::SourceId.is_null().or(Column::SourceId.ne(source));
    row::Entity::update_many()
        .col_expr(Column::Expired, Expr::value(false))
        .col_expr(Column::SourceId, Expr::value(source))
        .filter(Column::Id.is_in(ids.iter().copied()))
        .filter(Column::Expired.eq(true).or(is_elsewhere))
        .exec(transaction)
        .await
        .map(drop)
}

async fn prolong(transaction: &DatabaseTransaction, ids: &[i64], seen: Seen) -> Result<(), DbErr> {
    if !ids.is_empty() {
        row::Entity::update_many()
            .col_expr(Column::LastSeenAt, Expr::value(Moment::from(seen.at)))
            .col_expr(Column::ExpiresAt, Expr::value(Moment::from(seen.expires_at)))
            .filter(Column::Id.is_in(ids.iter().copied()))
            .exec(transaction)
            .await?;
    }
    Ok(())
}

/// The source's products that have not expired, each with whether it is on sale.
pub async fn current_of(
    transaction: &DatabaseTransaction,
    source_id: i64,
) -> Result<Vec<(i64, bool)>, DbErr> {
    row::Entity::find()
        .select_only()
        .columns([Column::Id, Column::OnSale])
        .filter(Column::SourceId.eq(source_id))
        .filter(Column::Expired.eq(false))
        .into_tuple()
        .all(transaction)
        .await
}

/// Expires products that a complete read of their source no longer has, unless another source of
/// the shop still lists them: `elsewhere` names that source for each such deal.
pub async fn expire_missing(
    transaction: &DatabaseTransaction,
    source_id: i64,
    missing: HashSet<i64>,
    elsewhere: &HashMap<i64, i64>,
) -> Result<(), DbErr> {
    let mut by_heir = HashMap::<Option<i64>, Vec<i64>>::new();
    for id in missing {
        by_heir.entry(elsewhere.get(&id).copied()).or_default().push(id);
    }
    for (heir, ids) in by_heir {
        for batch in ids.chunks(BATCH) {
            row::Entity::update_many()
                .col_expr(Column::Expired, Expr::value(heir.is_none()))
                .col_expr(Column::SourceId, Expr::value(heir.unwrap_or(source_id)))
                .filter(Column::Id.is_in(batch.iter().copied()))
                .exec(transaction)
                .await?;
        }
    }
    Ok(())
}
