//! The same product at other shops, reduced or not.

use std::collections::{HashMap, HashSet};

use contract::{
    deal::{Deal, ListedDeal, OtherShop, Review},
    money::{from_thousandths, padded, to_thousandths},
};
use jiff::Timestamp;
use sea_orm::{DatabaseConnection, entity::prelude::*};

use super::{
    publish::host,
    row::{self, Column},
    takedown,
};
use crate::{
    catalogue::{self, SameProduct},
    platform::database::parsed,
};

/// On a deal's page.
const MOST_SHOWN: usize = 30;
/// For a card, which names only the cheapest that is still to be had.
const MOST_TRIED: usize = 3;

/// Cheapest first, beginning with those in the deal's currency.
pub(super) async fn of(
    pool: &DatabaseConnection,
    deal: &Deal,
    now: Timestamp,
) -> Result<Vec<OtherShop>, DbErr> {
    let mut same =
        catalogue::same_products(pool, &[&deal.product]).await?.pop().unwrap_or_default();
    same.retain(|other| other.seller != deal.shop);
    same.truncate(2 * MOST_SHOWN);
    let mut others: Vec<_> = offered(pool, same.iter(), now).await?.into_values().collect();
    others.sort_by_key(|other| {
        let currency = other.currency.map(|currency| currency.code());
        (other.currency != deal.currency, currency, other.price, other.url.clone())
    });
    let mut shops = HashSet::new();
    others.retain(|other| shops.insert(other.shop.clone()));
    others.truncate(MOST_SHOWN);

    let shops: Vec<_> = others.iter().map(|other| other.shop.clone()).collect();
    let profiles = catalogue::shop_profiles(pool, &shops).await?;
    for other in &mut others {
        other.country = profiles.get(&other.shop).and_then(|profile| profile.country);
    }
    Ok(others)
}

pub(super) async fn mark_cheaper(
    pool: &DatabaseConnection,
    cards: &mut [ListedDeal],
    now: Timestamp,
) -> Result<(), DbErr> {
    let products: Vec<_> = cards.iter().map(|card| &card.deal.product).collect();
    let mut same = catalogue::same_products(pool, &products).await?;
    for (same, ListedDeal { deal, .. }) in same.iter_mut().zip(&*cards) {
        let (price, currency) = (to_thousandths(deal.price), deal.currency.map(String::from));
        same.retain(|other| {
            other.seller != deal.shop && other.currency == currency && Some(other.lowest) < price
        });
        same.truncate(MOST_TRIED);
    }
    let offered = offered(pool, same.iter().flatten(), now).await?;
    for (same, ListedDeal { deal, cheaper_elsewhere, .. }) in same.iter().zip(cards) {
        let others = same.iter().filter_map(|other| offered.get(&other.id));
        let others = others.filter(|it| it.currency.is_some() && it.currency == deal.currency);
        *cheaper_elsewhere = others.map(|other| other.price).min().filter(|it| *it < deal.price);
    }
    Ok(())
}

/// By product, those that can be bought now and that neither their shop nor staff keep back.
async fn offered(
    pool: &DatabaseConnection,
    products: impl Iterator<Item = &SameProduct>,
    now: Timestamp,
) -> Result<HashMap<i64, OtherShop>, DbErr> {
    let ids: Vec<_> = products.map(|product| product.id).collect();
    let mut offered = HashMap::new();
    if ids.is_empty() {
        return Ok(offered);
    }
    let states = catalogue::states(pool, &ids, now.into()).await?;
    let states: Vec<_> = states.into_iter().filter_map(|it| Some((host(&it.url)?, it))).collect();
    let hosts: Vec<_> = states.iter().map(|(host, _)| host).collect();
    let takedowns = takedown::covering(pool, &hosts).await?;
    let deals = row::Entity::find().filter(Column::ProductId.is_in(ids)).all(pool).await?;
    for (host, state) in states {
        let deal = deals.iter().find(|deal| deal.product_id == Some(state.id));
        let is_kept_back = takedowns.iter().any(|domain| domain.covers(&host))
            || deal.is_some_and(|deal| deal.review != Review::Accepted || deal.expired);
        let Some(offer) = state.offer.filter(|offer| !offer.sold_out && !is_kept_back) else {
            continue;
        };
        let currency = offer.price.currency.as_deref().map(parsed).transpose()?;
        let other = OtherShop {
            shop: state.seller,
            country: None,
            url: state.url,
            price: padded(from_thousandths(offer.price.amount), currency),
            currency,
            deal: deal.filter(|deal| deal.on_sale).map(|deal| deal.id),
        };
        offered.insert(state.id, other);
    }
    Ok(offered)
}
