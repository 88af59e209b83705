//! Deals that members send in.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{
    deal_state::DealState, deal_terms::DealTerms, field_error::FieldError,
    known_product::KnownProduct, problem::Duplicate, typed_line::parse_line,
};
use model::{
    category::Category,
    code::codes,
    crawl::{AddressError, LinkState},
    language::Language,
    limits::LIMITS,
    money::Currency,
    time::Utc,
    typed_price::{self, PriceError},
};

pub const TITLE_CHARACTERS: usize = 200;
/// For one account, in [`model::limits::Limits::cap_window`].
pub const SUBMISSIONS_PER_DAY: u32 = 20;

/// Where the server streams the [`LinkState`] of the check `?id=` as server-sent events.
pub const LINK_EVENTS_PATH: &str = "/api/deals/check/events";

/// The form's fields, as typed.
#[derive(Clone, Debug, Default)]
pub struct SubmissionForm {
    pub url: String,
    pub title: String,
    pub price: String,
    pub previous_price: String,
    pub currency: String,
    pub voucher_code: String,
    pub ends_on: String,
    pub conditions: String,
    pub category: String,
    /// Says how the prices and the date are written.
    pub language: Language,
}

/// What can be said of an address without the gate's rules, which only the server has.
pub fn check_url(typed: &str) -> Result<(), FieldError> {
    match typed.trim() {
        "" => Err(FieldError::Missing),
        url if url.len() > LIMITS.address_bytes => Err(AddressError::TooLong.into()),
        _ => Ok(()),
    }
}

pub fn parse_title(typed: &str) -> Result<String, FieldError> {
    parse_line(typed, TITLE_CHARACTERS)
}

/// It may be left out.
pub fn parse_category(typed: &str) -> Result<Option<Category>, FieldError> {
    let typed = Some(typed.trim().to_ascii_lowercase()).filter(|typed| !typed.is_empty());
    typed.map(|typed| typed.parse().map_err(|_| FieldError::UnknownValue)).transpose()
}

pub fn parse_currency(typed: &str) -> Result<Currency, FieldError> {
    match typed.trim() {
        "" => return Err(FieldError::Missing),
        "€" => "EUR",
        "£" => "GBP",
        code => code,
    }
    .parse()
    .map_err(|_| FieldError::UnknownCurrency)
}

pub fn parse_price(
    typed: &str,
    language: Language,
    currency: Currency,
) -> Result<Decimal, FieldError> {
    if typed.trim().is_empty() {
        return Err(FieldError::Missing);
    }
    Ok(typed_price::parse(typed, language, currency)?)
}

/// It may be left out. `price` is the present one, if that could be read.
pub fn parse_previous_price(
    typed: &str,
    language: Language,
    currency: Currency,
    price: Option<Decimal>,
) -> Result<Option<Decimal>, FieldError> {
    match parse_price(typed, language, currency) {
        Err(FieldError::Missing) => Ok(None),
        Ok(previous) if Some(previous) <= price => Err(PriceError::NotHigher.into()),
        previous => previous.map(Some),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkCheck {
    pub id: i64,
    pub state: LinkState,
    /// When it was asked for, if that was not just now.
    pub made_at: Option<Utc>,
}

codes! {
    /// Of a link that leads to another page.
    AddressChoice {
        Typed = "typed",
        Destination = "destination",
    }
}

/// What is known of an address before the deal is sent in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkStatus {
    pub check: Option<LinkCheck>,
    pub duplicate: Option<Duplicate>,
    pub product: Option<KnownProduct>,
}

/// All that a member decides about a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealValues {
    pub url: String,
    pub title: String,
    pub price: Decimal,
    pub previous_price: Option<Decimal>,
    pub currency: Option<Currency>,
    pub category: Option<Category>,
    pub terms: DealTerms,
}

/// A deal as the member who sent it in sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub id: i64,
    pub shop: String,
    pub sent_at: Utc,
    pub state: DealState,
    /// As they typed it, at first or in their latest change that was accepted.
    pub sent: DealValues,
    /// With staff's corrections, and what we know of its product.
    pub shown: DealValues,
    /// Their latest, if it waits or was refused.
    pub change: Option<SubmittedChange>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SubmittedChange {
    pub id: i64,
    pub state: DealState,
    pub sent: DealValues,
}

impl Submission {
    /// Whether a check or a moderator may decide something about it at any moment.
    pub fn is_undecided(&self) -> bool {
        self.state.is_undecided() || self.change.as_ref().is_some_and(|it| it.state.is_undecided())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SubmissionPage {
    pub submissions: Vec<Submission>,
    /// The `before` of the next page, if there is one.
    pub older: Option<i64>,
}
