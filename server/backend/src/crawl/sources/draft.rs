//! A source as staff type it, and what is checked before it is stored.

use contract::{
    category::Category, country::Country, domain::DomainError, language::Language,
    selectors::Selectors, shop::NAME_CHARACTERS, submission::parse_currency, suffixes::Suffixes,
    translator::Translator, typed_line::parse_line,
};
use gate::Address;
use jiff::Timestamp;
use sea_orm::ActiveValue::Set;

use super::{Calendar, CalendarError, Source, SourceError, row};
use crate::platform::database::to_json;

/// RFC 5646 asks for room for this much of a language tag.
const LANGUAGE_BYTES: usize = 35;

/// An optional setting that is empty counts as not set.
#[derive(Clone, Debug)]
pub struct SourceDraft {
    pub url: String,
    pub schedule: String,
    pub time_zone: String,
    pub language: Option<String>,
    pub shop_name: Option<String>,
    pub country: Option<String>,
    pub currency: Option<String>,
    pub category: Option<String>,
    pub selectors: Selectors,
}

impl SourceDraft {
    /// Read daily, with nothing else set.
    pub fn new(url: impl Into<String>) -> Self {
        Self {
            url: url.into(),
            schedule: Calendar::DAILY.to_owned(),
            time_zone: Calendar::UTC.to_owned(),
            language: None,
            shop_name: None,
            country: None,
            currency: None,
            category: None,
            selectors: Selectors::new(),
        }
    }

    /// The columns that a draft decides, and when its calendar is next due.
    pub(crate) fn checked(
        &self,
        suffixes: &Suffixes,
        now: Timestamp,
    ) -> Result<(row::ActiveModel, Timestamp), SourceError> {
        let address = Address::typed(&self.url)?;
        let domain = suffixes.registrable(address.domain().ok_or(DomainError::IpAddress)?)?;
        let calendar = Calendar::new(&self.schedule, &self.time_zone)?;
        let next = calendar.next_after(now).ok_or(CalendarError::Never)?;
        extract::check_selectors(&self.selectors)?;
        let name = |typed: &str| parse_line(typed, NAME_CHARACTERS).ok();
        let country = |typed: &str| typed.parse::<Country>().ok().map(String::from);
        let currency = |typed: &str| parse_currency(typed).ok().map(String::from);
        let columns = row::ActiveModel {
            url: Set(address.url().to_string()),
            host: Set(address.host().to_owned()),
            domain: Set(domain.into()),
            schedule: Set(self.schedule.trim().to_owned()),
            time_zone: Set(calendar.zone_name().to_owned()),
            language: Set(setting(&self.language, language_tag, SourceError::Language)?),
            shop_name: Set(setting(&self.shop_name, name, SourceError::ShopName)?),
            country: Set(setting(&self.country, country, SourceError::Country)?),
            currency: Set(setting(&self.currency, currency, SourceError::Currency)?),
            category: Set(setting(&self.category, category, SourceError::Category)?),
            selectors: Set(to_json(&self.selectors)?),
            ..Default::default()
        };
        Ok((columns, next))
    }
}

impl From<Source> for SourceDraft {
    fn from(source: Source) -> Self {
        let Source { url, schedule, time_zone, language, settings, defaults, selectors, .. } =
            source;
        Self {
            url: url.into(),
            schedule,
            time_zone,
            language,
            shop_name: settings.name,
            country: settings.country.map(Into::into),
            currency: settings.currency.map(Into::into),
            category: defaults.category.map(|category| category.code().to_owned()),
            selectors,
        }
    }
}

fn setting<T>(
    typed: &Option<String>,
    parse: impl Fn(&str) -> Option<T>,
    refusal: SourceError,
) -> Result<Option<T>, SourceError> {
    let typed = typed.as_deref().map(str::trim).filter(|typed| !typed.is_empty());
    typed.map(|typed| parse(typed).ok_or(refusal)).transpose()
}

fn language_tag(typed: &str) -> Option<String> {
    let tag = typed.parse::<unic_langid::LanguageIdentifier>().ok();
    // The grammar would also take a word such as `italian` for a language.
    tag.filter(|tag| typed.len() <= LANGUAGE_BYTES && tag.language.as_str().len() <= 3)
        .map(|tag| tag.to_string())
}

/// By its code, or by the name that the site gives it in any language.
fn category(typed: &str) -> Option<Category> {
    let typed = typed.to_lowercase();
    let is_called_so = |category: &Category| {
        let name = |language| category.localize(Translator(language)).to_lowercase();
        Language::ALL.into_iter().any(|language| name(language) == typed)
    };
    typed.parse().ok().or_else(|| Category::ALL.iter().copied().find(is_called_so))
}
