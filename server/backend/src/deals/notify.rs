//! Queues the job that notifies a member when the state of their deal has changed.

use std::time::Duration;

use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, DbErr};
use serde::{Deserialize, Serialize};

use super::row;
use crate::platform::jobs::{self, Job, Priority};

/// Long enough to undo a slip before anyone hears of it.
pub(crate) const NOTIFY_AFTER: Duration = Duration::from_secs(10);

/// The state of the member's deal with this id may have changed. `members` handles the job.
#[derive(Serialize, Deserialize)]
pub struct DealChanged(pub(crate) i64);

impl Job for DealChanged {
    const KIND: &'static str = "deal_decided";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

pub(crate) async fn notify_sender(
    transaction: &DatabaseTransaction,
    deal: &row::Model,
    now: Timestamp,
) -> Result<(), DbErr> {
    match deal.submitted_by {
        Some(_) => jobs::enqueue(transaction, &DealChanged(deal.id), now + NOTIFY_AFTER).await,
        None => Ok(()),
    }
}
