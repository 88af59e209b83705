//! The filters that are in force, each as a link to the list without it.

use contract::search::Search;
use leptos::prelude::*;

use crate::{views::IntoAny, visit::translator};

/// Each filter is its wording, with the search that is left without it.
pub(super) fn filter_chips(
    filters: Vec<(String, Search)>,
    address: impl Fn(&Search) -> String,
) -> Option<AnyView> {
    let translator = translator();
    let chip = |(name, rest): (String, Search)| {
        let label = translator.with("filter-remove", [("filter", name.as_str().into())]);
        view! { <a href=address(&rest) aria-label=label rel="nofollow">{name}</a> }
    };
    (!filters.is_empty()).then(|| {
        let chips = filters.into_iter().map(chip).collect_view();
        view! { <nav class="in-force" aria-label=translator.get("filters-in-force")>{chips}</nav> }
            .into_any()
    })
}
