//! The same thing at other shops, reduced or not.

use std::collections::{HashMap, HashSet};

use contract::{
    deal::{Deal, ListedDeal, OtherShop, Review},
    money::{from_thousandths, padded, to_thousandths},
    price_history::COMPARED_WITHIN,
    time::Utc,
};
use jiff::Timestamp;
use rust_decimal::Decimal;
use sea_orm::{DatabaseConnection, entity::prelude::*};

use super::{
    publish::host,
    row::{self, Column},
    takedown,
};
use crate::{
    catalogue::{self, Comparable},
    platform::database::parsed,
};

/// On a deal's page.
const MOST_SHOWN: usize = 30;
/// For a card, which names only the cheapest that is still to be had.
const MOST_TRIED: usize = 5;

/// Cheapest first, beginning with those in the deal's currency.
pub(crate) async fn of(
    pool: &DatabaseConnection,
    deal: &Deal,
    now: Timestamp,
) -> Result<Vec<OtherShop>, DbErr> {
    let same = catalogue::same_things(pool, deal.variant_id.as_slice()).await?;
    let same = same.values().flatten().take(2 * MOST_SHOWN);
    let mut others: Vec<_> = offered(pool, same, now).await?.into_values().collect();
    others.iter_mut().for_each(|other| other.saving = saving(deal, other, now));
    others.sort_by_key(|other| {
        let currency = other.currency.map(|currency| currency.code());
        let is_abroad = other.country != deal.country;
        (other.currency != deal.currency, currency, other.price, is_abroad, other.url.clone())
    });
    let mut storefronts = HashSet::new();
    others.retain(|other| storefronts.insert((other.shop.clone(), other.country)));
    others.truncate(MOST_SHOWN);
    Ok(others)
}

pub(super) async fn mark_cheaper(
    pool: &DatabaseConnection,
    cards: &mut [ListedDeal],
    now: Timestamp,
) -> Result<(), DbErr> {
    let variants: Vec<_> = cards.iter().filter_map(|card| card.deal.variant_id).collect();
    let mut same = catalogue::same_things(pool, &variants).await?;
    for ListedDeal { deal, .. } in &*cards {
        let Some(same) = deal.variant_id.and_then(|id| same.get_mut(&id)) else { continue };
        let (price, currency) = (to_thousandths(deal.price), deal.currency.map(String::from));
        same.retain(|other| other.currency == currency && Some(other.lowest) < price);
        same.truncate(MOST_TRIED);
    }
    let offered = offered(pool, same.values().flatten(), now).await?;
    for ListedDeal { deal, cheaper_elsewhere, .. } in cards {
        let same = deal.variant_id.and_then(|id| same.get(&id)).into_iter().flatten();
        let others = same.filter_map(|other| offered.get(&other.id));
        let cheaper =
            others.filter(|other| other.price < deal.price && saving(deal, other, now).is_some());
        *cheaper_elsewhere = cheaper.map(|other| other.price).min();
    }
    Ok(())
}

/// How much less the same thing costs at `other`, if we can fairly say that it does. Delivery counts
/// where both shops state it.
fn saving(deal: &Deal, other: &OtherShop, now: Timestamp) -> Option<Decimal> {
    let is_comparable = other.currency.is_some()
        && (other.currency, other.country) == (deal.currency, deal.country)
        && Utc::from(now - COMPARED_WITHIN).day() <= other.last_seen.day()
        && !other.is_from_price;
    let delivery = deal.delivery_cost.zip(other.delivery_cost).map(|(own, other)| own - other);
    let saving = deal.price - other.price + delivery.unwrap_or_default();
    (is_comparable && saving > Decimal::ZERO).then_some(saving)
}

/// By variant, those that can be bought now and that neither their shop nor staff keep back.
async fn offered(
    pool: &DatabaseConnection,
    variants: impl Iterator<Item = &Comparable>,
    now: Timestamp,
) -> Result<HashMap<i64, OtherShop>, DbErr> {
    let ids: Vec<_> = variants.map(|variant| (variant.product_id, variant.id)).collect();
    let mut offered = HashMap::new();
    if ids.is_empty() {
        return Ok(offered);
    }
    let states = catalogue::variant_states(pool, &ids, now.into()).await?;
    let states: Vec<_> = states.into_values().filter_map(|it| Some((host(&it.url)?, it))).collect();
    let hosts: Vec<_> = states.iter().map(|(host, _)| host).collect();
    let takedowns = takedown::covering(pool, &hosts).await?;
    let deals = row::Entity::find().filter(Column::ProductId.is_in(ids.iter().map(|it| it.0)));
    let deals = deals.filter(Expr::cust("on_sale OR review = 'refused'")).all(pool).await?;
    for (host, state) in states {
        let own = || deals.iter().filter(|deal| deal.product_id == Some(state.id));
        let is_kept_back = takedowns.iter().any(|domain| domain.covers(&host))
            || own().any(|deal| deal.review != Review::Accepted || deal.expired);
        let Some(offer) = state.offer.filter(|offer| !offer.sold_out && !is_kept_back) else {
            continue;
        };
        if offer.assessment.is_implausible {
            continue;
        }
        let currency = offer.price.currency.as_deref().map(parsed).transpose()?;
        let amount = |thousandths| padded(from_thousandths(thousandths), currency);
        let other = OtherShop {
            product_id: state.id,
            shop: state.seller,
            country: state.country.as_deref().map(parsed).transpose()?,
            title: state.title,
            url: state.url,
            price: amount(offer.price.amount),
            is_from_price: offer.price.is_from_price,
            delivery_cost: offer.delivery_cost.map(amount),
            currency,
            last_seen: state.last_seen_at.into(),
            saving: None,
            deal: own().find(|deal| deal.price == offer.price.amount).map(|deal| deal.id),
        };
        offered.insert(offer.variant_id, other);
    }
    Ok(offered)
}
