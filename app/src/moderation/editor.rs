//! A source's form in the page, beside a live trial of what it would do.

use std::time::Duration;

use contract::problem::Problem;
use leptos::{leptos_dom::helpers::debounce, prelude::*, task::spawn_local};

use super::{
    api::try_source,
    buttons::{form, typed},
    screen::{ActionButton, Part, Typed},
    state::dashboard,
};
use crate::layout::Tone;

/// A trial waits for a pause in typing.
const PAUSE: Duration = Duration::from_millis(250);

/// `show_parts` shows the trial's result.
pub fn show(
    source: i64,
    button: ActionButton,
    show_parts: fn(Signal<Vec<Part>>) -> AnyView,
) -> AnyView {
    let dashboard = dashboard();
    let (form, fields) = form(button, ().into_any());
    let (trial, latest) = (RwSignal::new(Vec::new()), StoredValue::new(0_u32));
    let mut try_soon = debounce(PAUSE, move |typed: Typed| {
        latest.try_update_value(|number| *number += 1);
        let number = latest.try_get_value();
        spawn_local(async move {
            let parts = try_source(source, typed, dashboard.translator.0).await;
            if latest.try_get_value() == number {
                let failed = |problem: Problem| {
                    Part::Notice(Tone::Bad, problem.localize(dashboard.translator))
                };
                trial.try_set(parts.unwrap_or_else(|failure| vec![failed(failure.0)]));
            }
        });
    });
    let watched = fields.clone();
    Effect::watch(
        move || typed(&watched),
        move |_, _, _| dashboard.is_unsaved.set_value(true),
        false,
    );
    on_cleanup(move || _ = dashboard.is_unsaved.try_set_value(false));
    Effect::new(move || {
        // A read by hand changes the screen, and brings a page to try the form on.
        dashboard.screen.track();
        try_soon(typed(&fields));
    });
    view! {
        <div class="editor">
            {form}
            <div class="trial">{show_parts(trial.into())}</div>
        </div>
    }
    .into_any()
}
