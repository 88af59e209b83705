//! Who is logged in, and what a member can do with their account.

use std::{fmt, ops::RangeInclusive, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use crate::field_error::FieldError;
use model::email::Email;

pub const PASSWORD_CHARACTERS: RangeInclusive<usize> = 8..=256;

/// How long the link to choose a password works.
pub const ACCOUNT_LINK_LIFETIME: Duration = Duration::from_hours(2);

/// Where a member downloads all that we hold of them.
pub const EXPORT_PATH: &str = "/api/account/export";

/// How long a login lasts.
pub const SESSION_LIFETIME: Duration = Duration::from_hours(30 * 24);

/// The session's entry for the id of the account that is logged in.
pub const SESSION_ACCOUNT: &str = "account";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "sea-orm", derive(sea_orm::EnumIter, sea_orm::DeriveActiveEnum))]
#[cfg_attr(
    feature = "sea-orm",
    sea_orm(rs_type = "String", db_type = "Text", rename_all = "lowercase")
)]
pub enum Role {
    /// Settings, commands and the database call it `visitor`.
    #[serde(rename = "visitor")]
    #[cfg_attr(feature = "sea-orm", sea_orm(string_value = "visitor"))]
    Member,
    Moderator,
    Admin,
}

impl Role {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Member => "visitor",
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
        [Self::Member, Self::Moderator, Self::Admin]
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

pub fn check_password(password: &str) -> Result<(), FieldError> {
    let (least, most) = PASSWORD_CHARACTERS.into_inner();
    match password.chars().count() {
        length if length < least => Err(FieldError::TooShort { least }),
        length if length > most => Err(FieldError::TooLong { most }),
        _ => Ok(()),
    }
}

/// Which form asked for a link to choose a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LinkPurpose {
    SignUp,
    Reset,
}

/// What the holder of such a link may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub email: Email,
    pub has_account: bool,
    /// The page that its owner was on the way to.
    pub next_page: Option<String>,
}
