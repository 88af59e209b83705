//! Finding deals, and what members do with them.

mod browsing;
mod digests;
mod front_page;
mod members_deals;
mod opinions;
mod relevance;
mod retention;
mod search;

use std::{sync::Arc, time::Duration};

use backend::{
    deals::{Deals, rebuild_lists},
    platform::database::Database,
};
use contract::{deal::DealPage, problem::Problem, search::Search};
use model::{clock::Clock, language::Language, suffixes::Suffixes};
use sea_orm::{ConnectionTrait, Statement, Value};
use service::DealApi;
use testkit::{ManualClock, TestDatabase};

use crate::open;

const DAY: Duration = Duration::from_hours(24);
const ANA: i64 = 1;
const BO: i64 = 2;

/// A catalogue with two members, filled without a crawl.
struct SeededSite {
    catalogue: Deals,
    database: Database,
    clock: Arc<ManualClock>,
    test: TestDatabase,
}

impl SeededSite {
    async fn new() -> Self {
        let test = TestDatabase::new().await;
        let (database, clock) = (open(&test).await, ManualClock::at("2027-01-15T08:00:00Z"));
        let catalogue = Deals {
            database: database.clone(),
            clock: clock.clone(),
            suffixes: Suffixes::default(),
        };
        let seeded = Self { catalogue, database, clock, test };
        seeded
            .execute(
                "INSERT INTO accounts (email, password_hash, role, language, created_at) VALUES
                 ('ana@mail.example', '', 'visitor', 'en', 0), ('bo@mail.example', '', 'visitor', 'en', 0)",
            )
            .await;
        seeded
    }

    async fn execute(&self, statement: &str) {
        self.database.pool().execute_unprepared(statement).await.unwrap();
        rebuild_lists(&self.database).await.unwrap();
    }

    async fn numbers(&self, text: &str, values: impl IntoIterator<Item = Value>) -> Vec<i64> {
        let pool = self.database.pool();
        let statement = Statement::from_sql_and_values(pool.get_database_backend(), text, values);
        let rows = pool.query_all_raw(statement).await.unwrap();
        rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect()
    }

    /// Publishes it a minute after the last, for a year.
    async fn publish(&self, title: &str) -> i64 {
        self.clock.advance(Duration::from_mins(1));
        let insert = "INSERT INTO deals (url, host_path, shop, title, words, price,
                previous_price, currency, computed_discount, on_sale, expired, taken_down, review, first_seen_at,
                published_at, last_seen_at, expires_at)
            VALUES ('https://shop.example/p', '', 'shop.example', $1, $3, 10000, 20000, 'EUR',
                50000, true, false, false, 'accepted', $2, $2, $2, $2 + 31536000000000) RETURNING id";
        let words = backend::deals::search_words(title, "shop.example");
        let values = [title.into(), self.clock.now().as_microsecond().into(), words.into()];
        let id = self.numbers(insert, values).await[0];
        rebuild_lists(&self.database).await.unwrap();
        id
    }

    async fn page(&self, query: &str, limit: u32) -> DealPage {
        let (search, after) = Search::parse(query, Language::En).unwrap();
        self.catalogue.find(&search, after, limit).await.unwrap()
    }

    async fn titles(&self, query: &str) -> Vec<String> {
        self.page(query, 100).await.deals.into_iter().map(|found| found.deal.title).collect()
    }
}

fn search(query: &str) -> Search {
    Search::parse(query, Language::En).unwrap().0
}
