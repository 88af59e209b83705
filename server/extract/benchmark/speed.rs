//! Pages per CPU second, from bytes in memory to offers.

use std::{hint::black_box, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use cpu_time::ProcessTime;
use model::selectors::Selectors;
use rust_decimal::Decimal;
use serde::Deserialize;

use crate::{
    accuracy::Score,
    sets::{LabelledListing, LabelledProduct, read},
};

/// The two sides take turns, so that a busy machine slows both; the medians are compared.
const ROUNDS: usize = 5;

#[derive(Deserialize)]
struct PeerRun {
    cpu_seconds: f64,
    prices: Vec<Option<Decimal>>,
}

fn cpu_seconds(work: impl Fn() -> Result<()>) -> Result<f64> {
    let start = ProcessTime::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn listings(listings: &[LabelledListing]) -> Result<()> {
    let read_all = || {
        listings.iter().try_for_each(|it| {
            read(&it.body, &it.url, &it.encoding, &Selectors::new()).map(|it| drop(black_box(it)))
        })
    };
    let seconds = median((0..20 * ROUNDS).map(|_| cpu_seconds(read_all)).collect::<Result<_>>()?);
    let bytes: usize = listings.iter().map(|listing| listing.body.len()).sum();
    println!("listings, CPU time: {:.2} ms per 100 KB", seconds * 1e8 / bytes as f64);
    Ok(())
}

pub fn beside_peer(products: &[LabelledProduct], data: &Path, python: &Path) -> Result<()> {
    let read_all = || {
        products.iter().try_for_each(|it| {
            read(&it.body, &it.url, "utf-8", &Selectors::new()).map(|it| drop(black_box(it)))
        })
    };
    let (mut own_times, mut peer_times, mut peer_prices) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        own_times.push(cpu_seconds(read_all)?);
        let run = run_peer(data, python)?;
        peer_times.push(run.cpu_seconds);
        peer_prices = run.prices;
    }
    let mut score = Score::default();
    for (price, product) in peer_prices.into_iter().zip(products) {
        score.count(price, &product.prices());
    }
    let [own, peer] = [own_times, peer_times].map(|times| products.len() as f64 / median(times));
    println!("extruct with price-parser, price: {score}");
    println!(
        "pages per CPU second: {own:.0}, extruct with price-parser {peer:.1}: {:.1} times as many",
        own / peer
    );
    Ok(())
}

fn run_peer(data: &Path, python: &Path) -> Result<PeerRun> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benchmark/peer.py");
    let output = Command::new(python)
        .arg(script)
        .arg(data)
        .output()
        .with_context(|| format!("running {}", python.display()))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "the peer needs the packages of benchmark/requirements.txt:\n{complaint}"
    );
    Ok(serde_json::from_slice(&output.stdout)?)
}
