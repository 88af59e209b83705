//! Large feeds are repriced while visitors browse and owners opt out, and a feed of many variants
//! is repriced after a short history and after a long one.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tokio::{task::JoinSet, time::sleep};

use super::confirm::{MILLISECONDS, mailed_tokens};
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    process::peak_memory,
    shops::{Feed, Shops},
    visitor::{get, percentile, post},
};

const FEEDS: usize = 8;
const LARGE: Feed = Feed { products: 12_500, variants: 1 };
const OF_VARIANTS: Feed = Feed { products: 20, variants: 250 };
const VISITORS: usize = 6;
/// Between a visitor's pages.
const READING: Duration = Duration::from_millis(250);
const CONFIRM_EVERY: Duration = Duration::from_millis(150);
const PATIENCE: Duration = Duration::from_mins(10);
const MEGABYTES: f64 = 300.0;

/// Gives each variant a price of its own for each of the 90 days before its first.
const LONG_HISTORY: &str = "
    WITH RECURSIVE days (day) AS (SELECT 1 UNION ALL SELECT day + 1 FROM days WHERE day < 90)
    INSERT INTO prices (variant_id, address_key, since, until, last_read, price, announced, struck)
    SELECT id, '', since - day * 86400000000, since - (day - 1) * 86400000000,
        since - day * 86400000000, 50000 + day % 7 * 1000, FALSE, FALSE
    FROM days, variants ORDER BY day DESC";

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let mut figures = repriced_feeds(setup).await?;
    figures.push(long_history(setup).await?);
    Ok(figures)
}

async fn repriced_feeds(setup: &Setup) -> Result<Vec<Measurement>> {
    let shops = Shops::open(FEEDS, 1)?;
    shops.serve_feeds(LARGE);
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    site.crawl().await?;
    let offers = FEEDS * LARGE.products;
    let mut server = site.serve().await?;
    let (address, tokens) = (server.address, mailed_tokens(&mut server).await?);
    shops.next_day(1);
    site.execute("DELETE FROM reads").await?;
    site.make_due("TRUE").await?;
    let start = Instant::now();
    while shops.pages_served() == FEEDS {
        ensure!(start.elapsed() < PATIENCE, "the crawl did not start");
        sleep(CONFIRM_EVERY).await;
    }

    let mut visitors = JoinSet::<Result<()>>::new();
    for _ in 0..VISITORS {
        visitors.spawn(async move {
            loop {
                get(address, "/en").await?;
                sleep(READING).await;
            }
        });
    }
    let (mut times, mut tokens) = (Vec::new(), (0..).zip(tokens));
    while site.count("reads WHERE outcome = 'complete'").await? < FEEDS {
        ensure!(start.elapsed() < PATIENCE, "the crawl did not end");
        if let Some((owner, token)) = tokens.next() {
            let form = format!("token={token}");
            times.push(post(address, "/api/blocklist/confirm", &form, owner).await?.took);
        }
        sleep(CONFIRM_EVERY).await;
    }
    let took = start.elapsed();
    ensure!(visitors.try_join_next().is_none(), "a visitor got an error");
    ensure!(site.count("blocklist").await? == times.len(), "a confirmation blocklisted nothing");
    let peak = server.process.id().and_then(peak_memory).context("the server has ended")?;
    let repriced = site.count("prices WHERE until IS NOT NULL").await?;
    let what = format!(
        "confirmation while {FEEDS} feeds are repriced, p99 of {} (median {:.0} ms) / limit",
        times.len(),
        percentile(&mut times, 50)
    );
    Ok(vec![
        Measurement::all(format!("offers repriced / all (in {took:.0?})"), repriced, offers),
        Measurement::new(
            what,
            [percentile(&mut times, 99), MILLISECONDS],
            "ms",
            Target::AtMost(1.0),
        ),
        Measurement::new(
            "peak memory meanwhile / limit",
            [peak, MEGABYTES],
            "MB",
            Target::AtMost(1.0),
        ),
    ])
}

async fn long_history(setup: &Setup) -> Result<Measurement> {
    let shops = Shops::open(1, 1)?;
    shops.serve_feeds(OF_VARIANTS);
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    site.crawl().await?;
    ensure!(site.count("products").await? == OF_VARIANTS.products, "the variants were not grouped");
    shops.next_day(1);
    let short = site.crawl().await?;
    site.execute(LONG_HISTORY).await?;
    site.execute("UPDATE variants SET since = since - 90 * 86400000000").await?;
    shops.next_day(1);
    let long = site.crawl().await?;
    let what = format!(
        "peak memory to reprice 20 products of 250 variants: day 90 / day 1 (CPU {:.1?} / {:.1?})",
        long.cpu, short.cpu
    );
    // SQLite's page caches fill up with the file, to 24 MB each.
    Ok(Measurement::new(
        what,
        [long.peak_megabytes, short.peak_megabytes],
        "MB",
        Target::AtMost(1.5),
    ))
}
