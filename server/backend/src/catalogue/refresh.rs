//! What changes without a read: sales start and end, and offers go unseen for too long.

use sea_orm::{DatabaseTransaction, QueryOrder, QuerySelect, entity::prelude::*};

use super::{
    BATCH,
    changes::Changes,
    pass,
    product::{Column, Entity},
    shop,
};
use crate::platform::database::Moment;

/// When [`refresh`] next has something to do.
pub async fn next_refresh(connection: &impl ConnectionTrait) -> Result<Option<Moment>, DbErr> {
    let due =
        Entity::find().select_only().column(Column::DueAt).filter(Column::DueAt.is_not_null());
    due.order_by_asc(Column::DueAt).into_tuple().one(connection).await
}

/// Settles some of the products that are due.
pub async fn refresh(transaction: &DatabaseTransaction, now: Moment) -> Result<Changes, DbErr> {
    let due = Entity::find()
        .select_only()
        .columns([Column::Id, Column::ShopId])
        .filter(Column::DueAt.lte(now))
        .order_by_asc(Column::DueAt)
        .limit(BATCH as u64);
    let due: Vec<(i64, i64)> = due.into_tuple().all(transaction).await?;
    let (ids, shops): (Vec<_>, Vec<_>) = due.into_iter().unzip();
    shop::lock_all(transaction, shops).await?;
    pass::settle(transaction, &ids, now).await
}
