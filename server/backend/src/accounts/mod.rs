//! Accounts, and logging in to them.

pub(crate) mod account;
mod password;
pub(crate) mod sessions;

use std::{net::IpAddr, time::Duration};

use async_trait::async_trait;
use contract::{
    account::{Account, Accounts, PASSWORD_CHARACTERS, Role},
    email::Email,
    language::Language,
    problem::Problem,
};
use jiff::Timestamp;
use sea_orm::{
    ActiveModelTrait, ActiveValue::Set, ColumnTrait, ConnectionTrait, DbErr, QueryFilter, SqlErr,
};
pub use sessions::Sessions;

use crate::{
    audit::Staff,
    database::{Database, parsed},
    fault::fault,
    network::subscriber,
    throttle::Throttle,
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
    Taken,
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
    if !PASSWORD_CHARACTERS.contains(&new.password.chars().count()) {
        return Err(AddError::PasswordLength);
    }
    let row = account::ActiveModel {
        email: Set(new.email.folded()),
        password_hash: Set(password::hash(new.password).await),
        role: Set(new.role.to_string()),
        language: Set(new.language.to_string()),
        created_at: Set(now.into()),
        ..Default::default()
    };
    let transaction = database.write().await?;
    let row = row.insert(&transaction).await.map_err(|error| match error.sql_err() {
        Some(SqlErr::UniqueConstraintViolation(_)) => AddError::Taken,
        _ => error.into(),
    })?;
    let subject = format!("account {} as {}", row.id, new.role);
    staff.record(&transaction, now, "account.add", &subject, None).await?;
    transaction.commit().await?;
    Ok(row.to_account()?)
}

/// Where moderators and admins get their mail, and in which language.
pub(crate) async fn staff_mailboxes(
    connection: &impl ConnectionTrait,
) -> Result<Vec<(Email, Language)>, DbErr> {
    let is_staff = account::Column::Role.is_in([Role::Moderator.name(), Role::Admin.name()]);
    let rows = account::usable().filter(is_staff).all(connection).await?;
    rows.iter().map(|row| Ok((parsed(&row.email)?, parsed(&row.language)?))).collect()
}

/// The accounts as the site's visitors reach them.
pub struct Members {
    database: Database,
    logins_by_network: Throttle<IpAddr>,
    logins_by_address: Throttle<String>,
}

impl Members {
    pub fn new(database: Database) -> Self {
        Self {
            database,
            logins_by_network: Throttle::new(60, Duration::from_secs(5)),
            logins_by_address: Throttle::new(10, Duration::from_secs(20)),
        }
    }
}

#[async_trait]
impl Accounts for Members {
    async fn log_in(
        &self,
        email: &Email,
        password: &str,
        from: IpAddr,
    ) -> Result<Account, Problem> {
        self.logins_by_network.admit(&subscriber(from))?;
        self.logins_by_address.admit(&email.folded())?;
        let query = account::usable().filter(account::Column::Email.eq(email.folded()));
        let row = query.one(self.database.pool()).await.map_err(fault)?;
        let stored = row.as_ref().map(|row| row.password_hash.as_str());
        if !password::matches(password, stored).await {
            return Err(Problem::WrongLogin);
        }
        row.ok_or(Problem::WrongLogin)?.to_account().map_err(fault)
    }

    async fn account(&self, id: i64) -> Result<Option<Account>, Problem> {
        let query = account::usable().filter(account::Column::Id.eq(id));
        let row = query.one(self.database.pool()).await.map_err(fault)?;
        row.map(|row| row.to_account()).transpose().map_err(fault)
    }
}
