//! What shops can download about our crawler: its public keys, and the record of its requests.

use axum::{
    body::Body,
    extract::{Query, State},
    http::header,
    response::{IntoResponse, Response},
};
use backend::spreadsheet::to_csv;
use contract::{owner_tools::RecordPage, problem::Problem};
use futures::{StreamExt, stream};
use model::crawl::SentRequest;
use serde::Deserialize;

use super::{SharedSite, forms::refusal};

pub async fn key_directory(State(site): State<SharedSite>) -> Response {
    match site.crawler.key_directory().await {
        Ok(directory) => (directory.headers, directory.body).into_response(),
        Err(cause) => {
            tracing::error!(%cause, "the signing keys cannot be read");
            refusal(&Problem::Unavailable)
        }
    }
}

#[derive(Deserialize)]
pub struct TokenQuery {
    #[serde(default)]
    token: String,
}

/// Page by page, since a month of requests can be long.
pub async fn record_csv(
    State(site): State<SharedSite>,
    Query(link): Query<TokenQuery>,
) -> Response {
    let RecordPage { domain, requests, older } =
        match site.back_end.owner_tools.record(&link.token, None).await {
            Ok(first) => first,
            Err(problem) => return refusal(&problem),
        };
    let header = ["time", "address", "reason", "outcome", "status"].map(String::from);
    let start = to_csv(std::iter::once(header).chain(requests.into_iter().map(cells)));
    let rest = stream::try_unfold((site, link, older), |(site, link, before)| async move {
        if before.is_none() {
            return Ok(None);
        }
        // An error breaks the download off, so half a record cannot pass for all of it.
        let page = site.back_end.owner_tools.record(&link.token, before).await;
        let page = page.map_err(|problem| std::io::Error::other(format!("{problem:?}")))?;
        Ok(Some((to_csv(page.requests.into_iter().map(cells)), (site, link, page.older))))
    });
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"requests-{domain}.csv\"")),
    ];
    let body = stream::iter([Ok::<_, std::io::Error>(start)]).chain(rest);
    (headers, Body::from_stream(body)).into_response()
}

fn cells(request: SentRequest) -> [String; 5] {
    [
        request.at.rfc3339(),
        request.url,
        request.reason.code().to_owned(),
        request.outcome.code().to_owned(),
        request.status.map(|status| status.to_string()).unwrap_or_default(),
    ]
}
