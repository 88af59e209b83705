//! The requests under way. Past a limit one is refused at once, so that the others still finish in time.

use std::sync::Arc;

use axum::{
    extract::{Request, State},
    http::{StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tokio::sync::Semaphore;

use super::Metrics;

#[derive(Clone, Copy, Debug)]
pub struct Load {
    pub connections: usize,
    /// Each counts until its answer begins, so a stream of events does not.
    pub requests: usize,
}

pub async fn shed(
    State((places, metrics)): State<(Arc<Semaphore>, Metrics)>,
    request: Request,
    next: Next,
) -> Response {
    let Ok(_place) = places.try_acquire() else {
        metrics.shed.inc();
        return (StatusCode::SERVICE_UNAVAILABLE, [(header::RETRY_AFTER, "5")]).into_response();
    };
    next.run(request).await
}
