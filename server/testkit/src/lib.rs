//! Real parts for tests to run against. Nothing here is compiled into the product.

#![expect(clippy::unwrap_used, reason = "a broken fixture should fail its test at once")]

mod clock;
mod database;
mod dns;
mod mail;
mod shop;
mod skipping_clock;

pub use clock::ManualClock;
pub use database::TestDatabase;
pub use dns::DnsServer;
pub use mail::{CaughtMail, MailCatcher, SmtpStep};
pub use shop::{Arrival, FakeShop, Reply, TlsFront, listing};
pub use skipping_clock::SkippingClock;
