//! The list of a member's own deals.

use contract::{
    deal_state::{DealState, EndCause},
    submission::{Submission, SubmissionPage},
};
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;
use translation::Localize;

use super::status_path;
use crate::{
    accounts::{AccountTabs, login_first},
    failure::Failure,
    forms::query_fields,
    layout::{Head, Loading, Notice, Tone},
    resource::resource,
    views::IntoAny,
    visit::{link, translator, visit},
};

#[server(endpoint = "deals/own")]
async fn read_own(before: Option<i64>) -> Result<SubmissionPage, Failure> {
    use crate::back_end::{back_end, member};
    let member = member().await?.id;
    Ok(back_end().submissions.own(member, before).await?)
}

#[component]
pub fn OwnDealsPage() -> impl IntoView {
    if visit().viewer.is_none() {
        return login_first(link("/account/deals"));
    }
    let (translator, query) = (translator(), use_query_map());
    let page = resource(move || query.read().get_str("before")?.parse().ok(), read_own);
    let list = move || {
        Some(match page.get()? {
            Ok(page) => list(page),
            Err(Failure(problem)) => {
                view! { <Notice tone=Tone::Bad>{problem.localize(translator)}</Notice> }.into_any()
            }
        })
    };
    let welcome = query_fields()
        .contains_key("welcome")
        .then(|| view! { <Notice tone=Tone::Good>{translator.get("choose-done")}</Notice> });
    view! {
        <Head title=translator.get("own-deals-title") />
        <div class="sheet">
            <AccountTabs />
            {welcome}
            <h1>{translator.get("own-deals-title")}</h1>
            <Suspense fallback=Loading>{list}</Suspense>
        </div>
    }
    .into_any()
}

fn list(page: SubmissionPage) -> AnyView {
    let translator = translator();
    let rows = if page.submissions.is_empty() {
        view! { <p class="empty">{translator.get("own-deals-empty")}</p> }.into_any()
    } else {
        let rows = page.submissions.into_iter().map(row).collect_view();
        view! { <ul class="own-deals">{rows}</ul> }.into_any()
    };
    let older = page.older.map(|before| {
        let address = link(&format!("/account/deals?before={before}"));
        view! { <a href=address>{translator.get("own-deals-older")}</a> }
    });
    view! {
        {rows}
        <p class="actions">
            <a class="button primary" href=link("/submit")>{translator.get("submit-title")}</a>
            {older}
        </p>
    }
    .into_any()
}

fn row(Submission { id, shop, sent_at, state, shown, change, .. }: Submission) -> AnyView {
    let translator = translator();
    let about = [
        translator.price(shown.price, shown.currency),
        shop,
        translator.date(sent_at.civil().date()),
    ];
    let change = change.map(|change| {
        view! { <p class="hint">{translator.get("status-change")} " " {badge(&change.state)}</p> }
    });
    view! {
        <li>
            <a href=status_path(id)>{shown.title}</a>
            {badge(&state)}
            <p class="hint">{about.join(" · ")}</p>
            {refusal(&state)}
            {change}
        </li>
    }
    .into_any()
}

pub fn badge(state: &DealState) -> AnyView {
    let class = match state {
        DealState::Listed { .. } => "stage good",
        DealState::Refused { .. } | DealState::Ended { cause: EndCause::TakenDown } => "stage bad",
        _ => "stage",
    };
    view! { <span class=class>{state.name(translator())}</span> }.into_any()
}

/// The moderator's words.
pub fn refusal(state: &DealState) -> Option<AnyView> {
    let DealState::Refused { reason } = state else { return None };
    reason.clone().map(|reason| view! { <blockquote class="note">{reason}</blockquote> }.into_any())
}
