//! What our own reads say of the product at a member's address. It sends no request.

use contract::{
    deal::Review,
    known_product::KnownProduct,
    money::{Currency, from_thousandths, padded},
    price_history::PriceSpan,
};
use jiff::Timestamp;
use sea_orm::entity::prelude::*;

use super::{publish::host, row, takedown};
use crate::{blocklist, catalogue, platform::database::parsed};

/// More steps than a chart has room for.
const CHARTED_PRICES: usize = 200;

/// `None` unless it can be bought, and neither its shop nor staff keep it back.
pub(crate) async fn at(
    pool: &DatabaseConnection,
    address_key: &str,
    now: Timestamp,
) -> Result<Option<KnownProduct>, DbErr> {
    let Some(id) = catalogue::product_at(pool, address_key).await? else { return Ok(None) };
    let Some(product) = catalogue::state_like(pool, (id, None), now.into()).await? else {
        return Ok(None);
    };
    let Some((offer, host)) = product.offer.zip(host(&product.url)) else { return Ok(None) };
    let deals = row::Entity::find().filter(row::Column::ProductId.eq(id));
    let deals = deals.filter(Expr::cust("on_sale OR review = 'refused'")).all(pool).await?;
    let is_kept_back = offer.assessment.is_implausible
        || deals.iter().any(|deal| deal.review != Review::Accepted || deal.expired)
        || blocklist::covering(pool, &host).await?.is_some()
        || !takedown::covering(pool, &[&host]).await?.is_empty();
    if is_kept_back {
        return Ok(None);
    }
    let currency = offer.price.currency.as_deref().map(parsed).transpose()?;
    let history = catalogue::price_history(pool, (id, offer.variant_id)).await?;
    Ok(Some(KnownProduct {
        id,
        title: product.title,
        category: product.category,
        price: padded(from_thousandths(offer.price.amount), currency),
        is_from_price: offer.price.is_from_price,
        currency,
        last_seen: product.last_seen_at.into(),
        history: charted(history, currency),
    }))
}

/// The latest prices in `currency`, with one span for each time that a price held.
pub(super) fn charted(mut history: Vec<PriceSpan>, currency: Option<Currency>) -> Vec<PriceSpan> {
    history.retain(|span| span.currency == currency);
    history.dedup_by(|later, span| {
        let goes_on = span.until >= later.since && span.price == later.price;
        if goes_on {
            (span.until, span.last_read) = (later.until, later.last_read);
            span.is_announced = later.is_announced;
        }
        goes_on
    });
    history.split_off(history.len().saturating_sub(CHARTED_PRICES))
}
