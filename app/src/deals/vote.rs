//! Voting for a deal or against it.

use contract::deal::{Vote, VoteTally};
use leptos::prelude::*;

use super::login_then;
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal},
    visit::{link, translator, visit},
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
    let buttons = [(Vote::Up, "▲"), (Vote::Down, "▼")].map(|(vote, sign)| {
        let is_own = move || tally.get().own == vote;
        view! {
            <button
                name="vote"
                value=move || if is_own() { Vote::Neither } else { vote }.code()
                aria-pressed=move || is_own().to_string()
            >
                <span aria-hidden="true">{sign}</span>
                {translator.get(&format!("vote-{}", vote.code()))}
            </button>
        }
    });
    view! {
        <ActionForm action=form.action on:submit:capture=form.hold_back([])>
            <PageField />
            <input type="hidden" name="deal" value=deal />
            <Refusal problem=form.problem />
            <p class="votes actions">{buttons} {score}</p>
        </ActionForm>
    }
    .into_any()
}
