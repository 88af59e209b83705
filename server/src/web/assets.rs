//! The bundles, messages, styles and icons that the build script gathered. Each address holds its file's
//! hash, so browsers may keep it for good.

use std::sync::LazyLock;

use app::Bundle;
use axum::{
    extract::Path,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use model::language::Language;
use rust_embed::{EmbeddedFile, RustEmbed};

use super::headers::accepts_encoding;

#[derive(RustEmbed)]
#[folder = "$OUT_DIR/assets"]
struct Embedded;

pub fn address(name: &str) -> String {
    let file = Embedded::get(name).expect("the build script gathers this file");
    format!("/assets/{}/{name}", short_hash(&file))
}

pub static ADDRESSES: LazyLock<app::Assets> = LazyLock::new(|| {
    let files = |bundle: Bundle| {
        let name = bundle.name();
        // The two larger ones share all messages and styles.
        let texts =
            if matches!(bundle, Bundle::Dashboard | Bundle::General) { "site" } else { name };
        app::BundleFiles {
            script: address(&format!("{name}.js")),
            wasm: address(&format!("{name}_bg.wasm")),
            messages: Language::ALL.map(|language| address(&format!("{language}.{texts}.txt"))),
            style: address(&format!("{texts}.css")),
        }
    };
    app::Assets {
        bundles: Bundle::ALL.map(files),
        icon: address("icon.svg"),
        upgrade: address("upgrade.js"),
        typed: address("typed.js"),
        scanner: address("scanner.js"),
    }
});

pub async fn serve(Path((hash, name)): Path<(String, String)>, request: HeaderMap) -> Response {
    let Some(plain) = Embedded::get(&name).filter(|file| short_hash(file) == hash) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let compressed = [("br", "br"), ("gzip", "gz")]
        .into_iter()
        .filter(|(coding, _)| accepts_encoding(&request, coding))
        .find_map(|(coding, ending)| Some((coding, Embedded::get(&format!("{name}.{ending}"))?)));
    let media_type = mime_guess::from_path(&name).first_or_octet_stream();
    let headers = [
        (header::CONTENT_TYPE, media_type.as_ref()),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    match compressed {
        Some((coding, file)) => {
            let coding = [(header::CONTENT_ENCODING, HeaderValue::from_static(coding))];
            (headers, coding, file.data).into_response()
        }
        None => (headers, plain.data).into_response(),
    }
}

fn short_hash(file: &EmbeddedFile) -> String {
    file.metadata.sha256_hash()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
