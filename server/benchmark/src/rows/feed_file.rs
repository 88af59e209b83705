//! `source load` of a file with 1,000,000 products, beside one of a tenth the size.

use std::{
    fs::File,
    io::{BufWriter, Write},
};

use anyhow::{Result, ensure};

use super::sizes::{self, Run};
use crate::{
    Setup,
    figure::Measurement,
    installation::{Engine, Installation},
    process::cost_of,
    products::GeneratedProduct,
};

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let (small, large) = (load(setup, 100_000).await?, load(setup, 1_000_000).await?);
    let mut figures = sizes::compare("a first file", &large[0], &small[0]);
    figures.extend(sizes::compare("the next file", &large[1], &small[1]));
    Ok(figures)
}

/// A tenth of the products are reduced. The second file reduces one in a hundred more.
async fn load(setup: &Setup, products: usize) -> Result<Vec<Run>> {
    let site = Installation::new(setup, Engine::Sqlite).await?;
    cost_of(site.command().args(["source", "add", "https://shop.example/", "--kind", "file"]))
        .await?;
    cost_of(site.command().args(["source", "approve", "1"])).await?;
    let (path, mut runs) = (site.file("feed.csv", "")?, Vec::new());
    for day in 0..2 {
        let mut file = BufWriter::new(File::create(&path)?);
        writeln!(file, "id,title,brand,link,image_link,price,sale_price,availability")?;
        for number in 0..products {
            let GeneratedProduct { brand, title, price, previous_price } =
                GeneratedProduct::numbered(number as u64);
            let euros = |cents: u32| format!("{}.{:02} EUR", cents / 100, cents % 100);
            let is_reduced = number % 10 == 0 || day == 1 && number % 100 == 1;
            let (regular, sale) =
                (euros(previous_price), if is_reduced { euros(price) } else { String::new() });
            let links =
                format!("https://shop.example/p/{number},https://shop.example/i/{number}.jpg");
            writeln!(file, "{number},{title},{brand},{links},{regular},{sale},in_stock")?;
        }
        file.flush()?;
        let cost = cost_of(site.command().args(["source", "load", "1"]).arg(&path)).await?;
        ensure!(site.count("products").await? == products, "products are missing");
        runs.push(Run { products, cost });
    }
    Ok(runs)
}
