//! Changing one's password, and downloading or deleting one's data.

use contract::account::EXPORT_PATH;
use leptos::prelude::*;
use model::{email::Email, language::Language};

use super::{
    AccountTabs, check_filled, check_new_password, load_next, login_first, new_password_input,
    password_input,
};
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Notice, Tone},
    views::IntoAny,
    visit::{link, translator, visit},
};

#[server(endpoint = "account/change-password")]
async fn change_password(
    #[server(default)] password: String,
    #[server(default)] new_password: String,
) -> Result<(), Failure> {
    use crate::back_end::{back_end, member};
    let id = member().await?.id;
    back_end().accounts.change_password(id, &password, &new_password).await?;
    // That ended this session too, and any copy of its cookie.
    Ok(super::begin_session(id).await?)
}

/// Returns the page to go on to.
#[server(endpoint = "account/delete")]
async fn delete_account(
    #[server(default)] password: String,
    #[server(default)] language: Language,
) -> Result<String, Failure> {
    use service::fault::OrFault;

    use crate::back_end::{back_end, member, session, then_open};
    let id = member().await?.id;
    back_end().accounts.delete(id, &password).await?;
    session()?.flush().await.or_fault()?;
    let next = format!("/{language}/login?deleted");
    then_open(&next);
    Ok(next)
}

#[component]
pub fn SettingsPage() -> impl IntoView {
    let translator = translator();
    let Some(viewer) = visit().viewer.clone() else { return login_first(link("/account")) };
    let lead = translator.with("settings-lead", [("email", viewer.email.to_unicode().into())]);
    view! {
        <Head title=translator.get("settings-title") />
        <div class="sheet">
            <AccountTabs />
            <h1>{translator.get("settings-title")}</h1>
            <p>{lead}</p>
            <PasswordChange email=viewer.email />
            <h2>{translator.get("export-title")}</h2>
            <p>{translator.get("export-lead")}</p>
            <p class="actions">
                <a class="button" href=EXPORT_PATH rel="external">
                    {translator.get("export-button")}
                </a>
                <a href=link("/privacy")>{translator.get("privacy-link")}</a>
            </p>
            <Deletion />
        </div>
    }
    .into_any()
}

#[component]
fn PasswordChange(email: Email) -> impl IntoView {
    let translator = translator();
    let form = Form::<ChangePassword>::new();
    let current = form.field("change-password", "password", check_filled);
    let new = form.field("change-new-password", "new_password", check_new_password);
    Effect::new(move || _ = form.output.get().map(|()| [current, new].map(|field| field.clear())));
    let done = move || {
        form.output.get()?;
        Some(view! { <Notice tone=Tone::Good focus=true>{translator.get("change-done")}</Notice> })
    };
    view! {
        <h2>{translator.get("change-title")}</h2>
        <ActionForm action=form.action on:submit:capture=form.hold_back([current, new])>
            <PageField />
            <Refusal problem=form.problem />
            {done}
            {password_input(current, "change-current")}
            {new_password_input(new, &email)}
            <button class="primary">{translator.get("change-button")}</button>
        </ActionForm>
    }
    .into_any()
}

#[component]
fn Deletion() -> impl IntoView {
    let translator = translator();
    let form = Form::<DeleteAccount>::new();
    let password = form.field("delete-password", "password", check_filled);
    load_next(form.output);
    view! {
        <h2>{translator.get("delete-title")}</h2>
        <p>{translator.get("delete-lead")}</p>
        <ActionForm action=form.action on:submit:capture=form.hold_back([password])>
            <PageField />
            <input type="hidden" name="language" value=translator.0.code() />
            <Refusal problem=form.problem />
            {password_input(password, "delete-password")}
            <button class="grave">{translator.get("delete-button")}</button>
        </ActionForm>
    }
    .into_any()
}
