//! One product in memory, with its variants, offers, present prices and latest reduction. No I/O.
//!
//! | module | adds |
//! |---|---|
//! | `sighting` | what a page's word does to its offers |
//! | `variant_identity` | which variant an offer is of |
//! | `history` | the spans of its prices |
//! | `judging` | its best offer and its reductions |
//! | `merging` | joining and splitting products |

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::atomic::{AtomicI64, Ordering},
    time::Duration,
};

use jiff::Timestamp;
use model::limits::LIMITS;

use super::{
    observed::{ObservedOffer, OfferDefaults},
    offer::{self, OfferPrice},
    price, product, reduction,
    storefront::Market,
    variant,
};
use crate::platform::database::Moment;

/// How long a product waits for the end of a read that may never end.
const LONGEST_WAIT: Duration = Duration::from_hours(1);
/// Rows have ids from here on until they are saved, so they count as the newest.
const UNSAVED: i64 = 1 << 62;

/// An id for a new row that others must refer to before it is saved.
pub fn unsaved_id() -> i64 {
    static NEXT: AtomicI64 = AtomicI64::new(UNSAVED);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub fn is_unsaved(id: i64) -> bool {
    id >= UNSAVED
}

#[derive(Clone, Debug)]
pub struct ProductRecord {
    pub row: product::Model,
    pub market: Market,
    /// By id, so the oldest comes first.
    pub variants: BTreeMap<i64, variant::Model>,
    /// New ones have the id 0, as do new `prices`.
    pub offers: Vec<offer::Model>,
    /// The spans that are open, and any others that were needed. Oldest first.
    pub prices: Vec<price::Model>,
    /// Its latest, and any that has only just ceased to be that.
    pub reductions: Vec<reduction::Model>,
    /// The variants that have got a new span since it was loaded.
    pub repriced: BTreeSet<i64>,
    /// Staff have just put one of its prices right.
    pub is_corrected: bool,
}

/// An offer with what it asks at some time, as staff have corrected it.
#[derive(Clone)]
pub struct PricedOffer<'a> {
    pub offer: &'a offer::Model,
    pub price: OfferPrice,
}

impl PricedOffer<'_> {
    /// Among the offers of one variant, the lower the better. Equal offers have an order too, so
    /// that the link stays the same.
    fn rank(&self) -> impl Ord + use<'_> {
        let Self { offer, price } = self;
        let claim = (!price.is_announced(), !price.is_shown_reduced());
        let worth = (offer.sold_out, offer.passes_missed, claim, price.amount);
        (worth, offer.variant.is_empty(), offer.url.len(), &offer.url)
    }
}

impl ProductRecord {
    pub fn new(shop_id: i64, offer: &ObservedOffer, now: Moment) -> Self {
        let row = product::Model {
            id: unsaved_id(),
            shop_id,
            storefront_id: 0,
            seller: offer.seller.to_string(),
            url: offer.url.to_string(),
            title: offer.title.clone(),
            image_url: offer.image_url.clone(),
            brand: None,
            gtin: None,
            mpn: None,
            sku: None,
            group_id: None,
            condition: None,
            category: None,
            own_category: None,
            source_category: None,
            first_seen_at: now,
            last_seen_at: now,
            due_at: None,
            recheck_at: None,
            merged_into: None,
        };
        Self::bare(row, Market::of(offer.defaults))
    }

    pub fn bare(row: product::Model, market: Market) -> Self {
        let (variants, offers, prices, reductions, repriced, is_corrected) = Default::default();
        Self { row, market, variants, offers, prices, reductions, repriced, is_corrected }
    }

    /// A page that leaves something out does not unsay it.
    pub fn describe(&mut self, offer: &ObservedOffer, shop_id: i64) {
        let row = &mut self.row;
        // Its shop has moved, or its feed has been tied to another.
        if row.seller != offer.seller.as_str() {
            (row.seller, row.shop_id) = (offer.seller.to_string(), shop_id);
        }
        for (known, given) in [
            (&mut row.brand, &offer.brand),
            (&mut row.gtin, &offer.gtin),
            (&mut row.mpn, &offer.mpn),
            (&mut row.sku, &offer.sku),
            (&mut row.group_id, &offer.group_id),
            (&mut row.category, &offer.category),
        ] {
            *known = given.clone().or(known.take());
        }
        row.condition = offer.condition.or(row.condition);
        row.own_category = offer.own_category.or(row.own_category);
        self.take_defaults(offer.defaults);
    }

    pub fn take_defaults(&mut self, defaults: OfferDefaults) {
        self.market = Market::of(defaults);
        self.row.source_category = defaults.category;
    }

    /// Whether a source that sells in `market` can be offering it. A source's own products follow
    /// it when its market becomes known or is corrected.
    pub fn is_sold_by(&self, source_id: i64, market: &Market) -> bool {
        self.market.may_be(market)
            || !self.offers.is_empty() && self.offers.iter().all(|it| it.source_id == source_id)
    }

    /// `None` outside the dates of its only price.
    pub fn priced<'a>(&self, offer: &'a offer::Model, time: Moment) -> Option<PricedOffer<'a>> {
        let read = offer.price_at(time)?;
        let corrections =
            self.variants.get(&offer.variant_id).and_then(|it| it.corrections.as_ref());
        let price = match corrections {
            Some(corrections) => corrections.0.price(read),
            None => read,
        };
        Some(PricedOffer { offer, price })
    }

    /// By variant, the best at `time` of its offers for which `counts` holds.
    pub fn best_offers(
        &self,
        time: Moment,
        counts: impl Fn(&offer::Model) -> bool,
    ) -> BTreeMap<i64, PricedOffer<'_>> {
        let mut best = BTreeMap::<i64, PricedOffer<'_>>::new();
        let offers = self.offers.iter().filter(|offer| !offer.is_outdated() && counts(offer));
        for priced in offers.filter_map(|offer| self.priced(offer, time)) {
            let variant = priced.offer.variant_id;
            if best.get(&variant).is_none_or(|other| priced.rank() < other.rank()) {
                best.insert(variant, priced);
            }
        }
        best
    }

    /// By variant, the best of the offers that have not gone unseen too long.
    pub fn current_offers(&self, now: Moment) -> BTreeMap<i64, PricedOffer<'_>> {
        self.best_offers(now, |offer| offer.expires_at > now)
    }

    /// Brings it from its last change to `now`. This comes before any other change.
    pub fn catch_up(&mut self, now: Moment) {
        self.note_reads();
        let passed = |date: &Moment| self.row.due_at.is_some_and(|due| (due..=now).contains(date));
        for date in self.dates().filter(passed).collect::<BTreeSet<_>>() {
            self.record_prices(date);
            self.note_reads();
        }
        self.close_lapsed_prices(now);
        if self.offers.iter().all(|offer| offer.has_lapsed(now)) {
            let last_seen = self.row.last_seen_at;
            self.reductions.iter_mut().for_each(|it| _ = it.left_at.get_or_insert(last_seen));
        }
    }

    pub fn dates(&self) -> impl Iterator<Item = Moment> {
        self.offers.iter().flat_map(offer::Model::dates)
    }

    /// Whether pages that this read has yet to get may have a say.
    pub fn is_on_several_pages(&self) -> bool {
        let mut pages = self.offers.iter().filter_map(|offer| offer.page_id);
        pages.next().is_some_and(|first| pages.any(|page| page != first))
    }

    /// Leaves its prices and its verdict to the end of the read.
    pub fn postpone(&mut self, now: Moment) {
        let latest = Moment::from(Timestamp::from(now) + LONGEST_WAIT);
        self.row.due_at = Some(self.dates().filter(|date| *date > now).fold(latest, Moment::min));
        self.row.recheck_at = Some(now);
    }

    pub fn drop_missing_offers(&mut self) {
        let listing = self.offers.iter().filter(|offer| offer.page_id.is_some());
        let listing: BTreeSet<i64> = listing.map(|offer| offer.source_id).collect();
        self.offers.retain(|offer| {
            let has_moved = listing.contains(&offer.source_id)
                && (offer.passes_missed > 0 || offer.is_outdated());
            offer.page_id.is_some()
                || !has_moved && offer.passes_missed.unsigned_abs() < LIMITS.passes_to_end
        });
    }
}
