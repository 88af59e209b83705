//! The same crawl by us and by Scrapy, with extruct and SQLite.

use anyhow::{Result, ensure};
use sea_orm::{ConnectionTrait, Database, DatabaseConnection, DbBackend, Statement};
use tokio::process::Command;

use super::SHOPS;
use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation, sqlite_url},
    listing::{OFFERS, ReducedShare},
    process::cost_of,
    shops::Shops,
};

const PAGES: usize = 6;
const PEER: &str = include_str!("../../peer/crawl.py");

pub async fn measure(setup: &Setup, reduced: ReducedShare) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, PAGES)?;
    shops.reduce(reduced);
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    let peer_file = site.file("peer.sqlite", "")?;
    let mut peer = Command::new(&setup.python);
    peer.arg(site.file("crawl.py", PEER)?).arg(site.file("pages.txt", &shops.first_pages())?);
    peer.arg(&peer_file);

    let (when_new, when_changed) = match reduced {
        ReducedShare::ThreeInFour => (1.5, 2.5),
        ReducedShare::OneInTen => (2.0, 3.0),
    };
    let mut figures = Vec::new();
    shops.give_validators();
    for (read, has_changed, target) in [
        ("first read, every offer new", false, when_new),
        ("next read, one price in nine changed", true, when_changed),
        ("unchanged pages, half of them a 304", false, 5.0),
    ] {
        if has_changed {
            shops.next_day(PAGES);
        }
        let costs = [site.crawl().await?, cost_of(&mut peer).await?];
        let ours = stored(&site.database, ["offers", "prices"]).await?;
        let theirs =
            stored(&Database::connect(sqlite_url(&peer_file)).await?, ["deals", "price_history"])
                .await?;
        ensure!(ours == theirs, "the two stored different offers: {ours:?} and {theirs:?}");
        ensure!(usize::try_from(ours[0])? == SHOPS * PAGES * OFFERS, "offers are missing");
        let rates = costs.map(|cost| (SHOPS * PAGES) as f64 / cost.cpu.as_secs_f64());
        let what = format!("{read}: dealsforme / Scrapy");
        figures.push(Measurement::new(what, rates, "pages/CPU s", Target::AtLeast(target)));
    }
    ensure!(shops.not_modified() == SHOPS * PAGES, "the two did not each get half as a 304");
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
