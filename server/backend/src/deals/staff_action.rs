//! What every staff action on a deal ends with: the other deals at its address follow, the audit log
//! gets an entry that can be undone, its member is told, and the result says how things now stand.

use contract::{
    moderation::{StaffAction, ValueChange},
    statement::StatementOfReasons,
};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};
use service::staff::{DealOutcome, DealsDecided, Snapshot};

use super::{
    accepting,
    notify::notify_sender,
    replacing,
    row::{self, Column},
    state,
    submission::SUBMISSIONS_LOCK,
    undo_record::{FormerDeal, ProductUndo, Undo},
};
use crate::{
    audit::{Record, Staff},
    platform::database::{Database, lock, to_json},
};

/// Locks the deals with these ids, and all members' deals, in the order that a read does.
pub(crate) async fn lock_deals(
    transaction: &DatabaseTransaction,
    ids: &[i64],
) -> Result<Vec<row::Model>, DbErr> {
    let crawled = row::Entity::find().filter(Column::Id.is_in(ids.iter().copied()));
    let crawled = crawled.filter(Column::AddressKey.is_null()).order_by_asc(Column::Id);
    crawled.lock_exclusive().all(transaction).await?;
    lock(transaction, SUBMISSIONS_LOCK).await?;
    row::lock_all(transaction, ids).await
}

/// An action that is under way.
pub(crate) struct DealAction {
    action: StaffAction,
    /// The deal as it was and, if it is a change that is being approved or put back, its original.
    before: Vec<row::Model>,
    pub seen: Snapshot,
    reason: Option<String>,
    statement: Option<StatementOfReasons>,
    product: Option<ProductUndo>,
}

impl DealAction {
    /// Call it before `deal` is written.
    pub async fn on(
        transaction: &DatabaseTransaction,
        action: StaffAction,
        deal: row::Model,
    ) -> Result<Self, DbErr> {
        let seen = deal.snapshot(transaction).await?;
        let original = match action {
            StaffAction::ApproveDeal | StaffAction::UndoDecision => {
                accepting::original_of(transaction, &deal).await?
            }
            _ => None,
        };
        let before = [deal].into_iter().chain(original).collect();
        Ok(Self { action, before, seen, reason: None, statement: None, product: None })
    }

    pub fn because(self, reason: Option<String>) -> Self {
        Self { reason, ..self }
    }

    pub(super) fn stating(self, statement: Option<StatementOfReasons>) -> Self {
        Self { statement, ..self }
    }

    pub(super) fn undone_by(self, product: ProductUndo) -> Self {
        Self { product: Some(product), ..self }
    }

    async fn present(&self, transaction: &DatabaseTransaction) -> Result<Vec<row::Model>, DbErr> {
        let mut deals = Vec::new();
        for deal in &self.before {
            deals.push(row::get(transaction, deal.id).await?);
        }
        Ok(deals)
    }
}

/// The actions of one press of a button.
pub(crate) struct ActionLog<'a> {
    staff: &'a Staff,
    now: Timestamp,
    pub decided: DealsDecided,
    /// For each entry, the deal to tell of and what has changed.
    acted_on: Vec<(i64, Vec<ValueChange>)>,
    moved: Vec<i64>,
}

impl<'a> ActionLog<'a> {
    pub fn new(staff: &'a Staff, asked: usize, now: Timestamp) -> Self {
        let decided = DealsDecided { asked: asked as u64, ..DealsDecided::default() };
        Self { staff, now, decided, acted_on: Vec::new(), moved: Vec::new() }
    }

    /// Call it once the action's own writes are done. Returns the id of its entry.
    pub async fn record(
        &mut self,
        transaction: &DatabaseTransaction,
        action: DealAction,
    ) -> Result<i64, DbErr> {
        let touched = [action.before.clone(), action.present(transaction).await?].concat();
        self.moved.extend(replacing::follow_deals(transaction, &touched, self.now).await?);
        let after = action.present(transaction).await?;
        let mut snapshots = Vec::new();
        for deal in &after {
            snapshots.push(deal.snapshot(transaction).await?);
        }
        self.notify_sender(transaction, &action.before, &after).await?;

        let DealAction { action, before, seen, reason, statement, product } = action;
        let (deal, snapshot) = (&after[0], &snapshots[0]);
        let shown = deal.merged_into.filter(|_| deal.is_absorbed()).unwrap_or(deal.id);
        self.acted_on.push((shown, seen.changes_to(snapshot)));
        let mut record =
            Record::change(action, &seen, snapshot).because(reason.as_deref()).stating(statement);
        if action != StaffAction::UndoDecision {
            let is_of_deals = matches!(product, None | Some(ProductUndo::Readings(_)));
            let versions =
                snapshots.iter().filter(|_| is_of_deals).map(Snapshot::version).collect();
            let deals = before.iter().zip(&after).map(|(old, new)| FormerDeal::new(old, new));
            record =
                record.undone_by(to_json(&Undo { deals: deals.collect(), versions, product })?);
        }
        let entry = self.staff.record(transaction, self.now, record).await?;
        self.decided.entries.push(entry);
        Ok(entry)
    }

    /// Of a change that also decides on its original, only the latter is news.
    async fn notify_sender(
        &self,
        transaction: &DatabaseTransaction,
        before: &[row::Model],
        after: &[row::Model],
    ) -> Result<(), DbErr> {
        let stands = |deal: &row::Model| (deal.lacks_approval(self.now), deal.on_sale);
        let skipped = match (before, after) {
            ([_, old], [change, new]) => stands(old) != stands(new) && change.is_absorbed(),
            _ => false,
        };
        for deal in &after[usize::from(skipped)..] {
            notify_sender(transaction, deal, self.now).await?;
        }
        Ok(())
    }

    /// The deals that were acted on.
    pub fn deals(&self) -> Vec<i64> {
        self.acted_on.iter().map(|(id, _)| *id).collect()
    }

    /// From what is stored, so call it once all is committed.
    pub async fn result(mut self, database: &Database) -> Result<DealsDecided, DbErr> {
        let (pool, now, own) = (database.pool(), self.now, self.deals());
        self.moved.sort_unstable();
        self.moved.dedup();
        let others = self.moved.into_iter().filter(|id| !own.contains(id));
        let others = Vec::from_iter(others.map(|id| (id, Vec::new())));
        let DealsDecided { outcomes, others: of_others, .. } = &mut self.decided;
        for (deals, outcomes) in [(self.acted_on, outcomes), (others, of_others)] {
            for (id, changes) in deals {
                let deal = row::get(pool, id).await?;
                let state = state::of(pool, &deal, now).await?;
                outcomes.push(DealOutcome { id, title: deal.title, state, changes });
            }
        }
        Ok(self.decided)
    }
}
