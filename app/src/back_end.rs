//! What a server function can reach.

use std::{net::IpAddr, sync::Arc};

use axum::http::{HeaderValue, header, request::Parts};
use contract::{
    account::{Account, SESSION_ACCOUNT},
    operator::SitePages,
    problem::Problem,
};
use leptos::prelude::*;
use leptos_axum::ResponseOptions;
use service::{
    AccountApi, DealApi, OptOutApi, OwnerToolsApi, ProductApi, SavedSearchApi, SubmissionApi,
    WatchApi, fault::OrFault, staff::ModerationApi,
};
use tower_sessions::Session;

#[derive(Clone)]
pub struct BackEnd {
    pub moderation: Arc<dyn ModerationApi>,
    pub owners: Arc<dyn OptOutApi>,
    pub owner_tools: Arc<dyn OwnerToolsApi>,
    pub accounts: Arc<dyn AccountApi>,
    pub submissions: Arc<dyn SubmissionApi>,
    pub deals: Arc<dyn DealApi>,
    pub products: Arc<dyn ProductApi>,
    pub searches: Arc<dyn SavedSearchApi>,
    pub watches: Arc<dyn WatchApi>,
    pub site_pages: Arc<SitePages>,
}

/// The visitor's IP address, as far as our proxies vouch for it. It is for counting, never for
/// storing or logging, so it has no `Debug`.
#[derive(Clone, Copy)]
pub struct ClientAddress(pub IpAddr);

pub fn back_end() -> BackEnd {
    expect_context()
}

pub fn client_address() -> Result<IpAddr, Problem> {
    extension::<ClientAddress>().map(|address| address.0)
}

/// Whoever is logged in. Asked of the database each time, so a changed role counts at once.
pub async fn viewer() -> Result<Option<Account>, Problem> {
    let accounts = back_end().accounts;
    match session()?.get(SESSION_ACCOUNT).await.or_fault()? {
        Some(id) => accounts.account(id).await,
        None => Ok(None),
    }
}

/// The viewer, for what only someone who is logged in may do.
pub async fn member() -> Result<Account, Problem> {
    viewer().await?.ok_or(Problem::LoginNeeded)
}

pub fn session() -> Result<Session, Problem> {
    extension()
}

fn extension<T: Clone + Send + Sync + 'static>() -> Result<T, Problem> {
    with_context(|request: &Parts| request.extensions.get().cloned())
        .flatten()
        .ok_or(Problem::Unavailable)
}

/// Sends a plain form on to `path`. With JavaScript, the form's own code decides where to go.
pub fn then_open(path: &str) {
    set_header(header::LOCATION, path);
}

pub fn set_header(name: header::HeaderName, value: &str) {
    if let (Some(response), Ok(value)) =
        (use_context::<ResponseOptions>(), HeaderValue::from_str(value))
    {
        response.insert_header(name, value);
    }
}
