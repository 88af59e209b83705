//! The front page while the same process crawls, and while it does not.

use std::{
    net::SocketAddr,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use tokio::time::{interval, sleep};

use super::SHOPS;
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    shops::Shops,
    visitor::{get, percentile},
};

const PAGES: usize = 10;
const VISIT_EVERY: Duration = Duration::from_millis(25);
const IDLE: Duration = Duration::from_secs(20);
const PATIENCE: Duration = Duration::from_mins(5);

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, 1)?;
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    site.crawl().await?;
    let server = site.serve().await?;
    ensure!(get(server.address, "/en").await?.cards()? > 0, "the front page is empty");
    let idle = visits(server.address, async {
        sleep(IDLE).await;
        Ok(())
    });
    let idle = idle.await?;

    shops.next_day(PAGES);
    site.make_due("TRUE").await?;
    let start = Instant::now();
    while shops.pages_served() == SHOPS {
        ensure!(start.elapsed() < PATIENCE, "the crawl did not start");
        sleep(VISIT_EVERY).await;
    }
    let crawl = async {
        while site.unread_sources().await? > 0 {
            ensure!(start.elapsed() < PATIENCE, "the crawl did not end");
            sleep(Duration::from_millis(250)).await;
        }
        Ok(())
    };
    let busy = visits(server.address, crawl).await?;
    ensure!(shops.pages_served() == SHOPS * (1 + PAGES), "the crawl left pages out");

    let all = busy.len() + idle.len();
    let mut answered = [busy, idle].map(|visits| visits.into_iter().flatten().collect::<Vec<_>>());
    let p99 = answered.each_mut().map(|times| percentile(times, 99));
    Ok(vec![
        Measurement::new("front page, p99: during a crawl / idle", p99, "ms", Target::AtMost(2.0)),
        Measurement::none("errors / visits", all - answered.concat().len(), all),
        shops.shortest_gap(),
    ])
}

/// Visitors come at a steady rate until `end`, however long earlier ones are kept waiting. They
/// have a thread of their own, so that they do not queue behind the shops.
async fn visits(
    site: SocketAddr,
    end: impl Future<Output = Result<()>>,
) -> Result<Vec<Result<Duration>>> {
    let stop = tokio_util::sync::CancellationToken::new();
    let (stopped, stopping) = (stop.clone(), stop.drop_guard());
    let visiting = async move {
        let (mut visitors, mut beat) = (tokio::task::JoinSet::new(), interval(VISIT_EVERY));
        while stopped.run_until_cancelled(beat.tick()).await.is_some() {
            visitors.spawn(async move { Ok(get(site, "/en").await?.took) });
        }
        visitors.join_all().await
    };
    let visiting = tokio::task::spawn_blocking(|| {
        Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(visiting))
    });
    end.await?;
    drop(stopping);
    visiting.await?
}
