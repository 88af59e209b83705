//! The demo's shops and what they sell. All of it is made up, and so are the prices of the past.

use std::{
    collections::HashMap,
    sync::{LazyLock, atomic::AtomicUsize},
};

use model::{
    category::Category, country::Country, domain::Domain, language::Language, money::Currency,
};
use rust_decimal::Decimal;
use serde::Deserialize;

pub static SHOPS: LazyLock<Vec<SampleShop>> = LazyLock::new(|| {
    let shops = serde_json::from_str(include_str!("shops.json"));
    let mut shops: Vec<SampleShop> = shops.expect("the sample shops");
    for shop in &mut shops {
        (0..).zip(&mut shop.offers).for_each(|(variety, offer)| offer.variety = variety);
        let models = Vec::from_iter(shop.offers.iter().flat_map(SampleOffer::other_models));
        shop.offers.extend(models);
    }
    shops
});
static PRODUCTS: LazyLock<Vec<SampleProduct>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("products.json")).expect("the sample products")
});

/// How many days ago each of the shops' earlier reads takes place.
pub const PAST_READS: [u32; 8] = [64, 52, 40, 27, 15, 7, 3, 1];
/// Most of a catalogue is not reduced. Each is a model's name, and its share of the price in percent.
const OTHER_MODELS: [(&str, i64); 2] = [("Basic", 70), ("Pro", 140)];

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

#[derive(Clone, Deserialize)]
pub struct SampleOffer {
    product: String,
    price: Decimal,
    regular: Decimal,
    past: SampleHistory,
    /// Its name and its value, for a product that the shop lists colour by colour.
    pub colour: Option<(String, String)>,
    #[serde(default)]
    pub is_refurbished: bool,
    /// Of another model than the product's own, which has no barcode and is never reduced.
    #[serde(skip)]
    pub model: Option<&'static str>,
    /// It makes the pasts of a shop's offers differ.
    #[serde(skip)]
    variety: u32,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SampleHistory {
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
        let model = self.model.map(|name| format!("-{}", name.to_lowercase()));
        format!("{}{}{}", self.product, colour.unwrap_or_default(), model.unwrap_or_default())
    }

    pub fn title(&self, language: Language) -> String {
        let colour = self.colour.as_ref().map(|(name, _)| format!(" {name}"));
        let model = self.model.map(|name| format!(" · {name}"));
        format!(
            "{}{}{}",
            self.product().titles[&language],
            colour.unwrap_or_default(),
            model.unwrap_or_default()
        )
    }

    fn other_models(&self) -> [Self; 2] {
        OTHER_MODELS.map(|(model, percent)| {
            let price = share(self.regular, percent);
            Self {
                price,
                regular: price,
                past: SampleHistory::AlwaysSo,
                model: Some(model),
                ..self.clone()
            }
        })
    }

    /// Its price and its struck price so many days ago. `None` if the shop did not have it yet.
    pub fn prices(&self, days_ago: u32) -> Option<(Decimal, Option<Decimal>)> {
        let Self { regular, price, past, variety, .. } = *self;
        let since = if variety % 2 == 0 { 1 } else { 3 };
        if days_ago <= since || past == SampleHistory::AlwaysSo {
            return Some((
                price,
                (regular > price && past != SampleHistory::FellQuietly).then_some(regular),
            ));
        }
        let earlier = match past {
            SampleHistory::Unknown => return None,
            SampleHistory::RaisedFirst if days_ago > 7 => share(price, 95),
            SampleHistory::Fell | SampleHistory::FellQuietly if (16..=27).contains(&days_ago) => {
                share(regular, 97 - i64::from(variety % 3) * 2)
            }
            _ => regular,
        };
        Some((earlier, None))
    }
}

fn share(price: Decimal, percent: i64) -> Decimal {
    (price * Decimal::new(percent, 2)).round()
}
