//! Rows as visitors see them.

use std::collections::{HashMap, HashSet};

use contract::deal::{Deal, DealOrigin, ListedDeal, Review};
use jiff::Timestamp;
use model::{
    domain::Domain,
    money::{discount_percent, from_thousandths, padded},
    price_history::PriceVerdict,
};
use sea_orm::entity::prelude::*;
use url::Url;

use super::row;
use crate::{
    blocklist,
    catalogue::{self, ProductFacts},
    platform::{
        database::{Database, Moment, parsed},
        json_rows,
    },
};

pub(crate) async fn present(
    database: &Database,
    rows: Vec<row::Model>,
) -> Result<Vec<Deal>, DbErr> {
    Ok(present_at(database, rows, Timestamp::MIN)
        .await?
        .into_iter()
        .map(|(deal, _)| deal)
        .collect())
}

/// By id, those of `ids` that are in the lists at `now`.
pub(super) async fn listed_deals(
    database: &Database,
    ids: &[i64],
    now: Timestamp,
) -> Result<HashMap<i64, ListedDeal>, DbErr> {
    if ids.is_empty() {
        return Ok(HashMap::new());
    }
    let asked = row::Entity::find().filter(row::Column::Id.is_in(ids.iter().copied()));
    let mut rows = json_rows::models(database.pool(), asked).await?;
    rows.retain(|row| !row.taken_down && row.review == Review::Accepted);
    let rankings: Vec<_> = rows.iter().map(|it| (it.score, it.published(), it.updated())).collect();
    let deals = present_at(database, rows, now).await?.into_iter().zip(rankings);
    let listed = deals.filter(|((_, is_on), _)| *is_on).map(|((deal, _), ranking)| {
        let (score, published, updated) = (ranking.0, ranking.1.into(), ranking.2.into());
        let (id, (variants, cheaper_elsewhere, own_vote)) = (deal.id, Default::default());
        (id, ListedDeal { deal, score, published, updated, variants, cheaper_elsewhere, own_vote })
    });
    Ok(listed.collect())
}

/// Each with whether it is still on at `now`. An unchanged page does not touch its deals, so only
/// the catalogue knows when they were last seen.
pub(super) async fn present_at(
    database: &Database,
    rows: Vec<row::Model>,
    now: Timestamp,
) -> Result<Vec<(Deal, bool)>, DbErr> {
    let hosts = Vec::from_iter(rows.iter().map(image_hosts));
    let all: HashSet<Domain> = hosts.iter().flatten().flatten().cloned().collect();
    let blocklisted = blocklist::covered_among(database.pool(), all).await?;
    let variants: Vec<i64> = rows.iter().filter_map(|row| row.variant_id).collect();
    let facts = catalogue::facts(database.pool(), &variants).await?;
    let now = Moment::from(now);
    let shown = |(mut row, hosts): (row::Model, Option<Vec<Domain>>)| {
        // A browser would fetch the image from the shop.
        if hosts.is_none_or(|hosts| hosts.iter().any(|host| blocklisted.contains(host))) {
            row.image_url = None;
        }
        let facts = row.variant_id.and_then(|variant| facts.get(&variant).cloned());
        let is_seen = facts.as_ref().is_none_or(|facts| facts.expires_at > Some(now));
        let is_on = row.on_sale && !row.expired && row.expires_at > now && is_seen;
        Ok((deal(row, facts)?, is_on))
    };
    rows.into_iter().zip(hosts).map(shown).collect()
}

/// The domains whose opt-out hides the deal's image. `None` if it has no image that could be shown.
fn image_hosts(row: &row::Model) -> Option<Vec<Domain>> {
    let (image, page) = (Url::parse(row.image_url.as_ref()?).ok()?, Url::parse(&row.url).ok()?);
    let mut names = vec![image.host_str()?, page.host_str()?, &row.shop];
    names.dedup();
    names.into_iter().map(|name| Domain::from_name(name).ok()).collect()
}

fn deal(row: row::Model, facts: Option<ProductFacts>) -> Result<Deal, DbErr> {
    let currency = row.currency.as_deref().map(parsed).transpose()?;
    let amount = |thousandths| padded(from_thousandths(thousandths), currency);
    let (price, lowest_prior_price) = (amount(row.price), row.lowest_prior_price.map(amount));
    let claimed = row.claimed_discount();
    let real = lowest_prior_price.filter(|_| row.verdict == PriceVerdict::Real);
    let seen =
        facts.as_ref().map_or(row.last_seen_at, |facts| facts.last_seen_at.min(row.ended_at));
    let last_seen = seen.max(row.last_seen_at);
    Ok(Deal {
        id: row.id,
        product_id: row.product_id,
        variant_id: row.variant_id,
        title: row.title,
        url: row.url,
        image_url: row.image_url,
        shop: row.shop,
        country: row.country.as_deref().map(parsed).transpose()?,
        category: row.category,
        price,
        is_from_price: row.is_from_price,
        needs_voucher: row.voucher_code.is_some(),
        only_for: row.only_for,
        previous_price: row.previous_price.map(amount),
        previous_price_kind: row.previous_price.map(|_| row.previous_price_kind),
        stated_lowest_price: row.stated_lowest_price.map(amount),
        delivery_cost: row.delivery_cost.map(amount),
        currency,
        discount_percent: claimed.map(from_thousandths),
        stated_discount: row.stated_discount.map(from_thousandths),
        last_seen: last_seen.into(),
        origin: if row.source_id.is_some() { DealOrigin::Shop } else { DealOrigin::Member },
        verdict: row.verdict,
        lowest_prior_price,
        real_discount_percent: real.and_then(|lowest| discount_percent(price, lowest)),
        reduced_since: row.reduced_since.map(Into::into),
        ends: (row.product_id.is_some() && row.expires_at < Moment::MAX)
            .then(|| row.expires_at.into()),
        product: facts.map(ProductFacts::into).unwrap_or_default(),
    })
}
