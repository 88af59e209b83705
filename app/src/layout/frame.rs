//! The header and the footer.

use contract::language::Language;
use leptos::prelude::*;
use leptos_router::components::A;

use super::theme::ThemeSwitch;
use crate::{
    accounts::AccountMenu,
    forms::current_page,
    visit::{link, visit, words},
};

/// The price tag of our logo, in a box of 32 by 32.
pub const TAG_SHAPE: &str = "M17.2 2H27a3 3 0 0 1 3 3v9.8a4 4 0 0 1-1.2 2.8L17.6 28.8a4 4 0 0 1-5.6 0L3.2 20a4 4 0 0 1 0-5.6L14.4 3.2A4 4 0 0 1 17.2 2Z";

#[component]
pub fn Header() -> impl IntoView {
    let words = words();
    view! {
        // As an external link it is left to the browser, which moves the focus along.
        <a class="skip" href="#content" rel="external">
            {words.get("skip-to-content")}
        </a>
        <header class="masthead">
            <a class="brand" href=link("")>
                <svg viewBox="0 0 32 32" aria-hidden="true">
                    <path d=TAG_SHAPE />
                    <circle cx="23" cy="9" r="2.5" />
                </svg>
                "dealsforme"
            </a>
            <nav class="sections" aria-label=words.get("nav-sections")>
                <A href=link("") exact=true>
                    {words.get("nav-deals")}
                </A>
                <A href=link("/bot")>{words.get("nav-owners")}</A>
                <crate::moderation::DashboardLink />
            </nav>
            <Languages />
            <div class="controls">
                <ThemeSwitch />
                <AccountMenu />
            </div>
        </header>
    }
    .into_any()
}

/// The page that is showing, in another language.
pub(super) fn translated(page: &str, language: Language) -> String {
    let below = Language::ALL.iter().find_map(|from| page.strip_prefix(&format!("/{from}")));
    let below = below.filter(|below| below.is_empty() || below.starts_with(['/', '?']));
    format!("/{language}{}", below.unwrap_or_default())
}

#[component]
fn Languages() -> impl IntoView {
    let (words, page) = (words(), current_page());
    let links = Language::ALL.map(|language| {
        view! {
            <a
                href=move || translated(&page.get(), language)
                hreflang=language.code()
                lang=language.code()
                rel="alternate external"
                aria-label=format!("{} ({language})", language.own_name())
                aria-current=(language == words.0).then_some("true")
            >
                {language.code()}
            </a>
        }
    });
    view! {
        <nav class="languages" aria-label=words.get("nav-languages")>
            {links}
        </nav>
    }
    .into_any()
}

#[component]
pub fn Footer() -> impl IntoView {
    let (words, operator) = (words(), visit().operator.clone());
    view! {
        <footer class="colophon">
            <p>{words.with("footer-operator", [("operator", operator.name.into())])}</p>
            <a href=format!("mailto:{}", operator.contact)>{operator.contact.clone()}</a>
            <a href=link("/bot")>{words.get("footer-crawler")}</a>
            <a href=link("/privacy")>{words.get("privacy-title")}</a>
        </footer>
    }
    .into_any()
}
