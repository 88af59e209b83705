//! What a product's own page shows.

use contract::detail::{ProductDetail, PublishedReduction};
use jiff::Timestamp;
use model::{
    money::{from_thousandths, padded, to_thousandths},
    price_history::{PriceSpan, PriceVerdict},
};
use sea_orm::{QueryOrder, QuerySelect, entity::prelude::*};

use super::showing::{ShownProduct, published_deals, show_variants};
use crate::{
    catalogue::{self, OfferedProducts, VariantChoice},
    deals::{
        other_shops, present, price_reviews,
        row::{self, Column},
    },
    platform::database::{Database, Moment, parsed},
};

/// A year of a price that changes daily.
const MOST_PRICES: usize = 400;
const MOST_VARIANTS: usize = 250;
const MOST_REDUCTIONS: u64 = 30;

/// `None` unless it may be shown.
pub(super) async fn detail(
    database: &Database,
    wanted: (i64, VariantChoice<'_>),
    now: Timestamp,
) -> Result<Option<ProductDetail>, DbErr> {
    let pool = database.pool();
    let Some(mut detail) = record(pool, wanted, now).await? else { return Ok(None) };
    let Some(deal) = detail.product.deal else { return Ok(Some(detail)) };
    let Some(row) = row::Entity::find_by_id(deal).one(pool).await? else { return Ok(Some(detail)) };
    if let Some(reduction) = row.reduction_id {
        detail.evidence = catalogue::evidence(pool, reduction).await?;
    }
    detail.review = price_reviews::of_deal(pool, deal).await?;
    detail.deal = present(database, vec![row]).await?.pop();
    let prior_price = detail.deal.as_ref().and_then(|deal| deal.lowest_prior_price);
    detail.evidence.take_if(|evidence| Some(evidence.prior_price) != prior_price);
    Ok(Some(detail))
}

/// Like [`detail`], without its deal. A deal's page shows the same.
pub(crate) async fn record(
    pool: &DatabaseConnection,
    (id, choice): (i64, VariantChoice<'_>),
    now: Timestamp,
) -> Result<Option<ProductDetail>, DbErr> {
    let offered = OfferedProducts::load(pool, &[id], now.into()).await?;
    let variants = offered.variants(id).into_iter().take(MOST_VARIANTS);
    let Some(wanted) = offered.variant(id, choice) else { return Ok(None) };
    let all = Vec::from_iter([wanted].into_iter().chain(variants));
    let mut shown = show_variants(pool, all, now).await?.into_iter();
    let Some(ShownProduct { product, withheld, .. }) = shown.next() else { return Ok(None) };

    let mut histories = offered.histories(pool, &[(id, product.variant_id)]).await?;
    let mut history = charted(histories.remove(&product.variant_id).unwrap_or_default());
    history.pop_if(|last| to_thousandths(last.price) == withheld);
    let deals = published_deals().filter(Column::ProductId.eq(product.id));
    let deals = deals.order_by_desc(Column::PublishedAt).limit(MOST_REDUCTIONS).all(pool).await?;
    let reductions =
        deals.iter().map(|deal| reduction(deal, now.into())).collect::<Result<_, _>>()?;
    Ok(Some(ProductDetail {
        other_shops: other_shops::of(pool, &product, now).await?,
        variants: shown.map(|variant| variant.product).collect(),
        product,
        history,
        reductions,
        deal: None,
        evidence: None,
        review: None,
        watch: None,
    }))
}

/// The latest spans of `history`, with those joined that differ only in the shop's words.
fn charted(mut history: Vec<PriceSpan>) -> Vec<PriceSpan> {
    history.dedup_by(|later, span| {
        let goes_on = span.until >= later.since && span.price == later.price;
        if goes_on {
            (span.until, span.last_read) = (later.until, later.last_read);
            span.is_announced = later.is_announced;
        }
        goes_on
    });
    history.split_off(history.len().saturating_sub(MOST_PRICES))
}

fn reduction(deal: &row::Model, now: Moment) -> Result<PublishedReduction, DbErr> {
    let currency = deal.currency.as_deref().map(parsed).transpose()?;
    let ended = if deal.expired { deal.updated() } else { deal.ended_at.min(deal.expires_at) };
    Ok(PublishedReduction {
        deal: deal.id,
        began: deal.reduced_since.unwrap_or(Moment::MAX).min(deal.published()).into(),
        ended: (ended <= now).then(|| ended.into()),
        price: padded(from_thousandths(deal.price), currency),
        is_from_price: deal.is_from_price,
        currency,
        verdict: deal.verdict_on_record.unwrap_or(PriceVerdict::Unknown),
    })
}
