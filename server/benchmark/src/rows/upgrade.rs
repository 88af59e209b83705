//! How long the first command takes on a large database of 0.1.0.

use anyhow::{Result, ensure};

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::Engine,
    stock,
};

const DEALS: [usize; 2] = [1_000_000, 100_000];

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let mut figures = Vec::new();
    for engine in Engine::BOTH {
        let (mut seconds, mut memory) = ([0.0; 2], 0.0_f64);
        for (deals, seconds) in DEALS.into_iter().zip(&mut seconds) {
            let (site, cost) = stock::site(setup, engine, deals).await?;
            ensure!(
                site.count("deals WHERE product_id IS NOT NULL").await? == deals,
                "deals are lost"
            );
            (*seconds, memory) = (cost.wall.as_secs_f64(), memory.max(cost.peak_megabytes));
        }
        let what = format!("{}: 1,000,000 deals ({memory:.0} MB) / 100,000", engine.name());
        // Sorting for an index grows a little faster than the rows.
        figures.push(Measurement::new(what, seconds, "s", Target::AtMost(12.0)));
    }
    Ok(figures)
}
