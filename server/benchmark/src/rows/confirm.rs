//! Owners confirm their opt-outs, while the same process stores a first read.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tokio::time::{interval, sleep, timeout};

use super::SHOPS;
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation, ServerProcess},
    shops::Shops,
    visitor::{percentile, post},
};

const PAGES: usize = 20;
const OWNERS: u32 = 200;
/// The confirmations are over before the spacing alone would let the crawl be.
const CONFIRM_EVERY: Duration = Duration::from_millis(150);
const PATIENCE: Duration = Duration::from_mins(2);
pub const MILLISECONDS: f64 = 100.0;

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, PAGES)?;
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    let mut server = site.serve().await?;
    let tokens = timeout(PATIENCE, mailed_tokens(&mut server)).await.context("no mail came")??;
    site.make_due("TRUE").await?;
    let start = Instant::now();
    while shops.pages_served() < SHOPS {
        ensure!(start.elapsed() < PATIENCE, "the crawl did not start");
        sleep(CONFIRM_EVERY).await;
    }

    let (mut confirmations, mut beat) = (tokio::task::JoinSet::new(), interval(CONFIRM_EVERY));
    for (owner, token) in (0..).zip(tokens) {
        beat.tick().await;
        let form = format!("token={token}");
        confirmations.spawn(async move {
            post(server.address, "/api/blocklist/confirm", &form, owner).await
        });
    }
    let answers = confirmations.join_all().await.into_iter();
    let mut times = answers.map(|answer| Ok(answer?.took)).collect::<Result<Vec<_>>>()?;
    ensure!(site.unread_sources().await? > 0, "the crawl ended before the confirmations");
    ensure!(site.count("blocklist").await? == times.len(), "a confirmation blocklisted nothing");
    let what = format!(
        "confirmation during a crawl, p99 (median {:.0} ms) / limit",
        percentile(&mut times, 50)
    );
    Ok(vec![Measurement::new(
        what,
        [percentile(&mut times, 99), MILLISECONDS],
        "ms",
        Target::AtMost(1.0),
    )])
}

pub async fn mailed_tokens(server: &mut ServerProcess) -> Result<Vec<String>> {
    let mut tokens = Vec::new();
    for owner in 0..OWNERS {
        let form =
            format!("domain=owner{owner}.example&email=a%40owner{owner}.example&note=&language=en");
        post(server.address, "/api/blocklist/request", &form, owner).await?;
    }
    while tokens.len() < OWNERS as usize {
        let line = server.output.recv().await.context("the server has ended")?;
        tokens.extend(line.split_once("confirm?token=").map(|(_, token)| token.trim().to_owned()));
    }
    Ok(tokens)
}
