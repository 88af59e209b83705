//! Telling the reader how something went.

use contract::problem::Problem;
use leptos::{html::Div, prelude::*};
use translation::Localize;

use super::Head;
use crate::{
    views::IntoAny,
    visit::{link, translator},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Tone {
    Good,
    Neutral,
    Bad,
}

impl Tone {
    pub const fn class(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Neutral => "neutral",
            Self::Bad => "bad",
        }
    }
}

/// With `focus`, it is scrolled to and read out when it appears, with or without JavaScript.
#[component]
pub fn Notice(tone: Tone, #[prop(optional)] focus: bool, children: Children) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    if focus {
        Effect::new(move || _ = node.get().map(|notice| notice.focus()));
    }
    let class = format!("notice {}", tone.class());
    let role = focus.then_some(if matches!(tone, Tone::Bad) { "alert" } else { "status" });
    view! {
        <div node_ref=node class=class role=role tabindex=focus.then_some("-1") autofocus=focus>
            {children()}
        </div>
    }
    .into_any()
}

#[component]
pub fn Loading() -> impl IntoView {
    view! {
        <p class="loading" role="status">
            {translator().get("loading")}
        </p>
    }
    .into_any()
}

/// Sets the status of the response that is being rendered. In the browser there is none.
pub fn set_status(status: u16) {
    #[cfg(feature = "ssr")]
    if let (Some(response), Ok(status)) =
        (use_context::<leptos_axum::ResponseOptions>(), status.try_into())
    {
        response.set_status(status);
    }
    #[cfg(not(feature = "ssr"))]
    let _ = status;
}

#[component]
pub fn NotFound() -> impl IntoView {
    set_status(404);
    let translator = translator();
    way_on(translator.get("not-found-title"), translator.get("not-found-text"), None)
}

/// In place of a page that cannot be shown.
#[component]
pub fn ProblemPage(problem: Problem) -> impl IntoView {
    problem_page(&problem, None)
}

/// `form` is the path of the form that gives a new link.
pub fn problem_page(problem: &Problem, form: Option<&str>) -> AnyView {
    set_status(problem.status());
    let translator = translator();
    let title = if problem.is_about_a_link() { "problem-link-title" } else { "problem-title" };
    let form = form.filter(|_| problem.is_about_a_link());
    way_on(translator.get(title), problem.localize(translator), form)
}

fn way_on(title: String, text: String, form: Option<&str>) -> AnyView {
    let translator = translator();
    let form = form.map(|path| {
        view! { <a class="button primary" href=link(path)>{translator.get("problem-new-link")}</a> }
    });
    view! {
        <Head title=title.clone() />
        <div class="sheet">
            <h1>{title}</h1>
            <p>{text}</p>
            <p class="actions">
                {form}
                <a href=link("")>{translator.get("nav-deals")}</a>
                <a href=link("/bot")>{translator.get("footer-crawler")}</a>
            </p>
        </div>
    }
    .into_any()
}
