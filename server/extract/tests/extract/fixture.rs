//! A page to read, with defaults for all that a test does not care about.

use contract::{
    offer::Offer,
    selectors::{Selectors, parse_assignment},
};
use extract::{Page, ReadError, Reading};
use url::Url;

pub struct Fixture {
    body: Vec<u8>,
    url: Url,
    content_type: Option<String>,
    language: Option<String>,
    selectors: Selectors,
}

pub fn page(body: impl Into<Vec<u8>>) -> Fixture {
    Fixture {
        body: body.into(),
        url: "https://shop.example/sale/".parse().expect("an address"),
        content_type: None,
        language: None,
        selectors: Selectors::new(),
    }
}

impl Fixture {
    pub fn at(self, url: &str) -> Self {
        Self { url: url.parse().expect("an address"), ..self }
    }

    pub fn served_as(self, content_type: &str) -> Self {
        Self { content_type: Some(content_type.to_owned()), ..self }
    }

    pub fn selecting(mut self, assignment: &str) -> Self {
        self.selectors.extend([parse_assignment(assignment).expect("FIELD=CSS")]);
        self
    }

    /// Today is 15 June 2026.
    pub fn try_read(&self) -> Result<Reading, ReadError> {
        extract::read(&Page {
            body: &self.body,
            url: &self.url,
            content_type: self.content_type.as_deref(),
            language: self.language.as_deref(),
            selectors: &self.selectors,
            today: Some(jiff::civil::date(2026, 6, 15)),
        })
    }

    pub fn read(&self) -> Reading {
        self.try_read().expect("a readable page")
    }

    pub fn offers(&self) -> Vec<Offer> {
        self.read().offers
    }
}
