//! A page of cards, or why there is none.

use contract::{deal::DealPage, problem::Problem, search::Search};
use leptos::prelude::*;

use super::{card::Card, list_state::ListState, return_point};
use crate::{
    failure::Failure,
    layout::{Loading, Notice, Tone, set_status},
    visit::{link, translator},
};

#[component]
pub(super) fn Results(list: ListState) -> impl IntoView {
    let results = move || {
        list.page.get().map(|page| match page {
            Ok(page) if page.deals.is_empty() => nothing(list),
            Ok(page) => cards(list, page),
            Err(Failure(problem)) => refusal(&problem),
        })
    };
    view! { <Suspense fallback=Loading>{results}</Suspense> }.into_any()
}

fn cards(list: ListState, DealPage { deals, next, corrected, .. }: DealPage) -> AnyView {
    let (translator, (search, after)) =
        (translator(), list.asked.get_untracked().unwrap_or_default());
    let corrected = corrected.map(|instead| {
        let typed = search.text.clone().unwrap_or_default();
        let words = [("typed", typed.into()), ("instead", instead.into())];
        view! { <p class="corrected" role="status">{translator.with("search-corrected", words)}</p> }
    });
    let first = after.map(|_| {
        view! { <a href=list.address(&search, None)>{translator.get("deals-first")}</a> }
    });
    let more = next.map(|next| {
        view! {
            <a class="button" rel="next" href=list.address(&search, Some(&next))>
                {translator.get("deals-more")}
            </a>
        }
    });
    Effect::new(|| request_animation_frame(|| _ = return_point::restore()));
    let cards = deals.into_iter().map(|found| view! { <Card found /> }).collect_view();
    view! {
        {corrected}
        <ul class="cards">{cards}</ul>
        <p class="more actions">{first} {more}</p>
    }
    .into_any()
}

fn nothing(list: ListState) -> AnyView {
    let (translator, (search, after)) =
        (translator(), list.asked.get_untracked().unwrap_or_default());
    let everywhere = Search { country: None, ..search.clone() };
    let is_narrowed = everywhere.narrows() || after.is_some();
    let kind = if is_narrowed { "unmatched" } else { "empty" };
    let abroad = search.country.map(|_| {
        view! { <a href=list.address(&everywhere, None)>{translator.get("deals-everywhere")}</a> }
    });
    view! {
        <div class="empty" role="status">
            <h2>{translator.get(&format!("deals-{kind}-title"))}</h2>
            <p>{translator.get(&format!("deals-{kind}-text"))}</p>
            <p class="more actions">{abroad} {is_narrowed.then(show_all)}</p>
        </div>
    }
    .into_any()
}

fn refusal(problem: &Problem) -> AnyView {
    set_status(problem.status());
    let translator = translator();
    let is_typed =
        |name: &String| ["q", "min_price", "max_price", "min_discount"].contains(&name.as_str());
    let text = match problem {
        Problem::Invalid(flaws) if flaws.keys().all(is_typed) => translator.get("search-invalid"),
        Problem::Invalid(_) => translator.get("search-damaged"),
        problem => problem.localize(translator),
    };
    view! {
        <Notice tone=Tone::Bad>
            <p>{text}</p>
            {show_all()}
        </Notice>
    }
    .into_any()
}

fn show_all() -> AnyView {
    view! { <a href=link("")>{translator().get("deals-show-all")}</a> }.into_any()
}
