//! Reading a request's headers.

use axum::http::{HeaderMap, header::AsHeaderName};

/// Empty when the header is missing or is not text.
pub fn header_text(headers: &HeaderMap, name: impl AsHeaderName) -> &str {
    headers.get(name).and_then(|value| str::from_utf8(value.as_bytes()).ok()).unwrap_or_default()
}
