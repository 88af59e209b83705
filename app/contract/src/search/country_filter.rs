//! Whose shops a list shows.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use model::{
    country::{Country, UnknownCountry},
    language::Language,
};

const OR_UNKNOWN: &str = ",unknown";

/// Written `FR`, or `FR,unknown` if shops of no known country count too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountryFilter {
    pub country: Country,
    pub or_unknown: bool,
}

impl CountryFilter {
    /// How an address asks for no filter.
    pub const ALL: &str = "all";

    /// What the pages in `language` start with.
    pub fn of_language(language: Language) -> Option<Self> {
        let country = language.code().parse().ok().filter(|_| language != Language::En)?;
        Some(Self { country, or_unknown: true })
    }
}

impl FromStr for CountryFilter {
    type Err = UnknownCountry;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let code = typed.strip_suffix(OR_UNKNOWN);
        Ok(Self { country: code.unwrap_or(typed).parse()?, or_unknown: code.is_some() })
    }
}

impl fmt::Display for CountryFilter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.country, if self.or_unknown { OR_UNKNOWN } else { "" })
    }
}
