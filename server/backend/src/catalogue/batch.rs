//! Some products of one shop, changed in memory. Loading and settling them only reads, so it needs
//! no lock; the [`Update`] that comes of it is one short write.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use sea_orm::{ConnectionTrait, DbErr};

use super::{
    BATCH,
    changes::{Changes, Merge},
    keys::{self, ProductKey},
    loading,
    offer::FORMER_SETTINGS,
    product,
    record::{ProductRecord, is_unsaved},
    update::Update,
};
use crate::platform::database::Moment;

pub struct Batch {
    now: Moment,
    loaded: HashMap<i64, ProductRecord>,
    /// Caught up with `now`, and saved in the end.
    changed: BTreeMap<i64, ProductRecord>,
    postponed: BTreeSet<i64>,
    merged_into: BTreeMap<i64, i64>,
    merges: Vec<Merge>,
    keys: Vec<keys::Model>,
}

impl Batch {
    /// An id that was merged away loads the product that it leads to.
    pub async fn load(
        connection: &impl ConnectionTrait,
        ids: impl IntoIterator<Item = i64>,
        now: Moment,
    ) -> Result<Self, DbErr> {
        let (loaded, changed, postponed, merged_into, merges, keys) = Default::default();
        let mut batch = Self { now, loaded, changed, postponed, merged_into, merges, keys };
        let mut wanted = Vec::from_iter(BTreeSet::from_iter(ids));
        while !wanted.is_empty() {
            for ids in wanted.chunks(BATCH) {
                batch.loaded.extend(loading::records(connection, ids).await?);
            }
            let merged =
                batch.loaded.iter().filter_map(|(id, it)| Some((*id, it.row.merged_into?)));
            let merged: Vec<_> =
                merged.filter(|(id, _)| !batch.merged_into.contains_key(id)).collect();
            wanted =
                merged.iter().map(|it| it.1).filter(|id| !batch.loaded.contains_key(id)).collect();
            batch.merged_into.extend(merged);
        }
        // A change of settings may put earlier prices in doubt.
        let is_reread =
            |it: &ProductRecord| it.offers.iter().any(|it| it.digest == FORMER_SETTINGS);
        let reread = batch.loaded.values().filter(|record| is_reread(record));
        for (id, since) in Vec::from_iter(reread.map(|it| (it.row.id, loading::history_start(it))))
        {
            batch.load_history(connection, id, since).await?;
        }
        Ok(batch)
    }

    /// Adds the product's spans that ended at `since` or later. This comes before it is changed.
    pub async fn load_history(
        &mut self,
        connection: &impl ConnectionTrait,
        id: i64,
        since: Moment,
    ) -> Result<(), DbErr> {
        let Some(record) = self.loaded.get_mut(&self.current(id)) else { return Ok(()) };
        let variants = Vec::from_iter(record.variants.keys().copied());
        let mut prices = loading::past_prices(connection, variants, since).await?;
        prices.extend(record.prices.extract_if(.., |span| span.is_open()));
        record.prices = prices;
        Ok(())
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

    /// Adds a product, or puts it in place of the loaded one. Returns its id.
    pub fn add(&mut self, record: ProductRecord) -> i64 {
        let id = record.row.id;
        self.changed.insert(id, record);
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
            let reductions = self.changed.get_mut(&survivor).and_then(|it| it.absorb(record));
            self.merged_into.insert(absorbed, survivor);
            self.merges.push(Merge { absorbed, survivor, reductions });
        }
        survivor
    }

    /// Records the prices of what was changed, judges them, and works out the rows that differ.
    pub async fn settle(mut self, connection: &impl ConnectionTrait) -> Result<Update, DbErr> {
        let now = self.now;
        for (id, record) in &mut self.changed {
            if self.postponed.contains(id) {
                record.postpone(now);
            } else {
                record.drop_missing_offers();
                record.record_prices(now);
                record.note_reads();
            }
        }
        let settled = self.changed.values().filter(|it| !self.postponed.contains(&it.row.id));
        let to_judge =
            settled.flat_map(|it| it.variants_to_judge(now).into_iter().map(move |id| (it, id)));
        let to_judge: Vec<_> = to_judge.collect();
        let assessments = loading::assessments(connection, &to_judge).await?;
        let settled = self.changed.values_mut().filter(|it| !self.postponed.contains(&it.row.id));
        let products = settled.map(|record| record.conclude(&assessments, now)).collect();

        let aliases = self.merged_into.keys().map(|id| (*id, self.current(*id))).collect();
        let mut merges = std::mem::take(&mut self.merges);
        merges.retain(|merge| !is_unsaved(merge.absorbed));
        for Merge { absorbed, .. } in &merges {
            let Some(ProductRecord { row, market, .. }) = self.loaded.get(absorbed) else {
                continue;
            };
            let merged_into = Some(self.current(*absorbed));
            let row = product::Model { merged_into, due_at: None, recheck_at: None, ..row.clone() };
            self.changed.insert(*absorbed, ProductRecord::bare(row, market.clone()));
        }
        self.loaded.retain(|id, _| self.changed.contains_key(id));
        Ok(Update::new(self.loaded, self.changed, self.keys, Changes { merges, products }, aliases))
    }
}
