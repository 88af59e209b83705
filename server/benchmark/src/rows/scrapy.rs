//! The same crawl by us and by Scrapy, with extruct and SQLite.

use anyhow::{Result, ensure};
use sea_orm::{ConnectionTrait, Database, DatabaseConnection, DbBackend, Statement};
use tokio::process::Command;

use super::SHOPS;
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation, sqlite_url},
    listing::OFFERS,
    process::cost_of,
    shops::Shops,
};

const PAGES: usize = 5;
const PEER: &str = include_str!("../../peer/crawl.py");

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, PAGES)?;
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    let peer_file = site.file("peer.sqlite", "")?;
    let mut peer = Command::new(&setup.python);
    peer.arg(site.file("crawl.py", PEER)?).arg(site.file("pages.txt", &shops.first_pages())?);
    peer.arg(&peer_file);

    let mut figures = Vec::new();
    for read in ["first read, every offer new", "next read, one price in nine changed"] {
        let costs = [site.crawl().await?, cost_of(&mut peer).await?];
        let ours = stored(&site.database, ["offers", "prices"]).await?;
        let theirs =
            stored(&Database::connect(sqlite_url(&peer_file)).await?, ["deals", "price_history"])
                .await?;
        ensure!(ours == theirs, "the two stored different offers: {ours:?} and {theirs:?}");
        ensure!(usize::try_from(ours[0])? == SHOPS * PAGES * OFFERS, "offers are missing");
        let rates = costs.map(|cost| (SHOPS * PAGES) as f64 / cost.cpu.as_secs_f64());
        let what = format!("{read}: dealsforme / Scrapy");
        figures.push(Measurement::new(what, rates, "pages/CPU s", Target::AtLeast(5.0)));
        shops.next_day(PAGES);
    }
    Ok(figures)
}

/// The number of offers, and sums that differ if any of their fields do.
async fn stored(database: &DatabaseConnection, [offers, history]: [&str; 2]) -> Result<Vec<i64>> {
    let query = format!(
        "SELECT count(*), sum(price), sum(previous_price),
             sum(length(title || url || image_url || currency)),
             (SELECT sum(price) FROM {history}) FROM {offers}"
    );
    let rows = database.query_all_raw(Statement::from_string(DbBackend::Sqlite, query)).await?;
    (0..5).map(|column| Ok(rows[0].try_get_by_index(column)?)).collect()
}
