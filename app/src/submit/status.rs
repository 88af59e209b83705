//! The page where a member follows one of their deals.

use contract::submission::{LinkStatus, Stage, Submission};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::{own::badge, point_out, progress::Progress, status_path};
use crate::{
    accounts::login_first,
    failure::Failure,
    layout::{Head, Loading, NotFound, ProblemPage},
    visit::{current_page, link, translator, visit},
};

#[server(endpoint = "deals/status")]
async fn read_status(id: i64) -> Result<Option<(Submission, LinkStatus)>, Failure> {
    use crate::back_end::{back_end, member};
    let member = member().await?.id;
    Ok(back_end().submissions.status(member, id).await?)
}

#[component]
pub fn StatusPage() -> impl IntoView {
    if visit().viewer.is_none() {
        return login_first(current_page().get_untracked());
    }
    let parameters = use_params_map();
    let id = move || parameters.read().get_str("id").and_then(|id| id.parse().ok());
    let status = Resource::new(move || id().unwrap_or_default(), read_status);
    let on_end = Callback::new(move |()| status.refetch());
    let sheet = move || {
        Some(match status.get()? {
            Ok(Some((submission, link_status))) => sheet(submission, link_status, on_end),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
        })
    };
    view! { <Transition fallback=Loading>{sheet}</Transition> }.into_any()
}

fn sheet(submission: Submission, link_status: LinkStatus, on_end: Callback<()>) -> AnyView {
    let translator = translator();
    let Submission { deal, sent_at, stage } = submission;
    let progress = match link_status.check {
        Some(check) => view! { <Progress check on_end /> }.into_any(),
        None => view! { <p class="link-state unknown">{translator.get("check-not_checked")}</p> }
            .into_any(),
    };
    let price = |amount| translator.price(amount, deal.currency);
    let facts = [
        ("submit-url", Some(deal.url)),
        ("submit-price", Some(price(deal.price))),
        ("status-previous-price", deal.previous_price.map(price)),
        ("status-sent", Some(translator.date_and_time(sent_at))),
    ];
    let facts = facts.map(|(id, value)| {
        value.map(|value| view! { <dt>{translator.get(id)}</dt><dd>{value}</dd> })
    });
    let title = deal.title.clone();
    view! {
        <Head title />
        <div class="sheet submission">
            <h1>{deal.title}</h1>
            <div role="status">
                <p>{badge(&stage)}</p>
                {explanation(stage, deal.id)}
                {link_status.duplicate.map(point_out)}
                <h2>{translator.get("status-check")}</h2>
                {progress}
            </div>
            <h2>{translator.get("status-deal")}</h2>
            <dl class="facts">{facts}</dl>
            <p class="actions">
                <a class="button" href=link("/submit")>{translator.get("status-another")}</a>
                <a href=link("/account/deals")>{translator.get("own-deals-title")}</a>
            </p>
        </div>
    }
    .into_any()
}

fn explanation(stage: Stage, deal: i64) -> AnyView {
    let translator = translator();
    let id = match &stage {
        Stage::Checking => "status-checking",
        Stage::Waiting { hold: Some(hold) } => &format!("hold-{}", hold.code()),
        Stage::Waiting { hold: None } => "status-waiting",
        Stage::Published => "status-published",
        Stage::Refused { .. } => "status-refused",
        Stage::Expired => "status-expired",
        Stage::TakenDown => "status-taken-down",
    };
    let text = translator.get(id);
    let more = match stage {
        Stage::Checking => view! {
            <p class="without-scripts">
                <a href=status_path(deal)>{translator.get("status-reload")}</a>
            </p>
        }
        .into_any(),
        Stage::Published => view! {
            <p>
                <a href=link(&format!("/deals/{deal}"))>{translator.get("status-see")}</a>
            </p>
        }
        .into_any(),
        Stage::Refused { reason: Some(reason) } => {
            view! { <blockquote class="note">{reason}</blockquote> }.into_any()
        }
        _ => ().into_any(),
    };
    view! {
        <p>{text}</p>
        {more}
    }
    .into_any()
}
