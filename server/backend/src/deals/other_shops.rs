//! The same thing at other shops, reduced or not.

use std::collections::{HashMap, HashSet};

use contract::{
    deal::{Deal, ListedDeal, OtherShop},
    product::Product,
};
use jiff::Timestamp;
use model::{
    country::Country,
    money::{Currency, to_thousandths},
    price_history::COMPARED_WITHIN,
    time::Utc,
};
use rust_decimal::Decimal;
use sea_orm::{DatabaseConnection, DbErr};

use super::products::show;
use crate::catalogue::{self, Comparable, VariantChoice};

/// On a deal's or a product's page.
const MOST_SHOWN: usize = 30;
/// For a card, which names only the cheapest that is still to be had.
const MOST_TRIED: usize = 5;

/// The offer that others are held against.
#[derive(Clone, Copy)]
pub(crate) struct Compared {
    variant: Option<i64>,
    country: Option<Country>,
    currency: Option<Currency>,
    /// `None` if it cannot be bought.
    price: Option<Decimal>,
    delivery_cost: Option<Decimal>,
}

impl From<&Deal> for Compared {
    fn from(&Deal { variant_id, country, currency, price, delivery_cost, .. }: &Deal) -> Self {
        Self { variant: variant_id, country, currency, price: Some(price), delivery_cost }
    }
}

impl From<&Product> for Compared {
    fn from(
        &Product { variant_id, country, currency, price, delivery_cost, .. }: &Product,
    ) -> Self {
        Self { variant: Some(variant_id), country, currency, price, delivery_cost }
    }
}

/// Cheapest first, beginning with those in the currency of `own`.
pub(crate) async fn of(
    pool: &DatabaseConnection,
    own: impl Into<Compared>,
    now: Timestamp,
) -> Result<Vec<OtherShop>, DbErr> {
    let own = own.into();
    let same = catalogue::same_things(pool, own.variant.as_slice()).await?;
    let same = same.values().flatten().take(2 * MOST_SHOWN);
    let mut others: Vec<_> = offered(pool, same, now).await?.into_values().collect();
    others.iter_mut().for_each(|other| other.saving = saving(own, other, now));
    others.sort_by_key(|other| {
        let currency = other.currency.map(|currency| currency.code());
        let is_abroad = other.country != own.country;
        (other.currency != own.currency, currency, other.price, is_abroad, other.url.clone())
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
    let has_code = |deal: &&Deal| deal.product.gtin.is_some() || deal.product.mpn.is_some();
    let deals = cards.iter().map(|card| &card.deal).filter(has_code);
    let variants: Vec<_> = deals.filter_map(|deal| deal.variant_id).collect();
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
        let cheaper = others.filter(|other| {
            other.price < deal.price && saving((&*deal).into(), other, now).is_some()
        });
        *cheaper_elsewhere = cheaper.map(|other| other.price).min();
    }
    Ok(())
}

/// How much less the same thing costs at `other`, if we can fairly say that it does. Delivery counts
/// where both shops state it.
fn saving(own: Compared, other: &OtherShop, now: Timestamp) -> Option<Decimal> {
    let is_comparable = other.currency.is_some()
        && (other.currency, other.country) == (own.currency, own.country)
        && Utc::from(now - COMPARED_WITHIN).day() <= other.last_seen.day()
        && !other.is_from_price;
    let delivery = own.delivery_cost.zip(other.delivery_cost).map(|(own, other)| own - other);
    let saving = own.price? - other.price + delivery.unwrap_or_default();
    (is_comparable && saving > Decimal::ZERO).then_some(saving)
}

/// By variant, those that can be bought now and that neither their shop nor staff keep back.
async fn offered(
    pool: &DatabaseConnection,
    variants: impl Iterator<Item = &Comparable>,
    now: Timestamp,
) -> Result<HashMap<i64, OtherShop>, DbErr> {
    let wanted = variants.map(|variant| (variant.product_id, VariantChoice::Exactly(variant.id)));
    let wanted = Vec::from_iter(wanted);
    let offer = |product: Product| {
        let other = OtherShop {
            product_id: product.id,
            variant_id: product.variant_id,
            price: product.price?,
            shop: product.shop,
            country: product.country,
            title: product.title,
            url: product.url,
            is_from_price: product.is_from_price,
            delivery_cost: product.delivery_cost,
            currency: product.currency,
            last_seen: product.last_seen,
            saving: None,
            deal: product.deal,
        };
        Some((product.variant_id, other))
    };
    Ok(show(pool, &wanted, now).await?.into_iter().filter_map(|it| offer(it.product)).collect())
}
