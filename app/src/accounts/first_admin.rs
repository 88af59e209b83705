//! The page behind the link that a site without an admin prints when it starts.

use contract::account::PASSWORD_CHARACTERS;
use leptos::prelude::*;
use model::language::Language;

use super::{check_email, check_new_password, email_input, load_next};
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextInput, keep::PAGE_FORM, query_fields},
    layout::Head,
    views::IntoAny,
    visit::translator,
};

/// Logs in, and returns the page to go on to.
#[server(endpoint = "setup")]
async fn appoint(
    #[server(default)] key: String,
    #[server(default)] email: String,
    #[server(default)] password: String,
    #[server(default)] language: Language,
) -> Result<String, Failure> {
    use contract::{
        account::check_password,
        problem::{FieldErrors, Problem},
    };
    use model::email::Email;

    use crate::back_end::{back_end, then_open};
    let mut field_errors = FieldErrors::default();
    let email = field_errors.check("email", email.parse::<Email>());
    let (Some(email), Some(_)) = (email, field_errors.check("password", check_password(&password)))
    else {
        return Err(Problem::from(field_errors).into());
    };
    let admin =
        back_end().moderation.appoint_first_admin(&key, &email, &password, language).await?;
    super::begin_session(admin.id).await?;
    let next = format!("/{language}/moderation");
    then_open(&next);
    Ok(next)
}

#[component]
pub fn FirstAdminPage() -> impl IntoView {
    let (translator, form) = (translator(), Form::<Appoint>::new());
    load_next(form.output);
    let key = query_fields().remove("key").unwrap_or_default();
    let email = form.field("setup-email", "email", check_email);
    let password = form.field("setup-password", "password", check_new_password);
    let hint = translator.with("password-hint", [("least", (*PASSWORD_CHARACTERS.start()).into())]);
    view! {
        <Head title=translator.get("setup-title") />
        <div class="sheet narrow">
            <h1>{translator.get("setup-title")}</h1>
            <p>{translator.get("setup-lead")}</p>
            <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back([email, password])>
                <PageField />
                <input type="hidden" name="key" value=key />
                <input type="hidden" name="language" value=translator.0.code() />
                <Refusal problem=form.problem />
                {email_input(email)}
                <TextInput
                    field=password
                    label=translator.get("login-password")
                    hint
                    kind="password"
                    autocomplete="new-password"
                />
                <button class="primary">{translator.get("setup-button")}</button>
            </ActionForm>
        </div>
    }
    .into_any()
}
