//! The crawler's promises, as a shop's own log shows them.

mod absence;
mod alerts;
mod by_hand;
pub mod cards;
mod catalogues;
mod codings;
mod comparing;
mod deals;
mod feed_files;
mod html_shop;
mod identity;
mod large_pages;
mod layouts;
mod links;
mod list;
mod long_listings;
mod mixes;
mod oracle;
mod pace;
mod pages;
mod prices;
mod processes;
mod product_pages;
mod products;
mod real_prices;
mod record;
mod reductions;
mod robots;
mod schedule;
mod shop_apis;
mod shops;
mod signing;
mod simulation;
mod takedowns;
mod unchanged;
mod variants;
mod visitors;
mod watches;
mod whole_shop;

use std::{sync::Arc, time::Duration};

use backend::{
    audit::Staff,
    blocklist,
    crawl::{
        crawler::{CrawlSettings, Crawler},
        reads::{self, Read},
        sources::{self, SourceDraft},
    },
    platform::{database::Database, jobs::Worker},
};
use contract::deal::Deal;
use jiff::Timestamp;
use model::{
    clock::{Clock, SharedClock},
    crawl::{LinkState, LinkVerdict, ReadOutcome},
    suffixes::Suffixes,
};
use sea_orm::ConnectionTrait;
use testkit::{FakeShop, Reply, SkippingClock, TestDatabase, listing};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::{domain, open};

const SALE: &str = "shop.example/sale";
const ROBOTS: &str = "shop.example/robots.txt";
const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);
const MEMBER: i64 = 1;

struct World {
    shop: FakeShop,
    clock: Arc<SkippingClock>,
    database: Database,
    crawler: Crawler,
    test: TestDatabase,
}

impl World {
    /// It is a Monday, at ten.
    async fn new() -> Self {
        let test = TestDatabase::new().await;
        let database = open(&test).await;
        let clock = SkippingClock::at("2027-01-04T10:00:00Z");
        let shop = FakeShop::start(&clock).await;
        let crawler = crawler(database.clone(), clock.clone(), &shop);
        Self { shop, clock, database, crawler, test }
    }

    /// A crawler that shares nothing with the first but the database.
    async fn another_process(&self) -> Crawler {
        crawler(open(&self.test).await, self.clock.clone(), &self.shop)
    }

    fn now(&self) -> Timestamp {
        self.clock.now()
    }

    async fn add(&self, draft: &SourceDraft) -> i64 {
        let suffixes = Suffixes::default();
        sources::add(&self.database, &staff(), &suffixes, draft, self.now()).await.unwrap()
    }

    async fn approved(&self, draft: &SourceDraft) -> i64 {
        let id = self.add(draft).await;
        sources::approve(&self.database, &staff(), id, self.now()).await.unwrap();
        id
    }

    async fn edit(&self, id: i64, draft: &SourceDraft) {
        let suffixes = Suffixes::default();
        sources::edit(&self.database, &staff(), &suffixes, id, draft, self.now()).await.unwrap();
    }

    /// An approved, hourly source.
    async fn source(&self, address: &str) -> i64 {
        self.approved(&hourly(address)).await
    }

    async fn tick(&self) {
        self.crawler.tick().await.unwrap();
    }

    async fn tick_after(&self, wait: Duration) {
        self.clock.advance(wait);
        self.tick().await;
    }

    /// Adds a source, wakes the scheduler, and says how the read ended.
    async fn read(&self, address: &str) -> ReadOutcome {
        let id = self.source(address).await;
        self.tick().await;
        self.outcome(id).await
    }

    async fn last_read(&self, source: i64) -> Read {
        reads::of_source(&self.database, source, 1).await.unwrap().remove(0)
    }

    async fn outcome(&self, source: i64) -> ReadOutcome {
        self.last_read(source).await.outcome.unwrap()
    }

    async fn deals(&self) -> Vec<Deal> {
        backend::deals::published(&self.database, None, 1_000, self.now()).await.unwrap().deals
    }

    async fn titles(&self) -> Vec<String> {
        let mut titles: Vec<_> = self.deals().await.into_iter().map(|deal| deal.title).collect();
        titles.sort();
        titles
    }

    /// Returns how many rows it touched.
    async fn execute(&self, sql: &str) -> u64 {
        self.database.pool().execute_unprepared(sql).await.unwrap().rows_affected()
    }

    async fn list(&self, name: &str) {
        blocklist::add(&self.database, &staff(), &[domain(name)], self.now()).await.unwrap();
    }

    /// `reply`, with `name` put on the do-not-fetch list between the request and the answer.
    fn listing_meanwhile(&self, name: &str, reply: Reply) -> Reply {
        let (database, listed, now) = (self.database.clone(), [domain(name)], self.now());
        reply.meanwhile(move || {
            let (database, listed) = (database.clone(), listed.clone());
            async move { _ = blocklist::add(&database, &staff(), &listed, now).await.unwrap() }
        })
    }

    async fn link_state(&self, member: i64, id: i64) -> LinkState {
        backend::crawl::link_checks::state(&self.database, member, id, self.now())
            .await
            .unwrap()
            .unwrap()
    }

    /// Waits for a running crawler to finish the check.
    async fn verdict(&self, member: i64, id: i64) -> (LinkVerdict, Option<u16>, String) {
        eventually(async || match self.link_state(member, id).await {
            LinkState::Done { verdict, status, final_url, .. } => {
                Some((verdict, status, final_url?))
            }
            _ => None,
        })
        .await
    }

    async fn check(&self, address: &str) -> (LinkVerdict, Option<u16>, String) {
        let id = self.crawler.check_link(MEMBER, &format!("http://{address}")).await.unwrap();
        let running = Running::start(&self.crawler);
        let verdict = self.verdict(MEMBER, id).await;
        running.stop().await;
        verdict
    }
}

/// The scheduler and the link checks, as `serve` runs them.
pub struct Running(CancellationToken, JoinHandle<()>);

impl Running {
    pub fn start(crawler: &Crawler) -> Self {
        let (crawler, shutdown) = (crawler.clone(), CancellationToken::new());
        let worker = crawler.link_worker();
        let token = shutdown.clone();
        let run = async move { _ = tokio::join!(crawler.run(token.clone()), worker.run(token)) };
        Self(shutdown, tokio::spawn(run))
    }

    pub async fn stop(self) {
        self.0.cancel();
        self.1.await.unwrap();
    }
}

pub fn crawler(database: Database, clock: SharedClock, shop: &FakeShop) -> Crawler {
    let settings = CrawlSettings {
        contact: "https://deals.example".parse::<url::Url>().unwrap().into(),
        connect_to: shop.connect_to().parse().unwrap(),
        suffixes: Suffixes::default(),
    };
    Crawler::new(database, clock, settings).unwrap()
}

fn staff() -> Staff {
    Staff::at_command_line()
}

pub fn hourly(address: &str) -> SourceDraft {
    SourceDraft {
        schedule: "0 * * * *".to_owned(),
        ..SourceDraft::new(format!("http://{address}"))
    }
}

/// A listing of these products, each at half price.
fn sale(names: &[&str], next_page: Option<&str>) -> Reply {
    let products: Vec<_> = names.iter().map(|name| (*name, "10", "20")).collect();
    Reply::html(listing(&products, next_page))
}

fn lamp() -> Reply {
    sale(&["lamp"], None)
}

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

pub async fn eventually<T>(look: impl AsyncFn() -> Option<T>) -> T {
    let looking = async {
        loop {
            if let Some(found) = look().await {
                return found;
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_mins(2), looking).await.expect("it never happened")
}
