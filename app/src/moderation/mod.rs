//! The moderators' dashboard, behind one route.
//!
//! The server turns an address into a [`screen::Screen`], already worded, and a few generic
//! components show it. So the browser bundle holds neither the views nor their words, and a new
//! view needs no new component.

mod api;
mod buttons;
mod cells;
mod drafts;
mod editor;
mod form;
mod frame;
mod keys;
#[cfg(feature = "ssr")]
mod outcome;
mod parts;
mod rows;
mod screen;
#[cfg(feature = "ssr")]
mod screens;
mod state;
mod steady;
mod upload;

#[cfg(feature = "ssr")]
pub use api::STAFF_ACTION_PATH;
use api::look;
use contract::{account::Role, problem::Problem};
use leptos::prelude::*;
#[cfg(feature = "ssr")]
pub use screens::{BLOCKLIST_CSV_PATH, origin_name, section_roles};

use crate::{
    accounts::login_first,
    failure::Failure,
    layout::{Loading, MenuLink, ProblemPage, set_status},
    resource::resource,
    views::IntoAny,
    visit::{current_page, link, translator, visit},
};

#[component]
pub fn Dashboard() -> impl IntoView {
    let (language, page, root) = (translator().0, current_page(), link("/moderation"));
    // While the router leaves for another page, the last address of ours stands.
    let address = Memo::new(move |last: Option<&String>| {
        page.read().strip_prefix(&root).or(last.map(String::as_str)).unwrap_or_default().to_owned()
    });
    let first_address = address.get_untracked();
    let first = resource(|| (), move |()| look(first_address.clone(), language, String::new()));
    let sheet = move || {
        let first = first.get()?;
        Some(untrack(|| match first {
            Ok(screen) => {
                if !screen.exists {
                    set_status(404);
                }
                frame::show(screen, address)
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
    let label = translator().get("dashboard-link");
    is_staff.then(|| view! { <MenuLink path="/moderation" label /> }).into_any()
}
