//! What every module builds on: the database, its migrations, jobs, mail and secrets. It imports no
//! other module.

pub(crate) mod batches;
pub(crate) mod bulk;
mod checkpoints;
pub mod clock;
pub(crate) mod connection;
pub mod database;
pub(crate) mod digest;
pub(crate) mod group_commit;
pub(crate) mod heartbeat;
pub(crate) mod host_path;
pub mod jobs;
pub(crate) mod json_column;
pub(crate) mod json_rows;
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
mod stored;
pub(crate) mod throttle;
mod write_lock;
