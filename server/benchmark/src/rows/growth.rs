//! A first read of ten times the shops.

use anyhow::{Result, ensure};

use super::SHOPS;
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    listing::OFFERS,
    process::Cost,
    shops::Shops,
};

const PAGES: usize = 2;

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let (few, _) = crawl(setup, SHOPS).await?;
    let (many, gap) = crawl(setup, 10 * SHOPS).await?;
    let figure = |what, unit, of: fn(&Cost) -> f64| {
        let what = format!("{what}: 10,000 shops / 1,000");
        Measurement::new(what, [of(&many), of(&few)], unit, Target::AtMost(12.0))
    };
    Ok(vec![
        figure("time", "s", |cost| cost.wall.as_secs_f64()),
        figure("CPU time", "s", |cost| cost.cpu.as_secs_f64()),
        figure("peak memory", "MB", |cost| cost.peak_megabytes),
        gap,
    ])
}

async fn crawl(setup: &Setup, count: usize) -> Result<(Cost, Measurement)> {
    let shops = Shops::open(count, PAGES)?;
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    let cost = site.crawl().await?;
    ensure!(site.count("offers").await? == count * PAGES * OFFERS, "offers are missing");
    Ok((cost, shops.shortest_gap()))
}
