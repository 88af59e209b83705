//! Saying that a search's typo was put right.

use contract::search::Search;
use leptos::prelude::*;

use crate::{views::IntoAny, visit::translator};

/// That other words were searched than those of `search`.
pub(super) fn corrected(search: &Search, instead: String) -> AnyView {
    let typed = search.text.clone().unwrap_or_default();
    let words = [("typed", typed.into()), ("instead", instead.into())];
    view! { <p class="corrected" role="status">{translator().with("search-corrected", words)}</p> }
        .into_any()
}
