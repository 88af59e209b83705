//! What we hold on one domain with the record of our requests to it, and the form that asks for its link.

use contract::{
    opt_out::{IntakeResult, Purpose, Scope},
    owner_tools::RecordPage,
};
use leptos::prelude::*;
use model::{crawl::SentRequest, language::Language, limits::LIMITS};
use translation::Translator;

use super::{
    check_domain, check_email,
    domain_field::{DomainField, scope_of},
    forecast::ForecastNotice,
    request::follow,
};
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextInput, keep::PAGE_FORM, parameter},
    layout::{Head, Loading, jump, problem_page, sections, sections::Section},
    resource::resource,
    views::IntoAny,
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
) -> Result<IntakeResult, Failure> {
    super::request::take(Purpose::Record, [&domain, &email, "", &language], scope, page_key).await
}

#[server(endpoint = "record")]
async fn read_record(
    #[server(default)] token: String,
    before: Option<i64>,
) -> Result<RecordPage, Failure> {
    Ok(crate::back_end::back_end().owner_tools.record(&token, before).await?)
}

/// `deals` and `products` say where those lists go on.
#[server(endpoint = "record/overview")]
async fn read_overview(
    #[server(default)] token: String,
    #[server(default)] language: Language,
    deals: Option<i64>,
    products: Option<i64>,
) -> Result<Vec<Section>, Failure> {
    let (tools, start) =
        (crate::back_end::back_end().owner_tools, service::owners::ListStarts { deals, products });
    let overview = tools.overview(&token, start).await?;
    Ok(super::overview::sections(overview, token.trim(), start, Translator(language)))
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
                <ForecastNotice purpose=Purpose::Record domain scope email />
                <p class="actions">
                    <button class="primary" aria-busy=form.busy()>{translator.get("record-ask-button")}</button>
                    <a href=link("/bot#data")>{translator.get("record-ask-kept")}</a>
                </p>
            </ActionForm>
        </div>
    }
    .into_any()
}

#[component]
fn Record(token: Memo<String>) -> impl IntoView {
    let (starts, language) = (["before", "deals", "products"].map(parameter), translator().0);
    let page = resource(
        move || (token.get(), starts.map(|start| start.get().parse().ok())),
        move |(token, [before, deals, products])| async move {
            let overview = read_overview(token.clone(), language, deals, products).await?;
            Ok((read_record(token, before).await?, overview, before.is_some()))
        },
    );
    let sheet = move || {
        page.get().map(|page| match page {
            Ok((page, overview, is_later)) => sheet(page, overview, is_later, token.get().trim()),
            Err(Failure(problem)) => problem_page(&problem, Some("/bot/record")),
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

/// `token` is one that we made, so it needs no escaping in an address.
fn sheet(page: RecordPage, overview: Vec<Section>, is_later: bool, token: &str) -> AnyView {
    let translator = translator();
    let title =
        translator.with("record-page-title", [("domain", page.domain.spelled_out().into())]);
    let lead = translator
        .with("record-lead", [("period", translator.duration(LIMITS.request_record).into())]);
    let newest = is_later.then(|| (String::new(), "record-newest"));
    let older = page.older.map(|before| (format!("&before={before}"), "record-older"));
    let pages = newest.into_iter().chain(older).map(|(start, label)| {
        let address = link(&format!("/bot/record?token={token}{start}#requests"));
        view! { <a href=address rel="external">{translator.get(label)}</a> }
    });
    let (pages, requests_title) = (pages.collect_view(), translator.get("record-requests"));
    let parts = overview.iter().filter(|part| !part.title.is_empty());
    let parts = parts.map(|part| (part.anchor.as_str(), &part.title));
    let contents = parts.chain([("requests", &requests_title)]);
    let contents = contents.map(|(anchor, title)| jump(anchor, None, title.clone().into_any()));
    let contents = contents.collect_view();
    let stop = link(&format!("/bot?domain={}&scope=whole#stop", page.domain));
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
            <h1>{heading}</h1>
            <p class="actions">
                <a class="button primary" href=stop>{translator.get("record-stop")}</a>
                {contents}
            </p>
            {sections::show(overview)}
            <section class="part" id="requests" tabindex="-1">
                <h2 id="record-title">{requests_title}</h2>
                <p>{lead}</p>
                {table}
                <p class="actions">
                    {pages}
                    // As a `download`, the answer to an expired link would not be shown.
                    <a class="button" href=csv rel="external">{translator.get("record-csv")}</a>
                </p>
            </section>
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
                <time datetime=request.at.rfc3339()>{format!("{} UTC", request.at.plain())}</time>
            </td>
            <td class="long">{request.url}</td>
            <td>{translator.get(&format!("request-reason-{}", request.reason.code()))}</td>
            <td>{translator.with(&outcome, [("status", status.into())])}</td>
        </tr>
    }
    .into_any()
}
