//! The country that a shop sells in.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// An ISO 3166 country, written as its alpha-2 code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Country([u8; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a two-letter country code such as IT")]
pub struct UnknownCountry;

impl FromStr for Country {
    type Err = UnknownCountry;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let code = typed.trim().to_ascii_uppercase();
        // Its domain has taught people to write it so.
        let code = if code == "UK" { "GB" } else { &code };
        code.parse::<iso_currency::Country>().map_err(|_| UnknownCountry)?;
        code.as_bytes().try_into().map(Self).map_err(|_| UnknownCountry)
    }
}

impl TryFrom<String> for Country {
    type Error = UnknownCountry;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        code.parse()
    }
}

impl From<Country> for String {
    fn from(country: Country) -> Self {
        country.to_string()
    }
}

impl fmt::Display for Country {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.0[0]), char::from(self.0[1]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_country_is_read_as_people_type_it() {
        let read = |typed: &str| typed.parse().map(|country: Country| country.to_string());
        assert_eq!([" it ", "uk"].map(read), ["IT", "GB"].map(|code| Ok(code.to_owned())));
        assert_eq!(["", "EU", "ITA"].map(read), [const { Err(UnknownCountry) }; 3]);
    }
}
