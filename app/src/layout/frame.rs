//! The header and the footer, around every page.

use leptos::prelude::*;

use super::{languages::Languages, theme_switch::ThemeSwitch};
use crate::{
    accounts::AccountMenu,
    forms::keep::enter_button,
    views::IntoAny,
    visit::{current_path, link, translator, visit},
};

/// The price tag of our logo, in a box of 32 by 32.
pub const TAG_SHAPE: &str = "M17.2 2H27a3 3 0 0 1 3 3v9.8a4 4 0 0 1-1.2 2.8L17.6 28.8a4 4 0 0 1-5.6 0L3.2 20a4 4 0 0 1 0-5.6L14.4 3.2A4 4 0 0 1 17.2 2Z";

#[component]
pub fn Frame(children: Children) -> impl IntoView {
    // For styles and tests that depend on scripts having started.
    Effect::new(|| {
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-hydrated", "");
        }
    });
    let demo =
        visit().is_demo.then(|| view! { <p class="demo">{translator().get("demo-notice")}</p> });
    view! {
        <Header />
        <main id="content" tabindex="-1">
            {demo}
            {children()}
        </main>
        <Footer />
    }
    .into_any()
}

/// A link in a menu, marked while its page shows or, unless `exact`, one below it.
#[component]
pub fn MenuLink(path: &'static str, label: String, #[prop(optional)] exact: bool) -> impl IntoView {
    let (address, showing) = (link(path), current_path());
    let own = address.clone();
    let is_showing = move || {
        let showing = showing.read();
        let below = showing.trim_end_matches('/').strip_prefix(&own);
        below.is_some_and(|below| below.is_empty() || (!exact && below.starts_with('/')))
    };
    view! {
        <a href=address aria-current=move || is_showing().then_some("page")>
            {label}
        </a>
    }
    .into_any()
}

#[component]
fn Header() -> impl IntoView {
    let translator = translator();
    view! {
        // As an external link it is left to the browser, which moves the focus along.
        <a class="skip" href="#content" rel="external">
            {translator.get("skip-to-content")}
        </a>
        {enter_button()}
        <header class="masthead">
            <a class="brand" href=link("")>
                <svg viewBox="0 0 32 32" aria-hidden="true">
                    <path d=TAG_SHAPE />
                    <circle cx="23" cy="9" r="2.5" />
                </svg>
                "dealsforme"
            </a>
            <nav class="sections" aria-label=translator.get("nav-sections")>
                <MenuLink path="" label=translator.get("nav-deals") exact=true />
                <MenuLink path="/products" label=translator.get("nav-look-up") />
                <MenuLink path="/shops" label=translator.get("nav-shops") />
                <MenuLink path="/bot" label=translator.get("nav-owners") />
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

/// Each is a path below the language, with the id of its label.
pub fn links(pages: &[(&str, &str)], say: impl Fn(&str) -> String) -> AnyView {
    let page = |(path, label): &(&str, &str)| view! { <a href=link(path)>{say(label)}</a> };
    pages.iter().map(page).collect_view().into_any()
}

const FOOTER: &[(&str, &str)] = &[
    ("/products", "nav-look-up"),
    ("/verdicts", "verdicts-link"),
    ("/bot", "footer-crawler"),
    ("/imprint", "imprint-title"),
    ("/terms", "terms-title"),
    ("/privacy", "privacy-title"),
    ("/notice", "footer-notice"),
];

#[component]
fn Footer() -> impl IntoView {
    let (translator, operator) = (translator(), visit().operator.clone());
    view! {
        <footer class="colophon">
            <p>{translator.with("footer-operator", [("operator", operator.name.into())])}</p>
            <a href=format!("mailto:{}", operator.contact)>{operator.contact.clone()}</a>
            {links(FOOTER, |label| translator.get(label))}
        </footer>
    }
    .into_any()
}
