//! What rendering the front page costs the server, beside what it cost 0.2.0 with the same deals.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation, ServerProcess},
    process::cpu_time,
    shops::Shops,
    visitor::get,
};

const SHOPS: usize = 400;
const VISITORS: usize = 8;
/// The two servers take turns, so that a change in the machine's pace meets both.
const TURNS: usize = 4;
const TURN: Duration = Duration::from_secs(2);

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let earlier = setup.earlier_binary.clone().context("give --earlier-binary")?;
    let earlier = Setup { binary: earlier, ..setup.clone() };
    let mut figures = Vec::new();
    for engine in Engine::BOTH {
        let sites = [crawled_site(setup, engine).await?, crawled_site(&earlier, engine).await?];
        let servers = [sites[0].serve().await?, sites[1].serve().await?];
        let cards = async |server: &ServerProcess| get(server.address, "/en").await?.cards();
        let cards = [cards(&servers[0]).await?, cards(&servers[1]).await?];
        ensure!(cards[0] > 0 && cards[0] == cards[1], "the front pages have {cards:?} cards");
        let what = format!("{}, the front page: this version / 0.2.0", engine.name());
        let rates = rates(&servers, "/en").await?;
        figures.push(Measurement::new(what, rates, "a CPU s", Target::AtLeast(3.0)));
    }
    Ok(figures)
}

async fn crawled_site(setup: &Setup, engine: Engine) -> Result<Installation> {
    let shops = Shops::open(SHOPS, 1)?;
    let site = Installation::of_shops(setup, engine, &shops).await?;
    site.crawl().await?;
    crate::stock::tidy(&site, engine).await?;
    Ok(site)
}

/// Each server's answers per second of its CPU time.
async fn rates(servers: &[ServerProcess; 2], path: &str) -> Result<[f64; 2]> {
    let mut totals = [(0, Duration::ZERO); 2];
    for _ in 0..TURNS {
        for (server, (answers, spent)) in servers.iter().zip(&mut totals) {
            let id = server.process.id().context("the server has ended")?;
            let (before, end) = (cpu_time(id)?, Instant::now() + TURN);
            let visitors = (0..VISITORS).map(|_| ask_until(server, path, end));
            *answers += try_join_all(visitors).await?.iter().sum::<u32>();
            *spent += cpu_time(id)? - before;
        }
    }
    Ok(totals.map(|(answers, spent)| f64::from(answers) / spent.as_secs_f64()))
}

/// Returns how often it has asked.
async fn ask_until(server: &ServerProcess, path: &str, end: Instant) -> Result<u32> {
    let mut answers = 0;
    while Instant::now() < end {
        get(server.address, path).await?;
        answers += 1;
    }
    Ok(answers)
}
