//! The page where a member changes a deal that they have sent in.

#![allow(clippy::too_many_arguments, reason = "a server function takes the form's fields")]

use std::collections::BTreeMap;

use contract::{
    problem::Problem,
    submission::{Stage, Submission},
};
use leptos::prelude::*;
use leptos_router::hooks::{use_navigate, use_params_map};

use super::{fields::DealFields, status::read_status, status_path};
use crate::{
    accounts::login_first,
    failure::Failure,
    forms::{Form, PageField, Refusal, draft, query_fields},
    layout::{Head, Loading, NotFound, ProblemPage},
    visit::{translator, visit},
};

/// Returns the id under which the change can be followed.
#[server(endpoint = "deals/edit")]
async fn edit_deal(
    deal: i64,
    #[server(default)] title: String,
    #[server(default)] price: String,
    #[server(default)] previous_price: String,
    #[server(default)] currency: String,
    #[server(default)] voucher_code: String,
    #[server(default)] ends_on: String,
    #[server(default)] conditions: String,
    #[server(default)] language: String,
) -> Result<i64, Failure> {
    use crate::back_end::{back_end, member, then_open};
    let (member, language) = (member().await?.id, language.parse().unwrap_or_default());
    let form = contract::submission::SubmissionForm {
        url: String::new(),
        title,
        price,
        previous_price,
        currency,
        voucher_code,
        ends_on,
        conditions,
        language,
    };
    let id = back_end().submissions.edit(member, deal, &form).await?;
    then_open(&format!("/{language}/account/deals/{id}"));
    Ok(id)
}

#[component]
pub fn EditPage() -> impl IntoView {
    let id = use_params_map().read_untracked().get_str("id").and_then(|id| id.parse().ok());
    let (id, form) = (id.unwrap_or_default(), Form::<EditDeal>::new().prefilled(query_fields()));
    let page = format!("{}/edit", status_path(id));
    if visit().viewer.is_none() {
        return login_first(
            draft::address(page, DealFields::of(form).all().into()).get_untracked(),
        );
    }
    let navigate = use_navigate();
    Effect::new(move || {
        if let Some(id) = form.output.get() {
            navigate(&status_path(id), Default::default());
        }
    });
    let status = Resource::new(move || id, read_status);
    let sheet = move || {
        Some(match status.get()? {
            Ok(Some((own, _))) if own.can_be_edited => untrack(|| sheet(form, own, page.clone())),
            Ok(Some(_)) => view! { <ProblemPage problem=Problem::DealClosed /> }.into_any(),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

fn sheet(form: Form<EditDeal>, own: Submission, page: String) -> AnyView {
    let (translator, id) = (translator(), own.deal.id);
    let is_published = own.stage == Stage::Published;
    let lead = translator.get(if is_published { "edit-lead-published" } else { "edit-lead" });
    let fields = DealFields::of(form.prefilled(values(own)));
    let address = draft::address(page.clone(), fields.all().into());
    draft::keep(page, address);
    view! {
        <Head title=translator.get("edit-title") />
        <div class="sheet">
            <h1>{translator.get("edit-title")}</h1>
            <p>{lead}</p>
            <ActionForm action=form.action on:submit:capture=form.hold_back(fields.all())>
                <PageField />
                <input type="hidden" name="deal" value=id />
                <input type="hidden" name="language" value=translator.0.code() />
                <Refusal problem=form.problem return_to=address />
                {fields.show()}
                <p class="actions">
                    <button class="primary">{translator.get("edit-button")}</button>
                    <a href=status_path(id)>{translator.get("dashboard-cancel")}</a>
                </p>
            </ActionForm>
        </div>
    }
    .into_any()
}

fn values(Submission { deal, terms, .. }: Submission) -> BTreeMap<String, String> {
    let number = |amount| translator().number(amount);
    let values = [
        ("title", Some(deal.title)),
        ("price", Some(number(deal.price))),
        ("previous_price", deal.previous_price.map(number)),
        ("currency", deal.currency.map(String::from)),
        ("voucher_code", terms.voucher_code),
        ("ends_on", terms.ends_on.map(|day| day.to_string())),
        ("conditions", terms.conditions),
    ];
    values.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}
