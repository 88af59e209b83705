//! A search as the query of an address. Pages and the API differ only in what a missing `country`
//! or `sort` means.

use std::str::FromStr;

use rust_decimal::Decimal;
use url::form_urlencoded;

use super::{CountryFilter, Search, Sort, TEXT_CHARACTERS, address_in};
use crate::{
    deal::DealCursor,
    field_error::FieldError,
    problem::{FieldErrors, Problem},
    submission::parse_currency,
};
use model::{domain::Domain, language::Language, limits::LIMITS, money::Currency, typed_price};

/// The parameter `name` of an address's query, as it was typed. Empty if it is missing.
pub fn parameter(query: &str, name: &str) -> String {
    let mut pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
    pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned()).unwrap_or_default()
}

impl Search {
    /// Reads the query of the API or a feed, with prices as `language` writes them. Also returns the
    /// place in the list that it asks for.
    pub fn parse(query: &str, language: Language) -> Result<(Self, Option<DealCursor>), Problem> {
        let mut reader =
            ParameterReader { query, field_errors: FieldErrors::default(), has_errors: false };
        let currency = reader.read("currency", parse_currency);
        let price = |typed: &str| parse_price(typed, language, currency);
        let min_price = reader.read("min_price", price);
        let country = |typed: &str| match typed.eq_ignore_ascii_case(CountryFilter::ALL) {
            true => Ok(None),
            false => parse_code(typed).map(Some),
        };
        let mut search = Self {
            text: reader.read("q", parse_text).filter(|text| !text.is_empty()),
            shop: reader.read("shop", |typed| Ok(typed.parse()?)),
            country: reader.read("country", country).flatten(),
            category: reader.read("category", parse_code),
            verdict: reader.read("verdict", parse_code),
            min_price,
            max_price: reader.read("max_price", |typed| match price(typed)? {
                most if Some(most) < min_price => Err(FieldError::BelowMinimum),
                most => Ok(most),
            }),
            currency,
            min_discount: reader.read("min_discount", parse_percent),
            needs_voucher: reader.read("voucher", parse_code).unwrap_or_default(),
            sort: reader.read("sort", parse_code).unwrap_or_default(),
        };
        if search.sort == Sort::Relevance {
            search.sort = search.page_sort();
        }
        let after = reader.read("after", parse_code);
        if reader.has_errors { Err(reader.field_errors.into()) } else { Ok((search, after)) }
    }

    /// Like [`Self::parse`], for a page. That starts with the shops of its language's country, and
    /// with the best deals. A shop that is asked for is shown wherever it is.
    pub fn parse_page(
        query: &str,
        language: Language,
    ) -> Result<(Self, Option<DealCursor>), Problem> {
        let (mut search, after) = Self::parse(query, language)?;
        let is_missing = |name| parameter(query, name).trim().is_empty();
        if search.shop.is_some() {
            search.country = None;
        } else if is_missing("country") {
            search.country = CountryFilter::of_language(language);
        }
        // Links from when pages began with the newest name a place in that order, and no order.
        if is_missing("sort") && after.as_ref().is_none_or(|after| !after.state.is_empty()) {
            search.sort = search.page_sort();
        }
        Ok((search, after))
    }

    /// The query, without `?`, that [`Self::parse`] reads back as this search in every language.
    pub fn query(&self, after: Option<&DealCursor>) -> String {
        self.query_without(None, Sort::default(), after)
    }

    /// The query that [`Self::parse_page`] reads back as this search.
    pub fn page_query(&self, language: Language, after: Option<&DealCursor>) -> String {
        let country = CountryFilter::of_language(language).filter(|_| self.shop.is_none());
        self.query_without(country, self.page_sort(), after)
    }

    /// `path`, with [`Self::query`].
    pub fn at(&self, path: &str, after: Option<&DealCursor>) -> String {
        with_query(path, &self.query(after))
    }

    /// The front page, showing this search.
    pub fn page(&self, language: Language, after: Option<&DealCursor>) -> String {
        with_query(&format!("/{language}"), &self.page_query(language, after))
    }

    /// Leaves out a country and an order that go without saying.
    fn query_without(
        &self,
        country: Option<CountryFilter>,
        sort: Sort,
        after: Option<&DealCursor>,
    ) -> String {
        // Three decimals could be taken for thousands.
        let price =
            |price: Decimal| format!("{price}{}", if price.scale() == 3 { "0" } else { "" });
        let own_country = || self.country.map_or(CountryFilter::ALL.into(), |it| it.to_string());
        let parameters = [
            ("q", self.text.clone()),
            ("shop", self.shop.as_ref().map(Domain::to_string)),
            ("country", (self.country != country).then(own_country)),
            ("category", self.category.map(|category| category.code().to_owned())),
            ("verdict", self.verdict.map(|verdict| verdict.code().to_owned())),
            ("min_price", self.min_price.map(price)),
            ("max_price", self.max_price.map(price)),
            ("currency", self.currency.map(String::from)),
            ("min_discount", self.min_discount.map(|percent| percent.to_string())),
            ("voucher", self.needs_voucher.then(|| true.to_string())),
            ("sort", (self.sort != sort).then(|| self.sort.code().to_owned())),
            ("after", after.map(DealCursor::to_string)),
        ];
        let given = parameters.into_iter().filter_map(|(name, value)| Some((name, value?)));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish()
    }
}

fn with_query(path: &str, query: &str) -> String {
    if query.is_empty() { path.to_owned() } else { format!("{path}?{query}") }
}

struct ParameterReader<'a> {
    query: &'a str,
    field_errors: FieldErrors,
    has_errors: bool,
}

impl ParameterReader<'_> {
    /// A form sends its empty fields too; they ask for nothing.
    fn read<T>(&mut self, name: &str, parse: impl Fn(&str) -> Result<T, FieldError>) -> Option<T> {
        let typed = parameter(self.query, name);
        let parsed = parse(Some(typed.trim()).filter(|typed| !typed.is_empty())?);
        self.has_errors |= parsed.is_err();
        self.field_errors.check(name, parsed)
    }
}

fn parse_code<T: FromStr>(typed: &str) -> Result<T, FieldError> {
    typed.to_ascii_lowercase().parse().map_err(|_| FieldError::UnknownValue)
}

fn parse_text(typed: &str) -> Result<String, FieldError> {
    let most = TEXT_CHARACTERS + address_in(typed).map_or(0, |_| LIMITS.address_bytes);
    if typed.chars().count() > most {
        return Err(FieldError::TooLong { most });
    }
    let words = typed
        .split(|c: char| c.is_whitespace() || c.is_control() || model::text::is_direction_mark(c));
    Ok(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

/// Without a currency to go by, a price is read as one with two decimals.
pub fn parse_price(
    typed: &str,
    language: Language,
    currency: Option<Currency>,
) -> Result<Decimal, FieldError> {
    let currency = currency.map_or_else(|| parse_currency("EUR"), Ok)?;
    Ok(typed_price::parse(typed, language, currency)?)
}

/// Also as a badge writes it: `−30 %`.
fn parse_percent(typed: &str) -> Result<u8, FieldError> {
    let digits = typed.trim_matches(|c: char| c.is_whitespace() || "-−%".contains(c));
    digits.parse().ok().filter(|percent| *percent <= 100).ok_or(FieldError::NotAPercentage)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_as_typed_reads_back_the_same_in_every_language() {
        let typed = "q=+caff%C3%A8%00+%26+t%C3%A8&shop=HTTPS://Shop.example/x&min_price=0,125\
                     &max_price=1.299&currency=kwd&min_discount=-30+%25&sort=HOT&after=-5.7&utm=1";
        let (search, after) = Search::parse(typed, Language::It).unwrap();
        let query = search.query(after.as_ref());
        assert_eq!(
            query,
            "q=caff%C3%A8+%26+t%C3%A8&shop=shop.example&min_price=0.1250&max_price=1299\
             &currency=KWD&min_discount=30&sort=hot&after=-5.7"
        );
        for language in Language::ALL {
            assert_eq!(Search::parse(&query, language), Ok((search.clone(), after.clone())));
        }
    }

    #[test]
    fn empty_fields_ask_for_nothing_and_each_bad_one_is_named() {
        let empty = Search::parse("?q=&shop=+&min_price=&sort=", Language::En);
        assert_eq!(empty, Ok((Search::default(), None)));
        let bad = "min_price=9&max_price=5&min_discount=101&currency=bucks&sort=old&after=x\
                   &country=EU&category=boats&verdict=fake";
        let Err(Problem::Invalid(field_errors)) = Search::parse(bad, Language::En) else {
            panic!()
        };
        let named = "after category country currency max_price min_discount sort verdict";
        assert!(field_errors.keys().eq(named.split(' ')));
    }

    #[test]
    fn a_page_starts_with_its_own_country_and_the_best_deals() {
        for (language, page, in_full) in [
            (Language::En, "", "sort=best"),
            (Language::Fr, "", "country=FR%2Cunknown&sort=best"),
            (Language::Fr, "country=all&sort=new", ""),
            (Language::Fr, "q=lampe&country=IT", "q=lampe&country=IT&sort=relevance"),
            (Language::Es, "shop=shop.example", "shop=shop.example&sort=best"),
        ] {
            let (search, _) = Search::parse_page(page, language).unwrap();
            assert_eq!(search.query(None), in_full);
            assert_eq!(search.page_query(language, None), page);
        }
        let (search, _) = Search::parse_page("after=1799056802000000.7", Language::En).unwrap();
        assert_eq!(search.sort, Sort::New);
    }
}
