//! Look-up and a product's page with two million products and with twenty thousand.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use backend::platform::clock::SystemClock;
use model::{clock::Clock, gtin::Gtin};
use sea_orm::sea_query::Value;

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    process::cost_of,
    products::GeneratedProduct,
    shops, stock,
    visitor::{get, percentile},
};

const SIZES: [usize; 2] = [2_000_000, 20_000];
const REQUESTS: usize = 600;
const SHOPS: usize = 1_000;
/// That sell each thing, under one barcode.
const SELLERS: usize = 4;
/// Products to a statement.
const BATCH: usize = 2_000;
const DAY: i64 = 86_400_000_000;
/// From those that a fifth of the products match to those that none does.
const WORDS: [&str; 12] = [
    "lamp",
    "headphones",
    "kayak",
    "cafetiere",
    "black+shoes",
    "wireless+headph",
    "oak+folding+table",
    "Venloka",
    "kettels",
    "jacket&country=ES",
    "lamp&shop=shop7.example",
    "nothingatall",
];

/// The path for the product with this number, or for this turn.
type Path = fn(usize) -> String;

/// What a visitor does, and what each answer must hold.
const KINDS: [(&str, Path, &str); 4] = [
    ("look-up by words", |turn| format!("/en/products?q={}", WORDS[turn % WORDS.len()]), "</h2>"),
    ("look-up by barcode", |number| format!("/en/products?q={}", barcode(number)), "card product"),
    (
        "look-up by address",
        |number| format!("/api/v1/products?q={}%3Futm_source%3Dapp%26ref%3D1", address(number)),
        "in_stock",
    ),
    ("a product's page", |number| format!("/en/products/{}", number + 1), "other-shops"),
];

pub async fn measure(setup: &Setup, engine: Engine) -> Result<Vec<Measurement>> {
    let mut sites = Vec::new();
    for products in SIZES {
        let (site, began) = (Installation::new(setup, engine).await?, Instant::now());
        // Nothing is then left to rebuild while it is measured.
        cost_of(site.command().arg("tick")).await?;
        fill(&site, engine, products).await?;
        stock::tidy(&site, engine).await?;
        println!("  {products} products were written in {:.0?}", began.elapsed());
        let server = site.serve().await?;
        // The first housekeeping reads through the tables.
        let done = format!(
            "jobs WHERE kind = 'housekeeping' AND run_at > {}",
            SystemClock.now().as_microsecond()
        );
        while site.count(&done).await? == 0 {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        sites.push((server, site, products));
    }
    let mut figures = Vec::new();
    for (kind, path, expected) in KINDS {
        let mut times = [Vec::new(), Vec::new()];
        // In turn, so that whatever else the machine does falls on both.
        for turn in 0..REQUESTS {
            for ((server, _, products), times) in sites.iter().zip(&mut times) {
                // Each time another product, from all over the table.
                let number = turn * 104_729 % products;
                let path = path(if kind.ends_with("words") { turn } else { number });
                let answer = get(server.address, &path).await?;
                ensure!(answer.text()?.contains(expected), "{path} lacks {expected}");
                times.push(answer.took);
            }
        }
        let what = format!("{}, {kind}, p99: 2,000,000 products / 20,000", engine.name());
        let p99 = times.map(|mut times| percentile(&mut times, 99));
        figures.push(Measurement::new(what, p99, "ms", Target::AtMost(2.0)));
    }
    Ok(figures)
}

fn address(number: usize) -> String {
    format!("https://{}/products/{number}", shops::name(number % SHOPS))
}

fn barcode(number: usize) -> String {
    let mut codes = (0..10).map(|check| format!("801{:09}{check}", 100_000_001 + number / SELLERS));
    codes.find(|code| code.parse::<Gtin>().is_ok()).unwrap_or_default()
}

fn country(shop: usize) -> &'static str {
    ["IT", "IT", "IT", "ES", "FR"][shop % 5]
}

/// As a crawl would leave them, and far faster: each has one variant, and four prices in 80 days.
async fn fill(site: &Installation, engine: Engine, products: usize) -> Result<()> {
    let now = SystemClock.now().as_microsecond();
    let first_seen = now - 80 * DAY;
    let storefronts =
        (0..SHOPS).map(|shop| format!("({0}, {0}, '{1}', 'EUR')", shop + 1, country(shop)));
    site.execute(&format!(
        "INSERT INTO storefronts (id, shop_id, country, currency) VALUES {}",
        Vec::from_iter(storefronts).join(",")
    ))
    .await?;
    let text_index = "CREATE INDEX product_search_by_words ON product_search USING gin (word_set)";
    site.execute(match engine {
        Engine::Sqlite => "PRAGMA cache_size = -500000; PRAGMA synchronous = OFF",
        // Building it afterwards is far quicker than keeping it up.
        Engine::Postgres => "DROP INDEX product_search_by_words; SET synchronous_commit = off",
    })
    .await?;
    for first in (0..products).step_by(BATCH) {
        let (mut rows, mut words, mut keys) = (Vec::new(), Vec::new(), Vec::new());
        for number in first..products.min(first + BATCH) {
            let title = GeneratedProduct::numbered((number / SELLERS) as u64).title;
            let (id, shop, url) = (number + 1, number % SHOPS, address(number));
            let (host, gtin) = (shops::name(shop), barcode(number));
            let own = backend::deals::product_words(&title, &host, country(shop), &url);
            let [title, own] = [title, own].map(Value::from);
            rows.push(format!(
                "({id}, {0}, {0}, '{host}', '{url}', {title}, '{gtin}', {first_seen}, {now})",
                shop + 1
            ));
            words.push(format!("({id}, {title}, {own})"));
            keys.push(format!(
                "('{}', {id}, '{url}', FALSE)",
                backend::catalogue::address_key(&url.parse()?)
            ));
        }
        site.execute(&format!(
            "INSERT INTO products (id, shop_id, storefront_id, seller, url, title, gtin, first_seen_at,
                 last_seen_at) VALUES {};
             INSERT INTO product_search (id, title, words) VALUES {};
             INSERT INTO product_keys (key, product_id, url, by_staff) VALUES {}",
            rows.join(","),
            words.join(","),
            keys.join(",")
        ))
        .await?;
    }
    let price = "(20000 + id % 97 * 1000)";
    site.execute(&format!(
        "INSERT INTO variants (id, product_id, name, gtin, currency, since)
             SELECT id, id, '', gtin, 'EUR', first_seen_at FROM products;
         INSERT INTO offers (product_id, variant_id, source_id, digest, variant, url, title, price, currency,
                 sold_out, last_seen_at, expires_at, passes_missed)
             SELECT id, id, shop_id, 1, '', url, title, {price}, 'EUR', FALSE, {now}, {now} + 14 * {DAY}, 0
             FROM products"
    ))
    .await?;
    for step in 0..4 {
        let (since, read) = (first_seen + step * 20 * DAY, first_seen + (step + 1) * 20 * DAY);
        let until = if step == 3 { "NULL".to_owned() } else { read.to_string() };
        site.execute(&format!(
            "INSERT INTO prices (variant_id, address_key, since, until, last_read, price, announced, struck)
             SELECT id, '', {since}, {until}, {read}, {price} + {} * 500, FALSE, FALSE FROM variants",
            3 - step
        ))
        .await?;
    }
    if engine == Engine::Postgres {
        site.execute(text_index).await?;
    }
    Ok(())
}
