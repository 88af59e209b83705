//! Publishing what changes without a change to any page.

use async_trait::async_trait;
use contract::domain::Domain;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, DbErr};

use super::{publish, rebuilding};
use crate::{
    catalogue::{self, Settlement, Unsettled},
    platform::{
        database::{Database, Moment},
        group_commit::GroupedWrite,
    },
};

/// Publishes what has changed by `now` without a read. Returns when something next will.
pub async fn refresh(database: &Database, now: Timestamp) -> Result<Option<Timestamp>, DbErr> {
    rebuilding::catch_up(database, now).await?;
    while settle_some(database, Unsettled::Due, 0, now).await?.is_some() {}
    Ok(catalogue::next_due(database.lookups()).await?.map(Timestamp::from))
}

/// Publishes what follows from the end of a read of the shop.
pub(crate) async fn settle_after_read(
    database: &Database,
    shop: &Domain,
    now: Timestamp,
) -> Result<(), DbErr> {
    let mut progress = Some(0);
    while let Some(after) = progress {
        progress = settle_some(database, Unsettled::AfterRead(shop), after, now).await?;
    }
    Ok(())
}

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
