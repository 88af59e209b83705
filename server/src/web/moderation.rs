//! What staff download.

use axum::{
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use contract::problem::Problem;
use tower_sessions::Session;

use super::{SharedSite, forms::refusal, pages::viewer};

pub async fn blocklist_csv(State(site): State<SharedSite>, session: Session) -> Response {
    let csv = async {
        let account = viewer(&site, Some(session)).await.ok_or(Problem::LoginNeeded)?;
        site.back_end.moderation.session(account.id).await?.blocklist_csv().await
    };
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"do-not-fetch.csv\""),
    ];
    csv.await.map_or_else(|problem| refusal(&problem), |csv| (headers, csv).into_response())
}
