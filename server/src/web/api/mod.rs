//! The public, read-only API.

pub mod description;
pub mod products;
mod types;

use std::time::Duration;
use translation::Localize;

use axum::{
    Json,
    extract::{Path, RawQuery, State},
    http::{HeaderName, StatusCode, header},
    response::{IntoResponse, Response},
};
use backend::platform::clock::SystemClock;
use contract::{
    deal::DealCursor,
    field_error::FieldError,
    problem::Problem,
    search::{PAGE, Search, parameter},
};
use description::SearchParameters;
use jiff::Timestamp;
use model::{clock::Clock, domain::Domain, language::Language, time::Utc};
use serde::Serialize;
use serde_json::{Value, json};
use translation::Translator;
use types::{Categories, Changes, DealWithHistory, Page, Refusal, ShopWithVerdicts, Shops};

use super::{SharedSite, forms::status};

pub const PREFIX: &str = "/api/v1/";
pub const DEALS_PATH: &str = "/api/v1/deals";
pub const CHANGES_PATH: &str = "/api/v1/changes";
pub const SHOPS_PATH: &str = "/api/v1/shops";
pub const ANY_ORIGIN: (HeaderName, &str) = (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*");
const MOST_PER_PAGE: u32 = 200;
/// Longer than any write takes from reading the clock to its commit.
const CHANGES_OVERLAP: Duration = Duration::from_mins(5);
const ENGLISH: Translator = Translator(Language::En);

/// The deals that match every parameter given.
#[utoipa::path(get, path = "/api/v1/deals", operation_id = "findDeals", tag = "deals",
    params(
        SearchParameters,
        ("after" = Option<String>, Query, description = "A place in the list. Take it from next."),
        ("limit" = Option<u32>, Query, minimum = 1, maximum = 200, description = "By default 60."),
    ),
    responses(
        (status = 200, description = "The page.", body = Page),
        (status = 422, description = "A parameter is not valid.", body = Refusal),
        (status = 503, description = "The site is too busy, or the database cannot be reached.", body = Refusal),
    )
)]
pub async fn deals(State(site): State<SharedSite>, RawQuery(query): RawQuery) -> Response {
    let query = query.unwrap_or_default();
    answer(async {
        let ((search, after), limit) = (Search::parse(&query, Language::En)?, limit(&query)?);
        let page = site.back_end.deals.find(&search, after, limit).await?;
        Ok(Some(Page {
            deals: page.deals.into_iter().map(Into::into).collect(),
            next: page
                .next
                .map(|next| next_address(&site, &search.at(DEALS_PATH, Some(&next)), limit)),
            corrected_q: page.corrected,
        }))
    })
    .await
}

/// One deal, also an ended one. The id of a deal that was merged gives the deal that it became.
#[utoipa::path(get, path = "/api/v1/deals/{id}", operation_id = "getDeal", tag = "deals",
    params(("id" = i64, Path)),
    responses(
        (status = 200, description = "The deal.", body = DealWithHistory),
        (status = 404, description = "There is no such deal.", body = Refusal),
        (status = 503, description = "The site is too busy, or the database cannot be reached.", body = Refusal),
    )
)]
pub async fn deal(State(site): State<SharedSite>, Path(id): Path<String>) -> Response {
    answer(async {
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(site.back_end.deals.detail(id, None).await?.map(DealWithHistory::from))
    })
    .await
}

/// The deals that have come, changed or gone since a time. Votes and sightings are no changes.
#[utoipa::path(get, path = "/api/v1/changes", operation_id = "listChanges", tag = "deals",
    params(
        ("since" = Option<String>, Query, format = DateTime, description = "Inclusive. By default, ever."),
        ("after" = Option<String>, Query, description = "A place in the list. Take it from next."),
        ("limit" = Option<u32>, Query, minimum = 1, maximum = 200, description = "By default 60."),
    ),
    responses(
        (status = 200, description = "The page.", body = Changes),
        (status = 422, description = "A parameter is not valid.", body = Refusal),
        (status = 503, description = "The site is too busy, or the database cannot be reached.", body = Refusal),
    )
)]
pub async fn changes(State(site): State<SharedSite>, RawQuery(query): RawQuery) -> Response {
    let query = query.unwrap_or_default();
    answer(async {
        // A plus that was not escaped arrives as a space.
        let since = optional(&query, "since", FieldError::NotATime, |typed| {
            typed.parse::<Timestamp>().or_else(|_| typed.replace(' ', "+").parse()).ok()
        })?;
        let rank = since.map_or(i64::MIN, Timestamp::as_microsecond);
        let after =
            optional(&query, "after", FieldError::UnknownValue, |typed| typed.parse().ok())?;
        let after = after.unwrap_or(DealCursor { rank, id: 0, state: Vec::new() });
        let (limit, next_since) = (limit(&query)?, SystemClock.now() - CHANGES_OVERLAP);
        let page = site.back_end.deals.changes(after, limit).await?;
        let address = |next| next_address(&site, &format!("{CHANGES_PATH}?after={next}"), limit);
        Ok(Some(Changes {
            changes: page.deals.into_iter().map(Into::into).collect(),
            next: page.next.map(address),
            next_since: Utc::from(next_since).rfc3339(),
        }))
    })
    .await
}

/// The shops that have deals, by domain.
#[utoipa::path(get, path = "/api/v1/shops", operation_id = "listShops", tag = "shops",
    params(
        ("after" = Option<String>, Query, description = "A place in the list. Take it from next."),
        ("limit" = Option<u32>, Query, minimum = 1, maximum = 200, description = "By default 60."),
    ),
    responses(
        (status = 200, description = "The page.", body = Shops),
        (status = 422, description = "A parameter is not valid.", body = Refusal),
        (status = 503, description = "The site is too busy, or the database cannot be reached.", body = Refusal),
    )
)]
pub async fn shops(State(site): State<SharedSite>, RawQuery(query): RawQuery) -> Response {
    let query = query.unwrap_or_default();
    answer(async {
        let after: Option<Domain> =
            optional(&query, "after", FieldError::UnknownValue, |it| it.parse().ok())?;
        let limit = limit(&query)?;
        let page = site.back_end.deals.shops(after.as_ref(), limit).await?;
        let address = |next| next_address(&site, &format!("{SHOPS_PATH}?after={next}"), limit);
        let shops = page.shops.into_iter().map(Into::into).collect();
        Ok(Some(Shops { shops, next: page.next.map(address) }))
    })
    .await
}

/// One shop, with how the verdicts on its deals divide.
#[utoipa::path(get, path = "/api/v1/shops/{domain}", operation_id = "getShop", tag = "shops",
    params(("domain" = String, Path)),
    responses(
        (status = 200, description = "The shop.", body = ShopWithVerdicts),
        (status = 404, description = "It never had a deal, or its deals were taken down.", body = Refusal),
        (status = 503, description = "The site is too busy, or the database cannot be reached.", body = Refusal),
    )
)]
pub async fn shop(State(site): State<SharedSite>, Path(domain): Path<String>) -> Response {
    answer(async {
        let Ok(domain) = domain.parse::<Domain>() else { return Ok(None) };
        Ok(site.back_end.deals.shop(&domain).await?.map(ShopWithVerdicts::from))
    })
    .await
}

/// The site's own categories.
#[utoipa::path(get, path = "/api/v1/categories", operation_id = "listCategories", tag = "deals",
    responses(
        (status = 200, description = "All of them.", body = Categories),
        (status = 503, description = "The site is too busy, or the database cannot be reached.", body = Refusal),
    )
)]
pub async fn categories(State(site): State<SharedSite>) -> Response {
    answer(async {
        let categories = site.back_end.deals.categories().await?;
        Ok(Some(Categories { categories: categories.into_iter().map(Into::into).collect() }))
    })
    .await
}

/// `None` is a 404.
async fn answer<T: Serialize>(found: impl Future<Output = Result<Option<T>, Problem>>) -> Response {
    let answer = match found.await {
        Ok(Some(found)) => Json(found).into_response(),
        Ok(None) => {
            let (error, parameters) = (ENGLISH.get("not-found-title"), Default::default());
            (StatusCode::NOT_FOUND, Json(Refusal { error, parameters })).into_response()
        }
        Err(problem) => refusal(&problem, ENGLISH),
    };
    ([ANY_ORIGIN], answer).into_response()
}

fn optional<T>(
    query: &str,
    name: &str,
    field_error: FieldError,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Problem> {
    match parameter(query, name).trim() {
        "" => Ok(None),
        typed => parse(typed).map(Some).ok_or_else(|| Problem::in_field(name, field_error)),
    }
}

fn limit(query: &str) -> Result<u32, Problem> {
    let parse = |typed: &str| typed.parse().ok().filter(|it| (1..=MOST_PER_PAGE).contains(it));
    Ok(optional(query, "limit", FieldError::NotACount { most: MOST_PER_PAGE }, parse)?
        .unwrap_or(PAGE))
}

/// The whole address of a list's next page. `path` has a query with the place to go on from.
fn next_address(site: &SharedSite, path: &str, limit: u32) -> String {
    format!("{}{path}&limit={limit}", site.origin())
}

/// Names each parameter that is wrong.
pub fn refusal(problem: &Problem, translator: Translator) -> Response {
    (status(problem), Json(refusal_body(problem, translator))).into_response()
}

/// What a 5xx answer holds, whichever layer gives it.
pub fn unavailable() -> Value {
    json!(refusal_body(&Problem::Unavailable, ENGLISH))
}

fn refusal_body(problem: &Problem, translator: Translator) -> Refusal {
    match problem {
        Problem::Invalid(field_errors) => {
            let field_errors = field_errors
                .iter()
                .map(|(name, field_error)| (name.clone(), field_error.localize(translator)));
            Refusal {
                error: translator.get("search-bad-parameters"),
                parameters: field_errors.collect(),
            }
        }
        problem => Refusal { error: problem.localize(translator), parameters: Default::default() },
    }
}
