//! An action's button, and the form that it may open in a dialog.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use contract::{
    flaw::StaffFlaw,
    moderation::{FormField, UPLOAD_BYTES},
    problem::Problem,
};
use leptos::{ev, html, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{Blob, FormData, HtmlFormElement, js_sys::Uint8Array};

use super::{
    keys::close_dialog,
    screen::{ActionButton, Control, Input, Typed},
    state::dashboard,
};
use crate::forms::{FieldState, Refusal, Select, TextArea, TextInput};

pub fn buttons(buttons: Vec<ActionButton>) -> AnyView {
    let dashboard = dashboard();
    let show = move |button: ActionButton| {
        let (label, is_primary) = (button.label.clone(), button.is_primary);
        let key = button.key.map(String::from);
        let shown_key = key.clone().map(|key| view! { <kbd aria-hidden="true">{key}</kbd> });
        let press = move |_| dashboard.press(button.clone());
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
    let (form, _) = form(button, cancel.into_any());
    view! {
        <dialog node_ref=node aria-labelledby="dashboard-question" on:close=move |_: ev::Event| _ = dashboard.asking.try_set(None)>
            <h2 id="dashboard-question">{title}</h2>
            {form}
        </dialog>
    }
    .into_any()
}

pub fn typed(fields: &[FieldState]) -> Typed {
    fields.iter().map(|field| (field.name().to_owned(), field.value.get())).collect()
}

pub fn form(button: ActionButton, beside_submit: AnyView) -> (AnyView, Vec<FieldState>) {
    let (dashboard, node, problem) =
        (dashboard(), NodeRef::<html::Form>::new(), RwSignal::new(None));
    let (hint, inputs) =
        button.question.clone().map(|asked| (asked.hint, asked.inputs)).unwrap_or_default();
    let (fields, controls): (Vec<_>, Vec<_>) =
        inputs.into_iter().map(|input| control(input, problem.into())).unzip();
    let (label, sent) = (button.label.clone(), fields.clone());
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let (button, mut typed, form) = (button.clone(), typed(&sent), node.get());
        spawn_local(async move {
            match chosen_file(form).await {
                Ok(file) => {
                    typed.extend(file.map(|file| (FormField::File.code().to_owned(), file)));
                    dashboard.act(button, typed, Some(problem));
                }
                Err(refusal) => _ = problem.try_set(Some(refusal)),
            }
        });
    };
    // Enter alone would be a line break in a reply.
    let submit_by_key = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            let _ = node.get().map(|form| form.request_submit());
        }
    };
    let form = view! {
        <form node_ref=node on:submit=submit on:keydown=submit_by_key>
            <p class="hint">{hint}</p>
            <Refusal problem=problem.into() />
            {controls}
            <div class="tools">
                <button class="primary">{label}</button>
                {beside_submit}
            </div>
        </form>
    };
    (form.into_any(), fields)
}

fn control(input: Input, problem: Signal<Option<Problem>>) -> (FieldState, AnyView) {
    let Input { form_field, control, label, hint, value, is_optional: optional, choices } = input;
    let field =
        FieldState::new(form_field.code(), form_field.code(), value, Box::new(|_| None), problem);
    let shown = match control {
        Control::Line => {
            view! { <TextInput field label hint optional autocomplete="off" /> }.into_any()
        }
        Control::Verbatim => {
            view! { <TextInput field label hint optional keyboard="url" autocomplete="off" /> }
                .into_any()
        }
        Control::Paragraphs => view! { <TextArea field label hint rows=6 /> }.into_any(),
        Control::List => {
            return (field, view! { <Select field label options=choices /> }.into_any());
        }
        Control::Checkbox => {
            let tick = move |event| {
                field.set(if event_target_checked(&event) { "on" } else { "" }.to_owned())
            };
            view! {
                <label class="choice">
                    <input type="checkbox" prop:checked=move || !field.value.read().is_empty() on:change=tick />
                    {label}
                </label>
            }
            .into_any()
        }
        Control::File => field.file_input(label, hint),
    };
    let presets = choices.into_iter().map(|(value, label)| {
        view! { <button type="button" on:click=move |_| field.set(value.clone())>{label}</button> }
    });
    (field, view! { {shown} <div class="tools presets">{presets.collect_view()}</div> }.into_any())
}

/// Its bytes in Base64, since only the server can tell how the text is encoded.
async fn chosen_file(form: Option<HtmlFormElement>) -> Result<Option<String>, Problem> {
    let entries = form.and_then(|form| FormData::new_with_form(&form).ok());
    let file =
        entries.and_then(|entries| entries.get(FormField::File.code()).dyn_into::<Blob>().ok());
    let Some(file) = file.filter(|file| file.size() > 0.0) else { return Ok(None) };
    let refusal = |flaw| Problem::in_field(FormField::File.code(), flaw);
    if file.size() > UPLOAD_BYTES as f64 {
        return Err(refusal(StaffFlaw::FileTooLarge));
    }
    let bytes = file.array_buffer().await.map_err(|_| refusal(StaffFlaw::FileChanged))?;
    Ok(Some(BASE64_URL_SAFE_NO_PAD.encode(Uint8Array::new(&bytes).to_vec())))
}
