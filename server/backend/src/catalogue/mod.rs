//! What shops offer: storefronts, their products and variants, the offers that pages make, the
//! prices that are known, and each reduction with its verdicts.
//!
//! Only this module writes its tables. A read reports what it saw ([`PageRecording`], `end_pass`),
//! time passes ([`Unsettled`]), or staff `amend` something. Each gives the [`Changes`] that follow,
//! to be consumed in the transaction that saves them.

mod agreement;
pub(crate) mod amend;
mod batch;
mod by_address;
mod changes;
pub(crate) mod claimed;
mod codes;
mod comparing;
mod corrections;
mod defaults;
mod history;
mod identifying;
mod identity;
mod judging;
mod keys;
mod loading;
mod lookup;
mod merging;
mod moving;
mod new_offer;
mod observed;
mod offer;
mod offered;
mod page;
pub(crate) mod page_queue;
mod parameters;
mod pass;
mod price;
mod product;
pub(crate) mod readings;
mod record;
mod recording;
mod reduction;
mod retention;
mod settling;
mod shop;
mod shop_overview;
mod sighting;
pub(crate) mod staff_merge;
mod storefront;
mod succession;
mod summary;
mod titles;
mod update;
mod variant;
mod variant_identity;
mod visit;

pub(crate) use by_address::product_at;
pub(crate) use changes::{BestOffer, Changes, Merge, ProductState, ReductionState};
pub(crate) use codes::{ProductCodes, add_codes};
pub(crate) use comparing::{Comparable, parted_from, same_things, set_parted};
pub(crate) use defaults::{apply_defaults, products_of};
pub use keys::address_key;
pub(crate) use keys::offer_key;
pub(crate) use lookup::{
    ProductFacts, addresses, doubted_prices, evidence, facts, recorded_prices,
};
pub(crate) use moving::{ShopMove, add_moved_keys};
pub(crate) use observed::{ObservedOffer, OfferPlace};
pub use observed::{OfferDefaults, is_on_sale};
pub(crate) use offer::OfferPrice;
pub(crate) use offered::{
    OfferedProducts, OfferedVariant, VariantChoice, peak_of_lowest_price, products_at,
    variants_with_barcode,
};
pub(crate) use page::{
    KnownPage, PageRole, PageSelection, forget_pages, forget_validators, known_pages,
};
pub(crate) use parameters::drop_ignored_parameters;
pub(crate) use pass::{Pass, end_pass};
pub(crate) use recording::{PageRecording, PageStep, SavedStep};
pub(crate) use retention::forget_old;
pub(crate) use settling::{Settlement, Unsettled, next_due};
pub(crate) use shop::{ignored_parameters, keep_profile, shop_profiles};
pub(crate) use shop_overview::{products_sold_by, unread_addresses};
pub(crate) use summary::PageSummary;
pub(crate) use visit::{PageVisit, record_unchanged_page};

/// Runs `planning` once few enough others are under way. They share one connection, for which
/// thousands of reads at once would wait too long.
pub(crate) async fn in_turn<T>(planning: impl Future<Output = T>) -> T {
    static PLACES: tokio::sync::Semaphore = tokio::sync::Semaphore::const_new(4);
    let _place = PLACES.acquire().await;
    planning.await
}

/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 200;
/// Offers to a write, so that none holds up an opt-out. A product's variants are never parted.
const OFFERS_AT_ONCE: usize = 100;
