//! Recording a page whose offers have changed. Only the offers that differ from the last read are
//! looked at, a bounded number at a time: each step is worked out without a lock, and is then one
//! short write.
//!
//! The new offers come first, and the page's own row last. So a page that is interrupted midway has
//! ended nothing, and its next read goes on with what is still different.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use model::product_address::product_address;
use sea_orm::{
    ActiveValue::NotSet, DatabaseTransaction, JoinType, QuerySelect, QueryTrait, entity::prelude::*,
};

use super::{
    OFFERS_AT_ONCE,
    changes::Changes,
    identifying::NewOffers,
    observed::ObservedOffer,
    offer,
    page::{self, KnownPage},
    parameters::{self, drop_ignored_parameters},
    record::{is_unsaved, unsaved_id},
    shop::{self, ShopVersion},
    sighting::Sighting,
    update::{StoredIds, Update},
    visit::PageVisit,
};
use crate::platform::{
    database::{Moment, from_json},
    json_rows,
};

pub struct PageRecording {
    visit: PageVisit,
    /// The shop's ignored parameters, with any that this page has taught.
    ignored: Vec<String>,
    difference: Difference,
    /// The two above are loaded with the first step.
    has_begun: bool,
}

/// What is still to be recorded of a page.
#[derive(Default)]
struct Difference {
    page_id: i64,
    /// Of all the offers that it has now.
    digests: HashSet<i64>,
    /// The offers that it did not have, the last one first: each one's index, and whether another
    /// address of the page has its title and picture.
    new: Vec<(usize, bool)>,
    /// The products of which a stored offer is not simply seen again, with how many offers that is.
    affected: BTreeMap<i64, usize>,
    /// The product and the price of each offer that is recorded.
    recorded: Vec<(i64, i64)>,
}

/// A page's id and expiry, with the product, digest and price of one of its offers, if it has any.
type StoredOffer = (i64, Moment, Option<i64>, Option<i64>, Option<i64>);

/// One write of a page's recording.
pub struct PageStep {
    shop: ShopVersion,
    /// If the shop's ignored parameters have changed.
    learnt: Option<Vec<String>>,
    update: Update,
    /// Without its offers.
    visit: PageVisit,
    page_id: i64,
    /// All that the page has, if this is the last step.
    products: Option<Vec<(i64, i64)>>,
    progress: Progress,
}

/// What a step does to the difference.
#[derive(Clone, Default)]
struct Progress {
    new_offers: usize,
    /// Those that a later step must look at again, and those that it need not.
    left_over: Vec<i64>,
    done: Vec<i64>,
    recorded: Vec<(i64, i64)>,
}

pub struct SavedStep {
    page_id: i64,
    ids: StoredIds,
    progress: Progress,
    /// As it is stored, once it is whole.
    page: Option<KnownPage>,
}

impl PageRecording {
    pub fn new(visit: PageVisit) -> Self {
        Self { visit, ignored: Vec::new(), difference: Difference::default(), has_begun: false }
    }

    pub fn ignored_parameters(self) -> Vec<String> {
        self.ignored
    }

    async fn compare(&mut self, connection: &impl ConnectionTrait) -> Result<(), DbErr> {
        if let Some(offers) = &mut self.visit.offers {
            drop_ignored_parameters(offers, &self.ignored);
            self.visit.page.fingerprint = Some(ObservedOffer::fingerprint(offers));
        }
        self.difference = Difference::load(connection, &self.visit).await?;
        Ok(())
    }

    /// Works out the next step from what is stored now. It writes nothing.
    pub async fn plan(&mut self, connection: &impl ConnectionTrait) -> Result<PageStep, DbErr> {
        let shop = shop::find(connection, &self.visit.shop).await?;
        let stored: Vec<String> = from_json(&shop.ignored_parameters)?;
        if !self.has_begun {
            (self.ignored, self.has_begun) = (stored.clone(), true);
            self.compare(connection).await?;
        }
        loop {
            let all = self.visit.offers.as_deref().unwrap_or_default();
            let (offers, products) = self.difference.next(all);
            let new = NewOffers::load(connection, &self.visit, offers, &products).await?;
            if !parameters::learn(&mut self.ignored, all, new.look_alikes()) {
                let learnt = self.ignored.iter().any(|name| !stored.contains(name));
                let learnt = learnt.then(|| self.ignored.clone());
                return self.step(connection, (shop.version(), learnt), new, products).await;
            }
            self.compare(connection).await?;
        }
    }

    async fn step(
        &self,
        connection: &impl ConnectionTrait,
        (shop, learnt): (ShopVersion, Option<Vec<String>>),
        new: NewOffers<'_>,
        products: Vec<i64>,
    ) -> Result<PageStep, DbErr> {
        let Self { visit, difference, .. } = self;
        let mut progress = Progress { new_offers: new.len(), ..Progress::default() };
        let (mut batch, offers) = new.identify(shop.id, &self.ignored);
        let mut by_product: BTreeMap<i64, Vec<_>> =
            products.iter().map(|id| (batch.current(*id), Vec::new())).collect();
        for (product, offer) in offers {
            progress.recorded.push((product, offer.row.price));
            by_product.entry(batch.current(product)).or_default().push(offer);
        }
        let sighting = Sighting {
            source_id: visit.source_id,
            page_id: difference.page_id,
            read_began: visit.read_began,
            at: visit.at,
            expires_at: visit.expires_at(),
            digests: &difference.digests,
            is_cut: visit.page.read_error.is_some(),
            is_partial: progress.new_offers < difference.new.len(),
        };
        progress.done = products;
        for (id, offers) in by_product {
            let Some(record) = batch.change(id) else { continue };
            sighting.apply(record, offers);
            let has_left_over = sighting.has_left_over(record);
            if has_left_over || record.is_on_several_pages() {
                batch.postpone(id);
            }
            if has_left_over { &mut progress.left_over } else { &mut progress.done }.push(id);
        }
        let done: HashSet<_> = progress.done.iter().collect();
        let is_last =
            !sighting.is_partial && difference.affected.keys().all(|id| done.contains(id));
        Ok(PageStep {
            shop,
            learnt,
            update: batch.settle(connection).await?,
            visit: visit.without_offers(),
            page_id: difference.page_id,
            products: is_last.then(|| [&difference.recorded[..], &progress.recorded].concat()),
            progress,
        })
    }

    /// Returns the page as it is stored, if that was its last step.
    pub fn advance(
        &mut self,
        SavedStep { page_id, ids, progress, page }: SavedStep,
    ) -> Option<KnownPage> {
        let Difference { new, affected, recorded, .. } = &mut self.difference;
        new.truncate(new.len() - progress.new_offers);
        progress.done.iter().for_each(|id| _ = affected.remove(id));
        progress
            .left_over
            .iter()
            .for_each(|id| _ = affected.entry(ids.of_product(*id)).or_insert(1));
        recorded.extend(progress.recorded);
        recorded.iter_mut().for_each(|(product, _)| *product = ids.of_product(*product));
        self.difference.page_id = page_id;
        page
    }
}

impl PageStep {
    /// `None`, having changed nothing, if the shop's products have changed since it was worked out.
    pub async fn save(
        &self,
        transaction: &DatabaseTransaction,
    ) -> Result<Option<(Changes, SavedStep)>, DbErr> {
        if !self.shop.advance(transaction).await? {
            return Ok(None);
        }
        if let Some(ignored) = &self.learnt {
            shop::keep_ignored_parameters(transaction, self.shop.id, ignored).await?;
        }
        let mut page_id = self.page_id;
        if is_unsaved(page_id) {
            let KnownPage { url, role, section, expires_at, .. } = self.visit.page.clone();
            let unread = KnownPage { url, role, section, expires_at, ..KnownPage::default() };
            let unread = self.visit.columns(&unread)?;
            page_id = page::Entity::insert(unread).exec(transaction).await?.last_insert_id;
        }
        let mut ids = StoredIds::with(self.page_id, page_id);
        let changes = self.update.save_with(transaction, &mut ids).await?;
        let page = self.products.as_ref().map(|products| {
            let products = products.iter().map(|(id, price)| (ids.of_product(*id), *price));
            let products = Vec::from_iter(BTreeSet::from_iter(products));
            KnownPage { products, ..self.visit.page.clone() }
        });
        let columns = match &page {
            Some(page) => {
                page::ActiveModel { source_id: NotSet, key: NotSet, ..self.visit.columns(page)? }
            }
            None => page::ActiveModel::unvalidated(),
        };
        let update = page::Entity::update_many().set(columns).filter(page::Column::Id.eq(page_id));
        update.exec(transaction).await?;
        Ok(Some((changes, SavedStep { page_id, ids, progress: self.progress.clone(), page })))
    }
}

impl Difference {
    async fn load(connection: &impl ConnectionTrait, visit: &PageVisit) -> Result<Self, DbErr> {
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
            .build(connection.get_database_backend());
        let rows: Vec<StoredOffer> =
            json_rows::all(connection, "id, expires_at, product_id, digest, price", rows).await?;
        // It went unseen for so long that its prices have a gap, or nearly.
        let may_lapse = rows.first().is_some_and(|(_, expires_at, ..)| *expires_at <= visit.soon());
        let page_id = rows.first().map_or_else(unsaved_id, |(id, ..)| *id);
        let stored = rows
            .into_iter()
            .filter_map(|(_, _, product, digest, price)| Some((product?, digest?, price?)));
        let stored: Vec<(i64, i64, i64)> = stored.collect();
        let known: HashSet<i64> = stored.iter().map(|(_, digest, _)| *digest).collect();

        let mut difference = Self { page_id, ..Self::default() };
        let all = visit.offers.as_deref().unwrap_or_default();
        let twins = twins(all);
        for (index, offer) in all.iter().enumerate() {
            if difference.digests.insert(offer.digest) && !known.contains(&offer.digest) {
                difference.new.push((index, twins.contains(&(&*offer.title, offer.own_image()))));
            }
        }
        difference.new.reverse();
        if visit.offers.is_none() {
            difference.digests = known;
        }
        for (product, digest, price) in stored {
            let has_stayed = difference.digests.contains(&digest);
            difference.recorded.extend(has_stayed.then_some((product, price)));
            if may_lapse || !has_stayed {
                *difference.affected.entry(product).or_default() += 1;
            }
        }
        Ok(difference)
    }

    /// The new offers of the next step, and then as many of the affected products as fit.
    fn next<'a>(&self, all: &'a [ObservedOffer]) -> (Vec<(&'a ObservedOffer, bool)>, Vec<i64>) {
        let fits = |room: &mut usize, size: usize| {
            let had_room = *room > 0;
            *room = room.saturating_sub(size);
            had_room
        };
        let new = self.new.iter().rev().map(|(index, has_twin)| (&all[*index], *has_twin));
        let mut room = OFFERS_AT_ONCE;
        let new: Vec<_> =
            new.take_while(|(offer, _)| fits(&mut room, offer.variants.len())).collect();
        // Most of these are the products of the new offers, and cost nothing more.
        let mut room = if new.len() == self.new.len() { OFFERS_AT_ONCE } else { 0 };
        let affected = self.affected.iter().take_while(|(_, offers)| fits(&mut room, **offers));
        (new, affected.map(|(product, _)| *product).collect())
    }
}

/// The titles and pictures that the page has at more than one address.
fn twins(all: &[ObservedOffer]) -> HashSet<(&str, Option<&str>)> {
    let mut first_with = HashMap::new();
    let twins = all.iter().filter_map(|offer| {
        let look = (offer.title.as_str(), offer.own_image());
        let first: &url::Url = first_with.entry(look).or_insert(&offer.url);
        (*first != offer.url && product_address(first) != product_address(&offer.url))
            .then_some(look)
    });
    twins.collect()
}
