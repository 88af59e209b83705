//! A command's button, and its form: in a dialog, or in the page beside a live trial.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use contract::{
    moderation::{Blank, StaffFlaw, UPLOAD_BYTES},
    problem::Problem,
};
use leptos::{ev, html, leptos_dom::helpers::debounce, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{Blob, FormData, HtmlDialogElement, HtmlFormElement, js_sys::Uint8Array};

use super::{
    Typed,
    board::board,
    parts,
    screen::{Command, Control, Input, Part},
    try_source,
};
use crate::{
    forms::{Field, Refusal, Select, TextArea, TextInput},
    layout::Tone,
};

/// A trial waits for a pause in typing.
const PAUSE: Duration = Duration::from_millis(250);

pub fn buttons(commands: Vec<Command>) -> AnyView {
    let board = board();
    let button = move |command: Command| {
        let (label, is_primary) = (command.label.clone(), command.is_primary);
        let key = command.key.map(String::from);
        let shown_key = key.clone().map(|key| view! { <kbd aria-hidden="true">{key}</kbd> });
        let press = move |_| board.press(command.clone());
        view! {
            <button type="button" class:primary=is_primary aria-keyshortcuts=key on:click=press>
                {label}
                {shown_key}
            </button>
        }
    };
    commands.into_iter().map(button).collect_view().into_any()
}

pub fn dialog(command: Command) -> AnyView {
    let (board, node) = (board(), NodeRef::<html::Dialog>::new());
    Effect::new(move || _ = node.get().map(|dialog| dialog.show_modal()));
    let title = command.question.as_ref().map(|question| question.title.clone());
    let cancel = view! {
        <button type="button" on:click=|_| close_dialog()>{board.words.get("dashboard-cancel")}</button>
    };
    let (form, _) = form(command, cancel.into_any());
    view! {
        <dialog node_ref=node aria-labelledby="desk-question" on:close=move |_: ev::Event| _ = board.asking.try_set(None)>
            <h2 id="desk-question">{title}</h2>
            {form}
        </dialog>
    }
    .into_any()
}

/// The browser then gives the focus back to what opened it.
pub fn close_dialog() {
    if let Ok(Some(dialog)) = document().query_selector(".desk dialog") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}

pub fn editor(source: i64, command: Command) -> AnyView {
    let board = board();
    let (form, fields) = form(command, ().into_any());
    let (trial, latest) = (RwSignal::new(Vec::new()), StoredValue::new(0_u32));
    let mut try_soon = debounce(PAUSE, move |typed: Typed| {
        latest.try_update_value(|number| *number += 1);
        let number = latest.try_get_value();
        spawn_local(async move {
            let parts = try_source(source, typed, board.words.0).await;
            if latest.try_get_value() == number {
                let failed =
                    |problem: Problem| Part::Notice(Tone::Bad, problem.worded(board.words));
                trial.try_set(parts.unwrap_or_else(|failure| vec![failed(failure.0)]));
            }
        });
    });
    let watched = fields.clone();
    Effect::watch(move || typed(&watched), move |_, _, _| board.is_unsaved.set_value(true), false);
    on_cleanup(move || _ = board.is_unsaved.try_set_value(false));
    Effect::new(move || {
        // A read by hand changes the screen, and brings a page to try the form on.
        board.screen.track();
        try_soon(typed(&fields));
    });
    view! {
        <div class="editor">
            {form}
            <div class="trial">{parts::all(trial.into())}</div>
        </div>
    }
    .into_any()
}

fn typed(fields: &[Field]) -> Typed {
    fields.iter().map(|field| (field.name().to_owned(), field.value.get())).collect()
}

fn form(command: Command, beside_submit: AnyView) -> (AnyView, Vec<Field>) {
    let (board, node, problem) = (board(), NodeRef::<html::Form>::new(), RwSignal::new(None));
    let (hint, inputs) =
        command.question.clone().map(|asked| (asked.hint, asked.inputs)).unwrap_or_default();
    let (fields, controls): (Vec<_>, Vec<_>) =
        inputs.into_iter().map(|input| control(input, problem.into())).unzip();
    let (label, sent) = (command.label.clone(), fields.clone());
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let (command, mut typed, form) = (command.clone(), typed(&sent), node.get());
        spawn_local(async move {
            match chosen_file(form).await {
                Ok(file) => {
                    typed.extend(file.map(|file| (Blank::File.code().to_owned(), file)));
                    board.act(command, typed, Some(problem));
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

fn control(input: Input, problem: Signal<Option<Problem>>) -> (Field, AnyView) {
    let Input { blank, control, label, hint, value, is_optional: optional, choices } = input;
    let field = Field::new(blank.code(), blank.code(), value, Box::new(|_| None), problem);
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
    let file = entries.and_then(|entries| entries.get(Blank::File.code()).dyn_into::<Blob>().ok());
    let Some(file) = file.filter(|file| file.size() > 0.0) else { return Ok(None) };
    let refusal = |flaw| Problem::in_field(Blank::File.code(), flaw);
    if file.size() > UPLOAD_BYTES as f64 {
        return Err(refusal(StaffFlaw::FileTooLarge));
    }
    let bytes = file.array_buffer().await.map_err(|_| refusal(StaffFlaw::FileChanged))?;
    Ok(Some(BASE64_URL_SAFE_NO_PAD.encode(Uint8Array::new(&bytes).to_vec())))
}
