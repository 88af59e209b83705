//! Running the whole site: its background work, its backups and its metrics.

pub mod background;
pub mod backup;
pub mod held_deals;
pub mod metrics;
pub mod retention;
mod source_report;
