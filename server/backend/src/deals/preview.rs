//! The deal that an offer would be, for staff to see before a source is approved. Nothing is stored.

use contract::{
    deal::Deal, domain::Domain, money::to_thousandths, offer::Offer, price_history::Assessment,
};
use jiff::Timestamp;
use sea_orm::DbErr;
use url::Url;

use super::{present, publish::first_deal, row};
use crate::{
    catalogue::{OfferDefaults, OfferPrice, ProductState, StandingOffer, is_on_sale},
    platform::database::Database,
};

/// Where the offers were read.
pub(crate) struct PreviewPlace<'a> {
    pub source_id: i64,
    pub page: &'a Url,
    pub shop: &'a Domain,
    pub defaults: OfferDefaults,
}

pub(crate) async fn preview(
    database: &Database,
    offers: &[&Offer],
    place: &PreviewPlace<'_>,
    now: Timestamp,
) -> Result<Vec<Deal>, DbErr> {
    let row = |offer: &&Offer| first_deal(&product(offer, place, now)?, now.into());
    let rows =
        offers.iter().filter_map(row).map(|row| row::Model { product_id: None, ..row }).collect();
    present(database, rows).await
}

fn product(offer: &Offer, place: &PreviewPlace<'_>, now: Timestamp) -> Option<ProductState> {
    let price = OfferPrice {
        amount: to_thousandths(offer.price?)?,
        previous: offer.previous_price.and_then(to_thousandths),
        currency: offer.currency.map(Into::into),
        stated_discount: offer.stated_discount.and_then(to_thousandths),
    };
    Some(ProductState {
        id: 0,
        is_new: true,
        url: offer.url.as_ref().unwrap_or(place.page).to_string(),
        seller: place.shop.to_string(),
        title: offer.title.clone()?,
        image_url: offer.image_url.as_ref().map(Url::to_string),
        category: offer.category.or(place.defaults.category),
        country: place.defaults.country.map(Into::into),
        details: Default::default(),
        first_seen_at: now.into(),
        last_seen_at: now.into(),
        offer: Some(StandingOffer {
            source_id: place.source_id,
            price,
            sold_out: !is_on_sale(offer),
            ends_at: None,
            assessment: Assessment::UNKNOWN,
        }),
    })
}
