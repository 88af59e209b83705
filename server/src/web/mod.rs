//! The HTTP side: routes, and the layers that every request passes.

mod access;
mod api;
mod assets;
mod client_address;
mod compression;
pub mod connections;
mod crawler;
mod error_page;
mod feed;
mod forms;
mod guards;
mod headers;
mod health;
mod load;
mod manifest;
mod members;
pub mod metrics;
mod moderation;
mod multipart;
mod pages;
mod sitemap;
mod unsubscribe;

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::StatusCode,
    middleware::{from_fn, from_fn_with_state},
    routing::{MethodFilter, get, on},
};
use backend::{crawl::crawler::Crawler, members::accounts::Sessions, platform::database::Database};
use contract::{operator::Operator, opt_out::Caps, saved_search::UNSUBSCRIBE_PATH};
pub use headers::header_text;
use ipnet::IpNet;
use leptos::server_fn::axum::server_fn_paths;
pub use load::Load;
pub use metrics::Metrics;
use model::language::Language;
use tokio::sync::Semaphore;
use tower_http::timeout::TimeoutLayer;
use tower_sessions::{Expiry, SessionManagerLayer, cookie::SameSite};
use translation::Translator;
use url::Url;

/// Until the response begins, the request's body included.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);
const SESSION_COOKIE: &str = "session";

pub struct Site {
    pub back_end: app::BackEnd,
    pub crawler: Crawler,
    pub database: Database,
    pub sessions: Sessions,
    pub public_url: Url,
    pub operator: Operator,
    pub crawler_contact: String,
    pub caps: Caps,
    pub is_demo: bool,
    pub trusted_proxies: Vec<IpNet>,
    pub load: Load,
    pub metrics: Metrics,
}

impl Site {
    /// The public address, with no trailing slash.
    fn origin(&self) -> String {
        self.public_url.origin().ascii_serialization()
    }
}

type SharedSite = Arc<Site>;

pub fn router(site: Site) -> Router {
    // It fails only if Leptos has its executor already.
    let _ = any_spawner::Executor::init_tokio();
    let site = Arc::new(site);
    let lifetime = contract::account::SESSION_LIFETIME.try_into().unwrap_or(time::Duration::MAX);
    let sessions = SessionManagerLayer::new(site.sessions.clone())
        .with_name(SESSION_COOKIE)
        // Strict would log out whoever arrives by a link in a mail.
        .with_same_site(SameSite::Lax)
        .with_secure(site.public_url.scheme() == "https")
        .with_expiry(Expiry::OnInactivity(lifetime));

    let places = Arc::new(Semaphore::new(site.load.requests));

    let mut routes = Router::new()
        .route("/", get(pages::in_own_language))
        .route("/bot", get(pages::in_own_language))
        .route(gate::signing::DIRECTORY_PATH, get(crawler::key_directory))
        .route(app::RECORD_CSV_PATH, get(crawler::record_csv))
        .route(contract::account::EXPORT_PATH, get(members::export))
        .route(contract::submission::LINK_EVENTS_PATH, get(members::link_events))
        .route(app::BLOCKLIST_CSV_PATH, get(moderation::blocklist_csv))
        .route("/robots.txt", get(sitemap::robots))
        .route(sitemap::PATH, get(sitemap::serve))
        .route(api::DEALS_PATH, get(api::deals))
        .route("/api/v1/deals/{id}", get(api::deal))
        .route(api::products::PATH, get(api::products::products))
        .route("/api/v1/products/{id}", get(api::products::product))
        .route(api::CHANGES_PATH, get(api::changes))
        .route(api::SHOPS_PATH, get(api::shops))
        .route("/api/v1/shops/{domain}", get(api::shop))
        .route("/api/v1/categories", get(api::categories))
        .route("/api/v1/openapi.json", get(api::description::serve))
        .fallback_service(get(pages::render_or_redirect).with_state(site.clone()));
    for language in Language::ALL {
        let feed = move |site, query| feed::serve(Translator(language), site, query);
        routes = routes.route(&format!("/{language}/feed.atom"), get(feed));
        let manifest = move || manifest::serve(Translator(language));
        routes = routes.route(&format!("/{language}/manifest.webmanifest"), get(manifest));
    }
    for (path, method) in server_fn_paths() {
        let method = MethodFilter::try_from(method).expect("server functions use GET or POST");
        // `forms` has limits of its own, and Leptos would apply axum's 2 MB after them.
        routes = routes.route(path, on(method, forms::call).layer(DefaultBodyLimit::disable()));
    }
    for page in access::pages_without_rule() {
        routes = routes.route(&page, get(pages::render));
    }
    routes
        .route_layer(from_fn_with_state(site.clone(), access::admit))
        .layer(sessions)
        .layer(from_fn(compression::compress_page))
        .layer(compression::layer())
        .route("/assets/{hash}/{name}", get(assets::serve))
        .layer(from_fn(guards::refuse_other_bundle))
        .layer(from_fn_with_state(site.clone(), guards::refuse_forgery))
        // Outside the forgery guard: mail providers post here, and a session counts for nothing.
        .route(UNSUBSCRIBE_PATH, get(pages::in_own_language).post(unsubscribe::one_click))
        .layer(from_fn_with_state(site.clone(), client_address::attach))
        .layer(TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, REQUEST_TIMEOUT))
        .layer(from_fn_with_state((places, site.metrics.clone()), load::shed))
        // A busy site is not a dead one.
        .route("/healthz", get(health::alive))
        .route("/readyz", get(health::ready).with_state(health::Readiness::of(&site.database)))
        .layer(from_fn(error_page::explain))
        .layer(from_fn_with_state(site.metrics.clone(), metrics::observe))
        .layer(from_fn(guards::add_headers))
        .with_state(site)
}
