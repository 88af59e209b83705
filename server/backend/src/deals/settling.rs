//! Judging products anew, a few at a time, and publishing what follows.

use async_trait::async_trait;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, DbErr};

use super::publish::publish;
use crate::{
    catalogue::{self, Settlement, Unsettled},
    platform::{
        database::{Database, Moment},
        group_commit::GroupedWrite,
    },
};

/// One short write. Returns the id after which to go on, unless no product was left.
pub(super) async fn settle_some(
    database: &Database,
    products: Unsettled<'_>,
    after: i64,
    now: Timestamp,
) -> Result<Option<i64>, DbErr> {
    let now = now.into();
    loop {
        let planned = catalogue::in_turn(products.settle(database.lookups(), after, now)).await?;
        let Some(settlement) = planned else { return Ok(None) };
        let last = settlement.last;
        if database.write_grouped(PublishSettlement { settlement, now }).await? {
            return Ok(Some(last));
        }
    }
}

struct PublishSettlement {
    settlement: Settlement,
    now: Moment,
}

#[async_trait]
impl GroupedWrite for PublishSettlement {
    /// If not stored, it must be worked out again.
    type Output = bool;

    async fn run(&self, transaction: &DatabaseTransaction) -> Result<bool, DbErr> {
        let Some(changes) = self.settlement.save(transaction).await? else { return Ok(false) };
        publish(transaction, changes, self.now).await.map(|()| true)
    }
}
