//! The back end against a real database. One binary, because linking is what takes the time.

#![expect(clippy::unwrap_used, reason = "a broken fixture should fail its test at once")]

mod blocklist;
mod crawl;
mod declared;
mod finding;
mod jobs;
mod members;
mod moderation;
mod opening;
mod opt_out;
mod schema_file;
mod storage;
mod table_owners;
mod upgrade;
mod upgrade_reductions;

use backend::{
    operations::background::mail_worker,
    platform::{
        database::{Database, Location},
        mail::{Mailer, Relay},
    },
};
use contract::operator::Operator;
use model::{clock::SharedClock, domain::Domain};
use testkit::{MailCatcher, TestDatabase};

async fn open(test: &TestDatabase) -> Database {
    Database::open(&Location::Url(test.url().to_owned())).await.unwrap()
}

fn domain(name: &str) -> Domain {
    name.parse().unwrap()
}

fn mailer(database: &Database, clock: SharedClock, catcher: &MailCatcher) -> Mailer {
    Mailer {
        database: database.clone(),
        clock,
        relay: Relay::smtp(catcher.url()).unwrap(),
        from: "dealsforme@deals.example".parse().unwrap(),
        operator: Operator { name: "Example Deals".into(), contact: "legal@deals.example".into() },
        public_url: "https://deals.example".parse().unwrap(),
    }
}

/// Makes one attempt at each mail that is due.
async fn deliver(mailer: &Mailer) {
    let worker = mail_worker(mailer);
    while worker.run_next().await.unwrap() {}
}
