//! The links to the page that is showing, in each language.

use leptos::prelude::*;
use model::language::Language;

use crate::{
    forms::keep::{self, KEEP_PATH, NEXT_PAGE},
    views::IntoAny,
    visit::{current_page, translator},
};

pub fn translated(page: &str, language: Language) -> String {
    let below = Language::ALL.iter().find_map(|from| page.strip_prefix(&format!("/{from}")));
    let below = below.filter(|below| below.is_empty() || below.starts_with(['/', '?']));
    let below = below.unwrap_or_default();
    // Another language starts with another country's list, in which this place means nothing.
    let (path, query) = below.split_once('?').unwrap_or((below, ""));
    let kept = query.split('&').filter(|pair| !pair.is_empty() && !pair.starts_with("after="));
    let query = Vec::from_iter(kept).join("&");
    format!("/{language}{path}{}{query}", if query.is_empty() { "" } else { "?" })
}

#[component]
pub fn Languages() -> impl IntoView {
    let (translator, page) = (translator(), current_page());
    let label = |language: Language| format!("{} ({language})", language.own_name());
    let current = move |language| (language == translator.0).then_some("true");
    let links = Language::ALL.map(|language| {
        let address = move || translated(&page.get(), language);
        view! {
            <a
                class="losing"
                href=address
                hreflang=language.code()
                lang=language.code()
                rel="alternate external"
                aria-label=label(language)
                aria-current=current(language)
            >
                {language.code()}
            </a>
        }
    });
    let button = move |form, language: Language| {
        view! {
            <button
                class="keeping"
                role="link"
                form=form
                formaction=KEEP_PATH
                name=NEXT_PAGE
                value=translated(&page.get_untracked(), language)
                lang=language.code()
                aria-label=label(language)
                aria-current=current(language)
            >
                {language.code()}
            </button>
        }
    };
    view! {
        <nav class="languages" aria-label=translator.get("nav-languages")>
            {links}
            {keep::until_scripts(move |form| Language::ALL.map(|it| button(form, it)).into_any())}
        </nav>
    }
    .into_any()
}
