//! The HTML document around the app.

use axum::http::header;
use leptos::{nonce::use_nonce, prelude::*};
use leptos_meta::MetaTags;

use crate::{Bundle, Theme, Visit, back_end::set_header, root, views::IntoAny};

/// The addresses of the files that pages load.
pub struct Assets {
    /// In the order of [`Bundle::ALL`].
    pub bundles: [BundleFiles; 4],
    pub icon: String,
    /// The script that reloads a tab after an upgrade.
    pub upgrade: String,
    /// The script that keeps what was typed.
    pub typed: String,
    /// The script that reads barcodes.
    pub scanner: String,
}

pub struct BundleFiles {
    pub script: String,
    pub wasm: String,
    pub style: String,
    /// In the order of [`model::language::Language::ALL`].
    pub messages: [String; 4],
}

pub fn document(assets: &'static Assets) -> AnyView {
    let visit = expect_context::<Visit>();
    let nonce = use_nonce().map(|nonce| nonce.to_string()).unwrap_or_default();
    // Pictures come from the shops; nothing else comes from anywhere but here.
    let policy = format!(
        "default-src 'none'; script-src 'self' 'nonce-{nonce}' 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' https: http:; connect-src 'self'; form-action 'self'; base-uri 'none'; \
         manifest-src 'self'; frame-ancestors 'none'"
    );
    set_header(header::CONTENT_SECURITY_POLICY, &policy);

    // The answer to a plain form stands at the form's address. The router needs the page's.
    let page = visit.posted.is_some().then(|| visit.first_page.clone());
    let Assets { bundles, icon, upgrade, typed, scanner } = assets;
    let bundle = Bundle::of(&visit.first_page);
    let BundleFiles { script, wasm, style, messages } = &bundles[bundle as usize];
    let messages = &messages[visit.language as usize];
    // Only these pages have a search box.
    let scanner = (bundle == Bundle::Browsing)
        .then(|| format!(r#"if ("BarcodeDetector" in window) import("{scanner}");"#));
    let scanner = scanner.unwrap_or_default();
    let start = format!(
        r#"import init, {{ hydrate }} from "{script}";
import {{ reloadAfterUpgrade }} from "{upgrade}";
import {{ keepTyped }} from "{typed}";
const {{ page }} = document.documentElement.dataset;
if (page) history.replaceState(null, "", page + location.hash);
const typed = keepTyped(Boolean(page));
reloadAfterUpgrade("{wasm}", typed.keepAll);
{scanner}
const messages = fetch("{messages}").then((file) => file.ok ? file.text() : Promise.reject(file));
await init({{ module_or_path: "{wasm}" }});
hydrate(await messages);
typed.restore();"#
    );
    view! {
        <!DOCTYPE html>
        <html lang=visit.language.code() data-theme=visit.theme.map(Theme::name) data-page=page>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <link rel="stylesheet" href=style.as_str() />
                <link rel="icon" type="image/svg+xml" href=icon.as_str() />
                <link rel="manifest" href=format!("/{}/manifest.webmanifest", visit.language) />
                <script type="module" nonce=nonce inner_html=start></script>
                <MetaTags />
            </head>
            <body>{root(bundle)}</body>
        </html>
    }
    .into_any()
}
