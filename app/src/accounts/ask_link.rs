//! Asking for the link to choose a password: to sign up, or because it is forgotten.

use contract::account::{ACCOUNT_LINK_LIFETIME, LinkPurpose};
use leptos::prelude::*;
use model::email::Email;

use super::{TYPED_EMAIL, check_email, email_input};
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, keep::PAGE_FORM, leading_to, query_fields},
    layout::{Head, Notice, Tone},
    views::IntoAny,
    visit::{link, translator},
};

/// Proxies commonly refuse an address of more than 8 KB.
#[cfg(feature = "ssr")]
const NEXT_BYTES: usize = 7_000;

/// Returns the address as we read it.
#[server(endpoint = "account/link")]
async fn ask_link(
    #[server(default)] email: String,
    purpose: LinkPurpose,
    #[server(default)] language: String,
    #[server(default)] next: String,
) -> Result<Email, Failure> {
    use contract::problem::Problem;

    use crate::back_end::{back_end, client_address};
    let email =
        email.parse::<Email>().map_err(|field_error| Problem::in_field("email", field_error))?;
    let language = language.parse().unwrap_or_default();
    let next = Some(next).filter(|next| crate::is_own_path(next) && next.len() <= NEXT_BYTES);
    back_end().accounts.mail_link(&email, (purpose, next), language, client_address()?).await?;
    Ok(email)
}

#[component]
pub fn SignUpPage() -> impl IntoView {
    sheet("sign_up", "signup")
}

#[component]
pub fn ResetPage() -> impl IntoView {
    sheet("reset", "reset")
}

/// `purpose` is a [`LinkPurpose`] as a form spells it, and `messages` begins the ids of its words.
fn sheet(purpose: &'static str, messages: &'static str) -> AnyView {
    let translator = translator();
    let say = move |part| translator.get(&format!("{messages}-{part}"));
    let typed = TYPED_EMAIL.take().map(|email| ("email".to_owned(), email));
    let form = Form::<AskLink>::new().prefilled(typed);
    let email = form.field("link-email", "email", check_email);
    let next = query_fields().remove("next");
    let login = next.as_ref().map_or(link("/login"), |next| leading_to(&link("/login"), next));
    let next = next.filter(|next| *next != link(""));
    let sent = move || {
        let arguments = [
            ("email", form.output.get()?.to_unicode().into()),
            ("lifetime", translator.duration(ACCOUNT_LINK_LIFETIME).into()),
        ];
        let text = translator.with(&format!("{messages}-sent"), arguments);
        Some(view! { <Notice tone=Tone::Good focus=true>{text}</Notice> })
    };
    view! {
        <Head title=say("title") />
        <div class="sheet narrow">
            <h1>{say("title")}</h1>
            <p>{say("lead")}</p>
            <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back([email])>
                <PageField />
                <input type="hidden" name="purpose" value=purpose />
                <input type="hidden" name="language" value=translator.0.code() />
                <input type="hidden" name="next" value=next />
                <Refusal problem=form.problem />
                {sent}
                {email_input(email)}
                <p class="actions">
                    <button class="primary">{translator.get("link-button")}</button>
                    <a href=link("/privacy")>{translator.get("privacy-link")}</a>
                </p>
            </ActionForm>
            <p class="other-way">
                <a href=login>{say("login")}</a>
            </p>
        </div>
    }
    .into_any()
}
