//! What Prometheus scrapes, on a listener of its own. No label holds anything that a visitor sent.

use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::header,
    middleware::Next,
    response::{IntoResponse, Response},
    routing::get,
};
use backend::{
    operations::metrics,
    platform::{clock::SystemClock, database::Database},
};
use model::clock::Clock;
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Registry, Unit},
};

const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// This process's own figures. Clones share them.
#[derive(Clone)]
pub struct Metrics {
    answers: Family<[(&'static str, String); 2], Histogram>,
    pub connections: Gauge,
    pub shed: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            answers: Family::new_with_constructor(|| {
                Histogram::new(exponential_buckets(0.002, 3.0, 9))
            }),
            connections: Gauge::default(),
            shed: Counter::default(),
        }
    }
}

/// Counts and logs an answer under its route's pattern. The address itself may hold a token.
pub async fn observe(State(metrics): State<Metrics>, request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().map_or("page", MatchedPath::as_str);
    let (route, began) = (route.to_owned(), SystemClock.now());
    let response = next.run(request).await;
    let seconds = SystemClock.now().duration_since(began).as_secs_f64();
    let status = response.status().as_u16();
    tracing::debug!(route, status, seconds, "answered");
    let labels = [("route", route), ("status", status.to_string())];
    metrics.answers.get_or_create(&labels).observe(seconds);
    response
}

pub fn router(metrics: Metrics, database: Database) -> Router {
    Router::new().route("/metrics", get(scrape)).with_state((metrics, database))
}

async fn scrape(State((own, database)): State<(Metrics, Database)>) -> impl IntoResponse {
    let mut registry = Registry::with_prefix("dealsforme");
    registry.register_with_unit("answer", "Time until an answer began", Unit::Seconds, own.answers);
    registry.register("connections", "Open connections", own.connections);
    registry.register("shed", "Requests and connections refused for load", own.shed);

    let (gauges, up) = (metrics::read(&database, SystemClock.now()).await, <Gauge>::default());
    up.set(gauges.is_ok().into());
    registry.register("database_up", "1 if the database answered this scrape", up);
    for gauge in gauges.unwrap_or_default() {
        let family = Family::<_, Gauge>::default();
        for (kind, value) in gauge.values {
            family.get_or_create(&[(gauge.label, kind)]).set(value);
        }
        registry.register(gauge.name, gauge.help, family);
    }
    let mut text = String::new();
    encode(&mut text, &registry).expect("a string takes any text");
    ([(header::CONTENT_TYPE, MEDIA_TYPE)], text)
}
