//! One-click unsubscribe (RFC 8058). The request comes from a mail provider, with no `Origin` and
//! no cookie; the token alone says that it may.

use axum::{
    extract::{RawQuery, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use contract::{search::parameter, watch::UNSUBSCRIBE_KIND};

use super::{SharedSite, forms::refusal};

pub async fn one_click(State(site): State<SharedSite>, RawQuery(query): RawQuery) -> Response {
    let (query, (name, watch)) = (query.unwrap_or_default(), UNSUBSCRIBE_KIND);
    let token = parameter(&query, "token");
    let stopped = match parameter(&query, name) == watch {
        true => site.back_end.watches.unsubscribe(&token).await,
        false => site.back_end.searches.unsubscribe(&token).await.map(drop),
    };
    match stopped {
        Ok(()) => StatusCode::OK.into_response(),
        Err(problem) => refusal(&problem),
    }
}
