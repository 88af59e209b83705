//! What one format says about one product, and how two such accounts become one offer.

use contract::{
    money::{discount_percent, padded},
    offer::{Availability, Field, Offer, Origin},
};
use rust_decimal::Decimal;
use url::Url;

use crate::{ReadError, price::Price};

/// A page or feed with more offers than this is refused.
pub const MOST_OFFERS: usize = 20_000;
/// Further variants of one product are not read.
pub const MOST_VARIANTS: usize = 250;

pub fn check_count(offers: usize) -> Result<(), ReadError> {
    if offers > MOST_OFFERS {
        return Err(ReadError::TooMany { what: "offers", limit: MOST_OFFERS });
    }
    Ok(())
}

/// One way to buy a product: a size, a colour or a seller.
#[derive(Clone, Default)]
pub struct Variant {
    pub price: Option<Price>,
    pub previous: Option<Decimal>,
    pub availability: Option<Availability>,
    /// As written; it is resolved only for the variant that is chosen.
    pub link: Option<String>,
    /// The page's own address names this variant.
    pub is_addressed: bool,
}

#[derive(Clone)]
pub struct ProductCandidate {
    pub origin: Origin,
    pub title: Option<String>,
    pub url: Option<Url>,
    pub image_url: Option<Url>,
    pub variants: Vec<Variant>,
    /// It is an entry of a list, or a recommendation, and so not the page's own product.
    pub is_listed: bool,
    /// Its price is the lower end of a range.
    pub is_range: bool,
}

impl ProductCandidate {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            title: None,
            url: None,
            image_url: None,
            variants: Vec::new(),
            is_listed: false,
            is_range: false,
        }
    }

    pub fn amounts(&self) -> impl Iterator<Item = Decimal> {
        self.variants.iter().filter_map(|variant| Some(variant.price?.amount))
    }

    /// The variant that stands for the product: the one whose price the page shows, else the one
    /// that its address names, else one that can be bought, reduced if any is, at the lowest price.
    pub fn leading_variant(&self, shown: Option<Decimal>) -> Option<&Variant> {
        self.variants.iter().min_by_key(|variant| {
            let amount = variant.price.map(|price| price.amount);
            (
                amount.is_none(),
                shown.is_some() && amount != shown,
                !variant.is_addressed,
                matches!(variant.availability, Some(Availability::SoldOut | Availability::Ended)),
                variant.previous <= amount,
                amount,
            )
        })
    }

    pub fn offer(&self, shown: Option<Decimal>, setting: &crate::setting::Setting) -> Offer {
        let variant = self.leading_variant(shown).cloned().unwrap_or_default();
        let variant_url = || setting.link(variant.link.as_deref()?);
        // Where prices differ, only the variant's own address leads to this one.
        let differs =
            self.amounts().any(|amount| Some(amount) != variant.price.map(|it| it.amount));
        let offer = Offer {
            title: self.title.clone(),
            url: differs
                .then(variant_url)
                .flatten()
                .or_else(|| self.url.clone())
                .or_else(variant_url),
            image_url: self.image_url.clone(),
            price: variant.price.map(|price| price.amount),
            previous_price: variant.previous,
            currency: variant.price.and_then(|price| price.currency),
            availability: variant.availability,
            ..Offer::default()
        };
        credited(offer, self.origin)
    }
}

/// Records `origin` for each value that has none yet, and forgets the origins of absent values.
pub fn credited(mut offer: Offer, origin: Origin) -> Offer {
    for (field, is_known) in [
        (Field::Title, offer.title.is_some()),
        (Field::Url, offer.url.is_some()),
        (Field::Image, offer.image_url.is_some()),
        (Field::Price, offer.price.is_some()),
        (Field::PreviousPrice, offer.previous_price.is_some()),
        (Field::Currency, offer.currency.is_some()),
        (Field::Discount, offer.stated_discount.is_some()),
        (Field::Availability, offer.availability.is_some()),
    ] {
        if is_known {
            offer.origins.entry(field).or_insert(origin);
        } else {
            offer.origins.remove(&field);
        }
    }
    offer
}

/// Fills the gaps in `offer` from another account of the same product. A reduction is taken only
/// from an account that agrees on the price, since it is a claim about that price.
pub fn complete(offer: &mut Offer, other: Offer) {
    fn fill<T>(own: &mut Option<T>, other: Option<T>) -> bool {
        let is_gap = own.is_none() && other.is_some();
        if is_gap {
            *own = other;
        }
        is_gap
    }
    let agrees = offer.price.is_none() || offer.price == other.price;
    for (field, is_filled) in [
        (Field::Title, fill(&mut offer.title, other.title)),
        (Field::Url, fill(&mut offer.url, other.url)),
        (Field::Image, fill(&mut offer.image_url, other.image_url)),
        (Field::Price, fill(&mut offer.price, other.price)),
        (Field::Currency, fill(&mut offer.currency, other.currency)),
        (Field::Availability, fill(&mut offer.availability, other.availability)),
        (Field::PreviousPrice, agrees && fill(&mut offer.previous_price, other.previous_price)),
        (Field::Discount, agrees && fill(&mut offer.stated_discount, other.stated_discount)),
    ] {
        if is_filled && let Some(origin) = other.origins.get(&field) {
            offer.origins.insert(field, *origin);
        }
    }
}

/// Whether a stated percentage is the one between two prices, however the shop rounded it.
pub fn agrees_with(percent: Decimal, price: Decimal, previous: Decimal) -> bool {
    discount_percent(price, previous).is_some_and(|actual| (actual - percent).abs() <= Decimal::ONE)
}

/// The offer as it leaves this crate: a previous price is higher than the price, and amounts have
/// their currency's decimals.
pub fn finished(mut offer: Offer) -> Offer {
    let fell = |previous: &Decimal| offer.price.is_none_or(|price| *previous > price);
    offer.previous_price = offer.previous_price.filter(fell).map(|it| padded(it, offer.currency));
    offer.price = offer.price.map(|price| padded(price, offer.currency));
    credited(offer, Origin::Markup)
}
