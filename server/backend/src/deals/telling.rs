//! Having a member told that staff have decided on their deal.

use std::time::Duration;

use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, DbErr};
use serde::{Deserialize, Serialize};

use super::row;
use crate::platform::jobs::{self, Job, Priority};

/// Long enough to undo a slip before anyone hears of it.
const TELL_AFTER: Duration = Duration::from_secs(10);

/// Staff have decided on the member's deal with this id. Whatever tells the member handles it.
#[derive(Serialize, Deserialize)]
pub struct DealDecided(pub(crate) i64);

impl Job for DealDecided {
    const KIND: &'static str = "deal_decided";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

pub(super) async fn tell_sender(
    transaction: &DatabaseTransaction,
    deal: &row::Model,
    now: Timestamp,
) -> Result<(), DbErr> {
    match deal.submitted_by {
        Some(_) => jobs::enqueue(transaction, &DealDecided(deal.id), now + TELL_AFTER).await,
        None => Ok(()),
    }
}
