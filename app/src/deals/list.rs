//! The pages that list the deals that match the search in their address.

use contract::search::{CountryFilter, Search};
use leptos::prelude::*;
use leptos_meta::Link;
use leptos_router::hooks::use_params_map;
use model::category::Category;
use translation::Localize;

use super::{
    filter_chips::filter_chips,
    filters::{SaveButton, SaveSearch, SearchForm},
    list_state::{ListState, Scope},
    menus::{CategoryMenu, CountryMenu, OrderMenu},
    results::Results,
};
use crate::{
    forms::{Form, Refusal},
    layout::{Head, NotFound},
    views::IntoAny,
    visit::{link, translator},
};

#[component]
pub fn FrontPage() -> impl IntoView {
    let translator = translator();
    let lead = view! {
        <p class="lead">
            {translator.get("deals-lead")} " "
            <a href=link("/verdicts")>{translator.get("verdicts-link")}</a>
        </p>
    };
    deal_list(ListState::new(&Scope::All), translator.get("deals-title"), lead.into_any())
}

#[component]
pub fn CategoryPage() -> impl IntoView {
    let (translator, parameters) = (translator(), use_params_map());
    let category = Memo::new(move |_| parameters.read().get_str("slug")?.parse::<Category>().ok());
    let list = move |it: Category| {
        deal_list(ListState::new(&Scope::Category(it)), it.localize(translator), ().into_any())
    };
    (move || category.get().map_or_else(|| NotFound().into_any(), |it| untrack(|| list(it))))
        .into_any()
}

/// `introduction` stands below the `heading`.
pub(super) fn deal_list(list: ListState, heading: String, introduction: AnyView) -> AnyView {
    let (translator, save) = (translator(), Form::<SaveSearch>::new());
    let feed = link("/feed.atom");
    let feed = Signal::derive(move || {
        // A reader wants what is new.
        Search { sort: Default::default(), ..list.search.get() }.at(&feed, None)
    });
    let bare_title = heading.clone();
    let description = match *list.scope.read_value() {
        Scope::All => translator.get("deals-lead"),
        _ => format!(
            "{}. {}",
            translator.with("deals-title-for", [("search", heading.as_str().into())]),
            translator.get("deals-lead")
        ),
    };
    let head = move || {
        let is_bare = list.query.with(|query| query.is_empty() || query.ends_with('&'));
        let title = if is_bare { bare_title.clone() } else { list.search.read().title(translator) };
        view! {
            <Head title=title.clone() description=description.clone() />
            <Link rel="alternate" type_="application/atom+xml" title=title href=feed.get() />
        }
    };
    let countries = (!list.is_of_shop).then(|| view! { <CountryMenu list /> });
    let categories = (!list.is_of_shop).then(|| view! { <CategoryMenu list /> });
    view! {
        {head}
        <div class="list-head">
            <h1>{heading}</h1>
            {countries}
            {introduction}
        </div>
        <SearchForm list save />
        {categories}
        {move || in_force(list)}
        <div class="toolbar">
            <OrderMenu list />
            <SaveButton list save />
            <Refusal problem=save.problem />
        </div>
        <Results list />
        <p class="feed"><a rel="external" href=feed>{translator.get("deals-feed")}</a></p>
    }
    .into_any()
}

/// The country has its own menu, and the bare page of a shop or a category has its heading.
fn in_force(list: ListState) -> Option<AnyView> {
    let (translator, search) = (translator(), list.search.get());
    let filters = Search { country: None, ..search.clone() }.filters(translator);
    let has_scope = list.scope.read_value().parameter().is_some();
    if has_scope && filters.len() == 1 && search.text.is_none() {
        return None;
    }
    filter_chips(filters, |rest| {
        let country = match (&search.shop, &rest.shop) {
            (Some(_), None) => CountryFilter::of_language(translator.0),
            _ => search.country,
        };
        list.address(&Search { country, ..rest.clone() }, None)
    })
}
