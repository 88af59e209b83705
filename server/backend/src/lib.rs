//! The database and the work done on it, one module a feature.

pub mod accounts;
pub mod audit;
pub mod blocklist;
pub mod clock;
pub mod database;
mod fault;
pub mod mail;
mod migrations;
mod network;
pub mod opt_out;
pub mod secrets;
pub mod spreadsheet;
mod throttle;
