//! The buttons that choose a theme.

use leptos::{ev::MouseEvent, prelude::*, server_fn::ServerFn};
use wasm_bindgen::JsCast;

use crate::{
    failure::Failure,
    forms::{
        PageField,
        keep::{KEEP_PATH, until_scripts},
    },
    theme::Theme,
    views::IntoAny,
    visit::translator,
};

const MOON: &str = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5Z";
const SUN: &str = "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0ZM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5";

fn apply(theme: Theme) {
    let document = document();
    if let Some(root) = document.document_element() {
        let _ = root.set_attribute("data-theme", theme.name());
    }
    let _ = document.unchecked_into::<web_sys::HtmlDocument>().set_cookie(&theme.cookie());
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
    let button =
        move |theme: Theme, other: Theme, icon: &'static str, form: Option<&'static str>| {
            let label = translator.get(&format!("theme-{}", theme.name()));
            let switch = move |event: MouseEvent| {
                event.prevent_default();
                apply(theme);
                // The pressed button has just been hidden, and would take the focus with it.
                if let Some(shown) = document().get_element_by_id(&format!("to-{}", other.name())) {
                    let _ = shown.unchecked_into::<web_sys::HtmlElement>().focus();
                }
            };
            view! {
                <button
                    id=form.is_none().then(|| format!("to-{}", theme.name()))
                    class=format!("icon to-{}", theme.name())
                    form=form
                    formaction=form.map(|_| KEEP_PATH)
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
    let buttons = move |form| {
        [
            button(Theme::Dark, Theme::Light, MOON, form),
            button(Theme::Light, Theme::Dark, SUN, form),
        ]
    };
    view! {
        <form class="losing" method="post" action=SetTheme::PATH>
            <PageField />
            {buttons(None)}
        </form>
        {until_scripts(move |form| view! { <span class="keeping">{buttons(Some(form))}</span> }.into_any())}
    }
    .into_any()
}
