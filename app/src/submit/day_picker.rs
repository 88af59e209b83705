//! The browser's calendar, beside a field in which a day can be typed in any spelling.

use contract::deal_terms::parse_ends_on;
use leptos::prelude::*;

use crate::{forms::FieldState, views::IntoAny, visit::translator};

/// It has no name, so only `field` is sent.
pub fn day_picker(field: FieldState) -> AnyView {
    let translator = translator();
    let day = move || {
        let day = parse_ends_on(&field.value.read(), translator.0).ok().flatten();
        day.map(|day| day.to_string()).unwrap_or_default()
    };
    view! {
        <label class="day-picker">
            {translator.get("submit-ends-pick")}
            <input type="date" prop:value=day on:change=move |event| field.set(event_target_value(&event)) />
        </label>
    }
    .into_any()
}
