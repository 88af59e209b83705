//! `tick`: one wake of the scheduler.

use anyhow::Result;
use backend::{crawl::pause, platform::database::Database};

use super::signals::on_signal;
use crate::{output::say, settings::Settings};

pub async fn run(settings: &Settings, database: Database) -> Result<()> {
    settings.ensure_shops_can_reach_us()?;
    let shutdown = on_signal()?;
    let summary = settings.crawler(database.clone())?.tick_until(shutdown).await?;
    if pause::since(database.pool()).await?.is_some() {
        say("Fetching is paused; `dealsforme fetching resume` starts it again.")?;
    }
    say(format!("{} read, {} postponed", summary.read, summary.postponed))
}
