//! The demo's shops and what they sell. All of it is made up, and so are the prices of the past.

use std::{
    collections::HashMap,
    sync::{LazyLock, atomic::AtomicUsize},
};

use contract::{
    category::Category, country::Country, domain::Domain, language::Language, money::Currency,
};
use rust_decimal::Decimal;
use serde::Deserialize;

pub static SHOPS: LazyLock<Vec<SampleShop>> =
    LazyLock::new(|| serde_json::from_str(include_str!("shops.json")).expect("the sample shops"));
static PRODUCTS: LazyLock<Vec<SampleProduct>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("products.json")).expect("the sample products")
});

/// How many days of prices are made up.
const PAST_DAYS: u32 = 56;

#[derive(Deserialize)]
pub struct SampleShop {
    pub host: Domain,
    pub name: String,
    pub language: Language,
    pub country: Country,
    pub currency: Currency,
    pub format: PriceMarkup,
    /// In degrees. It turns the colours of the products that are the shop's own.
    pub hue: u16,
    pub offers: Vec<SampleOffer>,
    #[serde(skip)]
    pub crawler_requests: AtomicUsize,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PriceMarkup {
    JsonLd,
    Microdata,
    /// No structured data, only what a person sees.
    Markup,
}

#[derive(Deserialize)]
pub struct SampleProduct {
    slug: String,
    pub category: Category,
    pub brand: Option<String>,
    pub gtin: Option<String>,
    titles: HashMap<Language, String>,
    pub colour: String,
    /// SVG shapes, in the classes that the picture's style defines.
    pub drawing: String,
}

#[derive(Deserialize)]
pub struct SampleOffer {
    product: String,
    pub price: Decimal,
    regular: Decimal,
    past: Past,
    /// Its name and its value, for a product that the shop lists colour by colour.
    pub colour: Option<(String, String)>,
    #[serde(default)]
    pub is_refurbished: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Past {
    Fell,
    /// The shop strikes no price.
    FellQuietly,
    /// It cost less until it was raised for a few days.
    RaisedFirst,
    AlwaysSo,
    Unknown,
}

impl SampleOffer {
    pub fn product(&self) -> &'static SampleProduct {
        PRODUCTS.iter().find(|it| it.slug == self.product).expect("each offer is of a product")
    }

    pub fn slug(&self) -> String {
        let colour = self.colour.as_ref().map(|(name, _)| format!("-{name}"));
        format!("{}{}", self.product, colour.unwrap_or_default())
    }

    pub fn title(&self, language: Language) -> String {
        let colour = self.colour.as_ref().map(|(name, _)| format!(" {name}"));
        format!("{}{}", self.product().titles[&language], colour.unwrap_or_default())
    }

    /// The struck price.
    pub fn was(&self) -> Option<Decimal> {
        (self.regular > self.price && self.past != Past::FellQuietly).then_some(self.regular)
    }

    /// Each price with how many days ago it began, ending with today's. `variety` makes offers differ.
    pub fn history(&self, variety: u32) -> Vec<(u32, Decimal)> {
        let share = |price: Decimal, percent| (price * Decimal::new(percent, 2)).round();
        let (regular, price, since) = (self.regular, self.price, 1 + variety % 4);
        let dip = share(regular, 97 - i64::from(variety % 3) * 2);
        match self.past {
            Past::Fell | Past::FellQuietly => {
                vec![(PAST_DAYS, regular), (27 - variety % 9, dip), (15, regular), (since, price)]
            }
            Past::RaisedFirst => {
                vec![(PAST_DAYS, share(price, 95)), (since + 6, regular), (since, price)]
            }
            Past::AlwaysSo => vec![(PAST_DAYS, price)],
            Past::Unknown => Vec::new(),
        }
    }
}
