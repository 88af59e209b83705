//! Why the server said no. Problems travel as codes, and Fluent words them where they are shown.

use std::collections::BTreeMap;
use translation::Localize;

use serde::{Deserialize, Serialize};

use crate::field_error::FieldError;
use model::limits::{REPORTS_PER_DAY, SEARCHES_PER_MEMBER, WATCHES_PER_MEMBER};
use translation::Translator;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "problem", content = "detail", rename_all = "snake_case")]
pub enum Problem {
    /// What is wrong with which field, by the field's name in the form.
    Invalid(BTreeMap<String, FieldError>),
    Capped(Cap),
    /// One address has been mailed too many links to choose a password.
    LinksCapped,
    ChecksCapped,
    ShopChecksCapped,
    SubmissionsCapped,
    Duplicate(Duplicate),
    WrongLogin,
    LoginNeeded,
    TooFast,
    /// A mailed link that we never made, or one of another kind.
    UnknownLink,
    ExpiredLink,
    /// A whole link to choose a password that is no longer in force.
    SpentLink,
    /// A whole link to unsubscribe from a saved search or a watch that was deleted.
    AlertGone,
    /// It was withdrawn or taken down, or never had a page.
    DealGone,
    /// We do not know it, or may no longer show it.
    ProductGone,
    /// A member's deal can no longer be changed.
    DealClosed,
    /// The request was not one that our own pages send.
    BadRequest,
    TooLarge,
    TooManyReports,
    TooManySearches,
    TooManyWatches,
    Forbidden,
    ActionError(ActionError),
    /// Our fault. The cause is in the log, not here.
    Unavailable,
    /// The browser could not reach us.
    Offline,
}

impl Problem {
    pub const fn is_about_a_link(&self) -> bool {
        matches!(self, Self::UnknownLink | Self::ExpiredLink | Self::SpentLink)
    }

    pub fn in_field(field: &str, field_error: impl Into<FieldError>) -> Self {
        Self::Invalid(BTreeMap::from([(field.to_owned(), field_error.into())]))
    }

    pub fn field_error(&self, field: &str) -> Option<FieldError> {
        match self {
            Self::Invalid(field_errors) => field_errors.get(field).copied(),
            _ => None,
        }
    }

    pub const fn status(&self) -> u16 {
        match self {
            Self::ActionError(error) => error.status(),
            Self::BadRequest => 400,
            Self::WrongLogin | Self::LoginNeeded => 401,
            Self::Forbidden => 403,
            Self::UnknownLink | Self::SpentLink | Self::AlertGone | Self::DealGone => 404,
            Self::ProductGone => 404,
            Self::Duplicate(_) | Self::DealClosed => 409,
            Self::ExpiredLink => 410,
            Self::TooLarge => 413,
            Self::Invalid(_) => 422,
            Self::Capped(_)
            | Self::LinksCapped
            | Self::ChecksCapped
            | Self::ShopChecksCapped
            | Self::SubmissionsCapped
            | Self::TooManyReports
            | Self::TooFast => 429,
            Self::TooManySearches | Self::TooManyWatches => 409,
            Self::Unavailable | Self::Offline => 503,
        }
    }
}

impl Localize for Problem {
    fn localize(&self, translator: Translator) -> String {
        translator.get(match self {
            Self::Invalid(_) => "problem-invalid",
            Self::Capped(Cap::Domain) => "problem-capped-domain",
            Self::Capped(Cap::Email) => "problem-capped-email",
            Self::Capped(Cap::Ip) => "problem-capped-ip",
            Self::LinksCapped => "problem-links-capped",
            Self::ChecksCapped => "problem-checks-capped",
            Self::ShopChecksCapped => "problem-shop-checks-capped",
            Self::SubmissionsCapped => "problem-submissions-capped",
            Self::Duplicate(_) => "problem-duplicate",
            Self::WrongLogin => "problem-wrong-login",
            Self::LoginNeeded => "problem-login-needed",
            Self::TooFast => "problem-too-fast",
            Self::UnknownLink => "problem-unknown-link",
            Self::ExpiredLink => "problem-expired-link",
            Self::SpentLink => "problem-spent-link",
            Self::AlertGone => "problem-alert-gone",
            Self::DealGone => "problem-deal-gone",
            Self::ProductGone => "problem-product-gone",
            Self::DealClosed => "problem-deal-closed",
            Self::BadRequest => "problem-bad-request",
            Self::TooLarge => "problem-too-large",
            Self::TooManyReports => {
                return translator
                    .with("problem-too-many-reports", [("most", REPORTS_PER_DAY.into())]);
            }
            Self::TooManySearches => {
                return translator
                    .with("problem-too-many-searches", [("most", SEARCHES_PER_MEMBER.into())]);
            }
            Self::TooManyWatches => {
                return translator
                    .with("problem-too-many-watches", [("most", WATCHES_PER_MEMBER.into())]);
            }
            Self::Forbidden => "problem-forbidden",
            Self::Unavailable => "problem-unavailable",
            Self::Offline => "problem-offline",
            Self::ActionError(error) => return error.localize(translator),
        })
    }
}

/// Gathers the errors of a whole form, so that one refusal names them all.
#[derive(Debug, Default)]
pub struct FieldErrors(BTreeMap<String, FieldError>);

impl FieldErrors {
    pub fn check<T>(&mut self, field: &str, parsed: Result<T, impl Into<FieldError>>) -> Option<T> {
        parsed.map_err(|field_error| self.0.insert(field.to_owned(), field_error.into())).ok()
    }
}

impl From<FieldErrors> for Problem {
    fn from(field_errors: FieldErrors) -> Self {
        Self::Invalid(field_errors.0)
    }
}

/// Which daily cap an owner's request met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cap {
    Domain,
    Email,
    Ip,
}

/// A current deal for the same product.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "duplicate", rename_all = "snake_case")]
pub enum Duplicate {
    Published {
        id: i64,
        title: String,
    },
    /// Not published yet, and sent in by the member who is asking.
    Own {
        id: i64,
    },
    /// Not published yet, so nothing of it is shown.
    Waiting,
}

/// Why an act that staff may do was not done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActionError {
    /// Two columns of a file to import could each be the one that is meant.
    WhichColumn([String; 2]),
    /// What it is about has gone, or someone else was quicker.
    Overtaken,
    /// It has changed since the screen showed it. With what has changed, in words.
    Stale(String),
    /// Admins cannot demote or ban themselves, so there is always one left.
    OwnAccount,
    /// The first wrong row of a file, of which nothing was imported.
    Row { number: usize, cell: String, field_error: FieldError },
    /// With the mail server's own words.
    MailUnsent(String),
}

impl ActionError {
    pub const fn status(&self) -> u16 {
        match self {
            Self::Overtaken | Self::Stale(_) | Self::OwnAccount | Self::MailUnsent(_) => 409,
            Self::Row { .. } | Self::WhichColumn(_) => 422,
        }
    }
}

impl Localize for ActionError {
    fn localize(&self, translator: Translator) -> String {
        match self {
            Self::Overtaken => translator.get("action-error-overtaken"),
            Self::Stale(changes) => {
                translator.with("action-error-stale", [("changes", changes.into())])
            }
            Self::OwnAccount => translator.get("action-error-own-account"),
            Self::Row { number, cell, field_error } => {
                let parts = [
                    ("row", number.to_string()),
                    ("cell", cell.clone()),
                    ("field_error", field_error.localize(translator)),
                ];
                translator.with("action-error-row", parts.map(|(name, part)| (name, part.into())))
            }
            Self::WhichColumn([one, other]) => translator
                .with("action-error-which-column", [("one", one.into()), ("other", other.into())]),
            Self::MailUnsent(reason) => {
                translator.with("action-error-mail", [("reason", reason.into())])
            }
        }
    }
}

impl From<ActionError> for Problem {
    fn from(error: ActionError) -> Self {
        Self::ActionError(error)
    }
}
