//! Reading a request's headers.

use axum::{
    extract::Request,
    http::{
        HeaderMap, HeaderValue,
        header::{ACCEPT, ACCEPT_ENCODING, ACCEPT_LANGUAGE, AsHeaderName, CACHE_CONTROL, COOKIE},
    },
};
use tower_sessions::cookie::Cookie;

/// A list may come in several lines (RFC 9110, section 5.3). As one line, it is the same to every
/// layer: the page cache must see the codings that the compression sees.
pub async fn join_lists(mut request: Request) -> Request {
    let headers = request.headers_mut();
    for name in [ACCEPT, ACCEPT_ENCODING, ACCEPT_LANGUAGE, CACHE_CONTROL] {
        if headers.get_all(&name).iter().nth(1).is_some() {
            let lines = Vec::from_iter(headers.get_all(&name).iter().map(HeaderValue::as_bytes));
            if let Ok(joined) = HeaderValue::from_bytes(&lines.join(&b',')) {
                headers.insert(name, joined);
            }
        }
    }
    request
}

/// Empty when the header is missing or is not text.
pub fn header_text(headers: &HeaderMap, name: impl AsHeaderName) -> &str {
    headers.get(name).and_then(|value| str::from_utf8(value.as_bytes()).ok()).unwrap_or_default()
}

/// Looks in every `Cookie` header and decodes names, as the session layer does.
pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<Cookie<'a>> {
    let lines = headers.get_all(COOKIE).iter().flat_map(|line| str::from_utf8(line.as_bytes()));
    lines.flat_map(Cookie::split_parse_encoded).flatten().find(|cookie| cookie.name() == name)
}
