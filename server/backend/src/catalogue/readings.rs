//! What staff have said of a product's readings, kept so that it can be taken back.

use std::collections::BTreeMap;

use sea_orm::{DatabaseTransaction, DbErr};
use serde::{Deserialize, Serialize};

use super::{
    amend::{saved, with_history},
    changes::Changes,
    corrections::Corrections,
    record::ProductRecord,
};
use crate::platform::database::Moment;

/// All of a product that correcting or striking a price can change. The audit log stores it as JSON.
#[derive(Default, Serialize, Deserialize)]
pub struct Readings {
    /// By id: its corrections and its currency.
    variants: BTreeMap<i64, (Corrections, Option<String>)>,
    /// By id: its amount, whether it is struck and announced, and the source that doubts it.
    prices: BTreeMap<i64, (i64, bool, bool, Option<i64>)>,
}

/// The rows that one action changed.
#[derive(Serialize, Deserialize)]
pub struct ChangedReadings {
    product: i64,
    before: Readings,
    after: Readings,
}

impl Readings {
    /// It takes the shop's lock.
    pub async fn load(
        transaction: &DatabaseTransaction,
        product: i64,
        now: Moment,
    ) -> Result<Self, DbErr> {
        let batch = with_history(transaction, product, now).await?;
        Ok(batch.get(product).map(Self::of).unwrap_or_default())
    }

    fn of(record: &ProductRecord) -> Self {
        let variants = record
            .variants
            .values()
            .map(|it| (it.id, (it.corrections.clone().unwrap_or_default().0, it.currency.clone())));
        let prices = record.prices.iter();
        let prices = prices.map(|it| (it.id, (it.price, it.struck, it.announced, it.doubted_by)));
        Self { variants: variants.collect(), prices: prices.collect() }
    }

    /// How the product's readings differ from these by now.
    pub async fn changed_since(
        mut self,
        transaction: &DatabaseTransaction,
        product: i64,
        now: Moment,
    ) -> Result<ChangedReadings, DbErr> {
        let mut after = Self::load(transaction, product, now).await?;
        keep_differing(&mut self.variants, &mut after.variants);
        keep_differing(&mut self.prices, &mut after.prices);
        Ok(ChangedReadings { product, before: self, after })
    }
}

fn keep_differing<T: PartialEq>(before: &mut BTreeMap<i64, T>, after: &mut BTreeMap<i64, T>) {
    before.retain(|id, old| after.get(id).is_some_and(|new| new != old));
    after.retain(|id, _| before.contains_key(id));
}

impl ChangedReadings {
    /// `None` if one of the rows has changed again since.
    pub async fn revert(
        &self,
        transaction: &DatabaseTransaction,
        now: Moment,
    ) -> Result<Option<Changes>, DbErr> {
        let Self { product, before, after } = self;
        let mut batch = with_history(transaction, *product, now).await?;
        let Some(record) = batch.change(*product) else { return Ok(None) };
        let present = Readings::of(record);
        let is_untouched =
            after.variants.iter().all(|(id, it)| present.variants.get(id) == Some(it))
                && after.prices.iter().all(|(id, it)| present.prices.get(id) == Some(it));
        if !is_untouched {
            return Ok(None);
        }
        for (id, (corrections, currency)) in &before.variants {
            record.variants.entry(*id).and_modify(|variant| {
                variant.correct(|present| present.clone_from(corrections));
                variant.currency.clone_from(currency);
            });
        }
        for span in &mut record.prices {
            if let Some(former) = before.prices.get(&span.id) {
                (span.price, span.struck, span.announced, span.doubted_by) = *former;
            }
        }
        record.is_corrected = true;
        saved(transaction, batch).await
    }
}
