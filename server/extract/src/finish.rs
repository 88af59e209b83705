//! Offers as they leave this crate, with nothing in them that contradicts their price.

use model::{
    money::{Currency, padded},
    offer::{Field, Offer, Origin, PreviousPriceKind, Sale, Variant},
};
use rust_decimal::Decimal;

use crate::{candidate::credited, details, setting::Setting};

pub fn finished(offers: impl Iterator<Item = Offer>, setting: &Setting) -> Vec<Offer> {
    let mut offers: Vec<_> = offers.map(|offer| consistent(offer, setting)).collect();
    details::forget_shared_codes(&mut offers);
    offers
}

/// A previous price is higher than the price, and amounts have their currency's decimals.
fn consistent(mut offer: Offer, setting: &Setting) -> Offer {
    // A shown amount without a currency has a sign that is not the assumed one's.
    let is_shown =
        matches!(offer.origins.get(&Field::Price), Some(Origin::Markup | Origin::Selector));
    if !is_shown && (offer.price.is_some() || offer.sale.is_some()) {
        offer.currency = offer.currency.or(setting.assumed_currency());
    }
    let currency = offer.currency;
    offer.sale = offer.sale.and_then(|sale| agreeing(sale, offer.price, setting));
    align_variants(&mut offer);
    tidy(&mut offer.price, &mut offer.previous_price, &mut offer.sale, currency);
    if offer.previous_price.is_none() {
        offer.previous_price_kind = PreviousPriceKind::default();
    }
    for amount in offer.delivery_cost.iter_mut().chain(&mut offer.stated_lowest_price) {
        *amount = padded(*amount, currency);
    }
    for Variant { price, previous_price, previous_price_kind, sale, .. } in &mut offer.variants {
        tidy(price, previous_price, sale, currency);
        if previous_price.is_none() {
            *previous_price_kind = PreviousPriceKind::default();
        }
    }
    credited(offer, Origin::Markup)
}

fn tidy(
    price: &mut Option<Decimal>,
    previous: &mut Option<Decimal>,
    sale: &mut Option<Sale>,
    currency: Option<Currency>,
) {
    previous.take_if(|previous| price.is_some_and(|price| *previous <= price));
    let dated = sale.iter_mut().flat_map(|it| it.regular_price.iter_mut().chain([&mut it.price]));
    for amount in price.iter_mut().chain(previous).chain(dated) {
        *amount = padded(*amount, currency);
    }
}

/// Dates come from the page's data, and its price may have been overruled by the one shown.
fn agreeing(sale: Sale, price: Option<Decimal>, setting: &Setting) -> Option<Sale> {
    let Some(price) = price else { return Some(sale) };
    if setting.now.is_none_or(|now| sale.is_on(now)) {
        (sale.price == price).then_some(sale)
    } else {
        (sale.price != price).then_some(Sale { regular_price: Some(price), ..sale })
    }
}

/// The leading variant learns what the page shows of it. If no variant has the price that is shown,
/// theirs are stale or lack tax.
fn align_variants(offer: &mut Offer) {
    let Offer { price: price @ Some(_), previous_price, previous_price_kind, .. } = *offer else {
        return;
    };
    let alike = offer.variants.iter_mut().filter(|variant| variant.price == price);
    match alike.min_by_key(|variant| (variant.sku != offer.sku, variant.rank())) {
        Some(leading) => {
            leading.previous_price = previous_price;
            leading.previous_price_kind = previous_price_kind;
        }
        None => {
            for variant in &mut offer.variants {
                (variant.price, variant.previous_price, variant.sale) = (None, None, None);
            }
        }
    }
}
