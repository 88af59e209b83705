//! Who is logged in.

use std::{fmt, net::IpAddr, ops::RangeInclusive, str::FromStr, time::Duration};

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::{email::Email, problem::Problem};

pub const PASSWORD_CHARACTERS: RangeInclusive<usize> = 8..=256;

/// How long a login lasts.
pub const SESSION_LIFETIME: Duration = Duration::from_hours(30 * 24);

/// The session's entry for the id of the account that is logged in.
pub const SESSION_ACCOUNT: &str = "account";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Visitor,
    Moderator,
    Admin,
}

impl Role {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Visitor => "visitor",
            Self::Moderator => "moderator",
            Self::Admin => "admin",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the role must be visitor, moderator or admin")]
pub struct UnknownRole;

impl FromStr for Role {
    type Err = UnknownRole;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        [Self::Visitor, Self::Moderator, Self::Admin]
            .into_iter()
            .find(|role| role.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(UnknownRole)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub id: i64,
    pub email: Email,
    pub role: Role,
}

/// How server functions reach the back end.
#[async_trait]
pub trait Accounts: Send + Sync {
    /// Answers alike, and takes as long, whether or not the address has an account.
    async fn log_in(&self, email: &Email, password: &str, from: IpAddr)
    -> Result<Account, Problem>;

    async fn account(&self, id: i64) -> Result<Option<Account>, Problem>;
}
