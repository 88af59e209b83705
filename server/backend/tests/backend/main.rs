//! The back end against a real database. One binary, because linking is what takes the time.

#![expect(clippy::unwrap_used, reason = "a broken fixture should fail its test at once")]

mod blocklist;
mod crawl;
mod declared;
mod finding;
mod members;
mod moderation;
mod opening;
mod opt_out;
mod storage;

use backend::platform::database::{Database, Location};
use contract::domain::Domain;
use testkit::TestDatabase;

async fn open(test: &TestDatabase) -> Database {
    Database::open(&Location::Url(test.url().to_owned())).await.unwrap()
}

fn domain(name: &str) -> Domain {
    name.parse().unwrap()
}
