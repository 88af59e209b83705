//! What a load balancer or a supervisor asks.

use std::{sync::Arc, time::Duration};

use axum::{extract::State, http::StatusCode};
use backend::platform::database::Database;
use tokio::{
    sync::Mutex,
    time::{Instant, timeout},
};

const PATIENCE: Duration = Duration::from_secs(2);
/// Anyone may ask, and each look is a write.
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// The process answers. A restart would not fix a database, so this does not ask it.
pub async fn alive() -> &'static str {
    "ok\n"
}

pub struct Readiness {
    database: Database,
    /// When the latest look began, and whether the database took the write.
    latest: Mutex<Option<(Instant, bool)>>,
}

impl Readiness {
    pub fn of(database: &Database) -> Arc<Self> {
        Arc::new(Self { database: database.clone(), latest: Mutex::default() })
    }

    /// Those who ask together share one look, and nobody gets one from before they asked.
    async fn is_writable(&self) -> bool {
        let asked = Instant::now();
        let mut latest = self.latest.lock().await;
        match *latest {
            Some((began, is_writable)) if began >= asked => return is_writable,
            Some((began, _)) => tokio::time::sleep_until(began + LOOK_EVERY).await,
            None => {}
        }
        let began = Instant::now();
        let written = self.database.try_writing().await;
        let written = written.inspect_err(|cause| tracing::warn!(%cause, "the site is not ready"));
        latest.insert((began, written.is_ok())).1
    }
}

/// A site is ready when it can store an opt-out.
pub async fn ready(State(readiness): State<Arc<Readiness>>) -> (StatusCode, &'static str) {
    match timeout(PATIENCE, readiness.is_writable()).await {
        Ok(true) => (StatusCode::OK, "ok\n"),
        Ok(false) => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be written to\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n"),
    }
}
