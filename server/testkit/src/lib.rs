//! Real parts for tests to run against. Nothing here is compiled into the product.

#![expect(clippy::unwrap_used, reason = "a broken fixture should fail its test at once")]

mod clock;
mod database;

pub use clock::ManualClock;
pub use database::TestDatabase;
