//! How often the reader is right.

use std::{collections::BTreeMap, fmt};

use anyhow::{Context, Result};
use model::{
    offer::{Availability, Offer},
    selectors::{SelectorField, Selectors},
};
use rust_decimal::Decimal;

use crate::sets::{LabelledListing, LabelledProduct, PriceString, read};

/// A wrong answer is a false positive, and a false negative too if there was a right one.
#[derive(Default)]
pub struct Score {
    right: u32,
    wrong: u32,
    missed: u32,
}

impl Score {
    pub fn count<T: PartialEq>(&mut self, answer: Option<T>, accepted: &[T]) -> bool {
        let is_right = answer.as_ref().is_some_and(|answer| accepted.contains(answer));
        self.right += u32::from(is_right);
        self.wrong += u32::from(!is_right && answer.is_some());
        self.missed += u32::from(!is_right && !accepted.is_empty());
        is_right || (answer.is_none() && accepted.is_empty())
    }

    /// The share of the answers that are right.
    pub fn precision(&self) -> f64 {
        f64::from(self.right) / f64::from(self.right + self.wrong)
    }

    /// The share of the right answers that were given.
    pub fn recall(&self) -> f64 {
        f64::from(self.right) / f64::from(self.right + self.missed)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { right, wrong, missed } = self;
        let f1 = f64::from(2 * right) / f64::from(2 * right + wrong + missed);
        let (precision, recall) = (self.precision(), self.recall());
        write!(f, "F1 {f1:.3}, precision {precision:.3}, recall {recall:.3} ")?;
        write!(f, "({right} right, {wrong} wrong, {missed} missed)")
    }
}

pub fn price_strings(strings: &[PriceString]) -> Result<Score> {
    let url = "https://shop.example/".parse()?;
    let selectors = Selectors::from([(SelectorField::Price, ".price".to_owned())]);
    let mut score = Score::default();
    for string in strings {
        let text = html_escape::encode_text(string.text.as_deref().unwrap_or_default());
        let body = format!("<p class=price>{text}</p>");
        let price = first_offer(body.as_bytes(), &url, &selectors)?.price;
        if !score.count(Some(price), &[string.amount]) {
            println!("  {text:?}: read {price:?}, labelled {:?}", string.amount);
        }
    }
    println!("price strings: {} of {} right", score.right, strings.len());
    Ok(score)
}

fn first_offer(body: &[u8], url: &url::Url, selectors: &Selectors) -> Result<Offer> {
    Ok(read(body, url, "utf-8", selectors)?.offers.into_iter().next().unwrap_or_default())
}

/// The scores of the price, of the price without structured data, and of the previous price.
pub fn product_pages(products: &[LabelledProduct]) -> Result<[Score; 3]> {
    let previous_prices: BTreeMap<String, Decimal> =
        serde_json::from_str(include_str!("labels/previous-prices.json"))?;
    let [mut price, mut unaided, mut previous, mut sold_out] =
        std::array::from_fn(|_| Score::default());
    let mut stock_right = 0;
    for product in products {
        let offer = first_offer(&product.body, &product.url, &Selectors::new())?;
        if !price.count(offer.price, &product.prices()) {
            println!("  {}: read {:?}, labelled {:?}", product.file, offer.price, product.prices());
        }
        let label = previous_prices.get(&product.file).copied();
        if !previous.count(offer.previous_price, label.as_slice()) {
            println!(
                "  {}: read previous {:?}, labelled {label:?}",
                product.file, offer.previous_price
            );
        }
        let is_gone = offer.availability.is_some_and(|it| it != Availability::InStock);
        stock_right += u32::from(
            sold_out.count(is_gone.then_some(()), (!product.in_stock).then_some(()).as_slice()),
        );
        let bare = without_structured_data(&product.body);
        unaided.count(
            first_offer(bare.as_bytes(), &product.url, &Selectors::new())?.price,
            &product.prices(),
        );
    }
    println!("product pages, price: {price}");
    println!("product pages, price with structured data disabled: {unaided}");
    println!("product pages, previous price: {previous}");
    println!(
        "product pages, availability: {stock_right} of {} right; sold out: {sold_out}",
        products.len()
    );
    Ok([price, unaided, previous])
}

/// The page with the names changed by which structured data is known.
pub fn without_structured_data(body: &[u8]) -> String {
    let renamed = [
        "itemprop=",
        "itemtype=",
        "itemscope",
        "typeof=",
        "property=",
        "name=\"og:",
        "name=\"product:",
    ];
    let page = String::from_utf8_lossy(body).into_owned();
    let page = renamed.iter().fold(page, |page, name| page.replace(name, &format!("x{name}")));
    // As a style sheet, the block is neither linked data nor data for scripts.
    let mut parts = page.split("<script");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |page, part| match part.split_once('>') {
        Some((attributes, _)) if attributes.contains("ld+json") => {
            page + "<style" + &part.replacen("</script", "</style", 1)
        }
        _ => page + "<script" + part,
    })
}

pub fn listings(listings: &[LabelledListing]) -> Result<Score> {
    let labels: BTreeMap<String, Vec<(Decimal, Option<Decimal>)>> =
        serde_json::from_str(include_str!("labels/listings.json"))?;
    let mut cards = Score::default();
    let mut next_pages = 0;
    for listing in listings {
        let reading = read(&listing.body, &listing.url, &listing.encoding, &Selectors::new())?;
        let labelled =
            labels.get(&listing.file).with_context(|| format!("no labels for {}", listing.file))?;
        for index in 0..labelled.len().max(reading.offers.len()) {
            let found = reading
                .offers
                .get(index)
                .and_then(|offer| Some((offer.price?, offer.previous_price)));
            cards.count(found, labelled.get(index).copied().as_slice());
        }
        let selectors =
            Selectors::from([(SelectorField::NextPage, listing.next_page_selector.clone())]);
        let next_page = read(&listing.body, &listing.url, &listing.encoding, &selectors)?.next_page;
        if next_page.is_some() && next_page == reading.next_page {
            next_pages += 1;
        } else {
            println!(
                "  {}: next page {:?}, labelled {:?}",
                listing.file,
                reading.next_page.map(String::from),
                next_page.map(String::from)
            );
        }
    }
    println!("listings, price and previous price in order: {cards}");
    println!("listings, next page: {next_pages} of {} right", listings.len());
    Ok(cards)
}
