//! The web app manifest, by which a browser installs the site and offers it as a share target.

use axum::{http::header, response::IntoResponse};
use serde_json::json;
use translation::Translator;

use super::assets;

pub async fn serve(translator: Translator) -> impl IntoResponse {
    let language = translator.0;
    let icon = |size: u32| {
        let address = assets::address(&format!("icon-{size}.png"));
        json!({"src": address, "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": "any maskable"})
    };
    let manifest = json!({
        // One app in every language.
        "id": "/",
        "name": "dealsforme",
        "description": translator.get("look-up-lead"),
        "lang": language.code(),
        "start_url": format!("/{language}"),
        "scope": "/",
        "display": "minimal-ui",
        "theme_color": "#0b6b57",
        "background_color": "#f7f6f2",
        "icons": [icon(192), icon(512)],
        "share_target": {
            "action": format!("/{language}/products"),
            "method": "GET",
            "enctype": "application/x-www-form-urlencoded",
            "params": {"title": "title", "text": "text", "url": "url"},
        },
    });
    let headers = [
        (header::CONTENT_TYPE, "application/manifest+json"),
        (header::CACHE_CONTROL, "public, max-age=3600"),
    ];
    (headers, manifest.to_string())
}
