//! One labelled field, with its hint and its error tied to it for screen readers.

use std::time::Duration;
use translation::Localize;

use contract::{field_error::FieldError, problem::Problem};
use leptos::{leptos_dom::helpers::debounce, prelude::*};
use wasm_bindgen::JsCast;

use crate::{views::IntoAny, visit::translator};

/// Half a word is no mistake yet: an error is shown once typing has paused this long.
const PAUSE: Duration = Duration::from_millis(600);

/// It may read other fields, and then runs again when they change.
type Validator = Box<dyn Fn(&str) -> Option<FieldError> + Send + Sync>;

#[derive(Clone, Copy)]
pub struct FieldState {
    id: &'static str,
    name: &'static str,
    pub value: RwSignal<String>,
    check: StoredValue<Validator>,
    /// Whether the check's verdict is shown.
    judged: RwSignal<bool>,
    /// What the server found, until the value changes.
    refused: RwSignal<Option<FieldError>>,
}

impl FieldState {
    pub fn new(
        id: &'static str,
        name: &'static str,
        typed: String,
        check: Validator,
        problem: Signal<Option<Problem>>,
    ) -> Self {
        // On a slow connection people type before the bundle has arrived.
        let typed = typed_so_far(id).unwrap_or(typed);
        let from_server = move || problem.with(|problem| problem.as_ref()?.field_error(name));
        let refused = RwSignal::new(untrack(from_server));
        Effect::watch(from_server, move |field_error, _, _| refused.set(*field_error), false);
        let check = StoredValue::new(check);
        Self { id, name, value: RwSignal::new(typed), check, judged: RwSignal::new(false), refused }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn set(self, value: String) {
        self.refused.set(None);
        self.value.set(value);
    }

    /// Empties the field without calling that an error.
    pub fn clear(self) {
        self.judged.set(false);
        self.set(String::new());
    }

    /// Shows or withdraws an error that only the server could find.
    pub fn refuse(self, field_error: Option<FieldError>) {
        self.refused.set(field_error);
    }

    /// Shows the check's verdict from now on. Returns whether there is an error.
    pub fn judge(self) -> bool {
        self.judged.set(true);
        untrack(|| self.verdict()).is_some()
    }

    fn verdict(self) -> Option<FieldError> {
        self.check.with_value(|check| check(&self.value.read()))
    }

    pub fn focus(self) {
        if let Some(element) = document().get_element_by_id(self.id) {
            let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    }

    fn field_error(self) -> Option<FieldError> {
        let checked = self.judged.get().then(|| self.verdict());
        checked.flatten().or(self.refused.get())
    }

    fn invalid(self) -> Option<&'static str> {
        self.field_error().map(|_| "true")
    }

    fn described_by(self) -> String {
        format!("{0}-hint {0}-error", self.id)
    }

    fn on_input(self) -> impl FnMut(web_sys::Event) {
        let mut after_pause = debounce(PAUSE, move |()| {
            self.judged.try_set(self.value.try_with_untracked(String::is_empty) == Some(false));
        });
        move |event| {
            // An error that is showing stays until it is fixed; a new one waits for the pause.
            self.judged.set(untrack(|| self.field_error()).is_some());
            self.set(event_target_value(&event));
            after_pause(());
        }
    }

    /// The field's value stays empty: the file is read from its form.
    pub fn file_input(self, label: String, hint: String) -> AnyView {
        let control = view! {
            <input
                id=self.id
                name=self.name
                type="file"
                aria-invalid=move || self.invalid()
                aria-describedby=self.described_by()
                on:change=move |_| self.clear()
            />
        };
        self.framed(label, Some(hint), control.into_any())
    }

    fn framed(self, label: String, hint: Option<String>, control: AnyView) -> AnyView {
        let translator = translator();
        view! {
            <div class="field">
                <label for=self.id>{label}</label>
                <div class="hint" id=format!("{}-hint", self.id)>
                    {hint}
                </div>
                {control}
                <div class="field-error" id=format!("{}-error", self.id) aria-live="polite">
                    {move || self.field_error().map(|field_error| field_error.localize(translator))}
                </div>
            </div>
        }
        .into_any()
    }
}

fn typed_so_far(id: &str) -> Option<String> {
    let shared = Owner::current_shared_context()?;
    if !shared.is_browser() || !shared.during_hydration() {
        return None;
    }
    let element = document().get_element_by_id(id)?;
    if let Some(select) = element.dyn_ref::<web_sys::HtmlSelectElement>() {
        return Some(select.value());
    }
    match element.dyn_ref::<web_sys::HtmlTextAreaElement>() {
        Some(area) => Some(area.value()),
        None if element.matches("[type=checkbox]:not(:checked)") == Ok(true) => Some(String::new()),
        None => Some(element.dyn_ref::<web_sys::HtmlInputElement>()?.value()),
    }
}

#[component]
pub fn TextInput(
    field: FieldState,
    label: String,
    #[prop(optional)] hint: Option<String>,
    /// `type="email"` and `type="url"` are not for us: browsers would apply rules of their own.
    #[prop(default = "text")]
    kind: &'static str,
    /// The keyboard that a phone offers.
    #[prop(optional)]
    keyboard: Option<&'static str>,
    #[prop(optional)] autocomplete: Option<&'static str>,
    #[prop(optional)] optional: bool,
) -> impl IntoView {
    // Addresses and passwords are not prose.
    let verbatim = keyboard.is_some() || kind == "password";
    let control = view! {
        <input
            id=field.id
            name=field.name
            type=kind
            // The styles tell by it whether anything is typed.
            placeholder=" "
            value=field.value.get_untracked()
            prop:value=field.value
            inputmode=keyboard
            autocomplete=autocomplete
            autocapitalize=verbatim.then_some("none")
            spellcheck=verbatim.then_some("false")
            aria-required=(!optional).then_some("true")
            aria-invalid=move || field.invalid()
            aria-describedby=field.described_by()
            on:input=field.on_input()
        />
    };
    field.framed(label, hint, control.into_any())
}

/// `options` are values, each with its label.
#[component]
pub fn Select(
    field: FieldState,
    label: String,
    #[prop(optional)] hint: Option<String>,
    options: Vec<(String, String)>,
) -> impl IntoView {
    let chosen = field.value.get_untracked();
    let options = options.into_iter().map(|(value, label)| {
        let selected = value == chosen;
        view! { <option value=value selected=selected>{label}</option> }
    });
    let control = view! {
        <select
            id=field.id
            name=field.name
            aria-invalid=move || field.invalid()
            aria-describedby=field.described_by()
            on:change=move |event| field.set(event_target_value(&event))
        >
            {options.collect_view()}
        </select>
    };
    field.framed(label, hint, control.into_any())
}

#[component]
pub fn TextArea(
    field: FieldState,
    label: String,
    #[prop(optional)] hint: Option<String>,
    #[prop(default = 4)] rows: u32,
    #[prop(optional)] code: bool,
) -> impl IntoView {
    // Leptos does not escape a textarea's children, and HTML drops a first line break.
    let typed = format!("\n{}", html_escape::encode_text(&field.value.get_untracked()));
    let control = view! {
        <textarea
            id=field.id
            name=field.name
            rows=rows
            placeholder=" "
            class:code=code
            spellcheck=code.then_some("false")
            inner_html=typed
            prop:value=field.value
            aria-invalid=move || field.invalid()
            aria-describedby=field.described_by()
            on:input=field.on_input()
        ></textarea>
    };
    field.framed(label, hint, control.into_any())
}

/// The field's value is empty unless it is ticked.
#[component]
pub fn Checkbox(field: FieldState, label: String) -> impl IntoView {
    let translator = translator();
    let tick = move |event| field.set(if event_target_checked(&event) { "on" } else { "" }.into());
    view! {
        <div class="tick">
            <label class="choice">
                <input
                    id=field.id
                    name=field.name
                    type="checkbox"
                    checked=!field.value.read_untracked().is_empty()
                    aria-invalid=move || field.invalid()
                    aria-describedby=format!("{}-error", field.id)
                    on:change=tick
                />
                {label}
            </label>
            <div class="field-error" id=format!("{}-error", field.id) aria-live="polite">
                {move || field.field_error().map(|field_error| field_error.localize(translator))}
            </div>
        </div>
    }
    .into_any()
}

pub fn check_ticked(value: &str) -> Option<FieldError> {
    value.is_empty().then_some(contract::field_error::InquiryFieldError::Unticked.into())
}
