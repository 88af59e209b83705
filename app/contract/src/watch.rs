//! Products that a member watches, to be told by mail when the price falls.

use std::{fmt, str::FromStr};
use translation::Localize;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{
    field_error::FieldError,
    product::Product,
    search::{CountryFilter, parse_price},
};
use model::{country::Country, language::Language, money::Currency, typed_price::PriceError};
use translation::Translator;

/// With this beside its `token`, an unsubscribe link is a watch's and not a saved search's.
pub const UNSUBSCRIBE_KIND: (&str, &str) = ("kind", "watch");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watch {
    pub id: i64,
    /// The target. Without one, any real fall is mailed.
    pub max_price: Option<Decimal>,
    pub currency: Option<Currency>,
    pub shops: WatchedShops,
    /// The one size or colour that counts. Without it, any in the same condition and pack does.
    pub only_variant: Option<i64>,
    /// The lowest price that it watches is at the target or below now.
    pub is_met: bool,
    pub mails: bool,
}

/// Whose prices count. It is written as nothing, a country's code, or `all`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WatchedShops {
    /// The product's own.
    #[default]
    Own,
    /// Those of a country, and those of no known one.
    Of(Country),
    All,
}

impl WatchedShops {
    /// Whether a shop in `country` counts, if it sells the product.
    pub fn include(self, country: Option<Country>) -> bool {
        !matches!((self, country), (Self::Of(wanted), Some(other)) if wanted != other)
    }

    /// `own` is the product's shop.
    pub fn localize(self, own: &str, translator: Translator) -> String {
        match self {
            Self::Own => translator.with("watch-at-shop", [("shop", own.into())]),
            Self::Of(country) => translator
                .with("watch-in-country", [("country", country.localize(translator).into())]),
            Self::All => translator.get("watch-anywhere"),
        }
    }
}

impl FromStr for WatchedShops {
    type Err = model::country::UnknownCountry;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        match typed.trim() {
            "" => Ok(Self::Own),
            all if all.eq_ignore_ascii_case(CountryFilter::ALL) => Ok(Self::All),
            country => country.parse().map(Self::Of),
        }
    }
}

impl fmt::Display for WatchedShops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own => Ok(()),
            Self::Of(country) => country.fmt(f),
            Self::All => f.write_str(CountryFilter::ALL),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchSubject {
    /// Its product, in the deal's variant.
    Deal(i64),
    /// Without a variant, the one that its page shows first.
    Product { id: i64, variant: Option<i64> },
}

/// What a member asks to watch.
#[derive(Clone, Debug)]
pub struct WatchRequest {
    pub subject: WatchSubject,
    /// As it was typed. It may be empty.
    pub max_price: String,
    pub shops: WatchedShops,
    pub is_for_one_variant: bool,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatchedProduct {
    pub watch: Watch,
    /// `None` once it may no longer be shown.
    pub product: Option<Product>,
    /// The lowest offer among the watched shops, if it is not the product's own.
    pub elsewhere: Option<Product>,
}

/// `None` if nothing was typed.
pub fn parse_target(
    typed: &str,
    language: Language,
    currency: Option<Currency>,
) -> Result<Option<Decimal>, FieldError> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    match parse_price(typed.trim(), language, currency) {
        Ok(target) if target.is_zero() => Err(FieldError::ZeroTarget),
        Err(FieldError::Price(PriceError::OtherCurrency)) => Err(FieldError::TargetInOtherCurrency),
        target => target.map(Some),
    }
}
