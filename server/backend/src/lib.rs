//! The database and the work done on it, one module a feature.

pub mod audit;
pub mod blocklist;
pub mod clock;
pub mod database;
mod migrations;
