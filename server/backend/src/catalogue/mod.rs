//! What shops offer: products, the offers that pages make for them, and the prices that are known.
//!
//! Only this room writes its tables. A read reports what it saw (`record_page`, `end_pass`),
//! time passes (`refresh`), or staff `amend` something. Each gives the [`Changes`] that
//! follow, to be consumed in the same transaction.

pub(crate) mod amend;
mod batch;
mod changes;
mod comparing;
mod corrections;
mod defaults;
mod history;
mod identity;
mod keys;
mod lookup;
mod observed;
mod offer;
mod page;
mod parameters;
mod pass;
mod price;
mod product;
mod record;
mod refresh;
mod retention;
mod shop;
mod sighting;
mod succession;
mod summary;
mod titles;
mod visit;

pub(crate) use changes::{Changes, ProductState, StandingOffer};
pub(crate) use comparing::{SameProduct, same_products, states};
pub(crate) use defaults::{apply_defaults, products_of};
pub(crate) use keys::{address_key, offer_key};
pub use lookup::price_history;
pub(crate) use lookup::{
    ProductFacts, addresses, doubted_prices, facts, is_product_address, recorded_prices,
};
pub(crate) use observed::{ObservedOffer, OfferPlace};
pub use observed::{OfferDefaults, is_on_sale};
pub(crate) use offer::OfferPrice;
pub(crate) use page::{
    KnownPage, PageRole, PageSelection, forget_pages, forget_validators, known_pages,
};
pub(crate) use parameters::drop_passing;
pub(crate) use pass::{Pass, end_pass, recheck};
pub(crate) use refresh::{next_refresh, refresh};
pub(crate) use retention::forget_old;
pub(crate) use shop::{keep_profile, passing_parameters, shop_profiles};
pub(crate) use summary::PageSummary;
pub(crate) use visit::{PageVisit, record_page, record_unchanged_page};

/// Rows to a statement, well below either database's limit on parameters.
const BATCH: usize = 200;
