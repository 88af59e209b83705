//! What a language tag or a domain says about a shop's country and money.

use model::{country::Country, money::Currency, shop::ShopProfile};
use url::Url;

use crate::price::currency_of_place;

/// Country endings that are sold worldwide. Colombian shops are under `.com.co`.
const WORLDWIDE_ENDINGS: [&str; 16] = [
    "ai", "cc", "co", "fm", "gg", "im", "io", "la", "ly", "me", "nu", "sh", "so", "to", "tv", "ws",
];

/// The country and currency that a shop's domain and language suggest. A tag's region comes first,
/// then the domain's ending, then the country that the language is named after.
pub fn propose_shop(url: &Url, language: Option<&str>) -> ShopProfile {
    let locale = language.map(Locale::parse);
    let places = [
        locale.as_ref().and_then(|it| it.region.as_deref()),
        country_ending(url),
        locale.as_ref().and_then(Locale::homeland),
    ];
    let mut proposals = places.into_iter().flatten().map(|place| {
        let country = place.parse().ok();
        let currency = currency_of_place(place).or_else(|| currency_of(country?));
        ShopProfile { name: None, country, currency }
    });
    proposals.find(|it| it.country.is_some() || it.currency.is_some()).unwrap_or_default()
}

/// What shops in a country charge in, unless it has several currencies and none is known to lead.
pub fn currency_of(country: Country) -> Option<Currency> {
    let code = country.to_string();
    currency_of_place(&code.to_ascii_lowercase()).or_else(|| {
        match iso_currency::Currency::from_country(code.parse().ok()?)[..] {
            [only] => only.code().parse().ok(),
            _ => None,
        }
    })
}

/// The domain's last label, if that names a country or the EU.
pub fn country_ending(url: &Url) -> Option<&str> {
    let (rest, ending) = url.domain()?.trim_end_matches('.').rsplit_once('.')?;
    let is_local = !WORLDWIDE_ENDINGS.contains(&ending) || rest.ends_with(".com");
    (ending.len() == 2 && is_local).then_some(ending)
}

/// A BCP 47 tag's parts, in lower case.
pub struct Locale {
    pub language: String,
    pub region: Option<String>,
}

impl Locale {
    pub fn parse(tag: &str) -> Self {
        let mut parts = tag.trim().split(['-', '_']).take(3).map(str::to_ascii_lowercase);
        Self {
            language: parts.next().unwrap_or_default(),
            region: parts.find(|part| part.len() == 2),
        }
    }

    /// English and Portuguese have none: most of their shops are elsewhere.
    fn homeland(&self) -> Option<&str> {
        Some(match self.language.as_str() {
            "sv" => "se",
            "da" => "dk",
            "nb" | "nn" => "no",
            "ja" => "jp",
            "zh" => "cn",
            "ms" => "my",
            "sr" => "rs",
            "bs" => "ba",
            "cs" => "cz",
            "el" => "gr",
            same @ ("it" | "es" | "fr" | "de" | "nl" | "pl" | "fi" | "no" | "is" | "hu" | "tr"
            | "ru" | "ro") => same,
            _ => return None,
        })
    }

    pub fn currency(&self) -> Option<Currency> {
        currency_of_place(self.region.as_deref().or(self.homeland())?)
    }

    pub fn decimal_mark(&self) -> char {
        match (self.language.as_str(), self.region.as_deref()) {
            (_, Some("ch" | "li" | "mx" | "us" | "pe" | "do" | "gt")) => '.',
            (
                "en" | "ja" | "zh" | "ko" | "th" | "he" | "hi" | "ar" | "ms" | "ga" | "mt" | "",
                _,
            ) => '.',
            _ => ',',
        }
    }
}
