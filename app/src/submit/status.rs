//! The page where a member follows one of their deals.

use std::time::Duration;

use contract::submission::{LinkStatus, Stage, Submission};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::{own::badge, point_out, progress::Progress, status_path};
use crate::{
    accounts::login_first,
    deals,
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Loading, NotFound, ProblemPage},
    visit::{current_page, link, translator, visit},
};

/// While a moderator may decide at any moment.
const LOOK_EVERY: Duration = Duration::from_secs(5);

#[server(endpoint = "deals/status")]
pub(super) async fn read_status(id: i64) -> Result<Option<(Submission, LinkStatus)>, Failure> {
    use crate::back_end::{back_end, member};
    let member = member().await?.id;
    Ok(back_end().submissions.status(member, id).await?)
}

#[server(endpoint = "deals/withdraw")]
async fn withdraw_deal(deal: i64) -> Result<(), Failure> {
    use crate::back_end::{back_end, member};
    let member = member().await?.id;
    Ok(back_end().submissions.withdraw(member, deal).await?)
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
    let withdrawal = Form::<WithdrawDeal>::new();
    Effect::watch(
        move || withdrawal.action.version().get(),
        move |_, _, _| status.refetch(),
        false,
    );
    Effect::new(move || {
        // The page is drawn anew only for news, so that the focus stays where it is.
        let look = move || {
            let Some(Ok(Some((own, _)))) = status.try_get_untracked().flatten() else { return };
            if own.stage.is_undecided() && !document().hidden() {
                leptos::task::spawn_local(async move {
                    let fresh = read_status(own.deal.id).await.ok().flatten();
                    if fresh.is_some_and(|(fresh, _)| fresh != own) && !status.is_disposed() {
                        status.refetch();
                    }
                });
            }
        };
        let timer = set_interval_with_handle(look, LOOK_EVERY).ok();
        on_cleanup(move || _ = timer.inspect(|timer| timer.clear()));
    });
    let sheet = move || {
        Some(match status.get()? {
            Ok(Some((own, link_status))) => sheet(own, link_status, on_end, withdrawal),
            Ok(None) => view! { <NotFound /> }.into_any(),
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
        })
    };
    view! { <Transition fallback=Loading>{sheet}</Transition> }.into_any()
}

fn sheet(
    submission: Submission,
    link_status: LinkStatus,
    on_end: Callback<()>,
    withdrawal: Form<WithdrawDeal>,
) -> AnyView {
    let translator = translator();
    let Submission { deal, sent_at, stage, terms, typed_url, replaces, can_be_edited } = submission;
    let id = deal.id;
    let edit = can_be_edited.then(|| {
        view! { <a class="button" href=format!("{}/edit", status_path(id))>{translator.get("status-edit")}</a> }
    });
    let withdraw = stage
        .is_undecided()
        .then(|| view! { <button>{translator.get("status-withdraw")}</button> });
    let change = replaces.map(|original| {
        view! { <p><a href=link(&format!("/deals/{original}"))>{translator.get("status-change")}</a></p> }
    });
    let progress = match link_status.check {
        Some(check) => view! { <Progress check on_end /> }.into_any(),
        None => view! { <p class="link-state unknown">{translator.get("check-not_checked")}</p> }
            .into_any(),
    };
    let price = |amount| translator.price(amount, deal.currency);
    let facts = [
        ("submit-url", Some(deal.url)),
        ("status-typed-url", typed_url),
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
            {change}
            <dl class="facts">{facts}</dl>
            {deals::terms(terms)}
            <ActionForm action=withdrawal.action on:submit:capture=withdrawal.hold_back([])>
                <PageField />
                <input type="hidden" name="deal" value=id />
                <Refusal problem=withdrawal.problem />
                <p class="actions">{edit} {withdraw}</p>
            </ActionForm>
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
    let text = translator.get(&stage.explanation());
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
