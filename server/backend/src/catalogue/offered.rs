//! Products as their shops offer them at one time, by what is stored. Nothing is written.

use std::collections::{BTreeSet, HashMap};

use model::{pack::Pack, price_history::PriceSpan, verdict::counted};
use sea_orm::{ExprTrait, QueryOrder, QuerySelect, entity::prelude::*};
use url::Url;

use super::{
    BATCH,
    batch::Batch,
    changes::ProductState,
    judging::{Assessments, JudgedOffer},
    keys, loading, price,
    record::ProductRecord,
    variant,
};
use crate::platform::database::Moment;

/// Which variant of a product is wanted. For one that it does not have, the best stands in.
#[derive(Clone, Copy, Debug)]
pub enum VariantChoice<'a> {
    /// The one that stands for the product.
    Best,
    Exactly(i64),
    /// The cheapest in the condition, pack and currency of this one.
    CheapestLike(i64),
    /// The best of those at this address.
    At(&'a Url),
}

/// A product, as one of its variants is offered.
#[derive(Clone, Debug)]
pub struct OfferedVariant {
    pub product: ProductState,
    pub id: i64,
    /// `None` unless the product has several variants.
    pub label: Option<String>,
    /// It was asked for among several.
    pub is_chosen: bool,
    pub pack: Pack,
    pub currency: Option<String>,
}

/// Some products, with the verdict on each price that they ask.
pub struct OfferedProducts {
    batch: Batch,
    assessments: Assessments,
    now: Moment,
}

impl OfferedProducts {
    pub async fn load(
        connection: &impl ConnectionTrait,
        ids: &[i64],
        now: Moment,
    ) -> Result<Self, DbErr> {
        let mut batch = Batch::load(connection, ids.to_vec(), now).await?;
        let ids = BTreeSet::from_iter(ids.iter().filter_map(|id| Some(batch.change(*id)?.row.id)));
        let mut to_judge = Vec::new();
        for record in ids.iter().filter_map(|id| batch.get(*id)) {
            to_judge.extend(record.variants_to_judge(now).into_iter().map(|id| (record, id)));
        }
        let assessments = loading::assessments(connection, &to_judge).await?;
        Ok(Self { batch, assessments, now })
    }

    /// The id of a merged product gives the one that it became.
    pub fn variant(&self, product: i64, choice: VariantChoice<'_>) -> Option<OfferedVariant> {
        let record = self.batch.get(product)?;
        let mut offers = record.judged_offers(&self.assessments, self.now);
        let count = offers.len();
        let named = match choice {
            VariantChoice::Exactly(id) | VariantChoice::CheapestLike(id) => {
                record.variants.get(&id)
            }
            VariantChoice::Best | VariantChoice::At(_) => None,
        };
        let offer = match (choice, named) {
            (VariantChoice::Exactly(id), Some(_)) => {
                offers.into_iter().find(|offer| offer.variant.id == id)
            }
            (_, Some(like)) => {
                let alike = offers.into_iter().filter(|offer| like.is_like(offer.variant));
                alike.min_by_key(|JudgedOffer { best, variant, .. }| {
                    let is_doubtful = (best.sold_out, best.assessment.is_implausible);
                    (is_doubtful, best.price.amount, variant.id != like.id)
                })
            }
            (VariantChoice::At(url), _) => {
                let key = keys::offer_key(url.as_str());
                let is_there = |it: &JudgedOffer<'_>| keys::offer_key(&it.offer.url) == key;
                if offers.iter().any(is_there) {
                    offers.retain(is_there);
                }
                let is_chosen = offers.len() < count;
                let best = record.best_of(offers);
                let variant = best.as_ref().map(|it| it.variant).or_else(|| last_offered(record));
                return Some(offered(record, variant?, best.as_ref(), count > 1, is_chosen));
            }
            _ => record.best_of(offers),
        };
        let variant = offer.as_ref().map(|it| it.variant).or(named);
        let variant = variant.or_else(|| last_offered(record))?;
        let has_others = count > usize::from(offer.is_some());
        Some(offered(record, variant, offer.as_ref(), has_others, has_others && named.is_some()))
    }

    /// Those that the shop shows now, if they are several.
    pub fn variants(&self, product: i64) -> Vec<OfferedVariant> {
        let Some(record) = self.batch.get(product) else { return Vec::new() };
        let mut offers = record.judged_offers(&self.assessments, self.now);
        // A listing's card stands for the same sizes, without their names.
        if offers.iter().any(|offer| !offer.variant.name.is_empty()) {
            offers.retain(|offer| !offer.variant.name.is_empty());
        }
        let offers = offers.iter().filter(|_| offers.len() > 1);
        offers.map(|offer| offered(record, offer.variant, Some(offer), true, true)).collect()
    }

    /// The ids of the variants among which `choice` chooses.
    pub fn candidates(&self, product: i64, choice: VariantChoice<'_>) -> Vec<i64> {
        let Some(record) = self.batch.get(product) else { return Vec::new() };
        let is_candidate = |variant: &&variant::Model| match choice {
            VariantChoice::Exactly(id) => variant.id == id,
            VariantChoice::CheapestLike(id) => {
                record.variants.get(&id).is_none_or(|like| like.is_like(variant))
            }
            VariantChoice::Best | VariantChoice::At(_) => true,
        };
        record.variants.values().filter(is_candidate).map(|variant| variant.id).collect()
    }

    /// By variant, its prices that count, oldest first. Each variant is given after its product.
    pub async fn histories(
        &self,
        connection: &impl ConnectionTrait,
        variants: &[(i64, i64)],
    ) -> Result<HashMap<i64, Vec<PriceSpan>>, DbErr> {
        let wanted =
            variants.iter().filter_map(|(product, id)| Some((self.batch.get(*product)?, *id)));
        let wanted: Vec<_> = wanted.collect();
        let lineages = wanted.iter().flat_map(|(record, id)| record.lineage(*id));
        let lineages = Vec::from_iter(lineages.map(|variant| variant.id));
        let mut past = HashMap::<i64, Vec<_>>::new();
        for span in loading::past_prices(connection, lineages, Moment::MIN).await? {
            past.entry(span.variant_id).or_default().push(span);
        }
        let history = |(record, id): (&ProductRecord, i64)| {
            let own = record.lineage(id).filter_map(|variant| past.get(&variant.id)).flatten();
            let spans = record.history(id, &record.spans(own)).into_iter().map(|(_, span)| span);
            (id, counted(&Vec::from_iter(spans)))
        };
        Ok(wanted.into_iter().map(history).collect())
    }
}

fn last_offered(record: &ProductRecord) -> Option<&variant::Model> {
    let last = record.offers.iter().max_by_key(|offer| offer.last_seen_at);
    let last = last.and_then(|offer| record.variants.get(&offer.variant_id));
    last.or_else(|| record.variants.values().next_back())
}

fn offered(
    record: &ProductRecord,
    variant: &variant::Model,
    offer: Option<&JudgedOffer<'_>>,
    has_others: bool,
    is_chosen: bool,
) -> OfferedVariant {
    OfferedVariant {
        product: ProductState { details: record.row.details(Some(variant)), ..record.state(offer) },
        id: variant.id,
        label: variant.label.clone().filter(|_| has_others),
        is_chosen,
        pack: variant.pack(),
        currency: variant.currency.clone(),
    }
}

/// The products that were seen at `url`, newest first.
pub async fn products_at(connection: &impl ConnectionTrait, url: &Url) -> Result<Vec<i64>, DbErr> {
    let spellings = [keys::offer_key(url.as_str()), keys::address_key(url)];
    let by_key = keys::Entity::find().select_only().column(keys::Column::ProductId).distinct();
    let by_key = by_key.filter(keys::Column::Key.is_in(spellings));
    let mut ids: Vec<i64> = by_key.into_tuple().all(connection).await?;
    ids.sort_unstable_by(|one, other| other.cmp(one));
    ids.truncate(keys::MOST_PRODUCTS_PER_KEY);
    Ok(ids)
}

/// The variants that have this barcode, each after its product, newest first.
pub async fn variants_with_barcode(
    connection: &impl ConnectionTrait,
    gtin: &str,
) -> Result<Vec<(i64, i64)>, DbErr> {
    use variant::Column::{Gtin, Id, ProductId};
    let variants = variant::Entity::find().select_only().columns([ProductId, Id]);
    // With the sum, neither database walks the primary key instead of the barcodes' index.
    let variants = variants.filter(Gtin.eq(gtin)).order_by_desc(Expr::col(Id).add(0));
    variants.limit(BATCH as u64).into_tuple().all(connection).await
}

/// How high the lowest price among `variants` has been, at any change after `since`. It shows a rise
/// that is over again.
pub async fn peak_of_lowest_price(
    connection: &impl ConnectionTrait,
    variants: &[i64],
    since: Moment,
) -> Result<Option<i64>, DbErr> {
    let mut spans = Vec::new();
    for variants in variants.chunks(BATCH) {
        let is_recent = price::Column::Until.is_null().or(price::Column::Until.gt(since));
        let own = price::Entity::find().filter(price::Column::VariantId.is_in(variants.to_vec()));
        spans.extend(own.filter(is_recent).all(connection).await?);
    }
    spans.retain(|span| !span.sold_out && !span.struck && span.doubted_by.is_none());
    let changes: BTreeSet<_> =
        spans.iter().map(|span| span.since).filter(|it| *it > since).collect();
    let lowest_at = |time: Moment| {
        let holds =
            |span: &&price::Model| span.since <= time && span.until.is_none_or(|end| time < end);
        spans.iter().filter(holds).map(|span| span.price).min()
    };
    Ok(changes.into_iter().filter_map(lowest_at).max())
}
