//! The domain's types and rules: domains, money, offers, price histories, verdicts and limits.
//!
//! There is no I/O and no wording here. Modules that only the server needs are left out of the
//! WebAssembly build.

pub mod category;
#[cfg(not(target_arch = "wasm32"))]
pub mod clock;
pub mod code;
pub mod country;
pub mod crawl;
pub mod domain;
pub mod email;
pub mod feed_file;
pub mod gtin;
pub mod language;
pub mod limits;
pub mod money;
pub mod offer;
pub mod pack;
pub mod price_history;
pub mod price_summary;
#[cfg(not(target_arch = "wasm32"))]
pub mod product_address;
#[cfg(not(target_arch = "wasm32"))]
pub mod product_family;
#[cfg(not(target_arch = "wasm32"))]
pub mod same_product;
pub mod selectors;
pub mod shop;
#[cfg(not(target_arch = "wasm32"))]
pub mod suffixes;
pub mod suggestion;
pub mod text;
pub mod time;
#[cfg(not(target_arch = "wasm32"))]
pub mod title_facts;
pub mod typed_price;
pub mod url_standard;
#[cfg(not(target_arch = "wasm32"))]
pub mod verdict;
#[cfg(not(target_arch = "wasm32"))]
pub mod words;
