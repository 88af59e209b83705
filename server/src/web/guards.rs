//! What holds for every route: no forged request gets in, and no response lacks its safety headers.

use axum::{
    Json,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use contract::problem::Problem;

use super::{SharedSite, assets, forms::refusal, headers::header_text};

const BUNDLE: &str = "x-bundle";

/// Pages set a policy of their own, with a nonce; assets set their own caching.
const DEFAULT_HEADERS: [(header::HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // Some addresses hold a token. `no-referrer` would also blank the `Origin` of our own forms.
    (header::REFERRER_POLICY, "strict-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

/// A request that can change something must come from our own pages. A page of another site can
/// set neither of the two headers that say so.
pub async fn refuse_forgery(
    State(site): State<SharedSite>,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let is_ours = header_text(headers, header::ORIGIN) == site.origin()
        || header_text(headers, "sec-fetch-site") == "same-origin";
    if is_ours || request.method().is_safe() {
        next.run(request).await
    } else {
        refusal(&Problem::Forbidden)
    }
}

/// A tab that was loaded before an upgrade may mean other things by its fields, and could not read
/// the answer. `public/upgrade.js` names its bundle, and reloads the page at this refusal.
pub async fn refuse_other_bundle(request: Request, next: Next) -> Response {
    let named = header_text(request.headers(), BUNDLE);
    if named.is_empty() || assets::ADDRESSES.bundles.iter().any(|bundle| bundle.wasm == named) {
        return next.run(request).await;
    }
    (StatusCode::CONFLICT, [(BUNDLE, "outdated")], Json(Problem::Unavailable)).into_response()
}

pub async fn add_headers(request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    for (name, value) in DEFAULT_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
