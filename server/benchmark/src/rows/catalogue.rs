//! One shop of 100,000 products, read from its home page, beside one of a tenth the size.
//!
//! At two seconds a page that would take hours. So the crawler runs on a clock that skips every
//! wait, in a process of this program that does nothing else.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use axum::{
    Router,
    extract::{Path, RawQuery},
    response::Html,
    routing::get,
};
use backend::{
    crawl::{
        crawler::{CrawlSettings, Crawler},
        reads,
    },
    platform::{
        clock::FastForwardClock,
        database::{Database, Location},
    },
};
use model::clock::Clock;
use tokio::{net::TcpListener, process::Command};
use tokio_util::task::AbortOnDropHandle;

use super::sizes::{self, Run};
use crate::{
    Setup,
    figure::Measurement,
    installation::{Engine, Installation},
    listing::{GeneratedListing, OFFERS, ReducedShare},
    process::cost_of,
};

/// Tells this program to be the crawler: the shop's address, its products and the database.
pub const CRAWLER_VARIABLE: &str = "DEALSFORME_BENCHMARK_CATALOGUE";
const HOST: &str = "shop.example";
/// Of one category, which then has about a thousand products.
const PAGES: usize = 28;
const MOST_DAYS: u32 = 30;

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    Ok(sizes::compare("a shop", &read(setup, 100).await?, &read(setup, 10).await?))
}

async fn read(setup: &Setup, categories: usize) -> Result<Run> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let (address, products) = (listener.local_addr()?, categories * PAGES * OFFERS);
    let _shop =
        AbortOnDropHandle::new(tokio::spawn(axum::serve(listener, shop(categories)).into_future()));
    let site = Installation::new(setup, Engine::Sqlite).await?;
    let add = ["source", "add", &format!("http://{HOST}/"), "--kind", "catalogue"];
    cost_of(site.command().args(add)).await?;
    site.make_due("TRUE").await?;
    let mut crawler = Command::new(std::env::current_exe()?);
    let cost = cost_of(crawler.env(CRAWLER_VARIABLE, format!("{address} {products} {}", site.url)))
        .await?;
    ensure!(site.count("products").await? == products, "products are missing");
    Ok(Run { products, cost })
}

fn shop(categories: usize) -> Router {
    let link = |category| format!(r#"<a href="/c/{category}">Department {category}</a>"#);
    let home =
        format!("<title>Shop</title><nav>{}</nav>", String::from_iter((0..categories).map(link)));
    let category = async |Path(category): Path<usize>, RawQuery(query): RawQuery| {
        let page = query.and_then(|it| it.strip_prefix("page=")?.parse().ok()).unwrap_or(1);
        let listing = GeneratedListing {
            authority: HOST,
            shop: category,
            page,
            is_last: page >= PAGES,
            day: 0,
            reduced: ReducedShare::ThreeInFour,
        };
        // The brands' pages would be the same work for both sizes, and flatter the larger.
        Html(
            listing
                .html()
                .replace("/sale?", &format!("/c/{category}?"))
                .replace("/brands/", "/blog/"),
        )
    };
    Router::new().route("/", get(Html(home))).route("/c/{category}", get(category))
}

/// Reads daily until every product is known.
pub async fn crawl(instructions: &str) -> Result<()> {
    let words = Vec::from_iter(instructions.splitn(3, ' '));
    let [address, products, url] = words.try_into().ok().context("three words are expected")?;
    let (address, products): (SocketAddr, u32) = (address.parse()?, products.parse()?);
    let clock = Arc::new(FastForwardClock::at("2027-01-01T04:00:00Z".parse()?));
    let database = Database::open(&Location::Url(url.to_owned())).await?;
    let settings = CrawlSettings {
        contact: "https://deals.example".parse::<url::Url>()?.into(),
        connect_to: format!("*={address}").parse()?,
        suffixes: Default::default(),
    };
    let crawler = Crawler::new(database.clone(), clock.clone(), settings)?;
    for _ in 0..MOST_DAYS {
        crawler.tick().await?;
        if reads::latest(&database).await?.values().any(|read| read.offers == products) {
            break;
        }
        clock.sleep(Duration::from_hours(24)).await;
    }
    Ok(())
}
