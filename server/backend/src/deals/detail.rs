//! What a deal's own page shows.

use contract::{
    deal::{Deal, Review},
    detail::DealDetail,
};
use jiff::Timestamp;
use sea_orm::{QuerySelect, Select, entity::prelude::*};

use super::{
    known_product, listing,
    presenting::{listed_deals, present_at},
    products,
    row::{self, Column},
    votes,
};
use crate::{
    catalogue::{self, VariantChoice},
    platform::database::Database,
};

const MOST_VERSIONS: u64 = 200;

/// The deals that `ids` lead to, if they were published and neither staff, their shop nor their
/// member have withdrawn them.
pub(crate) fn with_a_page(ids: &[i64]) -> Select<row::Entity> {
    row::Entity::find()
        .filter(row::led_to_by(ids))
        .filter(Column::PublishedAt.is_not_null())
        .filter(Column::Review.eq(Review::Accepted))
        .filter(Column::TakenDown.eq(false))
        .filter(Expr::cust("(on_sale OR address_key IS NULL OR merged_into IS NOT NULL)"))
}

pub(super) async fn of(
    database: &Database,
    id: i64,
    viewer: Option<i64>,
    now: Timestamp,
) -> Result<Option<DealDetail>, DbErr> {
    let Some(row) = with_a_page(&[id]).one(database.pool()).await? else { return Ok(None) };
    let (published, updated) = (row.published().into(), row.updated().into());
    let terms = row.terms();
    let (pool, mut record, mut evidence) = (database.pool(), None, None);
    let variant = row.product_id.zip(row.variant_id);
    if let Some((product, variant)) = variant {
        record = products::record(pool, (product, VariantChoice::Exactly(variant)), now).await?;
    }
    if let Some(reduction) = row.reduction_id {
        evidence = catalogue::evidence(database.pool(), reduction).await?;
    }
    let known_product = match &row.address_key {
        Some(address) => known_product::at(database.pool(), address, now).await?,
        None => None,
    };
    let family = row.family;
    let Some((deal, current)) = present_at(database, vec![row], now).await?.pop() else {
        return Ok(None);
    };
    let (mut offered_now, mut versions) = (None, Vec::new());
    if let Some((product, variant)) = variant.filter(|_| !current) {
        let alike = [(product, VariantChoice::CheapestLike(variant))];
        offered_now = products::show(pool, &alike, now).await?.pop().map(|shown| shown.product);
    }
    if let Some(family) = family {
        versions = others_of_family(database, family, deal.id, now).await?;
    }
    let tally = votes::tally(database.pool(), deal.id, viewer).await?;
    let (product, history, variants, reductions, mut other_shops) = record
        .map_or_else(Default::default, |it| {
            (Some(it.product), it.history, it.variants, it.reductions, it.other_shops)
        });
    // Nothing is cheaper or dearer than a price that is over.
    other_shops.iter_mut().for_each(|other| _ = other.saving.take_if(|_| !current));
    Ok(Some(DealDetail {
        review: super::price_reviews::of_deal(database.pool(), deal.id).await?,
        evidence: evidence.filter(|it| Some(it.prior_price) == deal.lowest_prior_price),
        offered_now: offered_now.filter(|product| product.price.is_some()),
        product,
        variants,
        reductions,
        versions,
        deal,
        current,
        published,
        updated,
        tally,
        history,
        other_shops,
        watch: None,
        terms,
        known_product,
    }))
}

/// The listed ones, cheapest first.
async fn others_of_family(
    database: &Database,
    family: i64,
    own: i64,
    now: Timestamp,
) -> Result<Vec<Deal>, DbErr> {
    let ids = listing::Entity::find().select_only().column(listing::Column::Id);
    let ids = ids.filter(listing::Column::Family.eq(family)).filter(listing::Column::Id.ne(own));
    let ids: Vec<i64> = ids.limit(MOST_VERSIONS).into_tuple().all(database.pool()).await?;
    let listed = listed_deals(database, &ids, now).await?;
    let mut versions = Vec::from_iter(listed.into_values().map(|listed| listed.deal));
    versions.sort_by_key(|deal| (deal.price, deal.id));
    Ok(versions)
}
