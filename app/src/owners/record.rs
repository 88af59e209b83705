//! The record of our requests to one domain, and the form that asks for its link.

use contract::{
    crawl::SentRequest,
    limits::LIMITS,
    opt_out::{Purpose, Scope, Taken},
    owner_tools::RecordPage,
    translator::Translator,
};
use leptos::prelude::*;

use super::{
    check_domain, check_email,
    domain_field::{DomainField, scope_of},
    forecast::ForecastNotice,
    request::follow,
};
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextInput, keep::PAGE_FORM, parameter},
    layout::{Head, Loading, problem_page},
    visit::{link, translator, visit},
};

/// Takes the same `token` as the page.
pub const RECORD_CSV_PATH: &str = "/api/record.csv";

#[server(endpoint = "record/request")]
async fn request_record(
    #[server(default)] domain: String,
    #[server(default)] email: String,
    #[server(default)] language: String,
    scope: Option<Scope>,
    page_key: Option<String>,
) -> Result<Taken, Failure> {
    super::request::take(Purpose::Record, [&domain, &email, "", &language], scope, page_key).await
}

#[server(endpoint = "record")]
async fn read_record(
    #[server(default)] token: String,
    before: Option<i64>,
) -> Result<RecordPage, Failure> {
    Ok(crate::back_end::back_end().owner_tools.record(&token, before).await?)
}

#[component]
pub fn RecordOrForm() -> impl IntoView {
    let token = parameter("token");
    view! {
        <Show when=move || !token.read().is_empty() fallback=AskForLink>
            <Record token />
        </Show>
    }
    .into_any()
}

#[component]
fn AskForLink() -> impl IntoView {
    let translator = translator();
    let form = Form::<RequestRecord>::new();
    let domain = form.field("record-domain", "domain", check_domain);
    let email = form.field("record-email", "email", check_email);
    let scope = scope_of(|name| form.sent(name));
    follow(form);
    let period = translator.duration(LIMITS.request_record);
    let lead = translator.with("record-ask-lead", [("period", period.into())]);
    let description = lead.clone();
    view! {
        <Head title=translator.get("record-ask-title") description />
        <div class="sheet">
            <h1>{translator.get("record-ask-title")}</h1>
            <p>{lead}</p>
            <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back([domain, email])>
                <PageField />
                <input type="hidden" name="page_key" value=visit().page_key.clone() />
                <input type="hidden" name="language" value=translator.0.code() />
                <Refusal problem=form.problem />
                <DomainField domain scope />
                <TextInput
                    field=email
                    label=translator.get("stop-email")
                    hint=translator.get("record-ask-email-hint")
                    keyboard="email"
                    autocomplete="email"
                />
                <p class="actions">
                    <button class="primary" aria-busy=form.busy()>{translator.get("record-ask-button")}</button>
                    <a href=link("/bot#data")>{translator.get("record-ask-kept")}</a>
                </p>
                <ForecastNotice purpose=Purpose::Record domain scope email />
            </ActionForm>
        </div>
    }
    .into_any()
}

#[component]
fn Record(token: Memo<String>) -> impl IntoView {
    let before = parameter("before");
    let page = Resource::new(
        move || (token.get(), before.get().parse().ok()),
        |(token, before)| read_record(token, before),
    );
    let sheet = move || {
        page.get().map(|page| match page {
            Ok(page) => sheet(page, token.get().trim()),
            Err(Failure(problem)) => problem_page(&problem, Some("/bot/record")),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

/// `token` is one that we made, so it needs no escaping in an address.
fn sheet(page: RecordPage, token: &str) -> AnyView {
    let translator = translator();
    let title =
        translator.with("record-page-title", [("domain", page.domain.spelled_out().into())]);
    let lead = translator
        .with("record-lead", [("period", translator.duration(LIMITS.request_record).into())]);
    let older = page.older.map(|before| {
        let address = link(&format!("/bot/record?token={token}&before={before}"));
        view! { <a href=address>{translator.get("record-older")}</a> }
    });
    let table = if page.requests.is_empty() {
        view! { <p class="empty">{translator.get("record-empty")}</p> }.into_any()
    } else {
        let columns = ["record-time", "record-address", "record-reason", "record-outcome"];
        view! {
            <div class="scrolls" role="region" aria-labelledby="record-title" tabindex="0">
                <table class="stacks">
                    <thead>
                        <tr>{columns.map(|id| view! { <th scope="col">{translator.get(id)}</th> })}</tr>
                    </thead>
                    <tbody>
                        {page.requests.into_iter().map(|request| row(translator, request)).collect_view()}
                    </tbody>
                </table>
            </div>
        }
        .into_any()
    };
    let (csv, heading) = (format!("{RECORD_CSV_PATH}?token={token}"), title.clone());
    view! {
        <Head title />
        <div class="sheet wide">
            <h1 id="record-title">{heading}</h1>
            <p>{lead}</p>
            {table}
            <p class="actions">
                {older} <a class="button" href=csv download="">
                    {translator.get("record-csv")}
                </a> <a href=link("/bot#stop")>{translator.get("record-stop")}</a>
            </p>
        </div>
    }
    .into_any()
}

fn row(translator: Translator, request: SentRequest) -> AnyView {
    let status = request.status.map(|status| status.to_string()).unwrap_or_default();
    let outcome = format!("request-outcome-{}", request.outcome.code());
    view! {
        <tr>
            <td>
                <time datetime=request.at.rfc3339()>{request.at.plain()}</time>
            </td>
            <td class="long">{request.url}</td>
            <td>{translator.get(&format!("request-reason-{}", request.reason.code()))}</td>
            <td>{translator.with(&outcome, [("status", status.into())])}</td>
        </tr>
    }
    .into_any()
}
