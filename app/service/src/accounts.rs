//! Logging in, and what a member can do with their account.

use std::net::IpAddr;

use async_trait::async_trait;
use contract::{
    account::{Account, Invitation, LinkPurpose},
    problem::Problem,
};
use model::{email::Email, language::Language};

#[async_trait]
pub trait AccountApi: Send + Sync {
    /// Answers alike, and takes as long, whether or not the address has an account.
    async fn log_in(&self, email: &Email, password: &str, from: IpAddr)
    -> Result<Account, Problem>;

    /// `None` once the account is banned or deleted.
    async fn account(&self, id: i64) -> Result<Option<Account>, Problem>;

    /// Does the same work whether or not the address has an account.
    async fn mail_link(
        &self,
        email: &Email,
        purpose_and_next_page: (LinkPurpose, Option<String>),
        language: Language,
        from: IpAddr,
    ) -> Result<(), Problem>;

    /// Changes nothing, since mail scanners open links.
    async fn invitation(&self, token: &str) -> Result<Invitation, Problem>;

    /// Uses the link up. Makes the account or, if there is one, ends all of its sessions.
    async fn choose_password(
        &self,
        token: &str,
        new_password: &str,
        language: Language,
    ) -> Result<Account, Problem>;

    /// Ends all of the account's sessions.
    async fn change_password(
        &self,
        id: i64,
        password: &str,
        new_password: &str,
    ) -> Result<(), Problem>;

    /// As JSON.
    async fn export(&self, id: i64) -> Result<String, Problem>;

    async fn delete(&self, id: i64, password: &str) -> Result<(), Problem>;
}
