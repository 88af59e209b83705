//! The page where a member changes a deal that they have sent in.

#![allow(clippy::too_many_arguments, reason = "a server function takes the form's fields")]

use contract::submission::Submission;
use leptos::prelude::*;
use leptos_router::hooks::{use_navigate, use_params_map};

use super::{fields::DealFields, status::read_status, status_path, values::form_fields};
use crate::{
    accounts::login_first,
    failure::Failure,
    forms::{Form, PageField, Refusal, keep::PAGE_FORM, query_fields},
    layout::{Head, Loading, NotFound, ProblemPage},
    resource::resource,
    views::IntoAny,
    visit::{current_page, translator, visit},
};

/// Returns the deal's id.
#[server(endpoint = "deals/edit")]
async fn edit_deal(
    deal: i64,
    #[server(default)] url: String,
    #[server(default)] title: String,
    #[server(default)] price: String,
    #[server(default)] previous_price: String,
    #[server(default)] currency: String,
    #[server(default)] voucher_code: String,
    #[server(default)] ends_on: String,
    #[server(default)] conditions: String,
    #[server(default)] category: String,
    #[server(default)] language: String,
) -> Result<i64, Failure> {
    use crate::back_end::{back_end, member, then_open};
    let (member, language) = (member().await?.id, language.parse().unwrap_or_default());
    let form = contract::submission::SubmissionForm {
        url,
        title,
        price,
        previous_price,
        currency,
        voucher_code,
        ends_on,
        conditions,
        category,
        language,
    };
    let id = back_end().submissions.edit(member, deal, &form).await?;
    then_open(&format!("/{language}/account/deals/{id}"));
    Ok(id)
}

#[component]
pub fn EditPage() -> impl IntoView {
    let id = use_params_map().read_untracked().get_str("id").and_then(|id| id.parse().ok());
    let (id, form) = (id.unwrap_or_default(), Form::<EditDeal>::new());
    if visit().viewer.is_none() {
        return match form.sent("url") {
            // It was sent after its login had ended.
            Some(_) => sheet(form, id, None),
            None => login_first(current_page().get_untracked()),
        };
    }
    let navigate = use_navigate();
    Effect::new(move || {
        if let Some(id) = form.output.get() {
            navigate(&status_path(id), Default::default());
        }
    });
    let status = resource(move || id, read_status);
    let sheet = move || {
        Some(match status.get()? {
            Ok(Some((own, _))) => untrack(|| filled_sheet(form, own)),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

fn filled_sheet(form: Form<EditDeal>, own: Submission) -> AnyView {
    let lead = if own.state.is_listed() { "edit-lead-published" } else { "edit-lead" };
    let latest = own.change.map_or(own.shown, |change| change.sent);
    sheet(form.prefilled(query_fields()).prefilled(form_fields(latest)), own.id, Some(lead))
}

/// `lead` is a message's id.
fn sheet(form: Form<EditDeal>, id: i64, lead: Option<&str>) -> AnyView {
    let (translator, fields) = (translator(), DealFields::of(form));
    let lead = lead.map(|lead| view! { <p>{translator.get(lead)}</p> });
    view! {
        <Head title=translator.get("edit-title") />
        <div class="sheet">
            <h1>{translator.get("edit-title")}</h1>
            {lead}
            <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back(fields.all())>
                <PageField />
                <input type="hidden" name="deal" value=id />
                <input type="hidden" name="language" value=translator.0.code() />
                <Refusal problem=form.problem />
                {fields.show(().into_any())}
                <p class="actions">
                    <button class="primary">{translator.get("edit-button")}</button>
                    <a href=status_path(id)>{translator.get("dashboard-cancel")}</a>
                </p>
            </ActionForm>
        </div>
    }
    .into_any()
}
