//! A full crawl beside the least time that it could take.

use anyhow::{Result, ensure};

use super::SHOPS;
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    listing::OFFERS,
    process::{cpu_time, cpu_time_of_all},
    shops::{SPACING, Shops},
};

const PAGES: usize = 20;
const MEGABYTES: f64 = 300.0;

pub async fn measure(setup: &Setup, engine: Engine) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, PAGES)?;
    let site = Installation::of_shops(setup, engine, &shops).await?;
    let cores = u32::try_from(std::thread::available_parallelism()?.get())?;
    // The shops run on the same cores, and so does a PostgreSQL on this machine.
    let others_cpu = || {
        let database = (engine == Engine::Postgres).then(|| cpu_time_of_all("postgres"));
        anyhow::Ok(cpu_time(std::process::id())? + database.transpose()?.unwrap_or_default())
    };
    let mut figures = Vec::new();
    shops.give_validators();
    for (read, has_changed) in
        [("first read", false), ("next read", true), ("unchanged pages", false)]
    {
        if has_changed {
            shops.next_day(PAGES);
        }
        let (asked, before) = (shops.log().len(), others_cpu()?);
        let cost = site.crawl().await?;
        let by_cores = (cost.cpu + others_cpu()?.saturating_sub(before)) / cores;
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
