//! A full crawl: its speed, its memory, and the gaps that the shops see.

use anyhow::{Result, ensure};

use super::SHOPS;
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    listing::OFFERS,
    shops::Shops,
};

const PAGES: usize = 20;
const MEGABYTES: f64 = 300.0;

pub async fn measure(setup: &Setup, engine: Engine) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, PAGES)?;
    let site = Installation::of_shops(setup, engine, &shops).await?;
    let mut figures = Vec::new();
    shops.give_validators();
    for (read, has_changed) in
        [("first read", false), ("next read", true), ("unchanged pages", false)]
    {
        if has_changed {
            shops.next_day(PAGES);
        }
        let cost = site.crawl().await?;
        ensure!(site.count("offers").await? == SHOPS * PAGES * OFFERS, "offers are missing");
        let rate = (SHOPS * PAGES) as f64 / cost.wall.as_secs_f64();
        let what =
            format!("{read} at {rate:.0} pages/s ({:.1?} of CPU): peak memory / limit", cost.cpu);
        let memory = [cost.peak_megabytes, MEGABYTES];
        figures.push(Measurement::new(what, memory, "MB", Target::AtMost(1.0)));
    }
    ensure!(
        shops.not_modified() == SHOPS * PAGES / 2,
        "not half of the unchanged pages were a 304"
    );
    figures.push(shops.shortest_gap());
    Ok(figures)
}
