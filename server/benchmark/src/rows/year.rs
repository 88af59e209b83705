//! A year of daily reads, with the crawler in this process so that its clock can skip every wait.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use backend::{
    crawl::crawler::{CrawlSettings, Crawler},
    operations::background::housekeeping,
    platform::{
        clock::FastForwardClock,
        database::{Database, Location},
    },
};
use jiff::Timestamp;
use model::clock::Clock;

use crate::{
    Setup,
    figure::{Measurement, Target},
    installation::{Engine, Installation},
    shops::Shops,
};

const SHOPS: usize = 3;
const PAGES: usize = 10;
const HOUR: Duration = Duration::from_hours(1);
/// The days after which it is measured. By the first, the records of requests and reads are full.
const DAYS: [u32; 2] = [91, 365];

pub async fn measure(setup: &Setup) -> Result<Vec<Measurement>> {
    let shops = Shops::open(SHOPS, PAGES)?;
    let site = Installation::of_shops(setup, Engine::Sqlite, &shops).await?;
    site.make_due("TRUE").await?;
    let start: Timestamp = "2027-01-01T00:00:00Z".parse()?;
    let clock = Arc::new(FastForwardClock::at(start));
    let database = Database::open(&Location::Url(site.url.clone())).await?;
    let settings = CrawlSettings {
        contact: "https://deals.example".parse::<url::Url>()?.into(),
        connect_to: format!("*={}", shops.address).parse()?,
        suffixes: Default::default(),
    };
    let crawler = Crawler::new(database.clone(), clock.clone(), settings)?;

    let mut states = Vec::new();
    for day in 1..=DAYS[1] {
        clock.set(start + HOUR * 24 * day);
        ensure!(crawler.tick().await?.read == SHOPS, "day {day} left a shop unread");
        shops.next_day(PAGES);
        if DAYS.contains(&day) {
            let mut hours = Vec::new();
            for hour in 1..24 {
                let began = Instant::now();
                housekeeping(&crawler, &database, clock.now() + HOUR * hour).await?;
                hours.push(began.elapsed());
            }
            states.push(SiteState::of(&site, hours.iter().sum::<Duration>() / 23).await?);
        }
    }
    let (quarter, year) = (&states[0], &states[1]);
    let figure = |what, unit, of: fn(&SiteState) -> f64| {
        let what = format!(
            "growth of {what} ({:.1} to {:.1} {unit}) / of the price changes ({} to {})",
            of(quarter),
            of(year),
            quarter.price_changes,
            year.price_changes
        );
        let changes = year.price_changes as f64 / quarter.price_changes as f64;
        Measurement::new(what, [of(year) / of(quarter), changes], "times", Target::AtMost(1.0))
    };
    Ok(vec![
        figure("the database", "MB", |state| state.megabytes),
        figure("the hourly work", "ms", |state| state.hourly_work.as_secs_f64() * 1e3),
    ])
}

struct SiteState {
    price_changes: usize,
    megabytes: f64,
    hourly_work: Duration,
}

impl SiteState {
    async fn of(site: &Installation, hourly_work: Duration) -> Result<Self> {
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        let bytes: i64 = site.query(size).await?[0].try_get_by_index(0)?;
        let price_changes = site.count("prices WHERE until IS NOT NULL").await?;
        Ok(Self { price_changes, megabytes: bytes as f64 / 1e6, hourly_work })
    }
}
