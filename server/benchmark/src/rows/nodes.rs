//! Three servers share a crawl on one PostgreSQL, and the busiest is killed midway.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tokio::time::sleep;

use crate::{
    Setup,
    figure::Measurement,
    installation::{Engine, Installation},
    listing::OFFERS,
    process::cost_of,
    shops::{self, Shops},
};

const SERVERS: usize = 3;
/// A scheduler and a worker.
const NODES_EACH: usize = 2;
const SHOPS: usize = 300;
/// The shops from this number on are on the do-not-fetch list.
const FIRST_BLOCKLISTED: usize = 270;
const PAGES: usize = 6;
/// Sources fall due in this many parts, so that no node claims them all.
const PARTS: usize = 20;
const LOOK_EVERY: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_mins(4);

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, PAGES)?;
    let site = Installation::of_shops(setup, Engine::Postgres, &shops).await?;
    let list: Vec<_> = (FIRST_BLOCKLISTED..SHOPS).map(shops::name).collect();
    let list = site.file("list.txt", &list.join("\n"))?;
    cost_of(site.command().args(["blocklist", "import"]).arg(list)).await?;

    let start = Instant::now();
    let look_again = async || {
        sleep(LOOK_EVERY).await;
        ensure!(start.elapsed() < PATIENCE, "the crawl did not end");
        Ok(())
    };
    let mut servers: Vec<(Vec<i64>, _)> = Vec::new();
    while servers.len() < SERVERS {
        let server = site.serve().await?;
        while site.count("nodes").await? < (servers.len() + 1) * NODES_EACH {
            look_again().await?;
        }
        let mut nodes = ids(&site, "SELECT id FROM nodes").await?;
        nodes.retain(|id| servers.iter().all(|(known, _)| !known.contains(id)));
        servers.push((nodes, server));
    }
    for part in 0..PARTS {
        site.make_due(&format!("id % {PARTS} = {part}")).await?;
        look_again().await?;
    }
    let pages = FIRST_BLOCKLISTED * PAGES;
    while shops.pages_served() < pages / 2 {
        look_again().await?;
    }
    let claims = ids(&site, "SELECT node_id FROM sources WHERE node_id IS NOT NULL").await?;
    let held_by = |nodes: &[i64]| claims.iter().filter(|claim| nodes.contains(claim)).count();
    let (nodes, victim) =
        servers.iter_mut().max_by_key(|(nodes, _)| held_by(nodes)).context("no server")?;
    victim.process.kill().await?;
    let killed = Instant::now();
    while site.unread_sources().await? > 0 {
        look_again().await?;
    }

    let log = shops.log();
    let asked: HashSet<_> = log.iter().map(|arrival| (arrival.shop, arrival.page)).collect();
    let to_blocklisted = log.iter().filter(|arrival| arrival.shop >= FIRST_BLOCKLISTED).count();
    let mut knows_rules = HashSet::new();
    let before_rules =
        log.iter().filter(|a| knows_rules.insert(a.shop) && a.page.is_some()).count();
    let complete = site.count("reads WHERE outcome = 'complete'").await?;
    let what = format!(
        "complete reads / due sources (the killed node held {}; all read {:.0?} later; {} requests repeated)",
        held_by(nodes),
        killed.elapsed(),
        log.len() - asked.len(),
    );
    Ok(vec![
        Measurement::all(what, complete, FIRST_BLOCKLISTED),
        Measurement::all("offers stored / offered", site.count("offers").await?, pages * OFFERS),
        Measurement::all(
            "requests in our record / in the log",
            site.count("requests").await?,
            log.len(),
        ),
        Measurement::none("requests to listed shops / all", to_blocklisted, log.len()),
        Measurement::none(
            "shops read before their robots.txt / all",
            before_rules,
            FIRST_BLOCKLISTED,
        ),
        shops.shortest_gap(),
    ])
}

async fn ids(site: &Installation, query: &str) -> Result<Vec<i64>> {
    site.query(query).await?.iter().map(|row| Ok(row.try_get_by_index(0)?)).collect()
}
