//! The page with one button.

use contract::{
    opt_out::{
        Confirmation, Occasion, OwnerText, OwnerWording, Purpose, RequestStatus, Scope, ScopeChoice,
    },
    problem::Problem,
};
use leptos::prelude::*;

use super::request_status::status_view;
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, keep::PAGE_FORM, parameter},
    layout::{Head, Loading, paragraphs, problem_page, prose, set_status},
    resource::resource,
    views::IntoAny,
    visit::{translator, visit},
};

#[server(endpoint = "blocklist/confirmation")]
async fn behind_link(#[server(default)] token: String) -> Result<Confirmation, Failure> {
    Ok(crate::back_end::back_end().owners.confirmation(&token).await?)
}

#[server(endpoint = "blocklist/confirm")]
async fn confirm_request(
    #[server(default)] token: String,
    disown_note: Option<String>,
    scope: Option<Scope>,
    page: Option<String>,
) -> Result<Confirmation, Failure> {
    let choices = contract::opt_out::ConfirmForm { disowns_note: disown_note.is_some(), scope };
    let result = crate::back_end::back_end().owners.confirm(&token, choices).await?;
    // The link's own page shows the result, and can be opened again.
    if let Some(page) = page.filter(|page| crate::forms::is_own_path(page)) {
        crate::back_end::then_open(&page);
    }
    Ok(result)
}

#[component]
pub fn ConfirmPage() -> impl IntoView {
    let (token, translator, visit) = (parameter("token"), translator(), visit());
    let form = Form::<ConfirmRequest>::new();
    let loaded = resource(move || token.get(), behind_link);
    let expired = Memo::new(move |_| form.problem.get() == Some(Problem::ExpiredLink));
    let confirmed = Memo::new(move |_| form.output.get());
    let sheet = move || {
        let confirmation = match loaded.get()? {
            Ok(loaded) => confirmed.get().unwrap_or(loaded),
            Err(Failure(problem)) => return Some(problem_page(&problem, Some("/bot#stop"))),
        };
        let Confirmation { domain, note, status, domain_state: state, choice, .. } = &confirmation;
        let contact = &visit.operator.contact;
        let wording = OwnerWording { translator, contact, domain, email: None, state };
        Some(match if expired.get() { &RequestStatus::Expired } else { status } {
            RequestStatus::WaitingForConfirmation { .. } => {
                button(form, token, &wording, note.clone(), choice.clone())
            }
            status => {
                if *status == RequestStatus::Expired {
                    set_status(Problem::ExpiredLink.status());
                }
                status_view(&wording, (Purpose::Stop, status), None)
            }
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

fn button(
    form: Form<ConfirmRequest>,
    token: Memo<String>,
    wording: &OwnerWording,
    note: Option<String>,
    choice: Option<ScopeChoice>,
) -> AnyView {
    let translator = wording.translator;
    let (has_note, has_choice) = (note.is_some(), choice.is_some());
    let OwnerText { title, lead, paragraphs: rest } =
        wording.of(Occasion::Button { purpose: Purpose::Stop, has_note, has_choice });
    let is_disowned = form.sent("disown_note").is_some();
    let asked_for = match &choice {
        Some(choice) if choice.typed == *wording.domain => Scope::Typed,
        _ => Scope::Whole,
    };
    let chosen = form.sent("scope").and_then(|code| code.parse().ok()).unwrap_or(asked_for);
    let label = if wording.state.blocklisted.is_some() {
        "confirm-listed-button"
    } else {
        "confirm-button"
    };
    let note = note.map(|note| {
        view! {
            <p>{translator.get("confirm-note")}</p>
            <blockquote class="note">{note}</blockquote>
            <label class="choice">
                <input type="checkbox" name="disown_note" checked=is_disowned />
                {translator.get("confirm-disown")}
            </label>
        }
    });
    view! {
        <Head title=title.clone() />
        <div class="sheet">
            <h1>{title}</h1>
            <p>{prose(&lead)}</p>
            {paragraphs(rest)}
            <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back([])>
                <PageField />
                <input type="hidden" name="token" value=token />
                <Refusal problem=form.problem />
                {choice.as_ref().map(|choice| scopes(choice, chosen))}
                {note}
                <button class="primary" aria-busy=form.busy()>{translator.get(label)}</button>
            </ActionForm>
        </div>
    }
    .into_any()
}

fn scopes(choice: &ScopeChoice, chosen: Scope) -> AnyView {
    let translator = translator();
    let options = Scope::ALL.iter().map(|&scope| {
        let domain = [("domain", choice.clone().of(scope).spelled_out().into())];
        view! {
            <label class="choice">
                <input type="radio" name="scope" value=scope.code() checked=scope == chosen />
                {translator.with(&format!("scope-{}", scope.code()), domain)}
            </label>
        }
    });
    view! {
        <fieldset class="choices">
            <legend>{translator.get("confirm-scope")}</legend>
            {options.collect_view()}
        </fieldset>
    }
    .into_any()
}
