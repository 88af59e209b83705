//! Accounts, and logging in to them.

pub(crate) mod account;
pub(crate) mod admin;
mod api;
pub(crate) mod ban_mail;
pub mod first_admin;
pub(crate) mod link;
mod own_data;
mod password;
pub(crate) mod sessions;

pub use api::Accounts;
use contract::account::{Account, PASSWORD_CHARACTERS, Role, check_password};
use jiff::Timestamp;
use model::{email::Email, language::Language};
use sea_orm::{ActiveModelTrait, ColumnTrait, ConnectionTrait, DbErr, QueryFilter, SqlErr};
pub use sessions::Sessions;

use crate::{
    audit::Staff,
    platform::{
        batches::delete_old,
        database::{Database, parsed},
    },
};

pub struct NewAccount<'a> {
    pub email: &'a Email,
    pub password: &'a str,
    pub role: Role,
    pub language: Language,
}

#[derive(Debug, thiserror::Error)]
pub enum AddError {
    #[error(
        "the password must have {} to {} characters",
        PASSWORD_CHARACTERS.start(),
        PASSWORD_CHARACTERS.end()
    )]
    PasswordLength,
    #[error("this address already has an account")]
    EmailTaken,
    #[error(transparent)]
    Database(#[from] DbErr),
}

/// Makes a confirmed account on staff's word.
pub async fn add(
    database: &Database,
    staff: &Staff,
    new: NewAccount<'_>,
    now: Timestamp,
) -> Result<Account, AddError> {
    check_password(new.password).map_err(|_| AddError::PasswordLength)?;
    let hash = password::hash(new.password).await;
    let row = account::new(new.email.folded(), hash, new.role, new.language, now);
    let transaction = database.write().await?;
    let row = row.insert(&transaction).await.map_err(|error| match error.sql_err() {
        Some(SqlErr::UniqueConstraintViolation(_)) => AddError::EmailTaken,
        _ => error.into(),
    })?;
    staff.record(&transaction, now, row.record_of_adding()).await?;
    transaction.commit().await?;
    Ok(row.to_account()?)
}

/// Where moderators and admins get their mail, and in which language. Without any, the operator.
pub(crate) async fn staff_mailboxes(
    connection: &impl ConnectionTrait,
    operator: &contract::operator::Operator,
) -> Result<Vec<(Email, Language)>, DbErr> {
    let is_staff = account::Column::Role.is_in([Role::Moderator, Role::Admin]);
    let rows = account::usable().filter(is_staff).all(connection).await?;
    if rows.is_empty() {
        return Ok(Vec::from_iter(operator.contact.parse().map(|email| (email, Language::En))));
    }
    rows.iter().map(|row| Ok((parsed(&row.email)?, row.language))).collect()
}

/// Deletes the sessions and the mailed or printed links whose time is up.
pub(crate) async fn forget_expired(database: &Database, now: Timestamp) -> Result<(), DbErr> {
    let expired = "expires_at <= $1";
    delete_old(database, ("sessions", "id_hash"), expired, now).await?;
    delete_old(database, ("account_links", "token_hash"), expired, now).await?;
    delete_old(database, ("setup_links", "token_hash"), expired, now).await
}
