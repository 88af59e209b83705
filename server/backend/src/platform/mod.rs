//! What every module stands on. It knows no feature.

pub mod audit;
pub(crate) mod batches;
pub(crate) mod bulk;
mod checkpoints;
pub mod clock;
pub(crate) mod connection;
pub mod database;
pub(crate) mod digest;
pub(crate) mod group_commit;
pub(crate) mod host_path;
pub mod jobs;
pub(crate) mod json_column;
pub mod mail;
pub(crate) mod migrations;
pub(crate) mod network;
pub(crate) mod node;
pub mod private_files;
pub(crate) mod rebuilds;
pub mod restore_hold;
pub mod schema;
pub mod secrets;
pub mod site_facts;
pub mod spreadsheet;
mod stored;
pub(crate) mod throttle;
mod write_lock;
