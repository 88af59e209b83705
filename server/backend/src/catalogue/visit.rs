//! Recording one page as a read got it. Only the offers that differ from the last read are looked at.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    time::Duration,
};

use contract::{domain::Domain, product_address::product_address};
use jiff::Timestamp;
use sea_orm::{
    ActiveValue::Set, DatabaseTransaction, JoinType, QuerySelect, QueryTrait, entity::prelude::*,
};

use super::{
    batch::Batch,
    changes::Changes,
    identity::{self, Context},
    keys::{self, Holders, KeyKind, ProductKey},
    observed::ObservedOffer,
    offer,
    page::{self, KnownPage},
    parameters::{self, drop_passing},
    record::ProductRecord,
    shop,
    sighting::Sighting,
};
use crate::platform::database::{Moment, from_json, to_json};

const LONGEST_QUEUE: Duration = Duration::from_mins(10);

pub struct PageVisit {
    pub source_id: i64,
    pub shop: Domain,
    /// The page's, among those of its source.
    pub key: String,
    pub read_began: Moment,
    pub at: Moment,
    /// Its `products` are still those of the last read.
    pub page: KnownPage,
    /// `None` if the shop says that they are as before.
    pub offers: Option<Vec<ObservedOffer>>,
}

pub struct RecordedPage {
    pub page: KnownPage,
    /// The shop's, with any that this page has taught.
    pub passing_parameters: Vec<String>,
    pub changes: Changes,
}

/// One statement on one row. Returns `false`, having written nothing, if there is more to record:
/// the offers are others, or went unseen for too long.
pub async fn record_unchanged_page(
    transaction: &DatabaseTransaction,
    visit: &PageVisit,
) -> Result<bool, DbErr> {
    let update = page::Entity::update_many()
        .set(visit.page.columns(visit.at)?)
        .filter(visit.is_the_page())
        .filter(page::Column::Fingerprint.eq(visit.page.fingerprint))
        .filter(page::Column::ExpiresAt.gt(visit.soon()));
    Ok(visit.page.fingerprint.is_some() && update.exec(transaction).await?.rows_affected > 0)
}

pub async fn record_page(
    transaction: &DatabaseTransaction,
    visit: &PageVisit,
) -> Result<RecordedPage, DbErr> {
    let shop = shop::lock(transaction, &visit.shop).await?;
    let mut passing: Vec<String> = from_json(&shop.passing_parameters)?;
    let before = StoredPage::load(transaction, visit).await?;
    let mut offers = visit.offers.as_deref().map(Cow::from);
    let mut difference = loop {
        if let Some(offers) = offers.as_mut().filter(|_| !passing.is_empty()) {
            drop_passing(offers.to_mut(), &passing);
        }
        let difference =
            Difference::load(transaction, &before, offers.as_deref(), visit.at).await?;
        let all = offers.as_deref().unwrap_or_default();
        if !parameters::learn(&mut passing, all, difference.look_alikes()) {
            break difference;
        }
        shop::keep_passing_parameters(transaction, shop.id, &passing).await?;
    };

    let mut page = visit.page.clone();
    page.fingerprint = offers.as_deref().map(ObservedOffer::fingerprint).or(page.fingerprint);
    let page_id = match before.id {
        Some(id) => id,
        None => page::Entity::insert(visit.columns(&page)?).exec(transaction).await?.last_insert_id,
    };
    let stayed = before.offers.iter().filter(|(_, digest, _)| difference.digests.contains(digest));
    let mut products: Vec<_> = stayed.map(|(product, _, price)| (*product, *price)).collect();
    products.extend(difference.apply(visit, shop.id, page_id, &passing));
    let (changes, stored) = difference.batch.save(transaction).await?;
    page.products = Vec::from_iter(BTreeSet::from_iter(
        products.into_iter().map(|(id, price)| (stored(id), price)),
    ));
    let columns = page::ActiveModel {
        source_id: Default::default(),
        key: Default::default(),
        ..visit.columns(&page)?
    };
    page::Entity::update_many()
        .set(columns)
        .filter(page::Column::Id.eq(page_id))
        .exec(transaction)
        .await?;
    Ok(RecordedPage { page, passing_parameters: passing, changes })
}

impl PageVisit {
    /// A refresh may find a page lapsed while the visit that would have saved it waits to be written.
    fn soon(&self) -> Moment {
        (Timestamp::from(self.at) + LONGEST_QUEUE).into()
    }

    fn expires_at(&self) -> Moment {
        self.page.expires_at.unwrap_or(self.at)
    }

    fn is_the_page(&self) -> sea_orm::Condition {
        sea_orm::Condition::all()
            .add(page::Column::SourceId.eq(self.source_id))
            .add(page::Column::Key.eq(&self.key))
    }

    fn columns(&self, page: &KnownPage) -> Result<page::ActiveModel, DbErr> {
        Ok(page::ActiveModel {
            source_id: Set(self.source_id),
            key: Set(self.key.clone()),
            fingerprint: Set(page.fingerprint),
            products: Set(to_json(&page.products)?),
            ..page.columns(self.at)?
        })
    }
}

#[derive(Default)]
struct StoredPage {
    id: Option<i64>,
    /// It went unseen for so long that its prices have a gap, or nearly.
    may_lapse: bool,
    /// Each one's product, digest and price.
    offers: Vec<(i64, i64, i64)>,
}

impl StoredPage {
    async fn load(transaction: &DatabaseTransaction, visit: &PageVisit) -> Result<Self, DbErr> {
        let its_offers = page::Entity::belongs_to(offer::Entity)
            .from(page::Column::Id)
            .to(offer::Column::PageId);
        // With these conditions on the join itself, SQLite would plan it anew each time.
        let id = page::Entity::find().select_only().column(page::Column::Id);
        let id = id.filter(visit.is_the_page()).into_query();
        let rows = page::Entity::find()
            .select_only()
            .columns([page::Column::Id, page::Column::ExpiresAt])
            .columns([offer::Column::ProductId, offer::Column::Digest, offer::Column::Price])
            .join(JoinType::LeftJoin, its_offers.into())
            .filter(page::Column::Id.in_subquery(id))
            .into_tuple::<(i64, Moment, Option<i64>, Option<i64>, Option<i64>)>();
        let mut page = Self::default();
        for (id, expires_at, product, digest, price) in rows.all(transaction).await? {
            (page.id, page.may_lapse) = (Some(id), expires_at <= visit.soon());
            page.offers.extend((|| Some((product?, digest?, price?)))());
        }
        Ok(page)
    }
}

/// How a page differs from the stored one, with the products that this may concern.
struct Difference<'a> {
    /// Of all that it has now.
    digests: HashSet<i64>,
    new: Vec<(&'a ObservedOffer, Vec<ProductKey>)>,
    all: &'a [ObservedOffer],
    /// Those of which a stored offer is not simply seen again.
    affected: BTreeSet<i64>,
    holders: Holders,
    batch: Batch,
}

impl<'a> Difference<'a> {
    async fn load(
        transaction: &DatabaseTransaction,
        before: &StoredPage,
        offers: Option<&'a [ObservedOffer]>,
        now: Moment,
    ) -> Result<Self, DbErr> {
        let stored: HashSet<i64> = before.offers.iter().map(|(_, digest, _)| *digest).collect();
        let mut digests = if offers.is_some() { HashSet::new() } else { stored.clone() };
        let (all, mut new) = (offers.unwrap_or_default(), Vec::new());
        for offer in all {
            let digest = offer.digest;
            if digests.insert(digest) && !stored.contains(&digest) {
                new.push((offer, keys::of_offer(offer)));
            }
        }
        let affected = before
            .offers
            .iter()
            .filter(|(_, digest, _)| before.may_lapse || !digests.contains(digest));
        let affected: BTreeSet<i64> = affected.map(|(product, ..)| *product).collect();
        let keys: Vec<&str> =
            new.iter().flat_map(|(_, keys)| keys).map(|key| key.text.as_str()).collect();
        let holders = Holders::load(transaction, &keys).await?;
        let ids: Vec<i64> = holders.all().chain(affected.iter().copied()).collect();
        let batch = Batch::load(transaction, ids, now).await?;
        Ok(Self { digests, new, all, affected, holders, batch })
    }

    /// Each new offer, with the address of each product that has its title and picture.
    fn look_alikes(&self) -> impl Iterator<Item = (&'a ObservedOffer, url::Url)> {
        self.new.iter().flat_map(move |(offer, keys)| {
            let looks = keys.iter().filter(|key| key.kind == KeyKind::Look);
            let products = looks
                .flat_map(|key| self.holders.of(&key.text))
                .filter_map(|id| self.batch.get(id));
            products.filter_map(move |product| Some((*offer, product.row.url.parse().ok()?)))
        })
    }

    /// Returns the product and the price of each new offer.
    fn apply(
        &mut self,
        visit: &PageVisit,
        shop_id: i64,
        page_id: i64,
        passing: &[String],
    ) -> Vec<(i64, i64)> {
        let rows = self.new_rows(visit, shop_id, passing);
        let prices = rows.iter().map(|(product, row)| (*product, row.price)).collect();
        let mut by_product: BTreeMap<i64, Vec<_>> =
            self.affected.iter().map(|id| (self.batch.current(*id), Vec::new())).collect();
        for (product, row) in rows {
            by_product.entry(self.batch.current(product)).or_default().push(row);
        }
        let PageVisit { source_id, read_began, at, .. } = *visit;
        let sighting = Sighting {
            source_id,
            page_id,
            read_began,
            at,
            expires_at: visit.expires_at(),
            digests: &self.digests,
            is_cut: visit.page.flaw.is_some(),
        };
        for (id, rows) in by_product {
            let Some(record) = self.batch.change(id) else { continue };
            sighting.apply(record, rows);
            if record.is_on_several_pages() {
                self.batch.postpone(id);
            }
        }
        prices
    }

    /// The rows of the new offers, each with its product. Where staff have said whose an address is,
    /// that holds.
    fn new_rows(
        &mut self,
        visit: &PageVisit,
        shop_id: i64,
        passing: &[String],
    ) -> Vec<(i64, offer::Model)> {
        let (twins, any_by_staff, mut rows) =
            (self.twins(), self.holders.any_by_staff(), Vec::new());
        for (offer, keys) in std::mem::take(&mut self.new) {
            let has_twin = twins.contains(&(offer.title.as_str(), offer.own_image()));
            let (context, mut keys, mut product) = (Context { passing, has_twin }, Some(keys), 0);
            for (variant, row) in
                offer.variants.iter().zip(offer.rows(visit.source_id, visit.at, visit.expires_at()))
            {
                let addresses = any_by_staff.then(|| keys::of_address(offer, &variant.url));
                let by_staff =
                    addresses.iter().flatten().find_map(|key| self.holders.by_staff(key));
                if let Some(keys) = keys.take_if(|_| by_staff.is_none()) {
                    product = self.identify(offer, keys, &context, shop_id, visit.at);
                }
                let product = by_staff.unwrap_or(product);
                self.batch.change(product).into_iter().for_each(|record| record.describe(offer));
                rows.push((product, row));
            }
        }
        rows
    }

    /// The product that `offer` is of, which may be a new one.
    fn identify(
        &mut self,
        offer: &ObservedOffer,
        keys: Vec<ProductKey>,
        context: &Context<'_>,
        shop_id: i64,
        now: Moment,
    ) -> i64 {
        let found = identity::find(offer, &keys, context, &self.holders, &self.batch);
        let known = found.same.into_iter().reduce(|one, other| self.batch.merge(one, other));
        let id = known
            .unwrap_or_else(|| self.batch.add(|id| ProductRecord::new(id, shop_id, offer, now)));
        if found.may_succeed {
            self.batch.postpone(id);
        }
        for key in keys {
            if self.holders.add(&key, id) {
                self.batch.add_key(id, key, false);
            }
        }
        id
    }

    /// The titles and pictures that the page has at more than one address.
    fn twins(&self) -> HashSet<(&'a str, Option<&'a str>)> {
        let mut first_with = HashMap::new();
        let twin = |offer: &'a ObservedOffer| {
            let look = (offer.title.as_str(), offer.own_image());
            let first: &url::Url = first_with.entry(look).or_insert(&offer.url);
            (*first != offer.url && product_address(first) != product_address(&offer.url))
                .then_some(look)
        };
        self.all.iter().filter_map(twin).collect()
    }
}
