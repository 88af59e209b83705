//! `tick`: one wake of the scheduler.

use anyhow::Result;
use backend::crawl::pause;

use super::serve::on_signal;
use crate::{output::say, settings::Settings};

pub async fn run(settings: &Settings) -> Result<()> {
    let shutdown = on_signal()?;
    let database = settings.database().await?;
    let summary = settings.crawler(database.clone())?.tick_until(shutdown).await?;
    if pause::since(database.pool()).await?.is_some() {
        say("Fetching is paused; `dealsforme fetching resume` starts it again.")?;
    }
    say(format!("{} read, {} postponed", summary.read, summary.postponed))
}
