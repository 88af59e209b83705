//! The database and the work done on it, one module a feature.

pub mod accounts;
pub mod audit;
pub mod blocklist;
pub mod catalogue;
pub mod clock;
pub mod crawler;
pub mod database;
pub mod deals;
mod fault;
mod hosts;
pub mod link_checks;
pub mod mail;
mod migrations;
mod network;
pub mod opt_out;
pub mod pause;
pub mod reads;
pub mod reports;
pub mod request_record;
pub mod saved_searches;
pub mod secrets;
pub mod signing_keys;
pub mod sources;
pub mod spreadsheet;
pub mod submissions;
mod throttle;
pub mod votes;
