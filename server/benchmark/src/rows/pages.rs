//! What a visitor who is not logged in costs the server, beside one of its static files.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures::future::try_join_all;

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, ServerProcess},
    process::cpu_time,
    stock,
    visitor::{NO_CACHE, assets_in, get, get_until},
};

const DEALS: usize = 10_000;
const CONNECTIONS: usize = 8;
const EACH_FOR: Duration = Duration::from_secs(4);

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let mut figures = Vec::new();
    for engine in Engine::BOTH {
        let (site, _) = stock::site(setup, engine, DEALS).await?;
        let server = site.serve().await?;
        let deal: i64 = site.query("SELECT max(id) FROM deals").await?[0].try_get_by_index(0)?;
        for (name, path) in [("front page", "/en"), ("deal's page", &format!("/en/deals/{deal}"))] {
            let page = get(server.address, path).await?;
            let mut files = Vec::new();
            for file in assets_in(&page.text()?) {
                files.push((get(server.address, &file).await?.body.len(), file));
            }
            let bytes = page.body.len();
            let nearest = files.iter().min_by_key(|(size, _)| size.abs_diff(bytes));
            let (size, file) = nearest.context("the page names no file")?;
            let rates = [rate(&server, file, "").await?, rate(&server, path, "").await?];
            let what = format!(
                "{}: a file of {size} bytes / the {name} of {bytes} ({:.0} if each is rendered)",
                engine.name(),
                rate(&server, path, NO_CACHE).await?
            );
            figures.push(Measurement::new(what, rates, "a CPU s", Target::AtMost(5.0)));
        }
    }
    Ok(figures)
}

/// Requests per second of the server's CPU time.
async fn rate(server: &ServerProcess, path: &str, headers: &str) -> Result<f64> {
    let id = server.process.id().context("the server has ended")?;
    let (before, end) = (cpu_time(id)?, Instant::now() + EACH_FOR);
    let visitors = (0..CONNECTIONS).map(|_| get_until(server.address, path, headers, end));
    let requests: u32 = try_join_all(visitors).await?.iter().sum();
    Ok(f64::from(requests) / (cpu_time(id)? - before).as_secs_f64())
}
