//! Scores the reader on the public test sets and times it beside extruct with price-parser.
//!
//! `cargo run --release -p extract --example benchmark -- DATA [PYTHON]`, where `DATA` is the folder
//! of the sets and `PYTHON` an interpreter that has the packages of `requirements.txt`.

mod accuracy;
mod priced_listings;
mod sets;
mod speed;

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let data = arguments.next().context("usage: benchmark DATA [PYTHON]")?;
    let python = arguments.next().unwrap_or_else(|| "python3".into());
    let products = sets::products(&data)?;
    let listings = sets::listings(&data)?;
    accuracy::price_strings(&sets::lines(&data.join("prices.jsonl"))?)?;
    accuracy::product_pages(&products)?;
    accuracy::listings(&listings)?;
    let priced = sets::priced_listings(&data.join("priced-listings"))?;
    println!("priced listings\n{}", priced_listings::score(&priced)?);
    speed::listings(&listings)?;
    speed::beside_peer(&products, &data, &python)
}
