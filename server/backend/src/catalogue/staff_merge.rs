//! Staff say that two products are one, or take that back.

use std::collections::BTreeSet;

use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    amend::{lock, saved},
    changes::Changes,
    keys, product,
    record::ProductRecord,
    reduction, shop,
};
use crate::platform::{bulk, database::Moment};

/// How two products stood before they were merged. The audit log stores it as JSON.
#[derive(Serialize, Deserialize)]
pub struct MergedProducts {
    /// The one that stayed, and the one that was absorbed.
    products: [FormerProduct; 2],
}

#[derive(Serialize, Deserialize)]
struct FormerProduct {
    id: i64,
    /// Each with the one that it followed.
    variants: Vec<(i64, Option<i64>)>,
    /// Each with its address, and whether staff had fixed it.
    keys: Vec<(String, Option<String>, bool)>,
    reductions: Vec<i64>,
    /// Its latest reduction, if that was on.
    on: Option<i64>,
    /// The products that had been merged into it.
    parts: Vec<i64>,
    /// Brand, GTIN, MPN, SKU and group id.
    codes: [Option<String>; 5],
}

impl MergedProducts {
    pub fn ids(&self) -> [i64; 2] {
        self.products.each_ref().map(|product| product.id)
    }
}

fn codes(row: &mut product::Model) -> [&mut Option<String>; 5] {
    [&mut row.brand, &mut row.gtin, &mut row.mpn, &mut row.sku, &mut row.group_id]
}

impl FormerProduct {
    async fn of(transaction: &DatabaseTransaction, record: &ProductRecord) -> Result<Self, DbErr> {
        let id = record.row.id;
        let keys =
            keys::Entity::find().filter(keys::Column::ProductId.eq(id)).all(transaction).await?;
        let reductions = reduction::Entity::find().filter(reduction::Column::ProductId.eq(id));
        let reductions = reductions.select_only().column(reduction::Column::Id).into_tuple();
        let parts = product::Entity::find().filter(product::Column::MergedInto.eq(id));
        let parts = parts.select_only().column(product::Column::Id).into_tuple();
        Ok(Self {
            id,
            variants: record.variants.values().map(|it| (it.id, it.follows)).collect(),
            keys: keys.into_iter().map(|key| (key.key, key.url, key.by_staff)).collect(),
            reductions: reductions.all(transaction).await?,
            on: record.latest_reduction().filter(|it| it.left_at.is_none()).map(|it| it.id),
            parts: parts.all(transaction).await?,
            codes: codes(&mut record.row.clone()).map(Option::take),
        })
    }

    /// Takes back the rows that no batch holds. `holder` has had them since the merge.
    async fn reclaim(&self, transaction: &DatabaseTransaction, holder: i64) -> Result<(), DbErr> {
        let product_id = self.id;
        for keys in self.keys.chunks(super::BATCH) {
            let names = keys::Column::Key.is_in(keys.iter().map(|(key, ..)| key));
            let held = keys::Entity::delete_many().filter(keys::Column::ProductId.eq(holder));
            held.filter(names).exec(transaction).await?;
        }
        let keys = self.keys.iter().cloned();
        let keys = keys.map(|(key, url, by_staff)| keys::Model { key, product_id, url, by_staff });
        bulk::add_missing(transaction, keys.collect()).await?;
        product::Entity::update_many()
            .col_expr(product::Column::MergedInto, Expr::value(product_id))
            .filter(product::Column::Id.is_in(self.parts.iter().copied()))
            .exec(transaction)
            .await?;
        reduction::Entity::update_many()
            .col_expr(reduction::Column::ProductId, Expr::value(product_id))
            .filter(reduction::Column::Id.is_in(self.reductions.iter().copied()))
            .exec(transaction)
            .await
            .map(drop)
    }

    /// Makes the last of its reductions its latest again. One that only the merge had ended is on.
    async fn resume_reduction(&self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        let own = reduction::Entity::find().filter(reduction::Column::ProductId.eq(self.id));
        let mut own = own.all(transaction).await?;
        own.sort_by_key(|it| (it.is_latest, Some(it.id) == self.on, it.id));
        let Some(mut latest) = own.pop().filter(|it| !it.is_latest) else { return Ok(()) };
        latest.is_latest = true;
        latest.left_at.take_if(|_| Some(latest.id) == self.on);
        let columns = [reduction::Column::IsLatest, reduction::Column::LeftAt];
        bulk::overwrite(transaction, vec![latest], columns).await
    }
}

/// Makes one of two products of one storefront. Their addresses stay its own for good.
pub async fn merge(
    transaction: &DatabaseTransaction,
    mut ids: [i64; 2],
    now: Moment,
) -> Result<Option<(Changes, MergedProducts)>, DbErr> {
    ids.sort_unstable();
    let mut batch = lock(transaction, &ids, now).await?;
    let [Some(one), Some(other)] = ids.map(|id| batch.get(id)) else { return Ok(None) };
    let is_one_storefront = (one.row.shop_id, &one.row.seller)
        == (other.row.shop_id, &other.row.seller)
        && one.market.may_be(&other.market);
    if one.row.id == other.row.id || !is_one_storefront {
        return Ok(None);
    }
    let products =
        [FormerProduct::of(transaction, one).await?, FormerProduct::of(transaction, other).await?];
    keys::Entity::update_many()
        .col_expr(keys::Column::ByStaff, Expr::value(true))
        .filter(keys::Column::ProductId.is_in(ids))
        .filter(keys::Column::Url.is_not_null())
        .exec(transaction)
        .await?;
    batch.merge(ids[0], ids[1]);
    Ok(saved(transaction, batch).await?.map(|changes| (changes, MergedProducts { products })))
}

/// Gives each product its own variants back, with all that has been read of them since. `None` if
/// the two are no longer one product of their own.
pub async fn unmerge(
    transaction: &DatabaseTransaction,
    MergedProducts { products: [kept, absorbed] }: &MergedProducts,
    now: Moment,
) -> Result<Option<Changes>, DbErr> {
    let Some(row) = product::Entity::find_by_id(kept.id).one(transaction).await? else {
        return Ok(None);
    };
    shop::lock_all(transaction, [row.shop_id]).await?;
    let parted = product::Entity::update_many()
        .col_expr(product::Column::MergedInto, Expr::value(None::<i64>))
        .filter(product::Column::Id.eq(absorbed.id))
        .filter(product::Column::MergedInto.eq(kept.id));
    if parted.exec(transaction).await?.rows_affected == 0 {
        return Ok(None);
    }
    for former in [absorbed, kept] {
        former.reclaim(transaction, kept.id).await?;
    }
    for former in [absorbed, kept] {
        former.resume_reduction(transaction).await?;
    }

    let mut batch = lock(transaction, &[kept.id, absorbed.id], now).await?;
    let Some(mut other) = batch.get(absorbed.id).cloned() else { return Ok(None) };
    let Some(record) = batch.change(kept.id) else { return Ok(None) };
    let mut leaving: BTreeSet<i64> = absorbed.variants.iter().map(|(id, _)| *id).collect();
    let addresses: BTreeSet<_> = absorbed
        .keys
        .iter()
        .filter_map(|(_, url, _)| url.as_deref().map(keys::offer_key))
        .collect();
    let is_new = |id: i64| !kept.variants.iter().any(|(known, _)| *known == id);
    let there = record.offers.iter().filter(|it| addresses.contains(&keys::offer_key(&it.url)));
    leaving.extend(there.map(|offer| offer.variant_id).filter(|id| is_new(*id)));
    for (id, follows) in kept.variants.iter().chain(&absorbed.variants) {
        record.variants.entry(*id).and_modify(|variant| variant.follows = *follows);
    }
    record.hand_over(&leaving, &mut other);
    for (own, former) in codes(&mut record.row).into_iter().zip(&kept.codes) {
        own.clone_from(former);
    }
    (record.is_corrected, other.is_corrected) = (true, true);
    batch.add(other);
    saved(transaction, batch).await
}
