//! Voting for a deal or against it.

use contract::{
    deal::{Vote, VoteTally},
    problem::Problem,
};
use leptos::prelude::*;

use super::login_then;
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal},
    views::IntoAny,
    visit::{current_page, link, translator, visit},
};

#[server(endpoint = "deals/vote")]
pub(super) async fn cast_vote(deal: i64, vote: Vote) -> Result<VoteTally, Failure> {
    use crate::back_end::{back_end, member};
    let deals = back_end().deals;
    Ok(deals.vote(member().await?.id, deal, vote).await?)
}

#[component]
pub(super) fn Votes(form: Form<CastVote>, deal: i64, tally: VoteTally) -> impl IntoView {
    let translator = translator();
    // While a vote is under way, the tally before it stays.
    let tally = Memo::new(move |before| form.output.get().or(before.copied()).unwrap_or(tally));
    let score = view! {
        <span class="score" aria-live="polite">
            {move || format!("{} {}", translator.get("vote-score"), translator.number(tally.get().score))}
        </span>
    };
    if visit().viewer.is_none() {
        return view! {
            <p class="votes actions">
                {score}
                <a href=login_then(&link(&format!("/deals/{deal}")))>{translator.get("vote-log-in")}</a>
            </p>
        }
        .into_any();
    }
    let controls = view! { <p class="votes actions">{buttons(tally, "label")} {score}</p> };
    vote_form(form, deal, form.problem, controls.into_any())
}

fn vote_form(
    form: Form<CastVote>,
    deal: i64,
    problem: Signal<Option<Problem>>,
    controls: AnyView,
) -> AnyView {
    let fields = view! {
        <PageField />
        <input type="hidden" name="deal" value=deal />
        <Refusal problem />
        {controls}
    }
    .into_any();
    view! { <ActionForm action=form.action on:submit:capture=form.hold_back([])>{fields}</ActionForm> }
        .into_any()
}

/// The same in small, for one of a list's many cards.
pub(super) fn card_votes(deal: i64, tally: VoteTally) -> AnyView {
    let translator = translator();
    let score = move |score: i64| {
        view! { <span class="unseen">{translator.get("vote-score")} " "</span> {translator.number(score)} }
    };
    if visit().viewer.is_none() {
        return view! {
            <p class="card-votes">
                <a href=login_then(&current_page().get_untracked()) rel="nofollow">
                    <span aria-hidden="true">"▲"</span>
                    <span class="score">{score(tally.score)}</span>
                    <span aria-hidden="true">"▼"</span>
                    <span class="unseen">{translator.get("vote-log-in")}</span>
                </a>
            </p>
        }
        .into_any();
    }
    let form = Form::<CastVote>::new();
    // The answer to a plain form reaches the forms of all cards.
    let was_sent = form.sent("deal") == Some(deal.to_string());
    let is_answered = move || was_sent || form.action.version().get() > 0;
    let problem = Signal::derive(move || form.problem.get().filter(|_| is_answered()));
    let tally = Memo::new(move |before| {
        form.output.get().filter(|_| is_answered()).or(before.copied()).unwrap_or(tally)
    });
    let [up, down] = buttons(tally, "unseen");
    let controls = view! {
        <p class="card-votes votes">
            {up}
            <span class="score" aria-live="polite">{move || score(tally.get().score)}</span>
            {down}
        </p>
    };
    vote_form(form, deal, problem, controls.into_any())
}

/// For and against. Pressing one's own vote again takes it back.
fn buttons(tally: Memo<VoteTally>, label_class: &'static str) -> [AnyView; 2] {
    [(Vote::Up, "▲"), (Vote::Down, "▼")].map(|(vote, sign)| {
        let is_own = move || tally.get().own == vote;
        view! {
            <button
                name="vote"
                value=move || if is_own() { Vote::Neither } else { vote }.code()
                aria-pressed=move || is_own().to_string()
            >
                <span aria-hidden="true">{sign}</span>
                <span class=label_class>{translator().get(&format!("vote-{}", vote.code()))}</span>
            </button>
        }
        .into_any()
    })
}
