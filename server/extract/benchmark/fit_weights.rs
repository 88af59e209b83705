//! Fits the weights of a product page's signals, and compares them with those in `src/weights.rs`.
//!
//! `cargo run --release -p extract --example fit_weights -- FOLDER…`, where each folder has pages and
//! a `labels.jsonl` with their `file` and `url`. A page's structured data is its label, and the
//! signals are read from the page without that data. Each shop is scored by weights that were fitted
//! to other shops.

#[expect(dead_code, reason = "shared with the benchmark")]
mod accuracy;
#[expect(dead_code, reason = "shared with the benchmark")]
mod sets;

use std::{collections::HashMap, env, fs::File, io::Read, path::PathBuf};

use anyhow::{Result, ensure};
use extract::{Page, PageKind, ReadOptions, Signal};
use flate2::read::GzDecoder;
use jiff::Timestamp;
use model::{
    offer::{Field, Origin},
    selectors::Selectors,
};
use serde::Deserialize;
use url::Url;

const FOLDS: usize = 5;
const STEPS: usize = 400;
const STEP_SIZE: f32 = 0.5;

#[derive(Deserialize)]
struct SavedPage {
    file: String,
    url: Url,
}

struct Amount {
    signals: Vec<(Signal, f32)>,
    is_price: bool,
}

struct Example {
    fold: usize,
    amounts: Vec<Amount>,
}

fn main() -> Result<()> {
    let mut shops = HashMap::new();
    let mut examples = Vec::new();
    for folder in env::args_os().skip(1).map(PathBuf::from) {
        for saved in sets::lines::<SavedPage>(&folder.join("labels.jsonl"))? {
            let mut body = Vec::new();
            GzDecoder::new(File::open(folder.join(&saved.file))?).read_to_end(&mut body)?;
            if let Some(amounts) = labelled_amounts(&body, &saved.url)? {
                let next = shops.len();
                let shop = *shops.entry(saved.url.host_str().map(str::to_owned)).or_insert(next);
                examples.push(Example { fold: shop % FOLDS, amounts });
            }
        }
    }
    ensure!(!examples.is_empty(), "usage: fit_weights FOLDER…");
    let table: Vec<f32> = Signal::ALL.iter().map(|it| it.weight()).collect();
    println!(
        "{} pages of {} shops show the price that their data gives",
        examples.len(),
        shops.len()
    );
    println!("the table: {} right", examples.iter().filter(|it| it.is_right(&table)).count());
    for (name, start) in [("zero", vec![0.0; table.len()]), ("the table", table.clone())] {
        for pull in [0.1, 0.01, 0.001] {
            let right = (0..FOLDS).map(|fold| {
                let (held_out, rest): (Vec<_>, Vec<_>) =
                    examples.iter().partition(|it| it.fold == fold);
                let weights = fit(&rest, &start, pull);
                held_out.iter().filter(|it| it.is_right(&weights)).count()
            });
            println!("fitted, pulled towards {name} by {pull}: {} right", right.sum::<usize>());
        }
    }
    Ok(())
}

/// `None` unless the page's data gives a price that is among the amounts weighed without it.
fn labelled_amounts(body: &[u8], url: &Url) -> Result<Option<Vec<Amount>>> {
    let selectors = &Selectors::new();
    let reading = sets::read(body, url, "utf-8", selectors)?;
    let stated = reading.offers.first().filter(|offer| {
        let origin = offer.origins.get(&Field::Price);
        reading.kind == PageKind::Product && origin.is_some_and(|it| *it != Origin::Markup)
    });
    let Some(price) = stated.and_then(|offer| offer.price) else { return Ok(None) };
    let bare = accuracy::without_structured_data(body);
    let content_type = Some("text/html; charset=utf-8");
    let page = Page { body: bare.as_bytes(), url, content_type, language: None, selectors };
    let explained = extract::explain(&page, &ReadOptions::at(Timestamp::UNIX_EPOCH))?;
    let amounts: Vec<_> = explained
        .into_iter()
        .filter(|it| it.signals.iter().any(|(signal, _)| *signal == Signal::PageHasHeading))
        .map(|it| Amount { is_price: it.amount == price, signals: it.signals })
        .collect();
    Ok(amounts.iter().any(|it| it.is_price).then_some(amounts))
}

impl Amount {
    /// `weights` are in the order of [`Signal::ALL`].
    fn score(&self, weights: &[f32]) -> f32 {
        self.signals.iter().map(|(signal, times)| weights[*signal as usize] * times).sum()
    }
}

impl Example {
    fn is_right(&self, weights: &[f32]) -> bool {
        let by_score =
            |one: &&Amount, other: &&Amount| one.score(weights).total_cmp(&other.score(weights));
        self.amounts.iter().rev().max_by(by_score).is_some_and(|it| it.is_price)
    }
}

/// Gradient descent on the likelihood that a page's choice is a right amount, by softmax.
fn fit(examples: &[&Example], start: &[f32], pull: f32) -> Vec<f32> {
    let mut weights = start.to_vec();
    for _ in 0..STEPS {
        let mut gradient: Vec<f32> =
            weights.iter().zip(start).map(|(now, start)| pull * (now - start)).collect();
        for Example { amounts, .. } in examples {
            let odds: Vec<f32> = amounts.iter().map(|it| it.score(&weights).exp()).collect();
            let all: f32 = odds.iter().sum();
            let right: f32 =
                amounts.iter().zip(&odds).filter(|(it, _)| it.is_price).map(|(_, odds)| odds).sum();
            for (amount, odds) in amounts.iter().zip(odds) {
                let excess = odds / all - if amount.is_price { odds / right } else { 0.0 };
                for (signal, times) in &amount.signals {
                    gradient[*signal as usize] += excess * times / examples.len() as f32;
                }
            }
        }
        weights.iter_mut().zip(gradient).for_each(|(weight, slope)| *weight -= STEP_SIZE * slope);
    }
    weights
}
