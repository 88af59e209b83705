//! Lists and the pages of deals and products, as rendered and compressed for visitors who are not logged in.
//!
//! A copy is served only within the second that it was made in, and only while the database has not
//! changed at all. So it is what rendering would give, and a takedown shows at once.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use app::Theme;
use axum::{
    body::{Bytes, to_bytes},
    extract::{Request, State},
    http::{HeaderMap, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use backend::platform::{change_count::ChangeCount, clock::SystemClock, database::Database};
use model::{clock::Clock, language::Language};

use super::{
    SESSION_COOKIE,
    headers::{cookie, header_text},
    pages,
};

/// Below the language. Others hold a token or a form's key, or are seldom asked for.
const SECTIONS: [&str; 5] = ["", "deals", "products", "shops", "categories"];
const MOST_PAGES: usize = 200;
/// While the database is away, visitors must not queue here one behind the other.
const LONGEST_LOOK: Duration = Duration::from_millis(250);

pub struct PageCache {
    changes: ChangeCount,
    pages: Mutex<Pages>,
}

#[derive(Default)]
struct Pages {
    /// The count of changes and the second that they are of.
    version: (u64, i64),
    by_request: HashMap<PageRequest, (HeaderMap, Bytes)>,
}

/// All of a request that its answer depends on.
#[derive(PartialEq, Eq, Hash)]
struct PageRequest {
    address: String,
    theme: Option<&'static str>,
    encodings: String,
}

impl PageCache {
    pub fn new(database: &Database) -> Arc<Self> {
        Arc::new(Self { changes: ChangeCount::new(database), pages: Mutex::default() })
    }

    /// `None` if `version` is past.
    fn pages_of(&self, version: (u64, i64)) -> Option<MutexGuard<'_, Pages>> {
        let mut pages = self.pages.lock().unwrap_or_else(PoisonError::into_inner);
        if version > pages.version {
            *pages = Pages { version, ..Pages::default() };
        }
        (version == pages.version).then_some(pages)
    }
}

impl PageRequest {
    fn of(request: &Request) -> Option<Self> {
        let (address, headers) = (request.uri(), request.headers());
        let mut path = address.path().split('/').skip(1);
        let is_shared = request.method() == Method::GET
            && path.next().is_some_and(|code| Language::ALL.iter().any(|it| it.code() == code))
            && SECTIONS.contains(&path.next().unwrap_or_default())
            && cookie(headers, SESSION_COOKIE).is_none();
        is_shared.then(|| Self {
            address: address.to_string(),
            theme: pages::theme(headers).map(Theme::name),
            encodings: header_text(headers, header::ACCEPT_ENCODING).to_owned(),
        })
    }
}

pub async fn serve(State(cache): State<Arc<PageCache>>, request: Request, next: Next) -> Response {
    let Some(asked) = PageRequest::of(&request) else { return next.run(request).await };
    let changes = tokio::time::timeout(LONGEST_LOOK, cache.changes.read()).await;
    let Ok(Ok(changes)) = changes else { return next.run(request).await };
    let version = (changes, SystemClock.now().as_second());
    if !header_text(request.headers(), header::CACHE_CONTROL).contains("no-cache")
        && let Some(page) =
            cache.pages_of(version).and_then(|it| it.by_request.get(&asked).cloned())
    {
        return page.into_response();
    }
    let response = next.run(request).await;
    if response.status() != StatusCode::OK || response.headers().contains_key(header::SET_COOKIE) {
        return response;
    }
    let (head, body) = response.into_parts();
    let Ok(body) = to_bytes(body, usize::MAX).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    let page = (head.headers, body);
    if let Some(mut pages) = cache.pages_of(version).filter(|it| it.by_request.len() < MOST_PAGES) {
        pages.by_request.insert(asked, page.clone());
    }
    page.into_response()
}
