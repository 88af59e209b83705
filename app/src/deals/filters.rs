//! The search form. All that it asks for goes into the address.

use contract::{
    problem::Problem,
    search::{Search, parameter},
};
use leptos::prelude::*;
use leptos_router::components::Form;

use crate::{
    forms::{FieldState, TextInput},
    visit::{link, translator},
};

/// Each one's element id (which is also its label's message), parameter and keyboard.
const FILTERS: [(&str, &str, &str); 5] = [
    ("search-shop", "shop", "url"),
    ("search-min-price", "min_price", "decimal"),
    ("search-max-price", "max_price", "decimal"),
    ("search-currency", "currency", "text"),
    ("search-min-discount", "min_discount", "numeric"),
];

#[component]
pub fn Filters(
    query: Memo<String>,
    search: Memo<Search>,
    problem: Signal<Option<Problem>>,
) -> impl IntoView {
    let translator = translator();
    let field = move |id, name| {
        let typed = move || parameter(&query.read(), name);
        let field = FieldState::new(id, name, untrack(typed), Box::new(|_| None), problem);
        // Links and the back button change the address too.
        Effect::watch(typed, move |typed, _, _| field.value.set(typed.clone()), false);
        field
    };
    let text = field("search-text", "q");
    let filters = FILTERS.map(|(id, name, keyboard)| {
        view! { <TextInput field=field(id, name) label=translator.get(id) keyboard optional=true /> }
    });
    let in_use = Memo::new(move |_| {
        FILTERS.iter().any(|(_, name, _)| !parameter(&query.read(), name).is_empty())
    });
    view! {
        <Form action=link("") noscroll=true attr:class="search" attr:role="search">
            <div class="words">
                <TextInput field=text label=translator.get("search-text") kind="search" optional=true />
                <button class="primary">{translator.get("search-button")}</button>
            </div>
            <details open=in_use>
                <summary>{translator.get("search-filters")}</summary>
                <div class="filters">{filters}</div>
                <p class="actions">
                    <button>{translator.get("search-apply")}</button>
                    <a href=link("")>{translator.get("search-clear")}</a>
                </p>
            </details>
            <input type="hidden" name="sort" value=move || search.read().sort.code() />
        </Form>
    }
    .into_any()
}
