//! The deal that an offer would be, for staff to see before a source is approved. Nothing is stored.

use contract::deal::Deal;
use jiff::Timestamp;
use model::{domain::Domain, money::to_thousandths, offer::Offer, verdict::Assessment};
use sea_orm::DbErr;
use url::Url;

use super::{present, publish::host, row};
use crate::{
    catalogue::{BestOffer, OfferDefaults, OfferPrice, ProductState, ReductionState, is_on_sale},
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
    let row = |offer: &&Offer| {
        let product = product(offer, place, now).filter(|_| is_on_sale(offer))?;
        let reduction =
            ReductionState { id: 0, left_at: None, verdict_on_record: None, is_withdrawn: false };
        let host = host(&product.url)?;
        let deal =
            row::Model::first_of(&product).following((&product, &host), reduction, now.into());
        Some(row::Model { product_id: None, variant_id: None, ..deal })
    };
    present(database, offers.iter().filter_map(row).collect()).await
}

fn product(offer: &Offer, place: &PreviewPlace<'_>, now: Timestamp) -> Option<ProductState> {
    let price = OfferPrice {
        amount: to_thousandths(offer.price?)?,
        is_from_price: offer.is_from_price,
        previous: offer.previous_price.and_then(to_thousandths),
        previous_kind: offer.previous_price_kind,
        stated_lowest: offer.stated_lowest_price.and_then(to_thousandths),
        currency: offer.currency.map(Into::into),
        stated_discount: offer.stated_discount.and_then(to_thousandths),
    };
    Some(ProductState {
        words: Default::default(),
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
        reduction: None,
        offer: Some(BestOffer {
            is_missed: false,
            source_id: place.source_id,
            variant_id: 0,
            only_for: None,
            price,
            delivery_cost: offer.delivery_cost.and_then(to_thousandths),
            sold_out: false,
            is_news: false,
            ends_at: None,
            assessment: Assessment::UNKNOWN,
        }),
    })
}
