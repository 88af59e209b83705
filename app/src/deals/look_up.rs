//! Looking up any product. A shared page and the bookmarklet arrive here too.

use contract::{
    problem::Problem,
    search::{Search, address_in, parameter},
};
use leptos::{ev, prelude::*};
use leptos_router::hooks::use_navigate;
use model::language::Language;
use serde::{Deserialize, Serialize};
use url::form_urlencoded::Serializer;

use super::{
    filter_chips::filter_chips, results, return_point::keeping_place, search_box::search_box,
};
use crate::{
    failure::Failure,
    forms::FieldState,
    layout::{Head, Markup, Notice, Tone, redirect, retry, set_status, when_loaded},
    resource::resource,
    views::IntoAny,
    visit::{current_page, current_path, link, translator, visit},
};

/// As `manifest.webmanifest` names them.
const SHARED: [&str; 3] = ["url", "text", "title"];

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Found {
    NothingAsked,
    Products(Markup),
    /// The path of the one page that was meant.
    Page(String),
}

#[server(endpoint = "products/find")]
async fn find_products(
    #[server(default)] query: String,
    #[server(default)] language: Language,
) -> Result<Found, Failure> {
    let back_end = crate::back_end::back_end();
    let (search, after) = Search::parse(&query, language)?;
    if !search.narrows() {
        return Ok(Found::NothingAsked);
    }
    let is_first = after.is_none();
    let page = back_end.products.look_up(&search, after, contract::search::PAGE / 2).await?;
    match (&page.products[..], page.is_exact && is_first) {
        ([only], true) => return Ok(Found::Page(only.path())),
        // Only a member may have told us of it.
        ([], true) => {
            if let Some(found) = back_end.deals.find(&search, None, 1).await?.deals.pop() {
                return Ok(Found::Page(contract::slug::named_path(
                    "deals",
                    found.deal.id,
                    &found.deal.title,
                )));
            }
        }
        _ => {}
    }
    crate::visit::share_language(language);
    Ok(Found::Products(super::on_server::matches::looked_up(&search, page)))
}

/// With what was shared as its `q`: the address among it, or else its words.
fn with_shared(query: &str) -> String {
    let shared = SHARED.map(|name| parameter(query, name)).join(" ");
    let text = address_in(&shared).unwrap_or(shared.trim());
    match text.is_empty() {
        true => query.to_owned(),
        false => Serializer::new(String::new()).append_pair("q", text).finish(),
    }
}

#[component]
pub fn LookUpPage() -> impl IntoView {
    let (translator, address, path) = (translator(), current_page(), current_path());
    // The address changes a moment before the page does.
    let own_path = path.get_untracked();
    let query = Memo::new(move |before: Option<&String>| {
        let now = || with_shared(address.read().split_once('?').unwrap_or_default().1);
        before.filter(|_| path.get() != own_path).cloned().unwrap_or_else(now)
    });
    let asked = Memo::new(move |_| Search::parse(&query.read(), translator.0));
    let search = Memo::new(move |_| asked.get().map(|(search, _)| search).unwrap_or_default());
    let found = resource(move || query.get(), move |query| find_products(query, translator.0));

    let (given, problem) =
        (move || parameter(&query.read(), "q"), Signal::derive(move || asked.get().err()));
    let text = FieldState::new("search-text", "q", untrack(given), Box::new(|_| None), problem);
    Effect::watch(given, move |given, _, _| text.value.set(given.clone()), false);
    let (navigate, own) = (use_navigate(), link("/products"));
    let action = own.clone();
    let on_submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let asked = Serializer::new(String::new()).append_pair("q", &text.value.get()).finish();
        match asked == query.get() {
            true => found.refetch(),
            false => navigate(&format!("{own}?{asked}"), Default::default()),
        }
    };
    let results = move || {
        found.get().map(|result| match result {
            Ok(Found::Page(path)) => redirect(&path),
            Ok(Found::NothingAsked) => shortcuts(),
            Ok(Found::Products(list)) => keeping_place(list.show()),
            Err(Failure(problem)) => refusal(&problem, move || found.refetch()),
        })
    };
    let chips = move || {
        filter_chips(search.read().filters(translator), |rest| rest.at(&link("/products"), None))
    };
    let head = move || {
        let title = translator.get("look-up-title");
        view! { <Head title description=translator.get("look-up-lead") is_unindexed=!query.read().is_empty() /> }
    };
    view! {
        {head}
        <div class="list-head">
            <h1>{translator.get("look-up-title")}</h1>
            <p class="lead">{translator.get("look-up-lead")}</p>
        </div>
        <form class="search look-up" role="search" action=action on:submit=on_submit>
            {search_box(text)}
        </form>
        {chips}
        {when_loaded(results)}
    }
    .into_any()
}

fn refusal(problem: &Problem, load: impl Fn() + Copy + 'static) -> AnyView {
    set_status(problem.status());
    let (text, retry) = (results::explanation(problem), retry(problem, load));
    view! { <Notice tone=Tone::Bad><p>{text}</p>{retry}</Notice> }.into_any()
}

/// The ways from a shop's page to this one.
fn shortcuts() -> AnyView {
    let translator = translator();
    let page = format!("{}{}", visit().origin, link("/products"));
    let code =
        format!("javascript:void(location.href='{page}?q='+encodeURIComponent(location.href))");
    view! {
        <div class="shortcuts">
            <section class="panel">
                <h2>{translator.get("share-title")}</h2>
                <p>{translator.get("share-text")}</p>
            </section>
            <section class="panel">
                <h2>{translator.get("bookmarklet-title")}</h2>
                <p>{translator.get("bookmarklet-text")}</p>
                <p>
                    <a class="button" href=code.clone() on:click=|click| click.prevent_default()>
                        {translator.get("bookmarklet-name")}
                    </a>
                </p>
                <p class="hint">{translator.get("bookmarklet-copy")} " " <code class="copy">{code}</code></p>
            </section>
        </div>
    }
    .into_any()
}
