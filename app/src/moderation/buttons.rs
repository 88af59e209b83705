//! An action's button, and the form that it may open in a dialog.

use leptos::{ev, html, prelude::*};

use super::{
    form::StaffForm,
    keys::close_dialog,
    screen::{ActionButton, Typed},
    state::dashboard,
};
use crate::views::IntoAny;

pub fn buttons(buttons: Vec<ActionButton>) -> AnyView {
    let dashboard = dashboard();
    let show = move |button: ActionButton| {
        let (label, is_primary) = (button.label.clone(), button.is_primary);
        let key = button.key.map(String::from);
        let shown_key = key.clone().map(|key| view! { <kbd aria-hidden="true">{key}</kbd> });
        let press = move |click| dashboard.press(&click, button.clone());
        view! {
            <button type="button" class:primary=is_primary aria-keyshortcuts=key on:click=press>
                {label}
                {shown_key}
            </button>
        }
    };
    buttons.into_iter().map(show).collect_view().into_any()
}

pub fn dialog(button: ActionButton) -> AnyView {
    let (dashboard, node) = (dashboard(), NodeRef::<html::Dialog>::new());
    Effect::new(move || _ = node.get().map(|dialog| dialog.show_modal()));
    let title = button.question.as_ref().map(|question| question.title.clone());
    let cancel = view! {
        <button type="button" on:click=|_| close_dialog()>{dashboard.translator.get("dashboard-cancel")}</button>
    };
    let form = StaffForm::new(button, &Typed::new()).show(cancel.into_any());
    view! {
        <dialog node_ref=node aria-labelledby="dashboard-question" on:close=move |_: ev::Event| _ = dashboard.asking.try_set(None)>
            <h2 id="dashboard-question">{title}</h2>
            {form}
        </dialog>
    }
    .into_any()
}
