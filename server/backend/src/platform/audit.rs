//! The record of what staff did. An entry is written in the transaction of the act itself, so
//! neither can exist without the other.

use std::ops::Deref;

use contract::{
    account::{Account, Role},
    moderation::StaffAction,
};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DatabaseTransaction, QueryOrder, entity::prelude::*};

use crate::platform::database::{Database, Moment};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "audit_log")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub at: Moment,
    pub actor: String,
    /// A [`StaffAction`]'s code. It stays text, so that the log shows whatever any release wrote.
    pub action: String,
    pub subject: String,
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// The right to do what only staff may. Functions that need it take one, and record its use. It
/// comes from the role check or from the command line, and from nowhere else.
#[derive(Clone, Debug)]
pub struct Staff {
    /// `None` at the command line.
    account: Option<Account>,
}

/// The further right to do what only an admin may.
#[derive(Clone, Debug)]
pub struct Admin(Staff);

impl Admin {
    pub fn at_command_line() -> Self {
        Self(Staff::at_command_line())
    }
}

impl Deref for Admin {
    type Target = Staff;

    fn deref(&self) -> &Staff {
        &self.0
    }
}

impl Staff {
    /// Whoever can run the binary against the database already holds every power.
    pub fn at_command_line() -> Self {
        Self { account: None }
    }

    /// `None` unless the account, as just read from the database, is a moderator's or an admin's.
    pub(crate) fn of(account: Account) -> Option<Self> {
        (account.role >= Role::Moderator).then_some(Self { account: Some(account) })
    }

    pub(crate) fn as_admin(&self) -> Option<Admin> {
        let is_admin = self.account.as_ref().is_none_or(|account| account.role == Role::Admin);
        is_admin.then(|| Admin(self.clone()))
    }

    pub(crate) fn account(&self) -> Option<&Account> {
        self.account.as_ref()
    }

    pub(crate) async fn record(
        &self,
        transaction: &DatabaseTransaction,
        at: Timestamp,
        action: StaffAction,
        subject: &str,
        reason: Option<&str>,
    ) -> Result<(), DbErr> {
        let entry = ActiveModel {
            at: Set(at.into()),
            actor: Set(self
                .account()
                .map_or("command line".to_owned(), |own| own.email.to_string())),
            action: Set(action.code().to_owned()),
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
