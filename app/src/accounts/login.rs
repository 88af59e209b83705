//! The login page, and the header's way to it and out again.

use contract::{email::Email, language::Language, problem::Flaw};
use leptos::{prelude::*, server_fn::ServerFn};
use leptos_router::hooks::use_query_map;

use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextInput},
    layout::Head,
    visit::{link, visit, words},
};

/// Returns the page to go on to.
#[server(endpoint = "login")]
async fn log_in(
    #[server(default)] email: String,
    #[server(default)] password: String,
    #[server(default)] next: String,
) -> Result<String, Failure> {
    use contract::{account::SESSION_ACCOUNT, problem::Problem};

    use crate::back_end::{back_end, client_address, session, session_fault, then_open};
    let email = email.parse::<Email>().map_err(|flaw| Problem::in_field("email", flaw))?;
    let session = session()?;
    let account = back_end().accounts.log_in(&email, &password, client_address()?).await?;
    // An id that someone planted before the login is worth nothing after it.
    session.cycle_id().await.map_err(session_fault)?;
    session.insert(SESSION_ACCOUNT, account.id).await.map_err(session_fault)?;
    let next = if crate::is_own_path(&next) { next } else { "/".to_owned() };
    then_open(&next);
    Ok(next)
}

#[server(endpoint = "logout")]
async fn log_out(#[server(default)] language: Language) -> Result<(), Failure> {
    use crate::back_end::{session, session_fault, then_open};
    session()?.flush().await.map_err(session_fault)?;
    then_open(&format!("/{language}"));
    Ok(())
}

#[component]
pub fn LoginPage() -> impl IntoView {
    let words = words();
    let form = Form::<LogIn>::new();
    let email =
        form.field("login-email", "email", |typed| typed.parse::<Email>().err().map(Flaw::from));
    let password =
        form.field("login-password", "password", |typed| typed.is_empty().then_some(Flaw::Missing));
    let next = use_query_map().get_untracked().get("next").unwrap_or_else(|| link(""));
    // A full load, since everything on the page may depend on who is looking.
    Effect::new(move || _ = form.output.get().map(|next| window().location().set_href(&next)));
    view! {
        <Head title=words.get("login-title") />
        <div class="sheet narrow">
            <h1>{words.get("login-title")}</h1>
            <ActionForm action=form.action on:submit:capture=form.hold_back([email, password])>
                <PageField />
                <input type="hidden" name="next" value=next />
                <Refusal problem=form.problem />
                <TextInput
                    field=email
                    label=words.get("login-email")
                    keyboard="email"
                    autocomplete="username"
                />
                <TextInput
                    field=password
                    label=words.get("login-password")
                    kind="password"
                    autocomplete="current-password"
                />
                <button class="primary">{words.get("login-button")}</button>
            </ActionForm>
        </div>
    }
    .into_any()
}

#[component]
pub fn AccountMenu() -> impl IntoView {
    let words = words();
    let Some(viewer) = visit().viewer.clone() else {
        return view! {
            <a class="button" href=link("/login")>
                {words.get("login-link")}
            </a>
        }
        .into_any();
    };
    view! {
        <form class="account" method="post" action=LogOut::PATH>
            <input type="hidden" name="language" value=words.0.code() />
            <span class="viewer">{viewer.email.to_string()}</span>
            <button>{words.get("logout-button")}</button>
        </form>
    }
    .into_any()
}
