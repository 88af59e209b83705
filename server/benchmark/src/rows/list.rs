//! The lookup that the gate makes before each request, on a long list and a short one.
//!
//! No command does only this, so it calls the gate's ledger directly.

use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use backend::{
    crawl::ledger::DatabaseLedger,
    platform::database::{Database, Location},
};
use gate::{Address, Ledger};

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    shops,
    visitor::percentile,
};

const LOOKUPS: usize = 10_000;

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let (mut figures, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    for engine in Engine::BOTH {
        let mut lists = Vec::new();
        for entries in [1_000_000, 1_000] {
            let site = with_a_list(setup, engine, entries).await?;
            let ledger = DatabaseLedger::new(
                &Database::open(&Location::Url(site.url.clone())).await?,
                Default::default(),
            );
            lists.push((entries, ledger, Vec::new(), site));
        }
        // In turn, so that whatever else the machine does falls on both.
        for _ in 0..LOOKUPS {
            for (entries, ledger, times, _) in &mut lists {
                let shop = random.usize(..2 * *entries);
                let address = Address::typed(&format!("https://www.{}/", shops::name(shop)))?;
                let start = Instant::now();
                let host_state =
                    ledger.host_state(&address).await.map_err(|error| anyhow!(error))?;
                times.push(start.elapsed());
                ensure!(
                    host_state.blocklisted == (shop % 2 == 0),
                    "the list is wrong about shop {shop}"
                );
            }
        }
        let medians = [0, 1].map(|list| percentile(&mut lists[list].2, 50) * 1e3);
        let what = format!("{}, median: 1,000,000 entries / 1,000", engine.name());
        figures.push(Measurement::new(what, medians, "µs", Target::AtMost(1.5)));
    }
    Ok(figures)
}

/// Every second shop is blocklisted.
async fn with_a_list(setup: &Setup, engine: Engine, entries: usize) -> Result<Installation> {
    let site = Installation::new(setup, engine).await?;
    site.execute(&format!(
        "WITH RECURSIVE numbers (n) AS
             (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {entries})
         INSERT INTO blocklist (domain, blocklisted_at, blocklisted_by)
         SELECT 'shop' || (2 * n) || '.example', 0, 'staff' FROM numbers"
    ))
    .await?;
    if engine == Engine::Postgres {
        site.execute("VACUUM ANALYZE blocklist").await?;
    }
    Ok(site)
}
