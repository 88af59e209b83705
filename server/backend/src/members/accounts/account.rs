//! One row of `accounts`.

use contract::{
    account::{Account, Role},
    moderation::{Attribute, StaffAction},
};
use jiff::Timestamp;
use model::language::Language;
use sea_orm::{ActiveValue::Set, entity::prelude::*};
use service::staff::{Snapshot, Subject};

use crate::{
    audit::{Record, Staff},
    platform::database::{Moment, parsed},
};

#[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
#[sea_orm(table_name = "accounts")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// In lower case.
    pub email: String,
    pub password_hash: String,
    pub role: Role,
    /// For the mail that we send to it.
    pub language: Language,
    pub created_at: Moment,
    /// A banned account cannot log in, and its sessions count for nothing.
    pub banned_at: Option<Moment>,
    /// `None` for an account that is older than the terms, or that staff made.
    pub terms_accepted_at: Option<Moment>,
}

#[derive(Clone, Copy, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// The accounts that are not banned.
pub fn usable() -> Select<Entity> {
    Entity::find().filter(Column::BannedAt.is_null())
}

/// Banned or not. `email` is folded.
pub async fn of_address(
    connection: &impl ConnectionTrait,
    email: &str,
) -> Result<Option<Model>, DbErr> {
    Entity::find().filter(Column::Email.eq(email)).one(connection).await
}

pub fn new(
    email: String,
    password_hash: String,
    role: Role,
    language: Language,
    now: Timestamp,
) -> ActiveModel {
    ActiveModel {
        email: Set(email),
        password_hash: Set(password_hash),
        role: Set(role),
        language: Set(language),
        created_at: Set(now.into()),
        ..Default::default()
    }
}

impl Model {
    pub fn to_account(&self) -> Result<Account, DbErr> {
        Ok(Account { id: self.id, email: parsed(&self.email)?, role: self.role })
    }
}

/// The role check: `None` unless the account is a moderator's or an admin's, and not banned.
pub async fn as_staff(connection: &impl ConnectionTrait, id: i64) -> Result<Option<Staff>, DbErr> {
    let row = usable().filter(Column::Id.eq(id)).one(connection).await?;
    Ok(row.map(|row| row.to_account()).transpose()?.and_then(Staff::of))
}

impl Model {
    /// Named by its number: the audit log outlives an account, and must not keep its address.
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot::new(Subject::Account(self.id), format!("#{}", self.id))
            .with(Attribute::Role, self.role.name())
            .with(Attribute::Banned, self.banned_at.is_some())
    }

    pub(super) fn record_of_adding(&self) -> Record {
        Record::change(StaffAction::AddAccount, &self.snapshot().blank(), &self.snapshot())
    }
}
