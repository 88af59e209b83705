//! The HTML document around the app.

use axum::http::header;
use leptos::{nonce::use_nonce, prelude::*};
use leptos_meta::MetaTags;
use leptos_router::location::RequestUrl;

use crate::{App, Theme, Visit, back_end::set_header};

/// The addresses of the files that every page loads.
pub struct Assets {
    pub script: String,
    pub wasm: String,
    pub style: String,
    pub icon: String,
}

pub fn document(assets: &'static Assets) -> AnyView {
    let visit = expect_context::<Visit>();
    let nonce = use_nonce().map(|nonce| nonce.to_string()).unwrap_or_default();
    // Pictures come from the shops; nothing else comes from anywhere but here.
    let policy = format!(
        "default-src 'none'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' https: http:; connect-src 'self'; form-action 'self'; base-uri 'none'; \
         frame-ancestors 'none'"
    );
    set_header(header::CONTENT_SECURITY_POLICY, &policy);

    // The answer to a plain form stands at the form's address. The router needs the page's.
    let page =
        visit.posted.as_ref().and(use_context::<RequestUrl>()).and_then(|url| url.parse().ok());
    let page = page.map(|url| match url.search() {
        "" => url.path().to_owned(),
        query => format!("{}?{query}", url.path()),
    });
    let Assets { script, wasm, style, icon } = assets;
    let start = format!(
        r#"import init, {{ hydrate }} from "{script}";
const {{ page }} = document.documentElement.dataset;
if (page) history.replaceState(null, "", page);
init({{ module_or_path: "{wasm}" }}).then(hydrate);"#
    );
    view! {
        <!DOCTYPE html>
        <html lang=visit.language.code() data-theme=visit.theme.map(Theme::name) data-page=page>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <link rel="stylesheet" href=style.as_str() />
                <link rel="icon" type="image/svg+xml" href=icon.as_str() />
                <script type="module" nonce=nonce inner_html=start></script>
                <MetaTags />
            </head>
            <body>
                <App />
            </body>
        </html>
    }
    .into_any()
}
