//! Who may reach what. Whatever [`rules`] does not name is refused to everyone.

pub mod rules;
#[cfg(test)]
mod walk;

use std::sync::LazyLock;

use app::{Bundle, Visit};
use axum::{
    extract::{MatchedPath, Request, State},
    middleware::Next,
    response::Response,
};
use contract::{
    account::{Role, SESSION_ACCOUNT},
    operator::Operator,
    opt_out::Caps,
    problem::Problem,
};
use leptos::prelude::provide_context;
use model::language::Language;
use rules::{Access, ENDPOINTS, PAGES, rule};
use service::fault::OrFault;
use tower_sessions::Session;

use super::{SharedSite, forms};

const RULES_FILE: &str = "server/src/web/access/rules.rs";

/// Stands before every route and server function.
pub async fn admit(
    State(site): State<SharedSite>,
    path: MatchedPath,
    session: Session,
    request: Request,
    next: Next,
) -> Response {
    let admitted = match rule(ENDPOINTS, path.as_str()) {
        Some(Access::Anyone) => Ok(()),
        Some(Access::From(least)) => has_role(&site, &session, least).await,
        None => {
            tracing::error!(path = path.as_str(), "refused, for it has no rule in {RULES_FILE}");
            Err(Problem::Forbidden)
        }
    };
    match admitted {
        Ok(()) => next.run(request).await,
        Err(problem) => forms::answer(site, request, Some(problem)).await,
    }
}

async fn has_role(site: &SharedSite, session: &Session, least: Role) -> Result<(), Problem> {
    let id = session.get(SESSION_ACCOUNT).await.or_fault()?;
    let account = site.back_end.accounts.account(id.ok_or(Problem::LoginNeeded)?).await?;
    let role = account.ok_or(Problem::LoginNeeded)?.role;
    (role >= least).then_some(()).ok_or(Problem::Forbidden)
}

/// As routes of their own, these come before [`admit`], which refuses them.
pub fn pages_without_rule() -> Vec<String> {
    let unruled = APP_PAGES.iter().filter(|page| rule(PAGES, page).is_none());
    unruled.flat_map(|page| Language::ALL.map(|language| format!("/{language}{page}"))).collect()
}

/// The app's routes, below the language. Listed once, before any page is served: while Leptos lists
/// them, a resource that starts anywhere in the process never loads.
static APP_PAGES: LazyLock<Vec<String>> =
    LazyLock::new(|| Bundle::ALL.into_iter().flat_map(list_pages).collect());

fn list_pages(bundle: Bundle) -> Vec<String> {
    // It has no router.
    if bundle == Bundle::Legal {
        return vec!["/bot".into()];
    }
    let visit = Visit {
        language: Language::En,
        theme: None,
        viewer: None,
        origin: String::new(),
        operator: Operator { name: String::new(), contact: String::new() },
        crawler_contact: String::new(),
        caps: Caps::DEFAULT,
        is_demo: false,
        first_page: String::new(),
        page_key: String::new(),
        posted: None,
    };
    let context = move || provide_context(visit.clone());
    let (routes, _) = leptos_axum::generate_route_list_with_exclusions_and_ssg_and_context(
        move || app::root(bundle),
        None,
        context,
    );
    for route in &routes {
        assert_eq!(Bundle::of(route.path()), bundle, "`Bundle::of` misplaces {}", route.path());
    }
    let below = |path: &str| path.trim_start_matches("/en").trim_end_matches('/').to_owned();
    routes.iter().map(|route| below(route.path())).collect()
}
