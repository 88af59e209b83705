//! Writing one deal, and with it its row in the lists.

use contract::deal::Review;
use jiff::Timestamp;
use sea_orm::{ActiveValue::NotSet, DatabaseTransaction, entity::prelude::*};

use super::{
    listing,
    row::{ActiveModel, Entity, Model},
};

impl Model {
    /// Returns the id that it gets.
    pub(crate) async fn add(self, transaction: &DatabaseTransaction) -> Result<i64, DbErr> {
        let unnumbered = ActiveModel { id: NotSet, ..self.into() };
        let id = Entity::insert(unnumbered).exec(transaction).await?.last_insert_id;
        listing::relist(transaction, &[id]).await.map(|()| id)
    }

    /// Writes it over its row, which the caller has locked.
    pub(crate) async fn store(
        &self,
        transaction: &DatabaseTransaction,
        now: Timestamp,
    ) -> Result<(), DbErr> {
        let approved_price = self.approved_price.filter(|_| self.review == Review::Accepted);
        let row = Self { updated_at: now.into(), approved_price, ..self.clone() };
        let columns = ActiveModel { score: NotSet, ..ActiveModel::from(row).reset_all() };
        Entity::update(columns).exec_without_returning(transaction).await?;
        listing::relist(transaction, &[self.id]).await
    }
}
