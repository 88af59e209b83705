//! Calling a server function, also for a browser without JavaScript.
//!
//! Left to itself Leptos answers a plain form with a redirect that drops the result and all that
//! was typed. Here such a form gets its page again, rendered with both. The page is named by the
//! form's hidden `page` field.

use std::collections::BTreeMap;

use app::Posted;
use axum::{
    Json,
    body::{Body, Bytes, to_bytes},
    extract::{Request, State},
    http::{HeaderValue, Method, StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
};
use contract::problem::Problem;
use leptos::{prelude::provide_context, server_fn::error::SERVER_FN_ERROR_HEADER};

use super::{SharedSite, headers::header_text, multipart, pages};

/// The largest input is a pasted robots.txt, which form encoding can triple.
const BODY_BYTES: usize = 4_000_000;
/// Room for a list that staff paste, which form encoding can triple likewise.
const STAFF_BODY_BYTES: usize = 3 * contract::moderation::UPLOAD_BYTES + BODY_BYTES;
/// No form has nearly as many. Past it, parsing the fields would cost more than their size.
const FIELDS: usize = 2_000;

pub async fn call(State(site): State<SharedSite>, request: Request) -> Response {
    answer(site, request, None).await
}

/// With a `denial` the function is not called, and a plain form still keeps what was typed.
pub async fn answer(site: SharedSite, request: Request, denial: Option<Problem>) -> Response {
    let (mut head, body) = request.into_parts();
    let is_upload = head.uri.path() == app::STAFF_ACTION_PATH && denial.is_none();
    let body = match read(&mut head, body, is_upload).await {
        Ok(body) => body,
        Err(problem) => return refusal(&problem),
    };
    let wants_page = header_text(&head.headers, header::ACCEPT).contains("text/html");
    head.headers.insert(header::ACCEPT, HeaderValue::from_static("application/json"));

    let mut fields = BTreeMap::new();
    if wants_page {
        fields.extend(url::form_urlencoded::parse(&body).into_owned());
    }
    // It is sent any form's fields, and has only this one.
    let theme = fields.get("theme").and_then(|name| app::Theme::named(name));
    let body = match head.uri.path() == app::KEEP_PATH {
        true => theme.map(|it| format!("theme={}", it.name())).unwrap_or_default().into(),
        false => body,
    };

    let back_end = site.back_end.clone();
    let call = Request::from_parts(head.clone(), body.into());
    let context = move || provide_context(back_end.clone());
    let answer = match &denial {
        Some(problem) => refusal(problem),
        None => leptos_axum::handle_server_fns_with_context(context, call).await.into_response(),
    };
    let (mut answer, result) = answer.into_parts();
    let Ok(result) = to_bytes(result, usize::MAX).await else {
        return refusal(&Problem::Unavailable);
    };
    let refused = denial.is_some() || answer.headers.contains_key(SERVER_FN_ERROR_HEADER);
    if refused {
        // Leptos calls every refusal a 500.
        answer.status = status(&serde_json::from_slice(&result).unwrap_or(Problem::Unavailable));
    }
    if !wants_page {
        return Response::from_parts(answer, result.into());
    }
    if !refused && answer.headers.contains_key(header::LOCATION) {
        answer.status = StatusCode::SEE_OTHER;
        return Response::from_parts(answer, Body::empty());
    }

    let page = fields.remove(app::NEXT_PAGE).or(fields.remove("page"));
    let page = page.filter(|page| app::is_own_path(page));
    let Some(Ok(page)) = page.map(|page| page.parse()) else {
        return Response::from_parts(answer, result.into());
    };
    fields.retain(|name, _| !name.contains("password") && name != "file");
    let result = String::from_utf8_lossy(&result).into_owned();
    head.extensions.insert(Posted { path: head.uri.path().to_owned(), fields, refused, result });
    (head.method, head.uri) = (Method::GET, page);
    // A cookie that the function has set counts for this page already.
    let cookie = answer.headers.remove(header::SET_COOKIE);
    if let Some(Ok(new)) = cookie.as_ref().map(HeaderValue::to_str) {
        let new = new.split(';').next().unwrap_or_default();
        let all = format!("{new}; {}", header_text(&head.headers, header::COOKIE));
        head.headers.extend(HeaderValue::from_str(&all).ok().map(|all| (header::COOKIE, all)));
    }
    let mut page = pages::render(State(site), Request::from_parts(head, Body::empty())).await;
    page.headers_mut().extend(cookie.map(|cookie| (header::SET_COOKIE, cookie)));
    if refused {
        *page.status_mut() = answer.status;
    }
    page
}

/// The body in form encoding.
async fn read(head: &mut Parts, body: Body, is_upload: bool) -> Result<Bytes, Problem> {
    let boundary = multer::parse_boundary(header_text(&head.headers, header::CONTENT_TYPE));
    if let Ok(boundary) = boundary {
        let encoding = HeaderValue::from_static("application/x-www-form-urlencoded");
        head.headers.insert(header::CONTENT_TYPE, encoding);
        return Ok(multipart::encoded(body, boundary).await?.into());
    }
    let body = to_bytes(body, if is_upload { STAFF_BODY_BYTES } else { BODY_BYTES }).await.ok();
    body.filter(|body| body.split(|byte| *byte == b'&').count() <= FIELDS).ok_or(Problem::TooLarge)
}

/// In the form that a server function's own refusal has.
pub fn refusal(problem: &Problem) -> Response {
    (status(problem), Json(problem)).into_response()
}

pub fn status(problem: &Problem) -> StatusCode {
    StatusCode::from_u16(problem.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}
