//! The moderators' dashboard, behind one route.
//!
//! The server turns an address into a [`screen::Screen`], already worded, and a few generic
//! components show it. So the browser bundle holds neither the views nor their words, and a new
//! view needs no new component.

mod board;
mod command;
#[cfg(feature = "ssr")]
mod deeds;
mod keys;
mod parts;
mod rows;
mod screen;
#[cfg(feature = "ssr")]
mod screens;

use std::collections::BTreeMap;

use contract::{account::Role, language::Language, moderation::Deed, problem::Problem};
use leptos::prelude::*;
use screen::{Outcome, Part, Screen};
#[cfg(feature = "ssr")]
pub use screens::section_roles;

use crate::{
    accounts::login_first,
    failure::Failure,
    layout::{Loading, MenuLink, ProblemPage, set_status},
    visit::{current_page, link, visit, words},
};

#[cfg(feature = "ssr")]
pub const BLOCKLIST_CSV_PATH: &str = "/api/moderation/blocklist.csv";
#[cfg(feature = "ssr")]
pub const STAFF_ACT_PATH: &str = <Perform as leptos::server_fn::ServerFn>::PATH;

/// What was typed, by the code of its [`contract::moderation::Blank`].
type Typed = BTreeMap<String, String>;

/// Every function here begins with this, because a page that is rendered on the server calls them
/// past the HTTP layers.
#[cfg(feature = "ssr")]
async fn desk() -> Result<Box<dyn contract::moderation::Desk>, Problem> {
    let moderation = crate::back_end::back_end().moderation;
    moderation.desk(crate::back_end::member().await?.id).await
}

/// `address` is the path and query below `/moderation`.
#[server(endpoint = "moderation/look")]
async fn look(
    #[server(default)] address: String,
    #[server(default)] language: Language,
) -> Result<Screen, Failure> {
    Ok(screens::draw(&*desk().await?, &address, language).await?)
}

#[server(endpoint = "moderation/act")]
async fn perform(
    deed: Deed,
    #[server(default)] targets: Vec<String>,
    #[server(default)] typed: BTreeMap<String, String>,
    #[server(default)] language: Language,
) -> Result<Outcome, Failure> {
    Ok(deeds::Order { deed, targets, typed, language }.carry_out(&*desk().await?).await?)
}

/// What the source's form would do if it were saved.
#[server(endpoint = "moderation/try")]
async fn try_source(
    source: i64,
    #[server(default)] typed: BTreeMap<String, String>,
    #[server(default)] language: Language,
) -> Result<Vec<Part>, Failure> {
    let trial = desk().await?.try_source(source, deeds::source_form(&typed)).await;
    Ok(screens::trial(trial, contract::words::Words(language))?)
}

#[component]
pub fn Dashboard() -> impl IntoView {
    let (language, page, root) = (words().0, current_page(), link("/moderation"));
    // While the router leaves for another page, the last address of ours stands.
    let address = Memo::new(move |last: Option<&String>| {
        page.read().strip_prefix(&root).or(last.map(String::as_str)).unwrap_or_default().to_owned()
    });
    let first_address = address.get_untracked();
    let first = Resource::new(|| (), move |()| look(first_address.clone(), language));
    let sheet = move || {
        let first = first.get()?;
        Some(untrack(|| match first {
            Ok(screen) => {
                if !screen.exists {
                    set_status(404);
                }
                board::show(screen, address)
            }
            Err(Failure(Problem::LoginNeeded)) => {
                set_status(Problem::LoginNeeded.status());
                login_first(page.get())
            }
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
        }))
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

/// For the header. Only staff see it.
#[component]
pub fn DashboardLink() -> impl IntoView {
    let is_staff = visit().viewer.as_ref().is_some_and(|viewer| viewer.role >= Role::Moderator);
    let label = words().get("dashboard-link");
    is_staff.then(|| view! { <MenuLink path="/moderation" label /> }).into_any()
}
