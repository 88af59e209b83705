//! Reading products from the database, with a few statements however many they are. Of a product's
//! prices only the present ones are read, so that the work does not grow with its history.

use std::collections::HashMap;

use jiff::Timestamp;
use model::verdict::{HISTORY_NEEDED, assess};
use sea_orm::{
    Iterable, JoinType, QueryOrder, QuerySelect, QueryTrait, entity::prelude::*,
    sea_query::ExprTrait,
};

use super::{
    BATCH,
    judging::Assessments,
    offer, page, price, product,
    record::{ProductRecord, is_unsaved},
    reduction, storefront, variant,
};
use crate::platform::database::Moment;

/// Histories that are in memory at one time.
const HISTORIES_AT_ONCE: usize = 50;

/// By id. One that was merged into another is there too, with nothing but its row.
pub async fn records(
    connection: &impl ConnectionTrait,
    ids: &[i64],
) -> Result<HashMap<i64, ProductRecord>, DbErr> {
    let ids = || ids.iter().copied();
    let rows =
        product::Entity::find().filter(product::Column::Id.is_in(ids())).all(connection).await?;
    let storefronts = storefront::Column::Id.is_in(rows.iter().map(|row| row.storefront_id));
    let storefronts = storefront::Entity::find().filter(storefronts).all(connection).await?;
    let mut records = HashMap::new();
    for row in rows {
        let own = storefronts.iter().find(|storefront| storefront.id == row.storefront_id);
        let market = own.map(storefront::Model::market).unwrap_or_default();
        records.insert(row.id, ProductRecord::bare(row, market));
    }

    let variants = variant::Entity::find().filter(variant::Column::ProductId.is_in(ids()));
    let their_ids = variants.clone().select_only().column(variant::Column::Id).into_query();
    let mut products = HashMap::new();
    for variant in variants.all(connection).await? {
        products.insert(variant.id, variant.product_id);
        records
            .entry(variant.product_id)
            .and_modify(|it| _ = it.variants.insert(variant.id, variant));
    }
    let offers = offers_as_last_seen().filter(offer::Column::ProductId.is_in(ids()));
    for offer in offers.all(connection).await? {
        records.entry(offer.product_id).and_modify(|record| record.offers.push(offer));
    }
    let open = price::Column::VariantId.in_subquery(their_ids).and(price::Column::Until.is_null());
    for span in price::Entity::find().filter(open).all(connection).await? {
        let product = products.get(&span.variant_id).and_then(|id| records.get_mut(id));
        product.into_iter().for_each(|record| record.prices.push(span.clone()));
    }
    let latest = reduction::Column::ProductId.is_in(ids()).and(Expr::cust("is_latest"));
    for reduction in reduction::Entity::find().filter(latest).all(connection).await? {
        records.entry(reduction.product_id).and_modify(|record| record.reductions.push(reduction));
    }
    Ok(records)
}

/// An offer that is on a page was last seen with that page, unless the page is only half recorded.
fn offers_as_last_seen() -> Select<offer::Entity> {
    use offer::Column::{ExpiresAt, LastSeenAt, PageId};
    let its_page = offer::Entity::belongs_to(page::Entity).from(PageId).to(page::Column::Id);
    let later = |of_page: page::Column, own: offer::Column| {
        let is_later = page::Column::SeenAt.into_expr().gte(LastSeenAt.into_expr());
        Expr::case(is_later, of_page.into_expr()).finally(own.into_expr())
    };
    offer::Entity::find()
        .select_only()
        .columns(offer::Column::iter().filter(|column| !matches!(column, LastSeenAt | ExpiresAt)))
        .expr_as(later(page::Column::SeenAt, LastSeenAt), "last_seen_at")
        .expr_as(later(page::Column::ExpiresAt, ExpiresAt), "expires_at")
        .join(JoinType::LeftJoin, its_page.into())
}

/// The spans of these variants that ended at `since` or later, oldest first.
pub async fn past_prices(
    connection: &impl ConnectionTrait,
    variants: impl IntoIterator<Item = i64>,
    since: Moment,
) -> Result<Vec<price::Model>, DbErr> {
    let mut variants = Vec::from_iter(variants.into_iter().filter(|id| !is_unsaved(*id)));
    variants.sort_unstable();
    variants.dedup();
    let mut spans = Vec::new();
    for variants in variants.chunks(BATCH) {
        let ended = price::Entity::find()
            .filter(price::Column::VariantId.is_in(variants.iter().copied()))
            .filter(price::Column::Until.gte(since))
            .order_by_asc(price::Column::VariantId)
            .order_by_asc(price::Column::Until);
        spans.extend(ended.all(connection).await?);
    }
    Ok(spans)
}

/// From when on a verdict on `record` needs its prices.
pub fn history_start(record: &ProductRecord) -> Moment {
    let last_seen = record.offers.iter().map(|offer| offer.last_seen_at).min();
    (Timestamp::from(last_seen.unwrap_or(record.row.last_seen_at)) - HISTORY_NEEDED).into()
}

/// The verdict on the last price of each of these variants, each given with its product.
pub async fn assessments(
    connection: &impl ConnectionTrait,
    variants: &[(&ProductRecord, i64)],
) -> Result<Assessments, DbErr> {
    let mut assessments = Assessments::new();
    for variants in variants.chunks(HISTORIES_AT_ONCE) {
        let lineages = variants.iter().flat_map(|(record, id)| record.lineage(*id));
        let lineages: Vec<i64> = lineages.map(|variant| variant.id).collect();
        let by_product = || variants.chunk_by(|one, other| std::ptr::eq(one.0, other.0));
        let since = by_product().map(|own| history_start(own[0].0)).min().unwrap_or(Moment::MAX);
        let past = past_prices(connection, lineages, since).await?;
        for own in by_product() {
            let record = own[0].0;
            let spans =
                record.spans(past.iter().filter(|it| record.variants.contains_key(&it.variant_id)));
            for (_, id) in own {
                let (rows, history): (Vec<_>, Vec<_>) =
                    record.history(*id, &spans).into_iter().unzip();
                assessments.extend(rows.last().map(|last| (*id, (last.price, assess(&history)))));
            }
        }
    }
    Ok(assessments)
}
