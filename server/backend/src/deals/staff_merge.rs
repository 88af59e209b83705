//! Staff merge two deals' products. They can see the effect first, and undo it afterwards.

use contract::{deal::Review, moderation::StaffAction};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, DbErr};
use service::staff::MergeEffect;

use super::{
    amendments::crawled,
    merging::{self, Merger},
    present, publish, row,
    staff_action::{ActionLog, DealAction},
    state,
    undo_record::ProductUndo,
    unmerging::MergeUndo,
};
use crate::{
    audit::{Staff, StaffError},
    catalogue::{Changes, staff_merge},
    platform::database::Database,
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
    let state = state::of(&transaction, &after, now).await?;
    transaction.rollback().await?;
    let mut versions = Vec::new();
    for deal in &before {
        versions.push(deal.snapshot(database.pool()).await?.version());
    }
    let score = after.score;
    let mut shown = Vec::new();
    for row in before.into_iter().chain([after]) {
        shown.extend(present(database, vec![row]).await?);
    }
    let [one, other, after] = shown.try_into().map_err(|_| MergeError::Unknown)?;
    Ok(MergeEffect { before: [one, other], after, state, score, versions })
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
    let id = after.id;
    let action = DealAction::on(&transaction, StaffAction::MergeDeals, after).await?;
    let action = action.because(other).undone_by(ProductUndo::Merge(Box::new(undo)));
    let entry = ActionLog::new(staff, 1, now).record(&transaction, action).await?;
    transaction.commit().await?;
    Ok((id, entry))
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
    let undo = MergeUndo::new(transaction, products).await?;
    for merge in merges {
        merging::follow(transaction, merge, Merger::Staff, now.into()).await?;
    }
    publish(transaction, Changes { merges: Vec::new(), products: states }, now.into()).await?;
    let deals = merging::lock_of_products(transaction, &[product, other_product]).await?;
    let after =
        deals.into_iter().max_by_key(|it| (it.on_sale, it.review == Review::Accepted, it.id));
    Ok(Merged { before: [one, other], after: after.ok_or(MergeError::Unknown)?, undo })
}
