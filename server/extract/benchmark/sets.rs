//! The test sets, and the labels that this project adds to them.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Read,
    path::Path,
};

use anyhow::{Context, Result};
use extract::{Page, ReadOptions, Reading};
use flate2::read::GzDecoder;
use jiff::Timestamp;
use model::{category::Category, money::Currency, selectors::Selectors};
use rust_decimal::Decimal;
use serde::{Deserialize, de::DeserializeOwned};
use url::Url;

#[derive(Deserialize)]
pub struct PriceString {
    pub text: Option<String>,
    pub amount: Option<Decimal>,
}

#[derive(Deserialize)]
pub struct LabelledProduct {
    pub file: String,
    pub url: Url,
    prices: Vec<String>,
    pub in_stock: bool,
    #[serde(skip)]
    pub body: Vec<u8>,
}

impl LabelledProduct {
    /// Any of them is right; none means that the page has no price.
    pub fn prices(&self) -> Vec<Decimal> {
        self.prices.iter().filter_map(|price| price.trim().parse().ok()).collect()
    }
}

#[derive(Deserialize)]
pub struct LabelledListing {
    pub file: String,
    pub url: Url,
    pub encoding: String,
    pub next_page_selector: String,
    #[serde(skip)]
    pub body: Vec<u8>,
}

#[derive(Deserialize)]
pub struct PricedListing {
    pub file: String,
    pub url: Url,
    pub offers: Vec<LabelledOffer>,
    /// Offers that may be found or not.
    pub ignore_urls: Vec<Url>,
    #[serde(skip)]
    pub body: Vec<u8>,
}

#[derive(Deserialize)]
pub struct LabelledOffer {
    pub title: String,
    pub url: Url,
    pub price: Decimal,
    pub previous_price: Option<Decimal>,
    pub currency: Currency,
    /// Any of them is right.
    #[serde(default)]
    pub categories: Vec<Category>,
}

pub fn lines<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    Ok(text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}

pub fn products(data: &Path) -> Result<Vec<LabelledProduct>> {
    let folder = data.join("products");
    let mut products: Vec<LabelledProduct> = lines(&folder.join("labels.jsonl"))?;
    for product in &mut products {
        GzDecoder::new(File::open(folder.join(&product.file))?).read_to_end(&mut product.body)?;
    }
    Ok(products)
}

pub fn listings(data: &Path) -> Result<Vec<LabelledListing>> {
    let folder = data.join("listings");
    let mut listings: Vec<LabelledListing> = lines(&folder.join("labels.jsonl"))?;
    for listing in &mut listings {
        listing.body = fs::read(folder.join(&listing.file))?;
    }
    Ok(listings)
}

pub fn priced_listings(folder: &Path) -> Result<Vec<PricedListing>> {
    let mut listings: Vec<PricedListing> = lines(&folder.join("labels.jsonl"))?;
    let categories: BTreeMap<String, Vec<Category>> =
        serde_json::from_str(include_str!("labels/categories.json"))?;
    for listing in &mut listings {
        for offer in &mut listing.offers {
            offer.categories.extend(categories.get(&listing.file).into_iter().flatten());
        }
        GzDecoder::new(File::open(folder.join(&listing.file))?).read_to_end(&mut listing.body)?;
    }
    Ok(listings)
}

pub fn read(body: &[u8], url: &Url, encoding: &str, selectors: &Selectors) -> Result<Reading> {
    let content_type = format!("text/html; charset={encoding}");
    let content_type = Some(content_type.as_str());
    // The sets do not say when each page was saved. At this time no stated end has passed.
    let options = ReadOptions::at(Timestamp::UNIX_EPOCH);
    Ok(extract::read_with(&Page { body, url, content_type, language: None, selectors }, &options)?)
}
