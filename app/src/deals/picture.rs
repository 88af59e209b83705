//! A product's picture, which the browser loads from its shop.

use leptos::prelude::*;
use model::offer::ProductDetails;
use translation::Localize;

use crate::{layout::TAG_SHAPE, visit::translator};

/// With a mark for a condition other than new.
pub(super) fn picture(address: Option<String>, product: &ProductDetails) -> AnyView {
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
    let condition = product.marked_condition().map(|it| it.localize(translator()));
    let condition = condition.map(|condition| view! { <span class="condition">{condition}</span> });
    view! { <div class="picture">{picture} {condition}</div> }.into_any()
}
