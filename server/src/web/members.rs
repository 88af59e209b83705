//! What members get that is neither a page nor a server function's answer.

use std::time::Duration;

use axum::{
    extract::{Query, State},
    http::header,
    response::{IntoResponse, Response, Sse, sse::Event},
};
use contract::problem::Problem;
use futures::{StreamExt, stream};
use model::crawl::LinkState;
use serde::Deserialize;
use tower_sessions::Session;

use super::{SharedSite, forms::refusal, pages::viewer};

/// The check may be running in another process, so its row is read.
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// The browser then connects again, and so shows its session again. A shutdown waits no longer.
const STREAM_LIFETIME: Duration = Duration::from_secs(8);
const RECONNECT_AFTER: Duration = Duration::from_millis(250);

#[derive(Deserialize)]
pub struct LinkCheckQuery {
    id: i64,
}

/// The state of one of the viewer's link checks, and each change of it until the check has ended.
pub async fn link_events(
    State(site): State<SharedSite>,
    session: Session,
    Query(LinkCheckQuery { id }): Query<LinkCheckQuery>,
) -> Response {
    let Some(member) = viewer(&site, Some(session)).await.map(|account| account.id) else {
        return refusal(&Problem::LoginNeeded);
    };
    let first = match site.back_end.submissions.link_state(member, id).await {
        Ok(Some(state)) => state,
        Ok(None) => return refusal(&Problem::UnknownLink),
        Err(problem) => return refusal(&problem),
    };
    let changes = stream::unfold((site, first.clone()), move |(site, last)| async move {
        if matches!(last, LinkState::Done { .. }) {
            return None;
        }
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            let state = site.back_end.submissions.link_state(member, id).await.ok()??;
            if state != last {
                return Some((state.clone(), (site, state)));
            }
        }
    });
    let events = stream::iter([first])
        .chain(changes)
        .take_until(tokio::time::sleep(STREAM_LIFETIME))
        .map(|state| Event::default().retry(RECONNECT_AFTER).json_data(state));
    // Or nginx would hold the events back until the stream ends.
    ([("x-accel-buffering", "no")], Sse::new(events)).into_response()
}

pub async fn export(State(site): State<SharedSite>, session: Session) -> Response {
    let Some(member) = viewer(&site, Some(session)).await else {
        return refusal(&Problem::LoginNeeded);
    };
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"dealsforme-account.json\""),
    ];
    match site.back_end.accounts.export(member.id).await {
        Ok(json) => (headers, json).into_response(),
        Err(problem) => refusal(&problem),
    }
}
