//! Pages, components and server functions, one folder a feature.
//!
//! Components end in `.into_any()`. Without it their types nest, and compile times with them.

#![recursion_limit = "256"]

mod accounts;
#[cfg(feature = "ssr")]
pub mod back_end;
mod bundle;
mod deals;
#[cfg(feature = "ssr")]
mod document;
mod failure;
mod forms;
mod layout;
mod legal;
mod moderation;
mod owners;
mod resource;
mod routes;
mod submit;
mod theme;
mod views;
mod visit;

#[cfg(feature = "ssr")]
pub use back_end::{BackEnd, ClientAddress};
pub use bundle::Bundle;
#[cfg(feature = "ssr")]
pub use document::{Assets, BundleFiles, document};
pub use forms::{
    Posted, is_own_path,
    keep::{KEEP_PATH, NEXT_PAGE},
};
#[cfg(feature = "ssr")]
pub use moderation::{BLOCKLIST_CSV_PATH, STAFF_ACTION_PATH, section_roles};
pub use owners::RECORD_CSV_PATH;
#[cfg(feature = "ssr")]
pub use routes::root;
pub use routes::{BrowsingApp, DashboardApp, GeneralApp, LegalApp};
pub use theme::Theme;
pub use visit::Visit;
