//! A source as staff type it, and what is checked before it is stored.

use std::collections::BTreeSet;
use translation::Localize;

use contract::{submission::parse_currency, typed_line::parse_line};
use gate::Address;
use jiff::Timestamp;
use model::{
    category::Category,
    country::Country,
    crawl::SourceKind,
    domain::{Domain, DomainError},
    language::Language,
    selectors::Selectors,
    shop::NAME_CHARACTERS,
    suffixes::Suffixes,
};
use sea_orm::ActiveValue::Set;
use translation::Translator;
use url::Url;

use super::{Calendar, CalendarError, Source, SourceError, row};
use crate::platform::database::to_json;

/// RFC 5646 asks for room for this much of a language tag.
const LANGUAGE_BYTES: usize = 35;
pub(super) const EXCLUDED_SECTIONS: usize = 200;

/// An optional setting that is empty counts as not set.
#[derive(Clone, Debug)]
pub struct SourceDraft {
    pub url: String,
    pub kind: Option<String>,
    /// The domain of the shop behind a network's links.
    pub seller: Option<String>,
    /// The addresses of a catalogue's sections that are left out.
    pub excluded_sections: Vec<String>,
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
    /// A listing that is read daily, with nothing else set.
    pub fn new(url: impl Into<String>) -> Self {
        Self {
            url: url.into(),
            kind: None,
            seller: None,
            excluded_sections: Vec::new(),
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
        let seller = |typed: &str| Some(suffixes.registrable(&typed.parse().ok()?).ok()?.into());
        let columns = row::ActiveModel {
            url: Set(address.url().to_string()),
            kind: Set(setting(&self.kind, kind, SourceError::Kind)?.unwrap_or_default()),
            seller: Set(setting(&self.seller, seller, SourceError::Seller)?),
            excluded_sections: Set(to_json(&self.excluded(&address, &domain)?)?),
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

    /// As whole addresses on the source's own host, since staff may type only a path.
    fn excluded(&self, home: &Address, domain: &Domain) -> Result<BTreeSet<Url>, SourceError> {
        let whole = |typed: &String| {
            let (typed, refusal) = (typed.trim(), || SourceError::Section(typed.clone()));
            let section = Address::new(home.url().join(typed).map_err(|_| refusal())?)?;
            let is_own = section.domain().is_some_and(|host| domain.covers(host));
            let path = &section.url()[url::Position::BeforePath..];
            let url = if is_own { Ok(section.url().clone()) } else { home.url().join(path) };
            url.ok().filter(|url| !extract::is_within(home.url(), url)).ok_or_else(refusal)
        };
        if self.excluded_sections.len() > EXCLUDED_SECTIONS {
            return Err(SourceError::TooManySections);
        }
        self.excluded_sections.iter().map(whole).collect()
    }
}

impl From<Source> for SourceDraft {
    fn from(source: Source) -> Self {
        let Source { url, schedule, time_zone, language, settings, defaults, selectors, .. } =
            source;
        Self {
            url: url.into(),
            kind: Some(source.kind.code().to_owned()),
            seller: source.seller.map(Into::into),
            excluded_sections: source.excluded_sections.into_iter().map(Into::into).collect(),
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

fn kind(typed: &str) -> Option<SourceKind> {
    let typed = typed.to_lowercase();
    if typed == "catalog" { Some(SourceKind::Catalogue) } else { typed.parse().ok() }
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
