//! The form that sends in a deal.

#![allow(clippy::too_many_arguments, reason = "a server function takes the form's fields")]

use contract::problem::Problem;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::{fields::DealFields, link_status::LinkCheckPanel, point_out};
use crate::{
    accounts::login_first,
    failure::Failure,
    forms::{Form, PageField, Refusal, keep::PAGE_FORM, query_fields},
    layout::{Head, Notice, Tone},
    views::IntoAny,
    visit::{current_page, link, translator, visit},
};

/// Returns the deal's id.
#[server(endpoint = "deals/submit")]
async fn submit_deal(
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
    use contract::submission::SubmissionForm;

    use crate::back_end::{back_end, member, then_open};
    let member = member().await?.id;
    let language = language.parse().unwrap_or_default();
    let form = SubmissionForm {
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
    let id = back_end().submissions.submit(member, &form).await?;
    then_open(&format!("/{language}/account/deals/{id}"));
    Ok(id)
}

#[component]
pub fn SubmitPage() -> impl IntoView {
    let translator = translator();
    let form = Form::<SubmitDeal>::new();
    // A form that was sent after its login had ended is shown again, with its values.
    if visit().viewer.is_none() && form.sent("url").is_none() {
        return login_first(current_page().get_untracked());
    }
    let fields = DealFields::of(form.prefilled(query_fields()));
    let all = fields.all();
    let navigate = use_navigate();
    Effect::new(move || {
        if let Some(id) = form.output.get() {
            navigate(&super::status_path(id), Default::default());
        }
    });
    let other_problem =
        Signal::derive(move || form.problem.get().filter(|p| !matches!(p, Problem::Duplicate(_))));
    let duplicate = move || {
        let Problem::Duplicate(duplicate) = form.problem.get()? else { return None };
        Some(view! {
            <Notice tone=Tone::Bad focus=true>
                <p>{translator.get("problem-duplicate")}</p>
                {point_out(duplicate)}
            </Notice>
        })
    };
    view! {
        <Head title=translator.get("submit-title") />
        <div class="sheet">
            <h1>{translator.get("submit-title")}</h1>
            <p>{translator.get("submit-lead")}</p>
            <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back(all)>
                <PageField />
                <input type="hidden" name="language" value=translator.0.code() />
                <Refusal problem=other_problem />
                {duplicate}
                {fields.show(view! { <LinkCheckPanel fields /> }.into_any())}
                <p class="hint"><a href=link("/terms")>{translator.get("terms-apply")}</a></p>
                <button class="primary">{translator.get("submit-button")}</button>
            </ActionForm>
        </div>
    }
    .into_any()
}
