//! One-click unsubscribe (RFC 8058). The request comes from a mail provider, with no `Origin` and
//! no cookie; the token alone says that it may.

use axum::{
    extract::{RawQuery, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use contract::search::parameter;

use super::{SharedSite, forms::refusal};

pub async fn one_click(State(site): State<SharedSite>, RawQuery(query): RawQuery) -> Response {
    let token = parameter(&query.unwrap_or_default(), "token");
    match site.back_end.searches.unsubscribe(&token).await {
        Ok(_) => StatusCode::OK.into_response(),
        Err(problem) => refusal(&problem),
    }
}
