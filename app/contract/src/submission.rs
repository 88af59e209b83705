//! Deals that members send in.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{
    code::{codes, stored_codes},
    crawl::{AddressError, LinkState},
    deal::Deal,
    deal_terms::DealTerms,
    flaw::Flaw,
    language::Language,
    limits::LIMITS,
    money::Currency,
    problem::Duplicate,
    time::Utc,
    typed_line::parse_line,
    typed_price,
    typed_price::PriceError,
};

pub const TITLE_CHARACTERS: usize = 200;
/// For one account, in [`crate::limits::Limits::cap_window`].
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
    /// Says how the prices and the date are written.
    pub language: Language,
}

/// What can be said of an address without the gate's rules, which only the server has.
pub fn check_url(typed: &str) -> Result<(), Flaw> {
    match typed.trim() {
        "" => Err(Flaw::Missing),
        url if url.len() > LIMITS.address_bytes => Err(AddressError::TooLong.into()),
        _ => Ok(()),
    }
}

pub fn parse_title(typed: &str) -> Result<String, Flaw> {
    parse_line(typed, TITLE_CHARACTERS)
}

pub fn parse_currency(typed: &str) -> Result<Currency, Flaw> {
    match typed.trim() {
        "" => return Err(Flaw::Missing),
        "€" => "EUR",
        "£" => "GBP",
        code => code,
    }
    .parse()
    .map_err(|_| Flaw::UnknownCurrency)
}

pub fn parse_price(typed: &str, language: Language, currency: Currency) -> Result<Decimal, Flaw> {
    if typed.trim().is_empty() {
        return Err(Flaw::Missing);
    }
    Ok(typed_price::parse(typed, language, currency)?)
}

/// It may be left out. `price` is the present one, if that could be read.
pub fn parse_previous_price(
    typed: &str,
    language: Language,
    currency: Currency,
    price: Option<Decimal>,
) -> Result<Option<Decimal>, Flaw> {
    match parse_price(typed, language, currency) {
        Err(Flaw::Missing) => Ok(None),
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
    /// Of a link that leads to another site.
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
}

stored_codes! {
    /// Why a submitted deal waits for a moderator.
    Hold {
        ShopTakenDown = "shop_taken_down",
        ShopListed = "shop_listed",
        /// Its link led to a product that we already have.
        Duplicate = "duplicate",
        RefusedBefore = "refused_before",
        /// Its link leads to another site, and not to a product of a shop that we know.
        LeftDomain = "left_domain",
        FrontPage = "front_page",
        /// Its link did not respond, or was not checked.
        LinkUnconfirmed = "link_unconfirmed",
        ImplausibleDiscount = "implausible_discount",
        /// No deal of this member has been accepted yet.
        NewMember = "new_member",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "stage", rename_all = "snake_case")]
pub enum Stage {
    Checking,
    Waiting { hold: Option<Hold> },
    Published,
    Refused { reason: Option<String> },
    Expired,
    TakenDown,
    Withdrawn,
}

impl Stage {
    /// The id of the message that tells the member what it means.
    pub fn explanation(&self) -> String {
        let name = match self {
            Self::Waiting { hold: Some(hold) } => return format!("hold-{}", hold.code()),
            Self::Waiting { hold: None } => "waiting",
            Self::Checking => "checking",
            Self::Published => "published",
            Self::Refused { .. } => "refused",
            Self::Expired => "expired",
            Self::TakenDown => "taken-down",
            Self::Withdrawn => "withdrawn",
        };
        format!("status-{name}")
    }

    pub fn is_undecided(&self) -> bool {
        matches!(self, Self::Checking | Self::Waiting { .. })
    }
}

/// A deal as the member who sent it in sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub deal: Deal,
    pub sent_at: Utc,
    pub stage: Stage,
    pub terms: DealTerms,
    /// The address as it was typed, if the deal shows the one that it led to.
    pub typed_url: Option<String>,
    /// The published deal that it is a change to.
    pub replaces: Option<i64>,
    pub can_be_edited: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SubmissionPage {
    pub submissions: Vec<Submission>,
    /// The `before` of the next page, if there is one.
    pub older: Option<i64>,
}
