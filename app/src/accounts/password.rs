//! The page behind the mailed link, where a password is chosen.

use contract::{account::Invitation, problem::Problem};
use leptos::prelude::*;
use translation::Localize;

use super::{check_new_password, load_next, new_password_input};
use crate::{
    failure::Failure,
    forms::{Checkbox, Form, PageField, Refusal, check_ticked, keep::PAGE_FORM, query_fields},
    layout::{Head, Loading, ProblemPage, links, set_status},
    resource::resource,
    views::IntoAny,
    visit::{link, translator},
};

#[server(endpoint = "account/invitation")]
async fn read_invitation(#[server(default)] token: String) -> Result<Invitation, Failure> {
    Ok(crate::back_end::back_end().accounts.invitation(&token).await?)
}

/// Logs in, and returns the page to go on to.
#[server(endpoint = "account/choose-password")]
async fn choose_password(
    #[server(default)] token: String,
    #[server(default)] new_password: String,
    #[server(default)] accept_terms: String,
    #[server(default)] language: String,
) -> Result<String, Failure> {
    use crate::back_end::{back_end, then_open};
    let language = language.parse().unwrap_or_default();
    let accounts = back_end().accounts;
    let Invitation { next_page: next, has_account, .. } = accounts.invitation(&token).await?;
    if let Some(field_error) = check_ticked(&accept_terms).filter(|_| !has_account) {
        return Err(Problem::in_field("accept_terms", field_error).into());
    }
    let account = accounts.choose_password(&token, &new_password, language).await?;
    super::begin_session(account.id).await?;
    let next = next.unwrap_or_else(|| format!("/{language}/account/deals?welcome"));
    then_open(&next);
    Ok(next)
}

#[component]
pub fn PasswordPage() -> impl IntoView {
    let token = StoredValue::new(query_fields().remove("token").unwrap_or_default());
    let form = Form::<ChoosePassword>::new();
    load_next(form.output);
    let invitation = resource(move || token.get_value(), read_invitation);
    let sheet = move || {
        Some(match invitation.get()? {
            Ok(invitation) => untrack(|| sheet(form, token.get_value(), invitation)),
            Err(Failure(problem)) if problem.is_about_a_link() => dead_link(&problem),
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

fn sheet(form: Form<ChoosePassword>, token: String, invitation: Invitation) -> AnyView {
    let translator = translator();
    let Invitation { email, has_account, .. } = invitation;
    let messages = if has_account { "choose-again" } else { "choose-first" };
    let say = move |part| translator.get(&format!("{messages}-{part}"));
    let lead = translator.with(&format!("{messages}-lead"), [("email", email.to_unicode().into())]);
    let password = form.field("new-password", "new_password", check_new_password);
    let accepted = form.field("accept-terms", "accept_terms", check_ticked);
    let checked = if has_account { vec![password] } else { vec![password, accepted] };
    let terms = (!has_account).then(|| {
        let pages = [("/terms", "terms-title"), ("/privacy", "privacy-title")];
        view! {
            <p class="actions">{links(&pages, |label| translator.get(label))}</p>
            <Checkbox field=accepted label=translator.get("terms-accept") />
        }
    });
    view! {
        <Head title=say("title") />
        <div class="sheet narrow">
            <h1>{say("title")}</h1>
            <p>{lead}</p>
            <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back(checked)>
                <PageField />
                <input type="hidden" name="token" value=token />
                <input type="hidden" name="language" value=translator.0.code() />
                <Refusal problem=form.problem />
                {new_password_input(password, &email)}
                {terms}
                <button class="primary">{say("button")}</button>
            </ActionForm>
        </div>
    }
    .into_any()
}

fn dead_link(problem: &Problem) -> AnyView {
    set_status(problem.status());
    let translator = translator();
    view! {
        <Head title=translator.get("problem-link-title") />
        <div class="sheet">
            <h1>{translator.get("problem-link-title")}</h1>
            <p>{problem.localize(translator)}</p>
            <p class="actions">
                <a href=link("/login")>{translator.get("login-link")}</a>
                <a href=link("/reset")>{translator.get("reset-title")}</a>
                <a href=link("/signup")>{translator.get("signup-title")}</a>
            </p>
        </div>
    }
    .into_any()
}
