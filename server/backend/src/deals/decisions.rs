//! What staff decide about deals.

use std::collections::HashMap;

use contract::{
    deal::Review,
    moderation::{Hindrance, StaffAction},
    money::to_thousandths,
};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use service::staff::{DealEdit, DealsDecided};

use super::{
    accepting::{self, Accepted},
    amendments, reports, row,
    telling::tell_sender,
    typed::TypedDeal,
    undo::Undo,
};
use crate::platform::{
    audit::{Record, Staff, StaffError, Stale},
    database::Database,
};

pub enum DealDecision<'a> {
    Approve,
    /// The member who sent a deal in is shown the reason, or its translation by the deal's id.
    Refuse {
        reason: &'a str,
        translated: HashMap<i64, String>,
    },
    Expire,
    Restore,
    DismissReports,
    /// Of a member's deal.
    Edit(&'a DealEdit),
}

impl DealDecision<'_> {
    fn action(&self) -> StaffAction {
        match self {
            Self::Approve => StaffAction::ApproveDeal,
            Self::Refuse { .. } => StaffAction::RefuseDeal,
            Self::Expire => StaffAction::ExpireDeal,
            Self::Restore => StaffAction::RestoreDeal,
            Self::DismissReports => StaffAction::DismissReports,
            Self::Edit(_) => StaffAction::EditDeal,
        }
    }

    /// `None` for a deal that stands so already.
    async fn apply(
        &self,
        transaction: &DatabaseTransaction,
        old: &row::Model,
        now: Timestamp,
    ) -> Result<Option<Accepted>, DbErr> {
        let mut deal = old.clone();
        match self {
            Self::Approve if old.review != Review::Accepted => {
                return accepting::accept(transaction, old, now).await.map(Some);
            }
            Self::Refuse { reason, translated } if old.review != Review::Refused => {
                let reason = translated.get(&old.id).map_or(*reason, String::as_str);
                (deal.review, deal.review_note) = (Review::Refused, Some(reason.to_owned()));
            }
            Self::Expire if !old.expired => deal.expired = true,
            Self::Restore if old.expired => deal.expired = false,
            Self::DismissReports => {}
            Self::Edit(edit) => {
                let Some(price) = to_thousandths(edit.price) else { return Ok(None) };
                deal = deal.retyped(TypedDeal {
                    title: edit.title.clone(),
                    price,
                    previous_price: edit.previous_price.and_then(to_thousandths),
                    currency: Some(edit.currency.into()),
                    terms: edit.terms.clone().unwrap_or_else(|| old.terms()),
                    ..old.typed()
                });
            }
            _ => return Ok(None),
        }
        if deal != *old {
            deal.store(transaction, now).await?;
        }
        Ok(Some(Accepted { deal, replaced: None }))
    }
}

pub async fn edit(
    database: &Database,
    staff: &Staff,
    id: i64,
    edit: &DealEdit,
    now: Timestamp,
) -> Result<bool, StaffError> {
    if let Some(crawled) = amendments::crawled(database.pool(), id).await? {
        return amendments::correct(database, staff, crawled, edit, now).await;
    }
    let mut decided = decide(database, staff, &DealDecision::Edit(edit), &[id], now).await?;
    decided.stale.pop().map_or(Ok(!decided.entries.is_empty()), |stale| Err(Stale(stale).into()))
}

/// All in one transaction, with an audit entry for each deal that it changes. Any decision answers
/// the deal's open reports.
pub async fn decide(
    database: &Database,
    staff: &Staff,
    decision: &DealDecision<'_>,
    ids: &[i64],
    now: Timestamp,
) -> Result<DealsDecided, DbErr> {
    let transaction = database.write().await?;
    let mut decided = DealsDecided { asked: ids.len() as u64, ..DealsDecided::default() };
    for old in row::lock_all(&transaction, ids).await? {
        let before = old.snapshot(&transaction).await?;
        if let Err(Stale(changes)) = staff.check(&before) {
            decided.stale.push(changes);
            continue;
        }
        if old.merged_into.is_some() {
            continue;
        }
        let Some(Accepted { deal, replaced }) = decision.apply(&transaction, &old, now).await?
        else {
            continue;
        };
        if reports::resolve(&transaction, deal.id, now).await? == 0 && deal == old {
            continue;
        }
        let undo = Undo::new(&transaction, (&old, &deal), replaced.as_ref()).await?;
        let record = Record::change(decision.action(), &before, &deal.snapshot_with(0));
        let reason = deal.review_note.as_deref().filter(|_| deal.review != old.review);
        let record = record.because(reason).undone_by(undo.to_json()?);
        decided.entries.push(staff.record(&transaction, now, record).await?);

        if matches!(decision, DealDecision::Approve | DealDecision::Restore) {
            let shown = replaced.as_ref().map_or(&deal, |(_, original)| original);
            let hidden = |why: Hindrance| (shown.title.clone(), why);
            decided.hidden.extend(shown.why_unlisted(now).map(hidden));
            accepting::merge_into_crawled(&transaction, &deal.shop, now).await?;
        }
        if deal.review != old.review {
            tell_sender(&transaction, &deal, now).await?;
        }
    }
    transaction.commit().await?;
    amendments::follow_approvals(database, ids, now).await.map(|()| decided)
}
