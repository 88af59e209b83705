//! A page to read, with defaults for all that a test does not care about.

use extract::{AmountExplanation, Layout, Page, ReadError, ReadOptions, Reading};
use jiff::tz::TimeZone;
use model::{
    money::Currency,
    offer::Offer,
    selectors::{Selectors, parse_assignment},
};
use url::Url;

pub struct Fixture {
    body: Vec<u8>,
    url: Url,
    content_type: Option<String>,
    language: Option<String>,
    selectors: Selectors,
    currency: Option<Currency>,
    layout: Layout,
}

pub fn page(body: impl Into<Vec<u8>>) -> Fixture {
    Fixture {
        body: body.into(),
        url: "https://shop.example/sale/".parse().expect("an address"),
        content_type: None,
        language: None,
        selectors: Selectors::new(),
        currency: None,
        layout: Layout::default(),
    }
}

impl Fixture {
    pub fn at(self, url: &str) -> Self {
        Self { url: url.parse().expect("an address"), ..self }
    }

    pub fn served_as(self, content_type: &str) -> Self {
        Self { content_type: Some(content_type.to_owned()), ..self }
    }

    pub fn in_language(self, language: &str) -> Self {
        Self { language: Some(language.to_owned()), ..self }
    }

    /// With the operator's setting.
    pub fn charging(self, currency: &str) -> Self {
        Self { currency: Some(currency.parse().expect("a currency")), ..self }
    }

    /// As the next read of the same source.
    pub fn after(self, earlier: &Reading) -> Self {
        Self { layout: earlier.layout.clone(), ..self }
    }

    pub fn selecting(mut self, assignment: &str) -> Self {
        self.selectors.extend([parse_assignment(assignment).expect("FIELD=CSS")]);
        self
    }

    pub fn page(&self) -> Page<'_> {
        Page {
            body: &self.body,
            url: &self.url,
            content_type: self.content_type.as_deref(),
            language: self.language.as_deref(),
            selectors: &self.selectors,
        }
    }

    /// Today is 15 June 2026.
    pub fn try_read(&self) -> Result<Reading, ReadError> {
        self.try_read_at("2026-06-15T12:00Z", TimeZone::UTC)
    }

    fn try_read_at(&self, now: &str, zone: TimeZone) -> Result<Reading, ReadError> {
        let now = now.parse().expect("a time");
        let (currency, layout) = (self.currency, self.layout.clone());
        extract::read_with(&self.page(), &ReadOptions { now, zone, currency, layout })
    }

    pub fn explanations(&self) -> Vec<AmountExplanation> {
        let options = ReadOptions::at(jiff::Timestamp::UNIX_EPOCH);
        extract::explain(&self.page(), &options).expect("a readable page")
    }

    pub fn suggestions(&self) -> Vec<String> {
        let suggestions = extract::suggest(&self.page());
        suggestions.iter().map(|it| format!("{} {}", it.why.code(), it.url)).collect()
    }

    pub fn read(&self) -> Reading {
        self.try_read().expect("a readable page")
    }

    pub fn offers(&self) -> Vec<Offer> {
        self.read().offers
    }

    pub fn first(&self) -> Offer {
        self.offers().into_iter().next().expect("an offer")
    }

    pub fn first_at(&self, now: &str, zone: &TimeZone) -> Offer {
        self.try_read_at(now, zone.clone()).expect("a readable page").offers.remove(0)
    }

    pub fn prices(&self) -> Vec<String> {
        self.offers().iter().map(describe).collect()
    }
}

/// `15.00 EUR was 20.00`, with `-` for no price.
pub fn describe(offer: &Offer) -> String {
    let price = offer.price.map_or("-".to_owned(), |price| price.to_string());
    let currency = offer.currency.map(|currency| format!(" {currency}"));
    let previous = offer.previous_price.map(|previous| format!(" was {previous}"));
    price + &currency.unwrap_or_default() + &previous.unwrap_or_default()
}

/// One card, whose number is in its address, picture and name.
pub fn card(number: usize, inside: &str) -> String {
    format!(
        "<li class=card><a href=/p/{number}><img src=/i/{number}.jpg><h3>Item {number}</h3></a>{inside}</li>"
    )
}

/// A listing with a card for each piece of markup.
pub fn listing(insides: &[&str]) -> String {
    let cards: String = insides.iter().enumerate().map(|(number, it)| card(number, it)).collect();
    format!("<title>Sale</title><h1>Sale</h1><ul class=grid>{cards}</ul>")
}

/// A product page with no structured data.
pub fn product(inside: &str) -> String {
    format!(
        "<title>Oak desk lamp | Shop</title><main><h1>Oak desk lamp</h1>{inside}<button>Add to cart</button></main>"
    )
}

pub fn linked_data(json: &str) -> String {
    format!("<script type=application/ld+json>{json}</script>")
}

pub fn address(url: &Option<Url>) -> &str {
    url.as_ref().map_or("none", Url::as_str)
}
