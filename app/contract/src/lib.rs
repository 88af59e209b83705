//! What the browser and the server agree on: types, error codes, limits and domain rules.
//!
//! There is no Leptos and no I/O here. Modules that only the server needs are left out of the
//! WebAssembly build.

pub mod account;
pub mod browsing;
pub mod category;
#[cfg(not(target_arch = "wasm32"))]
pub mod clock;
pub mod code;
pub mod country;
pub mod crawl;
pub mod deal;
pub mod deal_terms;
pub mod domain;
pub mod email;
pub mod feed_file;
pub mod flaw;
pub mod gtin;
pub mod inquiry;
pub mod known_product;
pub mod language;
pub mod limits;
pub mod moderation;
pub mod money;
pub mod offer;
pub mod operator;
pub mod opt_out;
pub mod owner_tools;
pub mod pack;
pub mod policy;
pub mod price_history;
pub mod problem;
#[cfg(not(target_arch = "wasm32"))]
pub mod product_address;
#[cfg(not(target_arch = "wasm32"))]
pub mod product_family;
pub mod prose;
pub mod report;
pub mod saved_search;
pub mod search;
pub mod selectors;
pub mod shop;
pub mod submission;
#[cfg(not(target_arch = "wasm32"))]
pub mod suffixes;
pub mod suggestion;
pub mod time;
#[cfg(not(target_arch = "wasm32"))]
pub mod title_facts;
pub mod translator;
pub mod typed_line;
pub mod typed_price;
mod url_standard;
#[cfg(not(target_arch = "wasm32"))]
pub mod verdict;
pub mod watch;
