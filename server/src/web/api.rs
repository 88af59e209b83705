//! The public, read-only API. Its fields are promised by `openapi.json`, so they are spelled out
//! here instead of following the types that our own pages use.

use axum::{
    Json,
    extract::{Path, RawQuery, State},
    http::{HeaderName, StatusCode, header},
    response::{IntoResponse, Response},
};
use contract::{
    deal::{DealDetail, ListedDeal},
    flaw::Flaw,
    language::Language,
    price_history::PriceSpan,
    problem::Problem,
    search::{PAGE, Search, parameter},
    translator::Translator,
};
use rust_decimal::{Decimal, prelude::ToPrimitive};
use serde_json::{Map, Value, json};

use super::{SharedSite, forms::status};
use crate::deal_fields;

pub const PREFIX: &str = "/api/v1/";
pub const DEALS_PATH: &str = "/api/v1/deals";
const MOST_PER_PAGE: u32 = 200;
pub const ANY_ORIGIN: (HeaderName, &str) = (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*");

pub async fn description() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json"), ANY_ORIGIN], include_str!("openapi.json"))
}

pub async fn deals(State(site): State<SharedSite>, RawQuery(query): RawQuery) -> impl IntoResponse {
    let page = page(&site, &query.unwrap_or_default()).await;
    ([ANY_ORIGIN], page.map(Json).map_err(|problem| refusal(&problem, Translator(Language::En))))
}

/// The id of a deal that was merged gives the deal that it became.
pub async fn deal(State(site): State<SharedSite>, Path(id): Path<String>) -> impl IntoResponse {
    let detail = match id.parse() {
        Ok(id) => site.back_end.deals.detail(id, None).await,
        Err(_) => Ok(None),
    };
    let translator = Translator(Language::En);
    let answer = match detail {
        Ok(Some(detail)) => Json(with_history(detail)).into_response(),
        Ok(None) => {
            let error = json!({ "error": translator.get("not-found-title"), "parameters": {} });
            (StatusCode::NOT_FOUND, Json(error)).into_response()
        }
        Err(problem) => refusal(&problem, translator),
    };
    ([ANY_ORIGIN], answer)
}

fn with_history(DealDetail { deal, current, published, tally, history, .. }: DealDetail) -> Value {
    let span = |PriceSpan { since, until, price, currency, .. }| json!({ "since": since.rfc3339(), "until": until.rfc3339(), "price": price, "currency": currency });
    let mut fields = fields(ListedDeal { deal, score: tally.score, published });
    fields["current"] = current.into();
    fields["price_history"] = history.into_iter().map(span).collect();
    fields
}

async fn page(site: &SharedSite, query: &str) -> Result<Value, Problem> {
    let (search, after) = Search::parse(query, Language::En)?;
    let limit = match parameter(query, "limit").trim() {
        "" => Some(PAGE),
        typed => typed.parse().ok().filter(|limit| (1..=MOST_PER_PAGE).contains(limit)),
    };
    let limit = limit.ok_or(Problem::in_field("limit", Flaw::NotACount { most: MOST_PER_PAGE }))?;
    let page = site.back_end.deals.find(&search, after, limit).await?;
    let next = page.next.map(|next| search.at(DEALS_PATH, Some(next)));
    let next = next.map(|next| format!("{}{next}&limit={limit}", site.origin()));
    Ok(json!({ "deals": page.deals.into_iter().map(fields).collect::<Vec<_>>(), "next": next }))
}

fn fields(ListedDeal { deal, score, published }: ListedDeal) -> Value {
    let number = |percent: Option<Decimal>| percent.and_then(|percent| percent.to_f64());
    let mut fields = json!({
        "id": deal.id,
        "title": deal.title,
        "url": deal.url,
        "image_url": deal.image_url,
        "shop": deal.shop,
        "price": deal.price,
        "previous_price": deal.previous_price,
        "currency": deal.currency,
        "discount_percent": number(deal.discount_percent),
        "stated_discount_percent": number(deal.stated_discount),
        "score": score,
        "published_at": published.rfc3339(),
        "last_seen_at": deal.last_seen.rfc3339(),
    });
    deal_fields::add(&mut fields, &deal);
    fields
}

/// Names each parameter that is wrong.
pub fn refusal(problem: &Problem, translator: Translator) -> Response {
    (status(problem), Json(refusal_body(problem, translator))).into_response()
}

/// What a 5xx answer holds, whichever layer gives it.
pub fn unavailable() -> Value {
    refusal_body(&Problem::Unavailable, Translator(Language::En))
}

fn refusal_body(problem: &Problem, translator: Translator) -> Value {
    let (error, parameters) = match problem {
        Problem::Invalid(flaws) => {
            let flaws =
                flaws.iter().map(|(name, flaw)| (name.clone(), flaw.localize(translator).into()));
            (translator.get("search-bad-parameters"), flaws.collect())
        }
        problem => (problem.localize(translator), Map::new()),
    };
    json!({ "error": error, "parameters": parameters })
}
