//! What staff decide about deals.

use std::collections::HashMap;

use contract::{
    deal::Review,
    deal_state::DealState,
    moderation::StaffAction,
    statement::{Ground, StatementOfReasons, Trigger},
};
use jiff::Timestamp;
use model::money::to_thousandths;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use service::staff::{DealEdit, DealsDecided};

use super::{
    accepting, amendments, reports, row,
    staff_action::{ActionLog, DealAction, lock_deals},
    state,
    typed::TypedDeal,
};
use crate::{
    audit::{Staff, StaffError, Stale},
    platform::database::Database,
};

/// By deal, the notice or the shop's request that is open about it.
pub type Inquiries = HashMap<i64, Trigger>;

pub enum DealDecision<'a> {
    Approve,
    /// The member who sent a deal in is shown the reason, or its translation by the deal's id.
    Refuse {
        reason: &'a str,
        translated: HashMap<i64, String>,
        ground: Ground,
        inquiries: Inquiries,
    },
    Expire {
        inquiries: Inquiries,
    },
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
            Self::Expire { .. } => StaffAction::ExpireDeal,
            Self::Restore => StaffAction::RestoreDeal,
            Self::DismissReports => StaffAction::DismissReports,
            Self::Edit(_) => StaffAction::EditDeal,
        }
    }

    /// `None` unless it removes a member's deal. Call it before the deal is written.
    async fn statement(
        &self,
        transaction: &DatabaseTransaction,
        deal: &row::Model,
        now: Timestamp,
    ) -> Result<Option<StatementOfReasons>, DbErr> {
        let (ground, inquiries) = match self {
            _ if deal.submitted_by.is_none() => return Ok(None),
            Self::Refuse { ground, inquiries, .. } => (*ground, inquiries),
            Self::Expire { inquiries } => (Ground::Terms, inquiries),
            _ => return Ok(None),
        };
        let trigger = match (inquiries.get(&deal.id), state::of(transaction, deal, now).await?) {
            (Some(inquiry), _) => *inquiry,
            (None, DealState::Waiting { hold: Some(_) }) => Trigger::Program,
            _ => Trigger::OwnInitiative,
        };
        Ok(Some(StatementOfReasons { ground, trigger }))
    }

    /// Returns whether it applies, which it does not to a deal that stands so already.
    async fn apply(
        &self,
        transaction: &DatabaseTransaction,
        old: &row::Model,
        now: Timestamp,
    ) -> Result<bool, DbErr> {
        let (mut deal, is_change) = (old.clone(), old.replaces.is_some());
        match self {
            _ if old.is_absorbed() || is_change && old.is_withdrawn() => return Ok(false),
            Self::Approve if old.review != Review::Accepted => {
                let original = accepting::original_of(transaction, old).await?;
                return accepting::accept(transaction, old, original.as_ref(), now)
                    .await
                    .map(|_| true);
            }
            Self::Refuse { reason, translated, .. } if old.review != Review::Refused => {
                let reason = translated.get(&old.id).map_or(*reason, String::as_str);
                (deal.review, deal.review_note) = (Review::Refused, Some(reason.to_owned()));
            }
            Self::Expire { .. } if !old.expired && !is_change => deal.expired = true,
            Self::Restore if old.expired => deal.expired = false,
            Self::DismissReports => {}
            Self::Edit(edit) => {
                let Some(price) = to_thousandths(edit.price) else { return Ok(false) };
                let mut typed = TypedDeal {
                    title: edit.title.clone(),
                    price,
                    previous_price: edit.previous_price.and_then(to_thousandths),
                    currency: Some(edit.currency.into()),
                    terms: edit.terms.clone().unwrap_or_else(|| old.terms()),
                    ..old.typed()
                };
                if typed.terms.ends_on != old.terms().ends_on {
                    typed.sent_at = now;
                    deal.expired &= old.expires_at > now.into();
                }
                deal = deal.retyped(typed);
            }
            _ => return Ok(false),
        }
        if deal != *old {
            deal.store(transaction, now).await?;
        }
        Ok(true)
    }
}

pub async fn edit(
    database: &Database,
    staff: &Staff,
    id: i64,
    edit: &DealEdit,
    now: Timestamp,
) -> Result<DealsDecided, StaffError> {
    match amendments::crawled(database.pool(), id).await? {
        Some(crawled) => amendments::correct(database, staff, crawled, edit, now).await,
        None => Ok(decide(database, staff, &DealDecision::Edit(edit), &[id], now).await?),
    }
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
    let (mut log, mut as_seen) = (ActionLog::new(staff, ids.len(), now), Vec::new());
    // All are checked first, since a decision on one may replace another.
    for deal in lock_deals(&transaction, ids).await? {
        match staff.check(&deal.snapshot(&transaction).await?) {
            Ok(()) => as_seen.push(deal.id),
            Err(Stale(changes)) => log.decided.stale.push(changes),
        }
    }
    for id in as_seen {
        let old = row::get(&transaction, id).await?;
        let action = DealAction::on(&transaction, decision.action(), old.clone()).await?;
        let mut statement = decision.statement(&transaction, &old, now).await?;
        if !decision.apply(&transaction, &old, now).await? {
            continue;
        }
        let deal = row::get(&transaction, id).await?;
        let was_reported = reports::resolve(&transaction, id, now).await? > 0;
        if let Some(StatementOfReasons { trigger: trigger @ Trigger::OwnInitiative, .. }) =
            &mut statement
            && was_reported
        {
            *trigger = Trigger::Report;
        }
        if was_reported || deal != old {
            let reason = deal.review_note.filter(|_| deal.review != old.review);
            log.record(&transaction, action.because(reason).stating(statement)).await?;
        }
    }
    transaction.commit().await?;
    amendments::follow_approvals(database, ids, now).await?;
    log.result(database).await
}
