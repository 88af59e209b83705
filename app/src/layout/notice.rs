//! Telling the reader how something went.

use contract::problem::Problem;
use leptos::{html::Div, prelude::*};

use super::Head;
use crate::visit::{link, translator};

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
    dead_end(translator.get("not-found-title"), translator.get("not-found-text"))
}

/// In place of a page that cannot be shown.
#[component]
pub fn ProblemPage(problem: Problem) -> impl IntoView {
    set_status(problem.status());
    let translator = translator();
    let is_link = matches!(problem, Problem::UnknownLink | Problem::ExpiredLink);
    let title = translator.get(if is_link { "problem-link-title" } else { "problem-title" });
    dead_end(title, problem.localize(translator))
}

fn dead_end(title: String, text: String) -> AnyView {
    let translator = translator();
    view! {
        <Head title=title.clone() />
        <div class="sheet">
            <h1>{title}</h1>
            <p>{text}</p>
            <p class="actions">
                <a href=link("")>{translator.get("nav-deals")}</a>
                <a href=link("/bot")>{translator.get("footer-crawler")}</a>
            </p>
        </div>
    }
    .into_any()
}
