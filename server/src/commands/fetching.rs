//! `fetching`: the switch that pauses every request.

use anyhow::Result;
use backend::{
    crawl::pause,
    platform::{audit::Admin, clock::SystemClock},
};
use contract::{clock::Clock, time::Utc};

use crate::{output::say, settings::Settings};

#[derive(clap::Subcommand)]
pub enum FetchingCommand {
    /// Send no request from any process, starting with the next one
    Pause,
    /// Go on where the pause stopped
    Resume,
    /// Say whether fetching is paused
    Status,
}

impl FetchingCommand {
    pub async fn run(self, settings: &Settings) -> Result<()> {
        let database = settings.database().await?;
        if !matches!(self, Self::Status) {
            let paused = matches!(self, Self::Pause);
            pause::set(&database, &Admin::at_command_line(), paused, SystemClock.now()).await?;
        }
        match pause::since(database.pool()).await? {
            Some(since) => say(format!("Fetching is paused since {}", Utc::from(since).rfc3339())),
            None => say("Fetching is on"),
        }
    }
}
