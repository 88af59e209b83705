//! Reading a request's headers.

use axum::http::{
    HeaderMap,
    header::{ACCEPT_ENCODING, AsHeaderName, COOKIE},
};
use tower_sessions::cookie::Cookie;

/// Empty when the header is missing or is not text.
pub fn header_text(headers: &HeaderMap, name: impl AsHeaderName) -> &str {
    headers.get(name).and_then(|value| str::from_utf8(value.as_bytes()).ok()).unwrap_or_default()
}

/// Looks in every `Cookie` header and decodes names, as the session layer does.
pub fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<Cookie<'a>> {
    let lines = headers.get_all(COOKIE).iter().flat_map(|line| str::from_utf8(line.as_bytes()));
    lines.flat_map(Cookie::split_parse_encoded).flatten().find(|cookie| cookie.name() == name)
}

pub fn accepts_encoding(headers: &HeaderMap, coding: &str) -> bool {
    header_text(headers, ACCEPT_ENCODING).split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0_f32));
        name.trim().eq_ignore_ascii_case(coding) && !refused
    })
}
