//! The hourly round over members' deals.

use jiff::Timestamp;
use sea_orm::{QuerySelect, entity::prelude::*};
use tokio::time::Instant;

use super::{
    replacing,
    row::{self, Column},
    submission::SUBMISSIONS_LOCK,
};
use crate::platform::{
    batches::give_way,
    database::{Database, Moment},
};

const ADDRESSES_AT_ONCE: usize = 20;

/// Lists already leave out those whose time is up. This takes them out of the index too, and brings
/// back any deal that one of them had replaced.
pub(crate) async fn expire_submitted(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    // It begins as the partial index `deals_of_members` is spelled.
    let accepted = || {
        row::Entity::find()
            .filter(Expr::cust("address_key IS NOT NULL AND NOT expired AND review = 'accepted'"))
    };
    let addresses = accepted().select_only().column(Column::AddressKey).distinct();
    let addresses: Vec<String> = addresses.into_tuple().all(database.pool()).await?;
    for addresses in addresses.chunks(ADDRESSES_AT_ONCE) {
        let began = Instant::now();
        let transaction = database.write_alone(SUBMISSIONS_LOCK).await?;
        let over = accepted()
            .filter(Column::AddressKey.is_in(addresses))
            .filter(Column::ExpiresAt.lte(Moment::from(now)));
        for deal in over.lock_exclusive().all(&transaction).await? {
            row::Model { expired: true, ..deal }.store(&transaction, now).await?;
        }
        replacing::follow(&transaction, addresses.iter().cloned().collect(), now).await?;
        transaction.commit().await?;
        give_way(database, began).await;
    }
    Ok(())
}
