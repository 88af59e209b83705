//! A page of cards, or why there is none.

use contract::{deal::DealPage, problem::Problem, search::Search};
use leptos::prelude::*;
use translation::Localize;

use super::{
    card::card,
    corrected::corrected,
    list_state::{Found, ListState},
    return_point::keeping_place,
};
use crate::{
    failure::Failure,
    layout::{Markup, Notice, Tone, redirect, retry, set_status, when_loaded},
    views::{IntoAny, built_once},
    visit::{link, translator},
};

#[component]
pub(super) fn Results(list: ListState) -> impl IntoView {
    let results = move || {
        list.page.get().map(|found| match found {
            Ok(found) => untrack(|| matches(list, found)),
            Err(Failure(problem)) => refusal(list, &problem),
        })
    };
    when_loaded(results)
}

fn matches(list: ListState, found: Found) -> AnyView {
    match &found.meant {
        Some(path) => redirect(path),
        None if found.deals.deals.is_empty() && found.products.is_none() => {
            found.unknown_address.map_or_else(|| nothing(list), Markup::show)
        }
        None => keeping_place(cards(list, found)),
    }
}

fn cards(list: ListState, found: Found) -> AnyView {
    let DealPage { deals, next, corrected: instead, .. } = found.deals;
    let (translator, (search, after)) = (translator(), list.asked.get().unwrap_or_default());
    let first = after.map(|_| {
        view! { <a id="first" href=list.address(&search, None)>{translator.get("deals-first")}</a> }
    });
    let more = next.as_ref().map(|next| {
        view! {
            <a id="more" class="button" rel="next" href=list.address(&search, Some(next))>
                {translator.get("deals-more")}
            </a>
        }
    });
    let has_more = next.is_some() || found.has_more_products;
    let all_products = (search.text.is_some() && has_more).then(|| {
        let &Search { country, category, min_price, max_price, currency, .. } = &search;
        let (text, shop) = (search.text.clone(), search.shop.clone());
        let search = Search { text, shop, country, category, min_price, max_price, currency, ..Search::default() };
        let address = search.at(&link("/products"), None);
        view! { <a id="all-products" href=address rel="nofollow">{translator.get("products-all")}</a> }
    });
    let deals = (!deals.is_empty()).then(|| {
        built_once(|| {
            let cards = untrack(|| deals.into_iter().map(card).collect_view());
            view! { <ul class="cards">{cards}</ul> }.into_any()
        })
    });
    view! {
        {instead.map(|instead| corrected(&search, instead))}
        {deals}
        {found.products.map(Markup::show)}
        <p class="more actions">{first} {more} {all_products}</p>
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

fn refusal(list: ListState, problem: &Problem) -> AnyView {
    set_status(problem.status());
    let text = explanation(problem);
    let way_on = retry(problem, move || list.reload()).unwrap_or_else(show_all);
    view! { <Notice tone=Tone::Bad><p>{text}</p>{way_on}</Notice> }.into_any()
}

/// Why a search has no answer.
pub(super) fn explanation(problem: &Problem) -> String {
    let translator = translator();
    let is_typed =
        |name: &String| ["q", "min_price", "max_price", "min_discount"].contains(&name.as_str());
    match problem {
        Problem::Invalid(field_errors) if field_errors.keys().all(is_typed) => {
            translator.get("search-invalid")
        }
        Problem::Invalid(_) => translator.get("search-damaged"),
        problem => problem.localize(translator),
    }
}

fn show_all() -> AnyView {
    view! { <a href=link("")>{translator().get("deals-show-all")}</a> }.into_any()
}
