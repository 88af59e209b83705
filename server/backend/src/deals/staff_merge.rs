//! Staff merge two deals' products. They can see the effect first, and undo it afterwards.

use contract::{deal::Review, moderation::StaffAction};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, QuerySelect, entity::prelude::*};
use serde::{Deserialize, Serialize};
use service::staff::MergeEffect;

use super::{
    amendments::crawled,
    merging::{self, Merger},
    present, publish, reports,
    row::{self, Column},
};
use crate::{
    catalogue::{
        Changes,
        staff_merge::{self, MergedProducts},
    },
    platform::{
        audit::{Record, Staff, StaffError},
        database::{Database, Moment, sql, to_json},
    },
};

/// Why two deals cannot be merged.
#[derive(Debug, thiserror::Error)]
pub enum MergeError {
    #[error("there is no such deal from a source")]
    Unknown,
    #[error("they are of one product already")]
    Same,
    #[error("they are not from the pages of one shop in one country")]
    OtherShop,
    #[error(transparent)]
    Staff(#[from] StaffError),
}

impl From<DbErr> for MergeError {
    fn from(cause: DbErr) -> Self {
        Self::Staff(cause.into())
    }
}

/// How things stood before a merge. The audit log stores it as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct MergeUndo {
    products: MergedProducts,
    deals: Vec<FormerDeal>,
}

#[derive(Serialize, Deserialize)]
struct FormerDeal {
    id: i64,
    product_id: Option<i64>,
    reduction_id: Option<i64>,
    merged_into: Option<i64>,
    on_sale: bool,
    published_at: Option<Timestamp>,
    reports: Vec<i64>,
}

/// A merge in a transaction that is still open.
struct Merged {
    before: [row::Model; 2],
    after: row::Model,
    undo: MergeUndo,
}

/// Makes the merge and takes it back at once, so that what is shown is what would happen.
pub async fn preview(
    database: &Database,
    ids: [i64; 2],
    now: Timestamp,
) -> Result<MergeEffect, MergeError> {
    let transaction = database.write().await?;
    let Merged { before, after, .. } = apply(&transaction, None, ids, now).await?;
    transaction.rollback().await?;
    let mut versions = Vec::new();
    for deal in &before {
        versions.push(deal.snapshot(database.pool()).await?.version());
    }
    let (hindrance, score) = (after.why_unlisted(now), after.score);
    let mut shown = Vec::new();
    for row in before.into_iter().chain([after]) {
        shown.extend(present(database, vec![row]).await?);
    }
    let [one, other, after] = shown.try_into().map_err(|_| MergeError::Unknown)?;
    Ok(MergeEffect { before: [one, other], after, hindrance, score, versions })
}

/// Returns the id of the deal that stays, and that of the audit log's entry.
pub async fn merge(
    database: &Database,
    staff: &Staff,
    ids: [i64; 2],
    now: Timestamp,
) -> Result<(i64, i64), MergeError> {
    let transaction = database.write().await?;
    let Merged { before, after, undo } = apply(&transaction, Some(staff), ids, now).await?;
    let other = before.iter().rfind(|deal| deal.id != after.id);
    let other = other.map(|deal| format!("#{} {}", deal.id, deal.title));
    let record = Record::about(StaffAction::MergeDeals, &after.snapshot_with(0));
    let record = record.because(other.as_deref()).undone_by(to_json(&undo)?);
    let entry = staff.record(&transaction, now, record).await?;
    transaction.commit().await?;
    Ok((after.id, entry))
}

async fn apply(
    transaction: &DatabaseTransaction,
    staff: Option<&Staff>,
    ids: [i64; 2],
    now: Timestamp,
) -> Result<Merged, MergeError> {
    let (one, product) = crawled(transaction, ids[0]).await?.ok_or(MergeError::Unknown)?;
    let (other, other_product) = crawled(transaction, ids[1]).await?.ok_or(MergeError::Unknown)?;
    if product == other_product {
        return Err(MergeError::Same);
    }
    for deal in [&one, &other] {
        let present = deal.snapshot(transaction).await?;
        staff.map(|staff| staff.check(&present)).transpose().map_err(StaffError::from)?;
    }
    let merged = staff_merge::merge(transaction, [product, other_product], now.into()).await?;
    let (Changes { merges, products: states }, products) = merged.ok_or(MergeError::OtherShop)?;
    let undo = MergeUndo { deals: former_deals(transaction, &products.ids()).await?, products };
    for merge in merges {
        merging::follow(transaction, merge, Merger::Staff, now.into()).await?;
    }
    publish(transaction, Changes { merges: Vec::new(), products: states }, now.into()).await?;
    let deals = merging::lock_of_products(transaction, &undo.products.ids()).await?;
    let after =
        deals.into_iter().max_by_key(|it| (it.on_sale, it.review == Review::Accepted, it.id));
    Ok(Merged { before: [one, other], after: after.ok_or(MergeError::Unknown)?, undo })
}

/// Those of the products, and those that lead to them.
async fn former_deals(
    transaction: &DatabaseTransaction,
    products: &[i64],
) -> Result<Vec<FormerDeal>, DbErr> {
    let own = merging::lock_of_products(transaction, products).await?;
    let leading = Column::MergedInto.is_in(own.iter().map(|deal| deal.id));
    let leading = row::Entity::find().filter(leading).all(transaction).await?;
    let mut former = Vec::new();
    for deal in own.into_iter().chain(leading) {
        let row::Model { id, product_id, reduction_id, merged_into, on_sale, .. } = deal;
        let reports = reports::Entity::find().filter(reports::Column::DealId.eq(id));
        let reports = reports.select_only().column(reports::Column::Id).into_tuple();
        let (reports, published_at) =
            (reports.all(transaction).await?, deal.published_at.map(Into::into));
        former.push(FormerDeal {
            id,
            product_id,
            reduction_id,
            merged_into,
            on_sale,
            published_at,
            reports,
        });
    }
    Ok(former)
}

impl MergeUndo {
    /// Returns one of the deals, or `None` if the products have been merged or split again since.
    pub async fn run(
        &self,
        transaction: &DatabaseTransaction,
        now: Timestamp,
    ) -> Result<Option<row::Model>, DbErr> {
        let Some(changes) = staff_merge::unmerge(transaction, &self.products, now.into()).await?
        else {
            return Ok(None);
        };
        let ids: Vec<i64> = self.deals.iter().map(|deal| deal.id).collect();
        let present = row::lock_all(transaction, &ids).await?;
        for deal in &present {
            if let Some(kept) = deal.merged_into.filter(|_| self.was_its_own(deal.id)) {
                let uncopy = "DELETE FROM votes WHERE deal_id = $1 AND merged_from = $2";
                transaction
                    .execute_raw(sql(transaction, uncopy, [kept.into(), deal.id.into()]))
                    .await?;
            }
        }
        for former in &self.deals {
            let Some(deal) = present.iter().find(|deal| deal.id == former.id) else { continue };
            former.put_back(transaction, deal, now).await?;
        }
        publish(transaction, changes, now.into()).await?;
        Ok(present.into_iter().find(|deal| deal.merged_into.is_none()))
    }

    fn was_its_own(&self, id: i64) -> bool {
        self.deals.iter().any(|deal| deal.id == id && deal.merged_into.is_none())
    }
}

impl FormerDeal {
    async fn put_back(
        &self,
        transaction: &DatabaseTransaction,
        present: &row::Model,
        now: Timestamp,
    ) -> Result<(), DbErr> {
        let Self { product_id, reduction_id, merged_into, on_sale, .. } = *self;
        let published_at = self.published_at.map(Moment::from);
        let deal = row::Model {
            product_id,
            reduction_id,
            merged_into,
            on_sale,
            published_at,
            ..present.clone()
        };
        deal.store(transaction, now).await?;
        let reports =
            reports::Entity::update_many().col_expr(reports::Column::DealId, Expr::value(self.id));
        let own = reports::Column::Id.is_in(self.reports.iter().copied());
        reports.filter(own).exec(transaction).await.map(drop)
    }
}
