//! Why the server said no. Problems travel as codes, and Fluent words them where they are shown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    crawl::AddressError, domain::DomainError, email::EmailError, opt_out::Cap,
    submission::Duplicate, typed_price::PriceError, words::Words,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "problem", content = "detail", rename_all = "snake_case")]
pub enum Problem {
    /// What is wrong with which field, by the field's name in the form.
    Invalid(BTreeMap<String, Flaw>),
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
    /// The request was not one that our own pages send.
    BadRequest,
    TooLarge,
    TooManyReports,
    TooManySearches,
    Forbidden,
    Objection(crate::moderation::Objection),
    /// Our fault. The cause is in the log, not here.
    Unavailable,
    /// The browser could not reach us.
    Offline,
}

impl Problem {
    pub fn in_field(field: &str, flaw: impl Into<Flaw>) -> Self {
        Self::Invalid(BTreeMap::from([(field.to_owned(), flaw.into())]))
    }

    pub fn flaw(&self, field: &str) -> Option<Flaw> {
        match self {
            Self::Invalid(flaws) => flaws.get(field).copied(),
            _ => None,
        }
    }

    pub const fn status(&self) -> u16 {
        match self {
            Self::Objection(objection) => objection.status(),
            Self::BadRequest => 400,
            Self::WrongLogin | Self::LoginNeeded => 401,
            Self::Forbidden => 403,
            Self::UnknownLink => 404,
            Self::Duplicate(_) => 409,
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
            Self::TooManySearches => 409,
            Self::Unavailable | Self::Offline => 503,
        }
    }

    pub fn worded(&self, words: Words) -> String {
        words.get(match self {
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
            Self::BadRequest => "problem-bad-request",
            Self::TooLarge => "problem-too-large",
            Self::TooManyReports => {
                let most = crate::report::REPORTS_PER_DAY;
                return words.with("problem-too-many-reports", [("most", most.into())]);
            }
            Self::TooManySearches => {
                let most = crate::saved_search::SEARCHES_PER_MEMBER;
                return words.with("problem-too-many-searches", [("most", most.into())]);
            }
            Self::Forbidden => "problem-forbidden",
            Self::Unavailable => "problem-unavailable",
            Self::Offline => "problem-offline",
            Self::Objection(objection) => return objection.worded(words),
        })
    }
}

/// What is wrong with one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    Domain(DomainError),
    Email(EmailError),
    Link(AddressError),
    Price(PriceError),
    UnknownCurrency,
    WrongPassword,
    TooShort {
        least: usize,
    },
    Missing,
    /// The upper end of a range is below the lower.
    BelowMinimum,
    NotAPercentage,
    NotACount {
        most: u32,
    },
    UnknownValue,
    TooLong {
        most: usize,
    },
    NotAWebAddress,
    /// Only an address that proves the domain may see our requests to it.
    ProvesNothing,
    Staff(crate::moderation::StaffFlaw),
}

impl Flaw {
    pub fn worded(self, words: Words) -> String {
        words.get(match self {
            Self::Domain(DomainError::Empty) => "flaw-domain-empty",
            Self::Domain(DomainError::TooLong) => "flaw-domain-too-long",
            Self::Domain(DomainError::Several) => "flaw-domain-several",
            Self::Domain(DomainError::IpAddress) => "flaw-domain-ip-address",
            Self::Domain(DomainError::EmailAddress) => "flaw-domain-email-address",
            Self::Domain(DomainError::Malformed) => "flaw-domain-malformed",
            Self::Domain(DomainError::PublicSuffix) => "flaw-domain-public-suffix",
            Self::Email(EmailError::Empty) => "flaw-email-empty",
            Self::Email(EmailError::TooLong) => "flaw-email-too-long",
            Self::Email(EmailError::Several) => "flaw-email-several",
            Self::Email(EmailError::Malformed) => "flaw-email-malformed",
            Self::Link(AddressError::Malformed) => "flaw-link-malformed",
            Self::Link(AddressError::TooLong) => "flaw-link-too-long",
            Self::Link(AddressError::Scheme) => "flaw-link-scheme",
            Self::Link(AddressError::Credentials) => "flaw-link-credentials",
            Self::Link(AddressError::Port) => "flaw-link-port",
            Self::Link(AddressError::NotPublic) => "flaw-link-not-public",
            Self::Price(PriceError::Malformed) => "flaw-price-malformed",
            Self::Price(PriceError::Ambiguous) => "flaw-price-ambiguous",
            Self::Price(PriceError::TooPrecise) => "flaw-price-too-precise",
            Self::Price(PriceError::TooLarge) => "flaw-price-too-large",
            Self::Price(PriceError::OtherCurrency) => "flaw-price-other-currency",
            Self::Price(PriceError::NotHigher) => "flaw-price-not-higher",
            Self::UnknownCurrency => "flaw-unknown-currency",
            Self::WrongPassword => "flaw-wrong-password",
            Self::TooShort { least } => {
                return words.with("flaw-too-short", [("least", words.number(least).into())]);
            }
            Self::BelowMinimum => "flaw-below-minimum",
            Self::NotAPercentage => "flaw-not-a-percentage",
            Self::NotACount { most } => {
                return words.with("flaw-not-a-count", [("most", most.into())]);
            }
            Self::UnknownValue => "flaw-unknown-value",
            Self::Missing => "flaw-missing",
            Self::NotAWebAddress => "flaw-not-a-web-address",
            Self::ProvesNothing => "flaw-proves-nothing",
            Self::Staff(flaw) => return words.get(&format!("flaw-staff-{}", flaw.code())),
            Self::TooLong { most } => {
                return words.with("flaw-too-long", [("most", words.number(most).into())]);
            }
        })
    }
}

impl From<DomainError> for Flaw {
    fn from(error: DomainError) -> Self {
        Self::Domain(error)
    }
}

impl From<EmailError> for Flaw {
    fn from(error: EmailError) -> Self {
        Self::Email(error)
    }
}

impl From<AddressError> for Flaw {
    fn from(error: AddressError) -> Self {
        Self::Link(error)
    }
}

impl From<PriceError> for Flaw {
    fn from(error: PriceError) -> Self {
        Self::Price(error)
    }
}

/// Gathers the flaws of a whole form, so that one refusal names them all.
#[derive(Debug, Default)]
pub struct Flaws(BTreeMap<String, Flaw>);

impl Flaws {
    pub fn check<T>(&mut self, field: &str, parsed: Result<T, impl Into<Flaw>>) -> Option<T> {
        parsed.map_err(|flaw| self.0.insert(field.to_owned(), flaw.into())).ok()
    }
}

impl From<Flaws> for Problem {
    fn from(flaws: Flaws) -> Self {
        Self::Invalid(flaws.0)
    }
}
