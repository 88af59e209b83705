//! A product's picture, which the browser loads from its shop.

use leptos::prelude::*;
use model::offer::Condition;
use translation::Localize;

use crate::{layout::TAG_SHAPE, views::IntoAny, visit::translator};

/// With a mark for `condition`.
pub(super) fn picture(address: Option<String>, condition: Option<Condition>) -> AnyView {
    let picture = match address {
        // The title beside it says what it shows.
        Some(address) => {
            view! { <img alt="" loading="lazy" referrerpolicy="no-referrer" src=address /> }
                .into_any()
        }
        None => view! {
            <svg viewBox="0 0 32 32" aria-hidden="true">
                <path d=TAG_SHAPE />
            </svg>
        }
        .into_any(),
    };
    let condition = condition.map(|it| it.localize(translator()));
    let condition = condition.map(|condition| view! { <span class="condition">{condition}</span> });
    view! { <div class="picture">{picture} {condition}</div> }.into_any()
}
