//! The page behind the link that confirms a proposal or a request for a correction.

use contract::{
    opt_out::{Confirmation, Occasion, OwnerText, OwnerWording, Purpose, RequestStatus},
    problem::Problem,
};
use leptos::prelude::*;

use super::request_status::status_view;
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Loading, paragraphs, problem_page, prose, set_status},
    resource::resource,
    views::IntoAny,
    visit::{translator, visit},
};

#[server(endpoint = "inquiries/confirmation")]
async fn read_inquiry(
    purpose: Purpose,
    #[server(default)] token: String,
) -> Result<Confirmation, Failure> {
    Ok(crate::back_end::back_end().owners.inquiry(purpose, &token).await?)
}

#[server(endpoint = "inquiries/confirm")]
async fn confirm_inquiry(
    purpose: Purpose,
    #[server(default)] token: String,
    page: Option<String>,
) -> Result<Confirmation, Failure> {
    let result = crate::back_end::back_end().owners.confirm_inquiry(purpose, &token).await?;
    // The link's own page shows the result, and can be opened again.
    if let Some(page) = page.filter(|page| crate::forms::is_own_path(page)) {
        crate::back_end::then_open(&page);
    }
    Ok(result)
}

#[component]
pub fn InquiryLink(purpose: Purpose, token: Memo<String>) -> impl IntoView {
    let (translator, visit, form) = (translator(), visit(), Form::<ConfirmInquiry>::new());
    let loaded = resource(move || token.get(), move |token| read_inquiry(purpose, token));
    let expired = Memo::new(move |_| form.problem.get() == Some(Problem::ExpiredLink));
    let confirmed = Memo::new(move |_| form.output.get());
    let sheet = move || {
        let confirmation = match loaded.get()? {
            Ok(loaded) => confirmed.get().unwrap_or(loaded),
            Err(Failure(problem)) => {
                return Some(problem_page(&problem, Some(purpose.form_path())));
            }
        };
        let Confirmation { domain, status, domain_state: state, .. } = &confirmation;
        let contact = &visit.operator.contact;
        let wording = OwnerWording { translator, contact, domain, email: None, state };
        Some(match if expired.get() { &RequestStatus::Expired } else { status } {
            RequestStatus::WaitingForConfirmation { .. } => {
                button(form, (purpose, token), &wording, &confirmation)
            }
            status => {
                if *status == RequestStatus::Expired {
                    set_status(Problem::ExpiredLink.status());
                }
                status_view(&wording, (purpose, status), None)
            }
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

fn button(
    form: Form<ConfirmInquiry>,
    (purpose, token): (Purpose, Memo<String>),
    wording: &OwnerWording,
    confirmation: &Confirmation,
) -> AnyView {
    let (Confirmation { url, note, .. }, translator) = (confirmation.clone(), wording.translator);
    let OwnerText { title, lead, paragraphs: rest } =
        wording.of(Occasion::Button { purpose, has_note: note.is_some(), has_choice: false });
    view! {
        <Head title=title.clone() />
        <div class="sheet">
            <h1>{title}</h1>
            <p>{prose(&lead)}</p>
            <p><code>{url}</code></p>
            {note.map(|note| view! { <blockquote class="note">{note}</blockquote> })}
            {paragraphs(rest)}
            <p>{translator.get("inquiry-not-yours")}</p>
            <ActionForm action=form.action on:submit:capture=form.hold_back([])>
                <PageField />
                <input type="hidden" name="purpose" value=purpose.code() />
                <input type="hidden" name="token" value=token />
                <Refusal problem=form.problem />
                <button class="primary" aria-busy=form.busy()>{translator.get("confirm-listed-button")}</button>
            </ActionForm>
        </div>
    }
    .into_any()
}
