//! The accounts as the site's visitors reach them.

use std::{net::IpAddr, time::Duration};

use async_trait::async_trait;
use contract::{
    account::{Account, Invitation, LinkPurpose, Role, check_password},
    field_error::FieldError,
    problem::Problem,
};
use model::{clock::SharedClock, email::Email, language::Language};
use sea_orm::{
    ActiveModelTrait, ActiveValue::Set, ColumnTrait, DatabaseTransaction, DbErr, QueryFilter,
};
use service::{AccountApi, fault::OrFault};

use super::{account, link, own_data, password, sessions};
use crate::platform::{
    database::{Database, parsed},
    mail::outbox,
    network::subscriber,
    secrets::Token,
    throttle::Throttle,
};

pub struct Accounts {
    database: Database,
    clock: SharedClock,
    logins_by_network: Throttle<IpAddr>,
    /// Every guess at an account's password, in whichever form.
    guesses_by_address: Throttle<String>,
    links_by_network: Throttle<IpAddr>,
    links_by_address: Throttle<String>,
    exports: Throttle<i64>,
}

impl Accounts {
    pub fn new(database: Database, clock: SharedClock) -> Self {
        Self {
            database,
            clock,
            logins_by_network: Throttle::new(60, Duration::from_secs(5)),
            guesses_by_address: Throttle::new(10, Duration::from_secs(20)),
            links_by_network: Throttle::new(20, Duration::from_mins(1)),
            links_by_address: Throttle::new(5, Duration::from_hours(1)),
            exports: Throttle::new(10, Duration::from_mins(1)),
        }
    }

    async fn row(&self, id: i64) -> Result<Option<account::Model>, Problem> {
        let query = account::usable().filter(account::Column::Id.eq(id));
        query.one(self.database.pool()).await.or_fault()
    }

    /// For what a session alone must not be enough for. The form's field is `password`.
    async fn vouched_for(&self, id: i64, password: &str) -> Result<account::Model, Problem> {
        let row = self.row(id).await?.ok_or(Problem::LoginNeeded)?;
        self.guesses_by_address.admit(&row.email)?;
        let matches = password::matches(password, Some(&row.password_hash)).await;
        matches.then_some(row).ok_or(Problem::in_field("password", FieldError::WrongPassword))
    }

    /// `None` if the link was used meanwhile, or the account is banned.
    async fn use_link(
        &self,
        token: &str,
        hash: String,
        language: Language,
    ) -> Result<Option<Account>, DbErr> {
        let now = self.clock.now();
        let transaction = self.database.write_alone("account links").await?;
        let Some(link::Model { email, .. }) = link::open(&transaction, token, now).await? else {
            return Ok(None);
        };
        let row = match account::of_address(&transaction, &email).await? {
            Some(row) if row.banned_at.is_some() => return Ok(None),
            Some(row) => replace_password(&transaction, row, hash).await?,
            None => {
                link::void_all(&transaction, &email).await?;
                let mut new = account::new(email, hash, Role::Member, language, now);
                new.terms_accepted_at = Set(Some(now.into()));
                new.insert(&transaction).await?
            }
        };
        transaction.commit().await?;
        row.to_account().map(Some)
    }
}

/// Whoever knew the old password, or holds an older link, is shut out.
async fn replace_password(
    transaction: &DatabaseTransaction,
    row: account::Model,
    hash: String,
) -> Result<account::Model, DbErr> {
    sessions::end_all(transaction, row.id).await?;
    link::void_all(transaction, &row.email).await?;
    account::ActiveModel { password_hash: Set(hash), ..row.into() }.update(transaction).await
}

fn acceptable(new_password: &str) -> Result<&str, Problem> {
    check_password(new_password)
        .map_err(|field_error| Problem::in_field("new_password", field_error))?;
    Ok(new_password)
}

#[async_trait]
impl AccountApi for Accounts {
    async fn log_in(
        &self,
        email: &Email,
        password: &str,
        from: IpAddr,
    ) -> Result<Account, Problem> {
        self.logins_by_network.admit(&subscriber(from))?;
        self.guesses_by_address.admit(&email.folded())?;
        let query = account::usable().filter(account::Column::Email.eq(email.folded()));
        let row = query.one(self.database.pool()).await.or_fault()?;
        let stored = row.as_ref().map(|row| row.password_hash.as_str());
        if !password::matches(password, stored).await {
            return Err(Problem::WrongLogin);
        }
        row.ok_or(Problem::WrongLogin)?.to_account().or_fault()
    }

    async fn account(&self, id: i64) -> Result<Option<Account>, Problem> {
        self.row(id).await?.map(|row| row.to_account()).transpose().or_fault()
    }

    async fn mail_link(
        &self,
        email: &Email,
        (purpose, next_page): (LinkPurpose, Option<String>),
        language: Language,
        from: IpAddr,
    ) -> Result<(), Problem> {
        // The link goes to the very spelling that it opens: other letters fold into ASCII ones.
        let email: Email = email
            .folded()
            .parse()
            .map_err(|field_error| Problem::in_field("email", FieldError::Email(field_error)))?;
        self.links_by_network.admit(&subscriber(from))?;
        self.links_by_address.admit(&email.folded()).map_err(|_| Problem::LinksCapped)?;
        let mail = link::AccountLink { email: email.clone(), purpose, next_page };
        let now = self.clock.now();
        let transaction = self.database.write().await.or_fault()?;
        outbox::queue(&transaction, &email, language, &mail, now).await.or_fault()?;
        transaction.commit().await.or_fault()?;
        self.database.wake_worker();
        Ok(())
    }

    async fn invitation(&self, token: &str) -> Result<Invitation, Problem> {
        let pool = self.database.pool();
        let link = link::open(pool, token, self.clock.now()).await.or_fault()?;
        let cause = Token::refusal(token, Problem::SpentLink);
        let link::Model { email, next_page, .. } = link.ok_or(cause)?;
        let has_account = account::of_address(pool, &email).await.or_fault()?.is_some();
        Ok(Invitation { email: parsed(&email).or_fault()?, has_account, next_page })
    }

    async fn choose_password(
        &self,
        token: &str,
        new_password: &str,
        language: Language,
    ) -> Result<Account, Problem> {
        // First, so that a made-up token costs us no hash.
        self.invitation(token).await?;
        let hash = password::hash(acceptable(new_password)?).await;
        self.use_link(token, hash, language).await.or_fault()?.ok_or(Problem::SpentLink)
    }

    async fn change_password(
        &self,
        id: i64,
        password: &str,
        new_password: &str,
    ) -> Result<(), Problem> {
        let new_password = acceptable(new_password)?;
        let row = self.vouched_for(id, password).await?;
        let hash = password::hash(new_password).await;
        let transaction = self.database.write().await.or_fault()?;
        replace_password(&transaction, row, hash).await.or_fault()?;
        transaction.commit().await.or_fault()
    }

    async fn export(&self, id: i64) -> Result<String, Problem> {
        self.exports.admit(&id)?;
        own_data::export(self.database.pool(), id).await.or_fault()
    }

    async fn delete(&self, id: i64, password: &str) -> Result<(), Problem> {
        let row = self.vouched_for(id, password).await?;
        own_data::erase(&self.database, &row).await.or_fault()
    }
}
