//! Rendering a page on the server.

use app::{Posted, Theme, Visit};
use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Uri, header},
    response::{IntoResponse, Redirect, Response},
};
use backend::platform::secrets::random_text;
use contract::account::{Account, SESSION_ACCOUNT};
use leptos::prelude::provide_context;
use model::language::Language;
use tower_sessions::Session;

use super::{
    SharedSite,
    access::rules::is_page,
    assets,
    headers::{cookie, header_text},
};

/// Without scripts, Back fills a form in again only if the browser may keep its page.
const PUBLIC_FORMS: [&str; 6] =
    ["/bot", "/bot/record", "/bot/join", "/bot/correct", "/bot/preview", "/notice"];

/// The same path, in the language that the browser asks for.
pub async fn in_own_language(address: Uri, headers: HeaderMap) -> impl IntoResponse {
    let language = preferred_language(header_text(&headers, header::ACCEPT_LANGUAGE));
    let query = address.query().map(|query| format!("?{query}")).unwrap_or_default();
    let target = format!("/{language}{}{query}", address.path().trim_end_matches('/'));
    ([(header::VARY, "accept-language")], Redirect::temporary(&target))
}

/// For an address that no route has. One that only lacks its language, or was copied from a log
/// with the punctuation after it, leads to its page.
pub async fn render_or_redirect(site: State<SharedSite>, request: Request) -> Response {
    let (path, language) = (request.uri().path(), language(&request));
    let below = path.strip_prefix(&format!("/{language}")).filter(|below| below.starts_with('/'));
    let is_kept = |letter: char| letter.is_ascii_alphanumeric() || "/-_".contains(letter);
    let page = below.unwrap_or(path).split(|letter| !is_kept(letter)).next().unwrap_or_default();
    let page = page.trim_end_matches('/').to_ascii_lowercase();
    if page.is_empty() || below == Some(&page) || !is_page(&page) {
        return render(site, request).await;
    }
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    let target = Redirect::temporary(&format!("/{language}{page}{query}"));
    ([(header::VARY, "accept-language")], target).into_response()
}

pub async fn render(State(site): State<SharedSite>, mut request: Request) -> Response {
    let session = request.extensions().get::<Session>().cloned();
    let viewer = viewer(&site, session).await;
    let below = request.uri().path().split_at_checked(3).map(|(_, below)| below);
    let has_token = request.uri().query().is_some_and(|query| query.contains("token="));
    let is_public_form = below.is_some_and(|it| PUBLIC_FORMS.contains(&it)) && !has_token;
    let may_be_stored = is_public_form && viewer.is_none();
    let visit = Visit {
        language: language(&request),
        theme: theme(request.headers()),
        viewer,
        origin: site.origin(),
        operator: site.operator.clone(),
        crawler_contact: site.crawler_contact.clone(),
        caps: site.caps,
        is_demo: site.is_demo,
        first_page: request.uri().path_and_query().map(ToString::to_string).unwrap_or_default(),
        page_key: random_text(12),
        posted: request.extensions_mut().remove::<Posted>(),
    };
    let back_end = site.back_end.clone();
    let context = move || {
        provide_context(visit.clone());
        provide_context(back_end.clone());
    };
    // The whole page at once: nothing of it may depend on a script to arrive.
    let render =
        leptos_axum::render_app_async_with_context(context, || app::document(&assets::ADDRESSES));
    let mut page = render(request).await;
    if may_be_stored {
        page.headers_mut()
            .insert(header::CACHE_CONTROL, HeaderValue::from_static("private, no-cache"));
    }
    page
}

/// The one in the address, or else the browser's.
pub fn language(request: &Request) -> Language {
    let in_path = request.uri().path().split('/').nth(1).and_then(|code| code.parse().ok());
    let accepted = header_text(request.headers(), header::ACCEPT_LANGUAGE);
    in_path.unwrap_or_else(|| preferred_language(accepted))
}

pub fn theme(headers: &HeaderMap) -> Option<Theme> {
    Theme::named(cookie(headers, Theme::COOKIE)?.value())
}

/// Nobody, too, while the database is away: the legal page must stay readable.
pub(super) async fn viewer(site: &SharedSite, session: Option<Session>) -> Option<Account> {
    let id = session?.get(SESSION_ACCOUNT).await.ok()??;
    site.back_end.accounts.account(id).await.ok()?
}

fn preferred_language(accept_language: &str) -> Language {
    let offers = accept_language.split(',').filter_map(|offer| {
        let (tag, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        Some((tag.parse::<Language>().ok()?, weight)).filter(|_| weight > 0.0)
    });
    // Of equals the last wins, hence the reversal.
    offers
        .rev()
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(language, _)| language)
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_liked_of_our_languages_is_chosen() {
        for (header, language) in [
            ("fr-CH, fr;q=0.9, en;q=0.8", Language::Fr),
            ("de-DE,de;q=0.9,it;q=0.7,en;q=0.5", Language::It),
            ("en;q=0.2, ES", Language::Es),
            ("it,fr", Language::It),
            ("fr;q=0, de", Language::En),
            ("", Language::En),
        ] {
            assert_eq!(preferred_language(header), language, "{header}");
        }
    }
}
