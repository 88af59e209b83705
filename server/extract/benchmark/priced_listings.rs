//! Scores the reader on listings whose every offer is labelled.

use std::{collections::HashMap, fmt};

use anyhow::Result;
use model::{offer::Offer, selectors::Selectors};
use url::Url;

use crate::{
    accuracy::Score,
    sets::{LabelledOffer, PricedListing, read},
};

#[derive(Default)]
pub struct ListingScores {
    /// Price and currency are right.
    pub offers: Score,
    /// The previous price is right too.
    pub deals: Score,
    /// Among the offers that are right, as are the next two.
    pub titles: Score,
    pub images: Score,
    /// Only of labels that name some.
    pub categories: Score,
}

impl fmt::Display for ListingScores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { offers, deals, titles, images, categories } = self;
        write!(
            f,
            "offers: {offers}\ndeals: {deals}\ntitles: {titles}\nimages: {images}\ncategories: {categories}"
        )
    }
}

pub fn score(listings: &[PricedListing]) -> Result<ListingScores> {
    let mut scores = ListingScores::default();
    for listing in listings {
        let offers = read(&listing.body, &listing.url, "utf-8", &Selectors::new())?.offers;
        let key = |url: &Url| key(url, &listing.offers);
        let mut open: HashMap<_, _> = listing.offers.iter().map(|it| (key(&it.url), it)).collect();
        for offer in &offers {
            let own = offer.url.as_ref().map(key);
            if !listing.ignore_urls.iter().any(|it| Some(key(it)) == own) {
                let label = own.and_then(|own| open.remove(&own));
                scores.count(&listing.file, Some(offer), label);
            }
        }
        open.into_values().for_each(|label| scores.count(&listing.file, None, Some(label)));
    }
    Ok(scores)
}

/// The path, and the query only where the labels differ in nothing else.
fn key(url: &Url, labels: &[LabelledOffer]) -> String {
    let is_shared = labels.iter().filter(|it| it.url.path() == url.path()).count() > 1;
    let query = url.query().filter(|_| is_shared).unwrap_or_default();
    format!("{}?{query}", url.path().trim_end_matches('/'))
}

impl ListingScores {
    fn count(&mut self, file: &str, offer: Option<&Offer>, label: Option<&LabelledOffer>) {
        let found = offer.map(|it| (it.price, it.currency, it.previous_price));
        let wanted = label.map(|it| (Some(it.price), Some(it.currency), it.previous_price));
        let [price, right_price] = [found, wanted].map(|it| it.map(|it| (it.0, it.1)));
        let [deal, right_deal] = [found, wanted].map(|it| it.filter(|it| it.2.is_some()));
        let is_right = self.offers.count(price, right_price.as_slice());
        if !(self.deals.count(deal, right_deal.as_slice()) && is_right) {
            let url = offer.and_then(|it| it.url.as_ref()).or(label.map(|it| &it.url));
            println!("  {file}: read {found:?}, labelled {wanted:?}: {:?}", url.map(Url::as_str));
        }
        let Some((offer, label)) = offer.zip(label).filter(|_| is_right) else { return };
        let is_named = offer.title.as_deref().map(|title| is_same_name(title, &label.title));
        if !self.titles.count(is_named, &[true]) {
            println!("  {file}: title {:?}, labelled {:?}", offer.title, label.title);
        }
        if !self.images.count(offer.image_url.as_ref().map(drop), &[()]) {
            println!("  {file}: no image for {:?}", label.title);
        }
        if !label.categories.is_empty() && !self.categories.count(offer.category, &label.categories)
        {
            println!("  {file}: category {:?} for {:?}", offer.category, label.title);
        }
    }
}

/// A brand before the name or a colour after it may be there or not, in at most half of the letters.
fn is_same_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join(" ").to_lowercase()
    });
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    long.contains(&short) && 2 * short.len() >= long.len()
}
