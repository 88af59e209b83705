//! The rows that a batch has changed, ready to be written with a few statements.

use std::collections::{BTreeMap, HashMap};

use sea_orm::{DatabaseTransaction, entity::prelude::*};

use super::{
    BATCH,
    changes::{Changes, Merge},
    keys, offer, price, product,
    record::{ProductRecord, is_unsaved},
    reduction,
    storefront::{self, Market},
    variant,
};
use crate::platform::{bulk, database::sql};

/// What no batch holds of a product, from product `$2` to product `$1`.
const HAND_OVER: [&str; 4] = [
    "INSERT INTO product_keys (key, product_id, url, by_staff)
     SELECT key, $1, url, by_staff FROM product_keys WHERE product_id = $2 ON CONFLICT DO NOTHING",
    "DELETE FROM product_keys WHERE product_id = $2 AND product_id <> $1",
    "UPDATE reductions SET product_id = $1 WHERE product_id = $2",
    "UPDATE products SET merged_into = $1 WHERE merged_into = $2",
];

/// An offer is loaded with its page's values for these, so its own row may have others.
const FROM_ITS_PAGE: [offer::Column; 2] = [offer::Column::LastSeenAt, offer::Column::ExpiresAt];

pub struct Update {
    /// By product, for those that are new or have changed storefront: the shop, and the market.
    markets: HashMap<i64, (i64, Market)>,
    products: Rows<product::Model>,
    variants: Rows<variant::Model>,
    offers: Rows<offer::Model>,
    prices: Rows<price::Model>,
    reductions: Rows<reduction::Model>,
    keys: Vec<keys::Model>,
    changes: Changes,
    /// Each product that was merged away, with the one that it is now.
    aliases: Vec<(i64, i64)>,
}

/// The stored ids of the rows that were known by others in memory.
#[derive(Default)]
pub struct StoredIds(HashMap<i64, i64>);

impl StoredIds {
    pub fn with(id: i64, stored: i64) -> Self {
        Self(HashMap::from([(id, stored)]))
    }

    /// For a row of any table.
    fn of(&self, id: i64) -> i64 {
        self.0.get(&id).copied().filter(|_| is_unsaved(id)).unwrap_or(id)
    }

    /// For a product, which may also have been merged into another.
    pub fn of_product(&self, id: i64) -> i64 {
        self.0.get(&id).copied().unwrap_or(id)
    }
}

impl Update {
    pub(super) fn new(
        before: HashMap<i64, ProductRecord>,
        after: BTreeMap<i64, ProductRecord>,
        keys: Vec<keys::Model>,
        changes: Changes,
        aliases: Vec<(i64, i64)>,
    ) -> Self {
        let has_moved = |it: &&ProductRecord| {
            before
                .get(&it.row.id)
                .is_none_or(|old| (old.row.shop_id, &old.market) != (it.row.shop_id, &it.market))
        };
        let moved = after.values().filter(has_moved);
        let markets: HashMap<_, _> =
            moved.map(|it| (it.row.id, (it.row.shop_id, it.market.clone()))).collect();
        let [before, mut after] =
            [Tables::of(before.into_values()), Tables::of(after.into_values())];
        for row in after.products.iter_mut().filter(|row| markets.contains_key(&row.id)) {
            row.storefront_id = 0;
        }
        Self {
            markets,
            products: Rows::new(before.products, after.products, |row| row.id, &[]),
            variants: Rows::new(before.variants, after.variants, |row| row.id, &[]),
            offers: Rows::new(before.offers, after.offers, |row| row.id, &FROM_ITS_PAGE),
            prices: Rows::new(before.prices, after.prices, |row| row.id, &[]),
            reductions: Rows::new(before.reductions, after.reductions, |row| row.id, &[]),
            keys,
            changes,
            aliases,
        }
    }

    /// Writes it. The caller has made sure that the shop's products are as they were loaded.
    pub async fn save(&self, transaction: &DatabaseTransaction) -> Result<Changes, DbErr> {
        self.save_with(transaction, &mut StoredIds::default()).await
    }

    /// Like [`Self::save`]. `ids` has that of any new page, and gets those of the new rows.
    pub(super) async fn save_with(
        &self,
        transaction: &DatabaseTransaction,
        ids: &mut StoredIds,
    ) -> Result<Changes, DbErr> {
        let mut storefronts = BTreeMap::new();
        for key @ (shop_id, market) in self.markets.values() {
            if !storefronts.contains_key(key) {
                storefronts.insert(key, storefront::id_of(transaction, *shop_id, market).await?);
            }
        }
        let in_storefront = |row: &mut product::Model, _: &StoredIds| {
            let storefront = self.markets.get(&row.id).and_then(|key| storefronts.get(key));
            row.storefront_id = storefront.copied().unwrap_or(row.storefront_id);
        };
        self.products.save(transaction, ids, in_storefront).await?;
        self.save_variants(transaction, ids).await?;
        let of_offer = |row: &mut offer::Model, ids: &StoredIds| {
            (row.product_id, row.variant_id) = (ids.of(row.product_id), ids.of(row.variant_id));
            row.page_id = row.page_id.map(|id| ids.of(id));
        };
        self.offers.save(transaction, ids, of_offer).await?;
        self.prices
            .save(transaction, ids, |row, ids| row.variant_id = ids.of(row.variant_id))
            .await?;
        let of_reduction = |row: &mut reduction::Model, ids: &StoredIds| {
            (row.product_id, row.variant_id) = (ids.of(row.product_id), ids.of(row.variant_id));
        };
        self.reductions.save(transaction, ids, of_reduction).await?;

        let aliases: Vec<_> = self.aliases.iter().map(|(id, now)| (*id, ids.of(*now))).collect();
        ids.0.extend(aliases);
        let key = |key: &keys::Model| keys::Model {
            product_id: ids.of_product(key.product_id),
            ..key.clone()
        };
        bulk::add_missing(transaction, self.keys.iter().map(key).collect()).await?;
        for Merge { absorbed, survivor, .. } in &self.changes.merges {
            for statement in HAND_OVER {
                let values = [(*survivor).into(), (*absorbed).into()];
                transaction.execute_raw(sql(transaction, statement, values)).await?;
            }
        }

        let mut changes = self.changes.clone();
        for state in &mut changes.products {
            (state.is_new, state.id) = (is_unsaved(state.id), ids.of(state.id));
            state.offer.iter_mut().for_each(|offer| offer.variant_id = ids.of(offer.variant_id));
            state.reduction.iter_mut().for_each(|reduction| reduction.id = ids.of(reduction.id));
        }
        Ok(changes)
    }

    /// A variant that follows a new one is written again once that one has its id.
    async fn save_variants(
        &self,
        transaction: &DatabaseTransaction,
        ids: &mut StoredIds,
    ) -> Result<(), DbErr> {
        let link = |row: &mut variant::Model, ids: &StoredIds| {
            (row.product_id, row.follows) =
                (ids.of(row.product_id), row.follows.map(|id| ids.of(id)));
        };
        self.variants.save(transaction, ids, link).await?;
        let early = self.variants.new.iter().filter(|(_, row)| row.follows.is_some_and(is_unsaved));
        let mut early: Vec<_> =
            early.map(|(id, row)| variant::Model { id: ids.of(*id), ..row.clone() }).collect();
        early.iter_mut().for_each(|row| link(row, ids));
        bulk::overwrite(transaction, early, [variant::Column::Follows]).await
    }
}

/// The rows of some products, by table.
#[derive(Default)]
struct Tables {
    products: Vec<product::Model>,
    variants: Vec<variant::Model>,
    offers: Vec<offer::Model>,
    prices: Vec<price::Model>,
    reductions: Vec<reduction::Model>,
}

impl Tables {
    fn of(records: impl Iterator<Item = ProductRecord>) -> Self {
        let mut tables = Self::default();
        for ProductRecord { row, variants, offers, prices, reductions, .. } in records {
            let product_id = row.id;
            tables.products.push(row);
            tables
                .variants
                .extend(variants.into_values().map(|it| variant::Model { product_id, ..it }));
            tables.offers.extend(offers.into_iter().map(|it| offer::Model { product_id, ..it }));
            tables.prices.extend(prices);
            let own = reductions.into_iter().map(|it| reduction::Model { product_id, ..it });
            tables.reductions.extend(own);
        }
        tables
    }
}

/// How one table must change.
struct Rows<M: bulk::Row> {
    /// Each with the id that it was known by.
    new: Vec<(i64, M)>,
    changed: Vec<M>,
    /// Those that are written of the changed rows.
    columns: Vec<bulk::Column<M>>,
    gone: Vec<i64>,
}

impl<M: bulk::Row + PartialEq + Clone> Rows<M> {
    fn new(before: Vec<M>, after: Vec<M>, id: fn(&M) -> i64, always: &[bulk::Column<M>]) -> Self {
        let mut before: HashMap<_, _> = before.into_iter().map(|row| (id(&row), row)).collect();
        let (mut new, mut changed) = (Vec::new(), Vec::new());
        for row in after {
            match before.remove(&id(&row)) {
                None => new.push((id(&row), row)),
                Some(old) if old != row => changed.push((old, row)),
                Some(_) => {}
            }
        }
        let columns = bulk::differing(changed.iter().map(|(old, row)| (old, row)), always);
        let changed = changed.into_iter().map(|(_, row)| row).collect();
        Self { new, changed, columns, gone: before.into_keys().collect() }
    }

    /// `link` puts stored ids in place of those that a row knows others by.
    async fn save(
        &self,
        transaction: &DatabaseTransaction,
        ids: &mut StoredIds,
        link: impl Fn(&mut M, &StoredIds),
    ) -> Result<(), DbErr> {
        let linked = |row: &M, ids: &StoredIds| {
            let mut row = row.clone();
            link(&mut row, ids);
            row
        };
        for gone in self.gone.chunks(BATCH) {
            let is_gone = sea_orm::ExprTrait::is_in(Expr::col("id"), gone.iter().copied());
            M::Entity::delete_many().filter(is_gone).exec(transaction).await?;
        }
        let new = self.new.iter().map(|(_, row)| linked(row, ids)).collect();
        if self.new.iter().any(|(id, _)| is_unsaved(*id)) {
            let stored = bulk::add_for_ids(transaction, new).await?;
            ids.0.extend(self.new.iter().map(|(id, _)| *id).zip(stored));
        } else {
            bulk::add(transaction, new).await?;
        }
        if self.columns.is_empty() {
            return Ok(());
        }
        let changed = self.changed.iter().map(|row| linked(row, ids)).collect();
        bulk::overwrite(transaction, changed, self.columns.clone()).await
    }
}
