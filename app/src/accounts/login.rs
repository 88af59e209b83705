//! The login form.

use leptos::prelude::*;

use super::{TYPED_EMAIL, check_email, check_filled, email_input, load_next, password_input};
use crate::{
    failure::Failure,
    forms::{
        Form, PageField, Refusal,
        keep::{KEEP_PATH, NEXT_PAGE, PAGE_FORM},
        leading_to, query_fields,
    },
    layout::{Head, Notice, Tone},
    views::IntoAny,
    visit::{link, translator},
};

/// Returns the page to go on to.
#[server(endpoint = "login")]
async fn log_in(
    #[server(default)] email: String,
    #[server(default)] password: String,
    #[server(default)] next: String,
) -> Result<String, Failure> {
    use contract::problem::Problem;
    use model::email::Email;

    use crate::back_end::{back_end, client_address, then_open};
    let email =
        email.parse::<Email>().map_err(|field_error| Problem::in_field("email", field_error))?;
    let account = back_end().accounts.log_in(&email, &password, client_address()?).await?;
    super::begin_session(account.id).await?;
    let next = if crate::is_own_path(&next) { next } else { "/".to_owned() };
    then_open(&next);
    Ok(next)
}

#[component]
pub fn LoginPage() -> impl IntoView {
    let mut query = query_fields();
    let news = query.contains_key("deleted").then_some((Tone::Good, "delete-done"));
    sheet(query.remove("next").unwrap_or_else(|| link("")), news)
}

/// In place of a page that is only for members. It leads on to `next`.
pub fn login_first(next: String) -> AnyView {
    sheet(next, Some((Tone::Neutral, "problem-login-needed")))
}

fn sheet(next: String, news: Option<(Tone, &str)>) -> AnyView {
    let translator = translator();
    let form = Form::<LogIn>::new();
    let email = form.field("login-email", "email", check_email);
    let password = form.field("login-password", "password", check_filled);
    load_next(form.output);
    let [reset, sign_up] = ["/reset", "/signup"].map(|page| leading_to(&link(page), &next));
    let take_along = move |_| TYPED_EMAIL.set(Some(email.value.get_untracked()));
    let news = news.map(|(tone, id)| {
        let text = translator.get(id);
        view! { <Notice tone>{text}</Notice> }
    });
    view! {
        <Head title=translator.get("login-title") />
        <div class="sheet narrow">
            <h1>{translator.get("login-title")}</h1>
            {news}
            <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back([email, password])>
                <PageField />
                <input type="hidden" name="next" value=next />
                <Refusal problem=form.problem />
                {email_input(email)}
                {password_input(password, "login-password")}
                <p class="actions">
                    <button class="primary">{translator.get("login-button")}</button>
                    <a class="forgotten" href=reset.clone() on:click=take_along>{translator.get("login-forgotten")}</a>
                    // Without scripts only a button can take the address along. The styles swap it in.
                    <button class="forgotten" formaction=KEEP_PATH name=NEXT_PAGE value=reset>
                        {translator.get("login-forgotten")}
                    </button>
                </p>
            </ActionForm>
            <p class="other-way">
                <a href=sign_up on:click=take_along>{translator.get("login-sign-up")}</a>
            </p>
        </div>
    }
    .into_any()
}
