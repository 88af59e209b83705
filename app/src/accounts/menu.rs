//! The ways to a member's pages: in the header, and between those pages.

use leptos::{prelude::*, server_fn::ServerFn};
use model::language::Language;

use crate::{
    failure::Failure,
    layout::MenuLink,
    views::IntoAny,
    visit::{link, translator, visit},
};

const PLUS: &str = "M12 5v14M5 12h14";
const PERSON: &str = "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8ZM4.5 20.5a7.5 6 0 0 1 15 0";
const DOOR: &str = "M10 4H6a1 1 0 0 0-1 1v14a1 1 0 0 0 1 1h4M10 12h10M16 8l4 4-4 4";

#[server(endpoint = "logout")]
async fn log_out(#[server(default)] language: Language) -> Result<(), Failure> {
    use service::fault::OrFault;

    use crate::back_end::{session, then_open};
    session()?.flush().await.or_fault()?;
    then_open(&format!("/{language}"));
    Ok(())
}

#[component]
pub fn AccountMenu() -> impl IntoView {
    let translator = translator();
    let own = match visit().viewer {
        None => view! {
            <a class="button tool" href=link("/login")>
                {labelled(PERSON, translator.get("login-link"))}
            </a>
        }
        .into_any(),
        Some(_) => view! {
            <a class="button tool" href=link("/account/deals")>
                {labelled(PERSON, translator.get("account-link"))}
            </a>
            <form method="post" action=LogOut::PATH>
                <input type="hidden" name="language" value=translator.0.code() />
                <button class="tool">{labelled(DOOR, translator.get("logout-button"))}</button>
            </form>
        }
        .into_any(),
    };
    view! {
        <a class="button tool" href=link("/submit")>
            {labelled(PLUS, translator.get("submit-title"))}
        </a>
        {own}
    }
    .into_any()
}

/// A narrow screen shows the icon alone.
fn labelled(icon: &'static str, label: String) -> AnyView {
    view! {
        <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon />
        </svg>
        <span>{label}</span>
    }
    .into_any()
}

#[component]
pub fn AccountTabs() -> impl IntoView {
    let translator = translator();
    let tabs = [
        ("/account/deals", "own-deals-title"),
        ("/searches", "alerts-title"),
        ("/account", "settings-title"),
    ];
    let tabs =
        tabs.map(|(path, id)| view! { <MenuLink path label=translator.get(id) exact=true /> });
    view! {
        <nav class="account-tabs" aria-label=translator.get("account-link")>
            {tabs}
        </nav>
    }
    .into_any()
}
