//! Loading again what could not be loaded, without leaving the page.

use contract::problem::Problem;
use leptos::{ev, prelude::*};

use super::ProblemPage;
use crate::{
    views::IntoAny,
    visit::{current_page, translator},
};

/// A button, if trying again may help. `load` is also called when the connection comes back.
pub fn retry(problem: &Problem, load: impl Fn() + Copy + 'static) -> Option<AnyView> {
    matches!(problem, Problem::Offline | Problem::Unavailable).then(|| {
        Effect::new(move || {
            let listener = window_event_listener(ev::online, move |_| load());
            on_cleanup(|| listener.remove());
        });
        let again = move |click: ev::MouseEvent| {
            click.prevent_default();
            load();
        };
        view! { <a class="button" href=current_page() on:click=again>{translator().get("retry")}</a> }
            .into_any()
    })
}

/// In place of a page that could not be loaded.
pub fn failed_page(problem: Problem, load: impl Fn() + Copy + 'static) -> AnyView {
    let retry =
        retry(&problem, load).map(|button| view! { <p class="more actions retry">{button}</p> });
    view! { <ProblemPage problem /> {retry} }.into_any()
}
