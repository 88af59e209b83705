//! A full crawl beside the least time that it could take.

use anyhow::{Result, ensure};

use super::SHOPS;
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    listing::OFFERS,
    process::cpu_time,
    shops::{SPACING, Shops},
};

/// The most that one read follows.
const PAGES: usize = 20;
const MEGABYTES: f64 = 300.0;

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, PAGES)?;
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    let cores = u32::try_from(std::thread::available_parallelism()?.get())?;
    let mut figures = Vec::new();
    shops.give_validators();
    for (read, has_changed) in
        [("first read", false), ("next read", true), ("unchanged pages", false)]
    {
        if has_changed {
            shops.next_day(PAGES);
        }
        let (asked, own_cpu) = (shops.log().len(), cpu_time(std::process::id())?);
        let cost = site.crawl().await?;
        // The shops run on the same cores.
        let by_cores = (cost.cpu + cpu_time(std::process::id())? - own_cpu) / cores;
        let gaps = (shops.log().len() - asked) / SHOPS - 1;
        let by_spacing = SPACING * u32::try_from(gaps)?;
        ensure!(site.count("offers").await? == SHOPS * PAGES * OFFERS, "offers are missing");

        let limit = if by_cores > by_spacing { "the cores allow" } else { "the spacing allows" };
        let rates = [cost.wall, by_spacing.max(by_cores)]
            .map(|time| (SHOPS * PAGES) as f64 / time.as_secs_f64());
        let what = format!("{read} / what {limit} ({:.1?} of CPU)", cost.cpu);
        figures.push(Measurement::new(what, rates, "pages/s", Target::AtLeast(0.9)));
        let (what, memory) = (format!("{read}: peak memory / limit"), cost.peak_megabytes);
        figures.push(Measurement::new(what, [memory, MEGABYTES], "MB", Target::AtMost(1.0)));
    }
    ensure!(
        shops.not_modified() == SHOPS * PAGES / 2,
        "not half of the unchanged pages were a 304"
    );
    figures.push(shops.shortest_gap());
    Ok(figures)
}
