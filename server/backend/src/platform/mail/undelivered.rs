//! Mail that was given up, kept a while so that staff can see it.

use contract::mail::{MailState, UNDELIVERED_RECORD};
use jiff::Timestamp;
use sea_orm::entity::prelude::*;

use crate::platform::{
    batches::delete_rare,
    database::{Database, Moment},
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "undelivered_mail")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub recipient: String,
    pub failure: MailState,
    /// Of the last attempt.
    pub error: String,
    pub failed_at: Moment,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

pub(crate) async fn forget_old(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    delete_rare(database, "undelivered_mail", "failed_at < $1", now - UNDELIVERED_RECORD).await
}
