//! `fetching`: the switch that pauses every request.

use anyhow::Result;
use backend::{
    audit::Admin,
    crawl::pause,
    platform::{clock::SystemClock, database::Database, restore_hold},
};
use model::{clock::Clock, time::Utc};

use crate::output::say;

#[derive(clap::Subcommand)]
pub enum FetchingCommand {
    /// Send no request from any process, starting with the next one
    Pause,
    /// Go on where the pause stopped; after a restore, also show deals and send alerts again
    Resume,
    /// Say whether fetching is paused
    Status,
}

impl FetchingCommand {
    pub async fn run(self, database: Database) -> Result<()> {
        if !matches!(self, Self::Status) {
            let paused = matches!(self, Self::Pause);
            pause::set(&database, &Admin::at_command_line(), paused, SystemClock.now()).await?;
        }
        match pause::since(database.pool()).await? {
            Some(since) => say(format!("Fetching is paused since {}", Utc::from(since).rfc3339()))?,
            None => say("Fetching is on")?,
        }
        if restore_hold::is_on(database.pool()).await? {
            say("The site was restored, so it shows no deal and sends no alert until you resume.")?;
        }
        Ok(())
    }
}
