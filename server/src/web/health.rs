//! What a load balancer or a supervisor asks.

use std::time::Duration;

use axum::{extract::State, http::StatusCode};
use backend::crawl::pause;

use super::SharedSite;

const PATIENCE: Duration = Duration::from_secs(2);

/// The process answers. A restart would not mend a database, so this does not ask it.
pub async fn alive() -> &'static str {
    "ok\n"
}

pub async fn ready(State(site): State<SharedSite>) -> (StatusCode, &'static str) {
    match tokio::time::timeout(PATIENCE, pause::since(site.database.pool())).await {
        Ok(Ok(_)) => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
    }
}
