//! A source's form in the page, beside a live trial of what it would do.

use std::time::Duration;
use translation::Localize;

use contract::problem::Problem;
use leptos::{leptos_dom::helpers::debounce, prelude::*, task::spawn_local};

use super::{
    api::try_source,
    drafts::{self, Draft},
    form::StaffForm,
    screen::{ActionButton, Part, Typed},
    state::dashboard,
};
use crate::{layout::Tone, views::IntoAny};

/// A trial waits for a pause in typing.
const PAUSE: Duration = Duration::from_millis(250);

/// `saved` is the form as the screen has it now, and `show_parts` shows the trial's result.
pub fn show(
    source: i64,
    saved: Memo<ActionButton>,
    show_parts: fn(Signal<Vec<Part>>) -> AnyView,
) -> AnyView {
    let dashboard = dashboard();
    let form = match drafts::of(source) {
        Some(Draft { saved, typed }) => StaffForm::new(saved, &typed),
        None => StaffForm::new(saved.get_untracked(), &Typed::new()),
    };
    let is_unsaved = Memo::new(move |_| form.typed() != form.button.read().values());
    Effect::new(move || {
        drafts::keep(source, Draft { saved: form.button.get(), typed: form.typed() })
    });
    // What is typed stays as it is when a colleague saves. Saving it then tells of their change.
    Effect::new(move || {
        if !is_unsaved.get() && *saved.read() != *form.button.read_untracked() {
            form.follow(saved.get(), &untrack(|| form.typed()));
        }
    });
    let discard = move |_| form.follow(saved.get(), &form.typed());
    let discard = view! {
        <button type="button" hidden=move || !is_unsaved.get() on:click=discard>
            {dashboard.translator.get("dashboard-discard")}
        </button>
    };

    let (trial, latest) = (RwSignal::new(Vec::new()), StoredValue::new(0_u32));
    let mut try_soon = debounce(PAUSE, move |typed: Typed| {
        latest.try_update_value(|number| *number += 1);
        let number = latest.try_get_value();
        spawn_local(async move {
            let parts =
                try_source(source, typed, dashboard.translator.0, dashboard.time_zone()).await;
            if latest.try_get_value() == number {
                let failed = |problem: Problem| {
                    Part::Notice(Tone::Bad, problem.localize(dashboard.translator))
                };
                trial.try_set(parts.unwrap_or_else(|failure| vec![failed(failure.0)]));
            }
        });
    });
    Effect::new(move || {
        // A read by hand changes the screen, and brings a page to try the form on.
        dashboard.screen.track();
        try_soon(form.typed());
    });
    view! {
        <div class="editor">
            {form.show(discard.into_any())}
            <div class="trial">{show_parts(trial.into())}</div>
        </div>
    }
    .into_any()
}
