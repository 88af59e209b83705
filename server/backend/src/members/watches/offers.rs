//! The offers that a watch is about. They are read from what the crawl has stored.

use contract::watch::WatchedShops;
use jiff::Timestamp;
use model::money::to_thousandths;
use sea_orm::{ConnectionTrait, DbErr};

use super::row;
use crate::{
    catalogue::{self, OfferedProducts, VariantChoice},
    deals::products::{ShownProduct, show, show_variants},
    platform::database::Moment,
};

/// The cheapest by their stored offers.
const MOST_OTHER_OFFERS: usize = 60;

pub(super) struct WatchedOffers {
    /// At the product's own shop. `None` if that may no longer be shown.
    pub own: Option<ShownProduct>,
    /// The cheapest that can be bought at any of the watched shops.
    pub lowest: Option<ShownProduct>,
    /// The ids of all whose prices count.
    pub variants: Vec<i64>,
    /// No price of them was read later.
    pub read_until: Moment,
}

impl WatchedOffers {
    pub async fn of(
        connection: &impl ConnectionTrait,
        watch: &row::Model,
        now: Timestamp,
    ) -> Result<Self, DbErr> {
        let choice = match watch.is_for_one_variant {
            true => VariantChoice::Exactly(watch.variant_id),
            false => VariantChoice::CheapestLike(watch.variant_id),
        };
        let offered = OfferedProducts::load(connection, &[watch.product_id], now.into()).await?;
        let own = Vec::from_iter(offered.variant(watch.product_id, choice));
        let own = show_variants(connection, own, now).await?.pop();
        let (shops, mut variants) = (watch.shops(), offered.candidates(watch.product_id, choice));

        let mut others = Vec::new();
        if shops != WatchedShops::Own {
            let same = catalogue::same_things(connection, &variants).await?;
            let mut same = Vec::from_iter(same.into_values().flatten());
            same.retain(|other| other.currency == watch.currency);
            same.sort_by_key(|other| (other.lowest, other.id));
            same.dedup_by_key(|other| other.id);
            same.truncate(MOST_OTHER_OFFERS);
            let same = same.iter().map(|it| (it.product_id, VariantChoice::Exactly(it.id)));
            others = show(connection, &Vec::from_iter(same), now).await?;
        }
        let counts = |shown: &&ShownProduct| {
            shops.include(shown.product.country)
                && shown.product.currency.map(String::from) == watch.currency
        };
        variants.retain(|_| own.iter().any(|own| counts(&own)));
        variants.extend(others.iter().filter(counts).map(|other| other.product.variant_id));
        let counted = || own.iter().chain(&others).filter(counts);
        let buyable = counted().filter(|shown| shown.product.price.is_some());
        let lowest = buyable.min_by_key(|shown| shown.product.price).cloned();
        let last_seen = counted().map(|shown| Moment::from(shown.product.last_seen));
        let read_until = last_seen.fold(now.into(), Moment::max);
        Ok(Self { own, lowest, variants, read_until })
    }

    /// In thousandths.
    pub fn price(&self) -> Option<i64> {
        to_thousandths(self.lowest.as_ref()?.product.price?)
    }
}
