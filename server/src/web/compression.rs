//! Compressing answers as they are sent. Assets come compressed from the build.

use std::io::Write;

use axum::{
    body::to_bytes,
    extract::Request,
    http::{Extensions, HeaderMap, HeaderValue, Method, StatusCode, Version, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tower_http::{
    CompressionLevel,
    compression::{CompressionLayer, DefaultPredicate, Predicate},
};

use super::headers::{accepts_encoding, header_text};

const PAGE_QUALITY: u32 = 2;
/// 128 KB, which holds a whole list of deals.
const PAGE_WINDOW_BITS: u32 = 17;

/// For whatever [`compress_page`] leaves. It cannot be given a window, and from level 2 on Brotli
/// clears its default one of 8 MB for each long answer, which takes longer than rendering a page.
pub fn layer() -> CompressionLayer<impl Predicate> {
    CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(DefaultPredicate::new().and(has_no_digest))
}

/// A page is whole before it is sent. With a window of its own size it comes out a fifth smaller
/// than from [`layer`], in about the same time.
pub async fn compress_page(request: Request, next: Next) -> Response {
    let is_wanted = request.method() != Method::HEAD && accepts_encoding(request.headers(), "br");
    let response = next.run(request).await;
    let is_page = header_text(response.headers(), header::CONTENT_TYPE).starts_with("text/html");
    if !is_wanted || !is_page {
        return response;
    }
    let (mut head, body) = response.into_parts();
    let Ok(page) = to_bytes(body, usize::MAX).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    let mut writer = brotli::CompressorWriter::new(Vec::new(), 0, PAGE_QUALITY, PAGE_WINDOW_BITS);
    writer.write_all(&page).expect("writing to memory does not fail");
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("br"));
    head.headers.append(header::VARY, HeaderValue::from_static("accept-encoding"));
    Response::from_parts(head, writer.into_inner().into())
}

/// A `Content-Digest` is of the bytes as they are sent (RFC 9530).
fn has_no_digest(_: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions) -> bool {
    !headers.contains_key("content-digest")
}
