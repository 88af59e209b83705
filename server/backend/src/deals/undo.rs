//! Taking back a decision on a deal. Its audit entry holds how things stood before.

use contract::{deal::Review, moderation::StaffAction};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, QueryOrder, entity::prelude::*};
use serde::{Deserialize, Serialize};
use service::staff::DealsDecided;

use super::{
    amendments, reports, row, staff_merge::MergeUndo, telling::tell_sender, typed::TypedDeal,
};
use crate::platform::{
    audit::{self, Record, Staff, Stale},
    database::{Database, from_json, to_json},
};

/// What an entry of the audit log holds. It is stored as JSON, so the fields of each kind are part
/// of the data format.
#[derive(Deserialize)]
#[serde(untagged)]
enum Undoable {
    Decision(Undo),
    Merge(Box<MergeUndo>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Undo {
    /// The deal that was decided on comes first.
    deals: Vec<FormerDeal>,
    /// As the decision left them. A deal that has changed since is not put back.
    versions: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct FormerDeal {
    id: i64,
    review: Review,
    review_note: Option<String>,
    expired: bool,
    on_sale: bool,
    merged_into: Option<i64>,
    published_at: Option<Timestamp>,
    /// If the decision changed that.
    typed: Option<TypedDeal>,
}

impl Undo {
    /// Each pair is a deal before and after the decision.
    pub async fn new(
        transaction: &DatabaseTransaction,
        decided: (&row::Model, &row::Model),
        replaced: Option<&(row::Model, row::Model)>,
    ) -> Result<Self, DbErr> {
        let (mut deals, mut versions) = (Vec::new(), Vec::new());
        let pairs = [Some(decided), replaced.map(|pair| (&pair.0, &pair.1))];
        for (old, new) in pairs.into_iter().flatten() {
            versions.push(new.snapshot(transaction).await?.version());
            deals.push(FormerDeal {
                id: old.id,
                review: old.review,
                review_note: old.review_note.clone(),
                expired: old.expired,
                on_sale: old.on_sale,
                merged_into: old.merged_into,
                published_at: old.published_at.map(Into::into),
                typed: Some(old.typed()).filter(|typed| *typed != new.typed()),
            });
        }
        Ok(Self { deals, versions })
    }

    pub fn to_json(&self) -> Result<String, DbErr> {
        to_json(self)
    }
}

impl FormerDeal {
    fn over(&self, present: row::Model) -> row::Model {
        let deal = row::Model {
            review: self.review,
            review_note: self.review_note.clone(),
            expired: self.expired,
            on_sale: self.on_sale,
            merged_into: self.merged_into,
            published_at: self.published_at.map(Into::into),
            ..present
        };
        self.typed.clone().into_iter().fold(deal, row::Model::retyped)
    }
}

/// Undoes the decisions that these entries of the audit log record, and reopens the reports that
/// they answered.
pub async fn undo(
    database: &Database,
    staff: &Staff,
    entries: &[i64],
    now: Timestamp,
) -> Result<DealsDecided, DbErr> {
    let transaction = database.write_alone("undo").await?;
    let mut undone = DealsDecided { asked: entries.len() as u64, ..DealsDecided::default() };
    let mut deals = Vec::new();
    let entries = audit::Entity::find().filter(audit::Column::Id.is_in(entries.iter().copied()));
    for entry in entries.order_by_asc(audit::Column::Id).all(&transaction).await? {
        let undo = match entry.undo.as_deref().map(from_json).transpose()? {
            None => continue,
            Some(Undoable::Decision(undo)) => undo,
            Some(Undoable::Merge(merge)) => {
                if let Some(deal) = merge.run(&transaction, now).await? {
                    audit::forget_undo(&transaction, entry.id).await?;
                    let record = Record::about(StaffAction::UndoDecision, &deal.snapshot_with(0));
                    let record = record.because(entry.reason.as_deref());
                    undone.entries.push(staff.record(&transaction, now, record).await?);
                }
                continue;
            }
        };
        match put_back(&transaction, &staff.having_seen(&undo.versions), &undo, now).await? {
            Err(Stale(changes)) => undone.stale.push(changes),
            Ok(None) => {}
            Ok(Some((present, deal))) => {
                let before = present.snapshot(&transaction).await?;
                reports::reopen(&transaction, deal.id, entry.at).await?;
                audit::forget_undo(&transaction, entry.id).await?;
                let after = deal.snapshot(&transaction).await?;
                let record = Record::change(StaffAction::UndoDecision, &before, &after);
                undone.entries.push(staff.record(&transaction, now, record).await?);
                tell_sender(&transaction, &deal, now).await?;
                deals.push(deal.id);
            }
        }
    }
    transaction.commit().await?;
    amendments::follow_approvals(database, &deals, now).await.map(|()| undone)
}

/// Returns the deal that was decided on, as it was and as it is again. `None` if it is deleted.
async fn put_back(
    transaction: &DatabaseTransaction,
    staff: &Staff,
    undo: &Undo,
    now: Timestamp,
) -> Result<Result<Option<(row::Model, row::Model)>, Stale>, DbErr> {
    let present =
        row::lock_all(transaction, &Vec::from_iter(undo.deals.iter().map(|it| it.id))).await?;
    if present.len() < undo.deals.len() {
        return Ok(Ok(None));
    }
    for deal in &present {
        if let Err(stale) = staff.check(&deal.snapshot(transaction).await?) {
            return Ok(Err(stale));
        }
    }
    let mut decided = None;
    for former in &undo.deals {
        for deal in present.iter().filter(|deal| deal.id == former.id) {
            let restored = former.over(deal.clone());
            restored.store(transaction, now).await?;
            decided.get_or_insert((deal.clone(), restored));
        }
    }
    Ok(Ok(decided))
}
