//! Finding the products that some of a page's new offers are of.

use sea_orm::{ConnectionTrait, DbErr};

use super::{
    batch::Batch,
    identity::{self, Context},
    keys::{self, KeyKind, ProductKey, ProductsByKey},
    new_offer::NewOffer,
    observed::ObservedOffer,
    record::ProductRecord,
    storefront::Market,
    visit::PageVisit,
};

/// Offers that a page did not have before, with the products that they may be of.
pub struct NewOffers<'a> {
    visit: &'a PageVisit,
    /// Each with its keys, and whether another address of the page has its title and picture.
    offers: Vec<(&'a ObservedOffer, Vec<ProductKey>, bool)>,
    by_key: ProductsByKey,
    batch: Batch,
}

impl<'a> NewOffers<'a> {
    /// `others` are products that the batch is to hold as well.
    pub async fn load(
        connection: &impl ConnectionTrait,
        visit: &'a PageVisit,
        offers: Vec<(&'a ObservedOffer, bool)>,
        others: &[i64],
    ) -> Result<Self, DbErr> {
        let offers: Vec<_> = offers
            .into_iter()
            .map(|(offer, has_twin)| (offer, keys::of_offer(offer), has_twin))
            .collect();
        let keys: Vec<&str> =
            offers.iter().flat_map(|(_, keys, _)| keys).map(|key| key.text.as_str()).collect();
        let mut by_key = ProductsByKey::load(connection, &keys).await?;
        let ids: Vec<i64> = by_key.all().chain(others.iter().copied()).collect();
        let batch = Batch::load(connection, ids, visit.at).await?;
        // Another storefront of the shop may have the same codes, and even the same addresses.
        let market =
            offers.first().map(|(offer, ..)| Market::of(offer.defaults)).unwrap_or_default();
        by_key.retain(|id| batch.get(id).is_some_and(|it| it.is_sold_by(visit.source_id, &market)));
        Ok(Self { visit, offers, by_key, batch })
    }

    pub fn len(&self) -> usize {
        self.offers.len()
    }

    /// Each offer, with the address of each product that has its title and picture.
    pub fn look_alikes(&self) -> impl Iterator<Item = (&'a ObservedOffer, url::Url)> {
        self.offers.iter().flat_map(move |(offer, keys, _)| {
            let looks = keys.iter().filter(|key| key.kind == KeyKind::Look);
            let products =
                looks.flat_map(|key| self.by_key.of(&key.text)).filter_map(|id| self.batch.get(id));
            products.filter_map(move |product| Some((*offer, product.row.url.parse().ok()?)))
        })
    }

    /// Returns each variant of each offer with its product, which may be a new one in the batch.
    /// Where staff have said whose an address is, that holds.
    pub fn identify(mut self, shop_id: i64, ignored: &[String]) -> (Batch, Vec<(i64, NewOffer)>) {
        let (visit, any_by_staff, mut found) = (self.visit, self.by_key.any_by_staff(), Vec::new());
        for (offer, keys, has_twin) in std::mem::take(&mut self.offers) {
            let (context, mut keys, mut product) = (Context { ignored, has_twin }, Some(keys), 0);
            let rows = offer.rows((visit.source_id, visit.read_with), visit.at, visit.expires_at());
            for (variant, row) in offer.variants.iter().zip(rows) {
                let addresses = any_by_staff.then(|| keys::of_address(offer, &variant.url));
                let by_staff = addresses.iter().flatten().find_map(|key| self.by_key.by_staff(key));
                if let Some(keys) = keys.take_if(|_| by_staff.is_none()) {
                    product = self.product_of(offer, keys, &context, shop_id);
                }
                let product = by_staff.unwrap_or(product);
                self.batch
                    .change(product)
                    .into_iter()
                    .for_each(|record| record.describe(offer, shop_id));
                found.push((product, row));
            }
        }
        (self.batch, found)
    }

    fn product_of(
        &mut self,
        offer: &ObservedOffer,
        keys: Vec<ProductKey>,
        context: &Context<'_>,
        shop_id: i64,
    ) -> i64 {
        let found = identity::find(offer, &keys, context, &self.by_key, &self.batch);
        let known = found.same.into_iter().reduce(|one, other| self.batch.merge(one, other));
        let id = known
            .unwrap_or_else(|| self.batch.add(ProductRecord::new(shop_id, offer, self.visit.at)));
        if found.may_succeed {
            self.batch.postpone(id);
        }
        for key in keys {
            if self.by_key.add(&key, id) {
                self.batch.add_key(id, key, false);
            }
        }
        id
    }
}
