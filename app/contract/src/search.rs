//! What a visitor is looking for. It lives in the address, where the front page, the feed, the API
//! and a saved search all spell it alike.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use url::form_urlencoded;

use crate::{
    code::codes,
    deal::DealCursor,
    domain::Domain,
    flaw::Flaw,
    language::Language,
    money::Currency,
    problem::{Flaws, Problem},
    submission::parse_currency,
    translator::Translator,
    typed_price,
};

/// Room for a whole pasted title.
pub const TEXT_CHARACTERS: usize = 300;
/// Fills whole rows of two, three, four or five cards.
pub const PAGE: u32 = 60;

codes! {
    /// Each is worded by the message `sort-{code}`.
    #[derive(Default)]
    Sort {
        #[default]
        New = "new",
        /// Like `New`, with each vote moving a deal by twelve hours.
        Hot = "hot",
        Saving = "saving",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub text: Option<String>,
    pub shop: Option<Domain>,
    pub min_price: Option<Decimal>,
    pub max_price: Option<Decimal>,
    pub currency: Option<Currency>,
    /// In percent.
    pub min_discount: Option<u8>,
    pub sort: Sort,
}

/// The parameter `name` of an address's query, as it was typed. Empty if it is missing.
pub fn parameter(query: &str, name: &str) -> String {
    let mut pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned()).unwrap_or_default()
}

impl Search {
    /// Reads an address's query, with prices as `language` writes them. Also returns the place in
    /// the list that it asks for.
    pub fn parse(query: &str, language: Language) -> Result<(Self, Option<DealCursor>), Problem> {
        let mut reader = ParameterReader { query, flaws: Flaws::default(), flawed: false };
        let currency = reader.read("currency", parse_currency);
        let price = |typed: &str| parse_price(typed, language, currency);
        let min_price = reader.read("min_price", price);
        let search = Self {
            text: reader.read("q", parse_text).filter(|text| !text.is_empty()),
            shop: reader.read("shop", |typed| Ok(typed.parse()?)),
            min_price,
            max_price: reader.read("max_price", |typed| match price(typed)? {
                most if Some(most) < min_price => Err(Flaw::BelowMinimum),
                most => Ok(most),
            }),
            currency,
            min_discount: reader.read("min_discount", parse_percent).filter(|percent| *percent > 0),
            sort: reader
                .read("sort", |typed| typed.to_lowercase().parse().map_err(|_| Flaw::UnknownValue))
                .unwrap_or_default(),
        };
        let after = reader.read("after", |typed| typed.parse().map_err(|_| Flaw::UnknownValue));
        if reader.flawed { Err(reader.flaws.into()) } else { Ok((search, after)) }
    }

    /// The query, without `?`, that reads back as this search in every language.
    pub fn query(&self, after: Option<DealCursor>) -> String {
        // Three decimals could be taken for thousands.
        let price =
            |price: Decimal| format!("{price}{}", if price.scale() == 3 { "0" } else { "" });
        let parameters = [
            ("q", self.text.clone()),
            ("shop", self.shop.as_ref().map(Domain::to_string)),
            ("min_price", self.min_price.map(price)),
            ("max_price", self.max_price.map(price)),
            ("currency", self.currency.map(String::from)),
            ("min_discount", self.min_discount.map(|percent| percent.to_string())),
            ("sort", (self.sort != Sort::New).then(|| self.sort.code().to_owned())),
            ("after", after.map(|after| after.to_string())),
        ];
        let given = parameters.into_iter().filter_map(|(name, value)| Some((name, value?)));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
    }

    /// `path`, with this search as its query.
    pub fn at(&self, path: &str, after: Option<DealCursor>) -> String {
        match self.query(after) {
            query if query.is_empty() => path.to_owned(),
            query => format!("{path}?{query}"),
        }
    }

    /// Whether it leaves any deal out.
    pub fn narrows(&self) -> bool {
        *self != Self { sort: self.sort, ..Self::default() }
    }

    /// Of the page or the feed that shows it.
    pub fn title(&self, translator: Translator) -> String {
        match self.narrows() {
            true => {
                translator.with("deals-title-for", [("search", self.localize(translator).into())])
            }
            false => translator.get("deals-title"),
        }
    }

    /// `“lamp”, at shop.example, up to €50.00`
    pub fn localize(&self, translator: Translator) -> String {
        let price = |amount| translator.price(amount, self.currency);
        let has_price = self.min_price.or(self.max_price).is_some();
        let parts = [
            ("searched-text", self.text.clone()),
            ("searched-shop", self.shop.as_ref().map(Domain::to_unicode)),
            ("searched-min-price", self.min_price.map(price)),
            ("searched-max-price", self.max_price.map(price)),
            ("searched-currency", self.currency.filter(|_| !has_price).map(String::from)),
            ("searched-min-discount", self.min_discount.map(|percent| translator.percent(percent))),
        ];
        let say = |(id, value): (_, Option<String>)| {
            Some(translator.with(id, [("value", value?.into())]))
        };
        let parts: Vec<_> = parts.into_iter().filter_map(say).collect();
        if parts.is_empty() { translator.get("searched-all") } else { parts.join(", ") }
    }
}

struct ParameterReader<'a> {
    query: &'a str,
    flaws: Flaws,
    flawed: bool,
}

impl ParameterReader<'_> {
    /// A form sends its empty fields too; they ask for nothing.
    fn read<T>(&mut self, name: &str, parse: impl Fn(&str) -> Result<T, Flaw>) -> Option<T> {
        let typed = parameter(self.query, name);
        let parsed = parse(Some(typed.trim()).filter(|typed| !typed.is_empty())?);
        self.flawed |= parsed.is_err();
        self.flaws.check(name, parsed)
    }
}

fn parse_text(typed: &str) -> Result<String, Flaw> {
    if typed.chars().count() > TEXT_CHARACTERS {
        return Err(Flaw::TooLong { most: TEXT_CHARACTERS });
    }
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    Ok(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

/// Without a currency to go by, a price is read as one with two decimals.
fn parse_price(
    typed: &str,
    language: Language,
    currency: Option<Currency>,
) -> Result<Decimal, Flaw> {
    let currency = currency.map_or_else(|| parse_currency("EUR"), Ok)?;
    Ok(typed_price::parse(typed, language, currency)?)
}

/// Also as a badge writes it: `−30 %`.
fn parse_percent(typed: &str) -> Result<u8, Flaw> {
    let digits = typed.trim_matches(|c: char| c.is_whitespace() || "-−%".contains(c));
    digits.parse().ok().filter(|percent| *percent <= 100).ok_or(Flaw::NotAPercentage)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_as_typed_reads_back_the_same_in_every_language() {
        let typed = "q=+caff%C3%A8%00+%26+t%C3%A8&shop=HTTPS://Shop.example/x&min_price=0,125\
                     &max_price=1.299&currency=kwd&min_discount=-30+%25&sort=HOT&after=-5.7&utm=1";
        let (search, after) = Search::parse(typed, Language::It).unwrap();
        let query = search.query(after);
        assert_eq!(
            query,
            "q=caff%C3%A8+%26+t%C3%A8&shop=shop.example&min_price=0.1250&max_price=1299\
             &currency=KWD&min_discount=30&sort=hot&after=-5.7"
        );
        for language in Language::ALL {
            assert_eq!(Search::parse(&query, language), Ok((search.clone(), after)));
        }
    }

    #[test]
    fn empty_fields_ask_for_nothing_and_each_bad_one_is_named() {
        let empty = Search::parse("?q=&shop=+&min_price=&sort=", Language::En);
        assert_eq!(empty, Ok((Search::default(), None)));
        let bad = "min_price=9&max_price=5&min_discount=101&currency=bucks&sort=old&after=x";
        let Err(Problem::Invalid(flaws)) = Search::parse(bad, Language::En) else { panic!() };
        assert!(flaws.keys().eq(["after", "currency", "max_price", "min_discount", "sort"]));
    }
}
