//! What can be shown of the gate without a database. The back end's tests show the rest.

#![expect(clippy::unwrap_used, reason = "a broken fixture should fail its test at once")]

mod http_clients;
mod robots;
mod slow_ledger;
