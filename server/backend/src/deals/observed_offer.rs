//! From the offers of one page to what is stored of each product.

use std::collections::{BTreeMap, btree_map::Entry};

use contract::{
    domain::Domain,
    limits::LIMITS,
    money::{discount_percent, to_thousandths},
    offer::{Availability, Offer},
    suffixes::Suffixes,
};
use url::Url;

use super::{product_address, product_key};

const TITLE_CHARACTERS: usize = 300;

/// One product on one page. Amounts and percentages are in thousandths.
#[derive(Clone, Debug)]
pub struct ObservedOffer {
    pub key: String,
    pub url: String,
    pub host: Domain,
    pub shop: Domain,
    pub title: String,
    pub image_url: Option<String>,
    pub price: i64,
    pub previous_price: Option<i64>,
    pub currency: Option<String>,
    pub stated_discount: Option<i64>,
    pub computed_discount: Option<i64>,
    pub on_sale: bool,
}

/// Where offers were read.
pub struct OfferPlace<'a> {
    pub page: &'a Url,
    /// The source's approved domain.
    pub domain: &'a Domain,
    pub suffixes: &'a Suffixes,
}

/// Whether the offer is discounted and can still be had.
pub fn is_on_sale(offer: &Offer) -> bool {
    let discounted = offer.price.zip(offer.previous_price).is_some_and(|(now, was)| now < was)
        || offer.stated_discount.is_some_and(|percent| percent > 0.into());
    discounted && matches!(offer.availability, None | Some(Availability::InStock))
}

impl ObservedOffer {
    /// One for each product that has a title and a price, in the order of their keys. Of a product
    /// that a page shows twice, the better offer counts.
    pub fn all(offers: &[Offer], place: &OfferPlace<'_>) -> Vec<Self> {
        let page_address = product_address(place.page);
        let mut products = BTreeMap::new();
        for offer in offers {
            let url = offer.url.as_ref().unwrap_or(place.page);
            let address = product_address(url);
            // Products without a page of their own can only be told apart by title.
            let by_title = address == page_address && (offers.len() > 1 || offer.url.is_none());
            let Some(seen) = Self::new(offer, url, &address, by_title, place) else { continue };
            match products.entry(seen.key.clone()) {
                Entry::Vacant(place) => drop(place.insert(seen)),
                Entry::Occupied(mut place) if seen.beats(place.get()) => drop(place.insert(seen)),
                Entry::Occupied(_) => {}
            }
        }
        products.into_values().collect()
    }

    fn new(
        offer: &Offer,
        url: &Url,
        address: &str,
        by_title: bool,
        place: &OfferPlace<'_>,
    ) -> Option<Self> {
        let fits = |url: &&Url| url.as_str().len() <= LIMITS.address_bytes;
        let host = Domain::from_name(Some(url).filter(fits)?.host_str()?).ok()?;
        // PostgreSQL refuses NUL in text.
        let title = offer.title.as_deref()?.chars().filter(|&c| c != '\0').take(TITLE_CHARACTERS);
        let title: String = title.collect();
        let price = offer.price?;
        let own = place.domain.covers(&host);
        // What one shop says of another's product must not overwrite what that shop says itself.
        let teller = if own { "" } else { place.domain.as_str() };
        let computed = offer.previous_price.and_then(|previous| discount_percent(price, previous));
        Some(Self {
            key: product_key(address, if by_title { &title } else { "" }, teller),
            url: url.to_string(),
            shop: if own {
                place.domain.clone()
            } else {
                place.suffixes.registrable(&host).ok()?
            },
            host,
            title,
            image_url: offer.image_url.as_ref().filter(fits).map(Url::to_string),
            price: to_thousandths(price).filter(|price| *price >= 0)?,
            previous_price: offer.previous_price.and_then(to_thousandths),
            currency: offer.currency.map(Into::into),
            stated_discount: offer.stated_discount.and_then(to_thousandths),
            computed_discount: computed.and_then(to_thousandths),
            on_sale: is_on_sale(offer),
        })
    }

    fn beats(&self, other: &Self) -> bool {
        (!self.on_sale, self.price) < (!other.on_sale, other.price)
    }

    pub fn is_absurd(&self) -> bool {
        self.on_sale && is_absurd(self.stated_discount, self.computed_discount)
    }
}

/// Such a discount is more often a misread price than a bargain.
pub fn is_absurd(stated: Option<i64>, computed: Option<i64>) -> bool {
    stated.max(computed).unwrap_or(0) > i64::from(LIMITS.plausible_discount) * 1_000
}
