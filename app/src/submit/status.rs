//! The page where a member follows one of their deals.

use std::time::Duration;

use contract::{
    deal_state::{DealState, EndCause},
    submission::{DealValues, LinkStatus, Submission, SubmittedChange},
};
use leptos::prelude::*;
use leptos_router::hooks::use_params_map;

use super::{
    own::{badge, refusal},
    point_out,
    progress::Progress,
    status_path,
    values::facts,
};
use crate::{
    accounts::login_first,
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Loading, NotFound, ProblemPage},
    resource::resource,
    views::IntoAny,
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
async fn withdraw_deal(deal: i64, #[server(default)] undo: bool) -> Result<(), Failure> {
    use crate::back_end::{back_end, member};
    let (submissions, member) = (back_end().submissions, member().await?.id);
    Ok(if undo { submissions.restore(member, deal) } else { submissions.withdraw(member, deal) }
        .await?)
}

#[component]
pub fn StatusPage() -> impl IntoView {
    if visit().viewer.is_none() {
        return login_first(current_page().get_untracked());
    }
    let parameters = use_params_map();
    let id = move || parameters.read().get_str("id").and_then(|id| id.parse().ok());
    let status = resource(move || id().unwrap_or_default(), read_status);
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
            if own.is_undecided() && !document().hidden() {
                leptos::task::spawn_local(async move {
                    let fresh = read_status(own.id).await.ok().flatten();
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
    let Submission { id, sent_at, state, sent, shown, change, .. } = submission;
    let progress = match link_status.check {
        Some(check) => view! { <Progress check on_end /> }.into_any(),
        None => view! { <p class="link-state unknown">{translator.get("check-not_checked")}</p> }
            .into_any(),
    };
    let change = change.map(|change| change_section(change, &shown, withdrawal));
    let corrected = facts(&shown, Some(&sent))
        .map(|facts| view! { <h2>{translator.get("status-shown")}</h2> {facts} });
    let is_withdrawn = state == DealState::Ended { cause: EndCause::Withdrawn };
    let toggle = translator.get(if is_withdrawn { "status-restore" } else { "status-withdraw" });
    let sent_at =
        translator.with("status-sent", [("time", translator.date_and_time(sent_at).into())]);
    let title = shown.title.clone();
    view! {
        <Head title />
        <div class="sheet submission">
            <h1>{shown.title}</h1>
            <div role="status">
                <p>{badge(&state)}</p>
                <p>{state.for_member(translator)}</p>
                {way_on(&state, id)}
                {change}
                {link_status.duplicate.map(point_out)}
                <h2>{translator.get("status-check")}</h2>
                {progress}
            </div>
            <h2>{translator.get("status-deal")}</h2>
            {facts(&sent, None)}
            <p class="hint">{sent_at}</p>
            {corrected}
            <ActionForm action=withdrawal.action on:submit:capture=withdrawal.hold_back([])>
                <PageField />
                <input type="hidden" name="deal" value=id />
                <input type="hidden" name="undo" value=is_withdrawn.to_string() />
                <Refusal problem=withdrawal.problem />
                <p class="actions">
                    <a class="button" href=format!("{}/edit", status_path(id))>{translator.get("status-edit")}</a>
                    <button>{toggle}</button>
                </p>
            </ActionForm>
            <p class="actions">
                <a class="button" href=link("/submit")>{translator.get("status-another")}</a>
                <a href=link("/account/deals")>{translator.get("own-deals-title")}</a>
            </p>
        </div>
    }
    .into_any()
}

fn change_section(
    SubmittedChange { id, state, sent }: SubmittedChange,
    shown: &DealValues,
    withdrawal: Form<WithdrawDeal>,
) -> AnyView {
    let (translator, differences) = (translator(), facts(&sent, Some(shown)));
    let said = match state {
        DealState::Refused { .. } => translator.get("status-change-refused"),
        _ => state.for_member(translator),
    };
    view! {
        <section class="change">
            <h2>{translator.get("status-change")} " " {badge(&state)}</h2>
            <p>{said}</p>
            {way_on(&state, id)}
            {differences}
            <ActionForm action=withdrawal.action on:submit:capture=withdrawal.hold_back([])>
                <PageField />
                <input type="hidden" name="deal" value=id />
                <button>{translator.get("status-drop-change")}</button>
            </ActionForm>
        </section>
    }
    .into_any()
}

/// What follows the sentence about `state`: a link, or staff's reason and how to object.
fn way_on(state: &DealState, deal: i64) -> AnyView {
    let translator = translator();
    let way = |id, path: String| view! { <a href=path>{translator.get(id)}</a> };
    match state {
        DealState::Checking => {
            view! { <p class="without-scripts">{way("status-reload", status_path(deal))}</p> }
                .into_any()
        }
        DealState::Listed { .. } => {
            view! { <p>{way("status-see", link(&format!("/deals/{deal}")))}</p> }.into_any()
        }
        DealState::Replaced { by, .. } => {
            view! { <p>{way("status-see-other", link(&format!("/deals/{by}")))}</p> }.into_any()
        }
        _ => {
            let objection = state.objection(translator, deal, &visit().operator.contact);
            view! { {refusal(state)} {objection.map(|text| view! { <p>{text}</p> })} }.into_any()
        }
    }
}
