//! The traits through which server functions call the back end, and the records that staff see.
//!
//! `app` calls them and `backend` implements them, so neither is rebuilt when the other changes.
//! They are not in `contract`, so that the browser bundles, the gate and `extract` are not either.

mod accounts;
mod deals;
pub mod fault;
pub mod owners;
mod products;
mod saved_searches;
pub mod staff;
mod submissions;
mod watches;

pub use accounts::AccountApi;
pub use deals::DealApi;
pub use owners::{OptOutApi, OwnerToolsApi};
pub use products::ProductApi;
pub use saved_searches::SavedSearchApi;
pub use submissions::SubmissionApi;
pub use watches::WatchApi;
