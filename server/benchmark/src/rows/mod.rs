//! The benchmarks, one file each.

mod busy;
pub mod catalogue;
mod confirm;
mod crawl;
mod download;
mod feed_file;
mod feeds;
mod finding;
mod growth;
mod list;
mod nodes;
mod pages;
mod products;
mod scrapy;
mod sizes;
mod year;

use anyhow::Result;

use crate::{Setup, figure::Measurement, installation::Engine, listing::ReducedShare};

const SHOPS: usize = 1_000;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum BenchmarkRow {
    /// 1,000 shops: pages a second, memory, and the gaps between requests
    Crawl,
    /// The same on PostgreSQL
    CrawlPostgres,
    /// Pages per CPU second beside Scrapy
    Scrapy,
    /// The same where one product in ten is reduced
    ScrapyCatalogue,
    /// 10,000 shops beside 1,000
    Growth,
    /// A shop of 100,000 products, read from its home page, beside one of 10,000
    Catalogue,
    /// A feed file of 1,000,000 products beside one of 100,000
    File,
    /// A do-not-fetch list of 1,000,000 entries beside 1,000
    List,
    /// Lists and search with 1,000,000 deals beside 10,000, and their upgrade from 0.1.0
    Finding,
    /// The same on PostgreSQL
    FindingPostgres,
    /// Look-up and a product's page with 2,000,000 products beside 20,000
    Products,
    /// The same on PostgreSQL
    ProductsPostgres,
    /// Requests per CPU second for the front page, beside 0.2.0
    Pages,
    /// The front page during a crawl beside idle
    Busy,
    /// An opt-out's confirmation during a crawl
    Confirm,
    /// Confirming an opt-out, and memory while 8 feeds of 12,500 offers are repriced; memory after a long history
    Feeds,
    /// Size and hourly work after a simulated year beside its first quarter
    Year,
    /// What a first visit to the front page, a product's or the legal page downloads
    Download,
    /// Three nodes on one PostgreSQL, one killed midway
    Nodes,
}

impl BenchmarkRow {
    pub async fn measure(self, setup: &Setup) -> Result<Vec<Measurement>> {
        match self {
            Self::Crawl => crawl::measure(setup, Engine::Sqlite).await,
            Self::CrawlPostgres => crawl::measure(setup, Engine::Postgres).await,
            Self::Scrapy => scrapy::measure(setup, ReducedShare::ThreeInFour).await,
            Self::ScrapyCatalogue => scrapy::measure(setup, ReducedShare::OneInTen).await,
            Self::Growth => growth::measure(setup).await,
            Self::Catalogue => catalogue::measure(setup).await,
            Self::File => feed_file::measure(setup).await,
            Self::List => list::measure(setup).await,
            Self::Finding => finding::measure(setup, Engine::Sqlite).await,
            Self::FindingPostgres => finding::measure(setup, Engine::Postgres).await,
            Self::Products => products::measure(setup, Engine::Sqlite).await,
            Self::ProductsPostgres => products::measure(setup, Engine::Postgres).await,
            Self::Pages => pages::measure(setup).await,
            Self::Year => year::measure(setup).await,
            Self::Busy => busy::measure(setup).await,
            Self::Feeds => feeds::measure(setup).await,
            Self::Confirm => confirm::measure(setup).await,
            Self::Download => download::measure(setup).await,
            Self::Nodes => nodes::measure(setup).await,
        }
    }
}
