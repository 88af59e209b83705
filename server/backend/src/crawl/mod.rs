//! All that leads to a request to a shop, and all that is kept of one.

pub mod crawler;
pub mod ledger;
mod link_cap;
pub mod link_checks;
pub mod pause;
pub(crate) mod queue;
pub mod reads;
pub mod request_record;
pub mod signing_keys;
pub mod sources;
