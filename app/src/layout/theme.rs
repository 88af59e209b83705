//! Light or dark. The choice is a cookie, so the server renders it and nothing flashes.

use leptos::{ev::MouseEvent, prelude::*, server_fn::ServerFn};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;

use crate::{failure::Failure, forms::PageField, visit::translator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub const COOKIE: &str = "theme";

    pub const fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::Light, Self::Dark].into_iter().find(|theme| theme.name() == name)
    }

    fn cookie(self) -> String {
        format!("{}={}; Path=/; Max-Age=31536000; SameSite=Lax", Self::COOKIE, self.name())
    }

    fn apply(self) {
        let document = document();
        if let Some(root) = document.document_element() {
            let _ = root.set_attribute("data-theme", self.name());
        }
        let _ = document.unchecked_into::<web_sys::HtmlDocument>().set_cookie(&self.cookie());
    }
}

#[server(endpoint = "theme")]
async fn set_theme(theme: Theme, #[server(default)] page: String) -> Result<(), Failure> {
    use crate::back_end::{set_header, then_open};
    set_header(axum::http::header::SET_COOKIE, &theme.cookie());
    then_open(if crate::is_own_path(&page) { &page } else { "/" });
    Ok(())
}

/// One button for each theme. The styles hide the one in force, which only they know when it
/// follows the device.
#[component]
pub fn ThemeSwitch() -> impl IntoView {
    let translator = translator();
    let button = move |theme: Theme, other: Theme, icon: &'static str| {
        let label = translator.get(&format!("theme-{}", theme.name()));
        let switch = move |event: MouseEvent| {
            event.prevent_default();
            theme.apply();
            // The pressed button has just been hidden, and would take the focus with it.
            if let Some(shown) = document().get_element_by_id(&format!("to-{}", other.name())) {
                let _ = shown.unchecked_into::<web_sys::HtmlElement>().focus();
            }
        };
        view! {
            <button
                id=format!("to-{}", theme.name())
                class="icon"
                name="theme"
                value=theme.name()
                aria-label=label.clone()
                title=label
                on:click=switch
            >
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d=icon />
                </svg>
            </button>
        }
    };
    let moon = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5Z";
    let sun = "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0ZM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5";
    view! {
        <form method="post" action=SetTheme::PATH>
            <PageField />
            {button(Theme::Dark, Theme::Light, moon)}
            {button(Theme::Light, Theme::Dark, sun)}
        </form>
    }
    .into_any()
}
