//! The links that show a list for another country or category, or in another order.

use contract::search::{CountryFilter, Search, Sort};
use leptos::{ev, prelude::*};
use translation::Localize;
use wasm_bindgen::JsCast;

use super::list_state::ListState;
use crate::{layout::kept_while_loading, views::IntoAny, visit::translator};

/// A link to the first page of `search`.
fn choice(list: ListState, search: &Search, label: String) -> AnyView {
    let is_current = list.search.with_untracked(|shown| shown == search).then_some("true");
    view! { <a href=list.address(search, None) aria-current=is_current>{label}</a> }.into_any()
}

/// The page's own country, all of them, and then each that has deals.
pub(super) fn country_choices(list: ListState) -> Vec<(Option<CountryFilter>, String)> {
    let translator = translator();
    let own = CountryFilter::of_language(translator.0).map(|own| {
        let name = [("country", own.country.localize(translator).into())];
        (Some(own), translator.with("country-or-unknown", name))
    });
    // Inserted by name, since a sorting routine would add to the bundle.
    let mut each: Vec<(_, String)> = Vec::new();
    for country in list.of_choices(|choices| choices.countries.clone()) {
        let name = country.localize(translator);
        let place = each.partition_point(|(_, other)| *other <= name);
        each.insert(place, (Some(CountryFilter { country, or_unknown: false }), name));
    }
    own.into_iter().chain([(None, translator.get("country-all"))]).chain(each).collect()
}

#[component]
pub(super) fn CountryMenu(list: ListState) -> impl IntoView {
    let translator = translator();
    let menu = NodeRef::<leptos::html::Details>::new();
    let chosen = move || match list.search.read().country {
        Some(filter) => filter.country.localize(translator),
        None => translator.get("country-all"),
    };
    let links = move || {
        let search = Search { shop: None, ..list.search.get() };
        let link = |(country, label)| choice(list, &Search { country, ..search.clone() }, label);
        country_choices(list).into_iter().map(link).collect_view()
    };
    let close = move || _ = menu.get_untracked().map(|menu| menu.remove_attribute("open"));
    Effect::new(move || {
        let outside = window_event_listener(ev::click, move |click| {
            let target = click.target().and_then(|target| target.dyn_into().ok());
            if menu.get_untracked().is_some_and(|menu| !menu.contains(target.as_ref())) {
                close();
            }
        });
        let escape = window_event_listener(ev::keydown, move |key| {
            let is_escape =
                |menu: &_| key.key() == "Escape" && web_sys::Element::has_attribute(menu, "open");
            if let Some(menu) = menu.get_untracked().map(web_sys::Element::from).filter(is_escape) {
                close();
                let summary = menu.first_element_child();
                let _ = summary.map(|it| it.unchecked_into::<web_sys::HtmlElement>().focus());
            }
        });
        on_cleanup(|| [outside, escape].into_iter().for_each(|listener| listener.remove()));
    });
    view! {
        <details class="countries" node_ref=menu>
            <summary>
                <span class="unseen">{translator.get("search-country")} " "</span>
                {chosen}
            </summary>
            <nav aria-label=translator.get("search-country") on:click=move |_| close()>
                {kept_while_loading(links)}
            </nav>
        </details>
    }
    .into_any()
}

/// Those that have deals or, after a search by words, those that it found.
#[component]
pub(super) fn CategoryMenu(list: ListState) -> impl IntoView {
    let translator = translator();
    let menu = move || {
        let search = list.search.get();
        let found = list.of_page(|page| page.categories.clone());
        let known = list.of_choices(|choices| choices.categories.clone());
        let mut categories = if search.text.is_some() { found } else { known };
        // On a phone only the first are in sight.
        categories.retain(|category| Some(*category) != search.category);
        let categories = search.category.into_iter().chain(categories);
        let named = categories.map(|category| (Some(category), category.localize(translator)));
        let links: Vec<_> = [(None, translator.get("category-all"))]
            .into_iter()
            .chain(named)
            .map(|(category, label)| choice(list, &Search { category, ..search.clone() }, label))
            .collect();
        Vec::from_iter((links.len() > 1).then(|| {
            view! { <nav class="categories" aria-label=translator.get("search-category")>{links}</nav> }
                .into_any()
        }))
    };
    kept_while_loading(menu)
}

#[component]
pub(super) fn OrderMenu(list: ListState) -> impl IntoView {
    let translator = translator();
    let links = move || {
        let search = list.search.get();
        let orders =
            Sort::ALL.iter().filter(|sort| **sort != Sort::Relevance || search.text.is_some());
        let link = |&sort: &Sort| {
            let label = translator.get(&format!("sort-{}", sort.code()));
            choice(list, &Search { sort, ..search.clone() }, label)
        };
        orders.map(link).collect_view()
    };
    view! { <nav class="orders" aria-label=translator.get("sort-label")>{links}</nav> }.into_any()
}
