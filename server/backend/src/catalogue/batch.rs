//! Products in memory: loaded with three statements however many they are, and saved by writing
//! only the rows that differ.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use sea_orm::{
    DatabaseTransaction, Iterable, JoinType, QueryOrder, QuerySelect, entity::prelude::*,
    sea_query::Func,
};

use super::{
    BATCH,
    changes::Changes,
    corrections::Corrections,
    keys::{self, ProductKey},
    offer, page, price, product,
    record::ProductRecord,
};
use crate::platform::{
    bulk,
    database::{Moment, from_json, sql, to_json},
};

/// Products have ids from here on until they are saved, so they count as the newest.
const UNSAVED: i64 = 1 << 62;

pub struct Batch {
    now: Moment,
    loaded: HashMap<i64, ProductRecord>,
    /// Caught up with `now`, and saved in the end.
    changed: BTreeMap<i64, ProductRecord>,
    postponed: BTreeSet<i64>,
    merged_into: BTreeMap<i64, i64>,
    keys: Vec<keys::Model>,
    added: i64,
}

impl Batch {
    pub async fn load(
        connection: &impl ConnectionTrait,
        ids: impl IntoIterator<Item = i64>,
        now: Moment,
    ) -> Result<Self, DbErr> {
        let ids = Vec::from_iter(BTreeSet::from_iter(ids));
        let mut loaded = HashMap::new();
        for ids in ids.chunks(BATCH) {
            loaded.extend(records(connection, ids).await?);
        }
        let (changed, postponed, merged_into, keys, added) = Default::default();
        Ok(Self { now, loaded, changed, postponed, merged_into, keys, added })
    }

    /// The product that `id` is by now.
    pub fn current(&self, mut id: i64) -> i64 {
        while let Some(survivor) = self.merged_into.get(&id) {
            id = *survivor;
        }
        id
    }

    pub fn get(&self, id: i64) -> Option<&ProductRecord> {
        let id = self.current(id);
        self.changed.get(&id).or_else(|| self.loaded.get(&id))
    }

    pub fn change(&mut self, id: i64) -> Option<&mut ProductRecord> {
        let id = self.current(id);
        if !self.changed.contains_key(&id) {
            let mut record = self.loaded.get(&id)?.clone();
            record.catch_up(self.now);
            self.changed.insert(id, record);
        }
        self.changed.get_mut(&id)
    }

    /// Adds the product that `new` makes of an id.
    pub fn add(&mut self, new: impl FnOnce(i64) -> ProductRecord) -> i64 {
        let id = UNSAVED + self.added;
        self.added += 1;
        self.changed.insert(id, new(id));
        id
    }

    pub fn add_key(&mut self, product_id: i64, key: ProductKey, by_staff: bool) {
        self.keys.push(keys::Model { key: key.text, product_id, url: key.url, by_staff });
    }

    /// It is stored, and neither settled nor reported before the read ends.
    pub fn postpone(&mut self, id: i64) {
        self.postponed.insert(id);
    }

    /// Returns the one that stays, which is the older.
    pub fn merge(&mut self, one: i64, other: i64) -> i64 {
        let [one, other] = [one, other].map(|id| self.current(id));
        let (survivor, absorbed) = (one.min(other), one.max(other));
        if survivor != absorbed
            && self.change(survivor).is_some()
            && self.change(absorbed).is_some()
            && let Some(record) = self.changed.remove(&absorbed)
        {
            self.changed.entry(survivor).and_modify(|survivor| survivor.absorb(record));
            self.merged_into.insert(absorbed, survivor);
        }
        survivor
    }

    /// Settles and writes what was changed. The ids that products were known by here are mapped to
    /// their stored ones.
    pub async fn save(
        mut self,
        transaction: &DatabaseTransaction,
    ) -> Result<(Changes, impl Fn(i64) -> i64 + use<>), DbErr> {
        let mut states = Vec::new();
        for (id, record) in &mut self.changed {
            if self.postponed.contains(id) {
                record.postpone(self.now);
            } else {
                states.push(record.settle(self.now));
            }
            let is_corrected = record.corrections != Corrections::default();
            record.row.corrections =
                is_corrected.then(|| to_json(&record.corrections)).transpose()?;
        }
        let mut stored_ids = self.save_products(transaction).await?;
        for absorbed in self.merged_into.keys() {
            let survivor = self.current(*absorbed);
            stored_ids.insert(*absorbed, stored_ids.get(&survivor).copied().unwrap_or(survivor));
        }
        let stored = move |id| stored_ids.get(&id).copied().unwrap_or(id);
        self.save_parts(transaction, &stored).await?;

        let absorbed = self.merged_into.keys().filter(|id| **id < UNSAVED);
        let merges: Vec<_> = absorbed.map(|id| (*id, stored(*id))).collect();
        for (absorbed, survivor) in &merges {
            let hand_over = "INSERT INTO product_keys (key, product_id, url, by_staff)
                SELECT key, $1, url, by_staff FROM product_keys WHERE product_id = $2
                ON CONFLICT DO NOTHING";
            transaction
                .execute_raw(sql(transaction, hand_over, [(*survivor).into(), (*absorbed).into()]))
                .await?;
            product::Entity::delete_by_id(*absorbed).exec(transaction).await?;
        }
        for state in &mut states {
            (state.is_new, state.id) = (state.id >= UNSAVED, stored(state.id));
        }
        Ok((Changes { merges, products: states }, stored))
    }

    /// Returns the ids that new products got.
    async fn save_products(
        &self,
        transaction: &DatabaseTransaction,
    ) -> Result<HashMap<i64, i64>, DbErr> {
        let rows = self.changed.values().map(|record| &record.row);
        let (known, new): (Vec<_>, Vec<_>) = rows.partition(|row| row.id < UNSAVED);
        let differs =
            |row: &&product::Model| self.loaded.get(&row.id).is_none_or(|old| old.row != **row);
        let known = known.into_iter().filter(differs).cloned().collect();
        bulk::overwrite(transaction, known, product::Column::iter().skip(1)).await?;
        let ids = bulk::add_for_ids(transaction, new.iter().copied().cloned().collect()).await?;
        Ok(new.iter().map(|row| row.id).zip(ids).collect())
    }

    async fn save_parts(
        &mut self,
        transaction: &DatabaseTransaction,
        stored: &impl Fn(i64) -> i64,
    ) -> Result<(), DbErr> {
        let (mut offers, mut prices) =
            (Rows::<offer::Entity>::default(), Rows::<price::Entity>::default());
        for id in self.changed.keys().chain(self.merged_into.keys()) {
            if let Some(old) = self.loaded.remove(id) {
                offers.before.extend(old.offers.into_iter().map(|row| (row.id, row)));
                prices.before.extend(old.prices.into_iter().map(|row| (row.id, row)));
            }
        }
        for (id, record) in std::mem::take(&mut self.changed) {
            let product_id = stored(id);
            offers.after.extend(
                record.offers.into_iter().map(|row| (row.id, offer::Model { product_id, ..row })),
            );
            prices.after.extend(
                record.prices.into_iter().map(|row| (row.id, price::Model { product_id, ..row })),
            );
        }
        offers.save(transaction).await?;
        prices.save(transaction).await?;
        let mut keys = std::mem::take(&mut self.keys);
        keys.iter_mut().for_each(|key| key.product_id = stored(key.product_id));
        bulk::add_missing(transaction, keys).await
    }
}

async fn records(
    connection: &impl ConnectionTrait,
    ids: &[i64],
) -> Result<HashMap<i64, ProductRecord>, DbErr> {
    let ids = || ids.iter().copied();
    let mut records = HashMap::new();
    for row in
        product::Entity::find().filter(product::Column::Id.is_in(ids())).all(connection).await?
    {
        let corrections =
            row.corrections.as_deref().map(from_json).transpose()?.unwrap_or_default();
        records.insert(row.id, ProductRecord { corrections, ..ProductRecord::bare(row) });
    }
    let offers = offers_as_last_seen().filter(offer::Column::ProductId.is_in(ids()));
    for offer in offers.all(connection).await? {
        records.entry(offer.product_id).and_modify(|record: &mut ProductRecord| {
            record
                .former_variants
                .extend(Some(offer.variant.clone()).filter(|name| !name.is_empty()));
            record.offers.push(offer);
        });
    }
    let prices = price::Entity::find().filter(price::Column::ProductId.is_in(ids()));
    for price in prices
        .order_by_asc(price::Column::Since)
        .order_by_asc(price::Column::Id)
        .all(connection)
        .await?
    {
        records.entry(price.product_id).and_modify(|record| record.prices.push(price));
    }
    records.values_mut().for_each(ProductRecord::note_sightings);
    Ok(records)
}

fn offers_as_last_seen() -> Select<offer::Entity> {
    use offer::Column::{ExpiresAt, LastSeenAt, PageId};
    let its_page = offer::Entity::belongs_to(page::Entity).from(PageId).to(page::Column::Id);
    let either = |of_page: page::Column, own: offer::Column| {
        Func::coalesce([of_page.into_expr(), own.into_expr()])
    };
    offer::Entity::find()
        .select_only()
        .columns(offer::Column::iter().filter(|column| !matches!(column, LastSeenAt | ExpiresAt)))
        .expr_as(either(page::Column::SeenAt, LastSeenAt), "last_seen_at")
        .expr_as(either(page::Column::ExpiresAt, ExpiresAt), "expires_at")
        .join(JoinType::LeftJoin, its_page.into())
}

/// A table's rows by their ids, as they were loaded and as they should be. A new row has the id 0.
struct Rows<E: EntityTrait> {
    before: HashMap<i64, E::Model>,
    after: Vec<(i64, E::Model)>,
}

impl<E: EntityTrait> Default for Rows<E> {
    fn default() -> Self {
        Self { before: HashMap::new(), after: Vec::new() }
    }
}

impl<E: EntityTrait<Model: PartialEq + bulk::Row<Entity = E>>> Rows<E> {
    async fn save(mut self, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        let (mut new, mut changed) = (Vec::new(), Vec::new());
        for (id, row) in self.after {
            match self.before.remove(&id) {
                None => new.push(row),
                Some(old) if old != row => changed.push(row),
                Some(_) => {}
            }
        }
        for gone in Vec::from_iter(self.before.into_keys()).chunks(BATCH) {
            E::delete_many()
                .filter(sea_orm::ExprTrait::is_in(Expr::col("id"), gone.iter().copied()))
                .exec(transaction)
                .await?;
        }
        bulk::overwrite(transaction, changed, E::Column::iter().skip(1)).await?;
        bulk::add(transaction, new).await
    }
}
