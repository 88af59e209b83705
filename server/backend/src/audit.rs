//! The record of what staff did. An entry is written in the transaction of the act itself, so
//! neither can exist without the other.

use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, entity::prelude::*};

use crate::database::{Database, Moment};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "audit_log")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub at: Moment,
    pub actor: String,
    pub action: String,
    pub subject: String,
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// The right to do what only staff may. Functions that need it take one, and record its use.
#[derive(Clone, Debug)]
pub struct Staff {
    name: String,
}

impl Staff {
    /// Whoever can run the binary against the database already holds every power.
    pub fn at_command_line() -> Self {
        Self { name: "command line".to_owned() }
    }

    pub(crate) async fn record(
        &self,
        transaction: &DatabaseTransaction,
        at: Timestamp,
        action: &str,
        subject: &str,
        reason: Option<&str>,
    ) -> Result<(), DbErr> {
        let entry = ActiveModel {
            at: Set(at.into()),
            actor: Set(self.name.clone()),
            action: Set(action.to_owned()),
            subject: Set(subject.to_owned()),
            reason: Set(reason.map(str::to_owned)),
            ..Default::default()
        };
        Entity::insert(entry).exec_without_returning(transaction).await.map(drop)
    }
}

/// Every entry, oldest first.
pub async fn entries(database: &Database) -> Result<Vec<Model>, DbErr> {
    Entity::find().order_by_asc(Column::Id).all(database.pool()).await
}
