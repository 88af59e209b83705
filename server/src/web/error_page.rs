//! The answer when there is none fit to show: after a panic, a timeout or a refusal for load, and to a
//! browser that opens an address meant for forms or scripts. The page uses neither Leptos nor the
//! database, since either may be the cause.

use std::panic::AssertUnwindSafe;
use translation::Localize;

use app::Theme;
use axum::{
    Json,
    body::to_bytes,
    extract::Request,
    http::{Method, StatusCode, header},
    middleware::Next,
    response::{Html, IntoResponse, Response},
};
use contract::problem::Problem;
use futures::FutureExt;
use maud::{DOCTYPE, html};
use translation::Translator;

use super::{api, assets, headers::header_text, pages};

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; frame-ancestors 'none'";

pub async fn explain(request: Request, next: Next) -> Response {
    let is_api = request.uri().path().starts_with(api::PREFIX);
    let wants_page = header_text(request.headers(), header::ACCEPT).contains("text/html");
    let (language, theme) = (pages::language(&request), pages::theme(request.headers()));
    let is_opened = wants_page && request.method() == Method::GET && !is_api;
    let is_record = request.uri().path() == app::RECORD_CSV_PATH;
    let is_export = request.uri().path() == contract::account::EXPORT_PATH;
    let page = |problem| page(Translator(language), theme, problem, is_record);
    let failed = match AssertUnwindSafe(next.run(request)).catch_unwind().await {
        Ok(response) if is_unexplained(&response) => response,
        // That page asks for a login, and then has the download again.
        Ok(response) if is_opened && is_export && response.status() == StatusCode::UNAUTHORIZED => {
            return axum::response::Redirect::to(&format!("/{language}/account")).into_response();
        }
        Ok(response)
            if (is_opened || wants_page && is_too_large(&response))
                && is_bare_refusal(&response) =>
        {
            let (head, body) = response.into_parts();
            let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
            let allowed = head.headers.get(header::ALLOW).map(|it| [(header::ALLOW, it.clone())]);
            return (head.status, allowed, page(serde_json::from_slice(&body).ok()))
                .into_response();
        }
        Ok(response) => return response,
        // The panic hook has printed the cause.
        Err(_) => {
            tracing::error!("a request ended in a panic");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    };
    let status = failed.status();
    let wait = failed.headers().get(header::RETRY_AFTER).cloned();
    let wait = wait.map(|wait| [(header::RETRY_AFTER, wait)]);
    if is_api {
        (status, wait, [api::ANY_ORIGIN], Json(api::unavailable())).into_response()
    } else if wants_page {
        (status, wait, page(Some(Problem::Unavailable))).into_response()
    } else {
        (status, wait, Json(Problem::Unavailable)).into_response()
    }
}

fn is_unexplained(response: &Response) -> bool {
    response.status().is_server_error() && !response.headers().contains_key(header::CONTENT_TYPE)
}

fn is_too_large(response: &Response) -> bool {
    response.status() == StatusCode::PAYLOAD_TOO_LARGE
}

fn is_bare_refusal(response: &Response) -> bool {
    let is_json = header_text(response.headers(), header::CONTENT_TYPE) == "application/json";
    response.status() == StatusCode::METHOD_NOT_ALLOWED
        || (response.status().is_client_error() && is_json)
}

/// Without a `problem`, the address is one that only takes a form.
fn page(
    translator: Translator,
    theme: Option<Theme>,
    problem: Option<Problem>,
    is_record: bool,
) -> Response {
    let (title, text) = match problem {
        Some(problem) if problem.is_about_a_link() => {
            ("problem-link-title", problem.localize(translator))
        }
        Some(problem) => ("problem-title", problem.localize(translator)),
        None => ("problem-answer-title", translator.get("problem-answer")),
    };
    let (title, front) = (translator.get(title), format!("/{}", translator.0));
    let page = html! {
        (DOCTYPE)
        html lang=(translator.0.code()) data-theme=[theme.map(Theme::name)] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · dealsforme" }
                link rel="stylesheet" href=(assets::ADDRESSES.bundles[app::Bundle::Legal as usize].style);
                link rel="icon" type="image/svg+xml" href=(assets::ADDRESSES.icon);
            }
            body {
                header.masthead { a.brand href=(front) { "dealsforme" } }
                main {
                    div.sheet {
                        h1 { (title) }
                        p { (text) }
                        p.actions {
                            @if is_record {
                                a.button.primary href={ (front) "/bot/record" } { (translator.get("problem-new-link")) }
                            }
                            a href=(front) { (translator.get("nav-deals")) }
                            a href={ (front) "/bot" } { (translator.get("footer-crawler")) }
                        }
                    }
                }
            }
        }
    };
    ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page.into_string())).into_response()
}

#[cfg(test)]
mod tests {
    use axum::{Router, body::Body, middleware::from_fn, routing::get};
    use tower::ServiceExt;

    use super::*;

    async fn answer(path: &str, accept: &str) -> (u16, String) {
        async fn broken() {
            panic!("a secret cause")
        }
        let site = Router::new()
            .route("/it/broken", get(broken))
            .route("/fr/slow", get(StatusCode::SERVICE_UNAVAILABLE))
            .route("/en/worded", get((StatusCode::SERVICE_UNAVAILABLE, "its own words")))
            .layer(from_fn(explain));
        let request = Request::get(path).header("accept", accept).header("cookie", "theme=dark");
        let (head, body) =
            site.oneshot(request.body(Body::empty()).unwrap()).await.unwrap().into_parts();
        let body = axum::body::to_bytes(body, usize::MAX).await.unwrap();
        (head.status.as_u16(), String::from_utf8(body.into()).unwrap())
    }

    #[tokio::test]
    async fn a_panic_or_a_timeout_gets_a_page_in_the_visitors_language_and_theme() {
        for (path, status, language) in [("/it/broken", 500, "it"), ("/fr/slow", 503, "fr")] {
            let (given, page) = answer(path, "text/html").await;
            assert_eq!(given, status);
            assert!(page.contains(&format!(r#"<html lang="{language}" data-theme="dark">"#)));
            assert!(
                page.contains(
                    &Problem::Unavailable.localize(Translator(language.parse().unwrap()))
                )
            );
            assert!(!page.contains("secret"));
        }
    }

    #[tokio::test]
    async fn a_script_gets_a_code_and_a_worded_failure_is_left_alone() {
        let code = r#"{"problem":"unavailable"}"#.to_owned();
        assert_eq!(answer("/it/broken", "application/json").await, (500, code));
        assert_eq!(answer("/en/worded", "text/html").await, (503, "its own words".to_owned()));
    }
}
