//! An action's form, in a dialog or in the page.

use contract::{
    moderation::FormField,
    problem::{ActionError, Problem},
};
use leptos::{ev, html, prelude::*, task::spawn_local};
use web_sys::HtmlFormElement;

use super::{
    cells,
    screen::{ActionButton, Cell, Control, Input, Typed},
    state::{Answer, DashboardState, dashboard},
    upload::attach,
};
use crate::{
    forms::{FieldState, Refusal, Select, TextArea, TextInput},
    views::IntoAny,
};

#[derive(Clone, Copy)]
pub struct StaffForm {
    /// As the person has seen it: its versions are sent, and its values are the untouched ones.
    pub button: RwSignal<ActionButton>,
    fields: StoredValue<Vec<FieldState>>,
    problem: RwSignal<Option<Problem>>,
    /// What an import would do with what is in the form now.
    preview: RwSignal<Option<Vec<(String, Cell)>>>,
    /// The percentage of a large file that has been sent.
    uploaded: RwSignal<Option<u8>>,
}

impl StaffForm {
    /// A field that `typed` lacks starts with the button's value.
    pub fn new(button: ActionButton, typed: &Typed) -> Self {
        let problem = RwSignal::new(None);
        let field = |input: &Input| {
            let code = input.form_field.code();
            let value = typed.get(code).unwrap_or(&input.value).clone();
            FieldState::new(code, code, value, Box::new(|_| None), problem.into())
        };
        let fields = StoredValue::new(button.inputs().iter().map(field).collect());
        let (preview, uploaded) = (RwSignal::new(None), RwSignal::new(None));
        Self { button: RwSignal::new(button), fields, problem, preview, uploaded }
    }

    pub fn typed(self) -> Typed {
        let value = |field: &FieldState| (field.name().to_owned(), field.value.get());
        self.fields.with_value(|fields| fields.iter().map(value).collect())
    }

    /// Takes the versions of `fresh`, and its values for the fields that are still as in `untouched`.
    pub fn follow(self, fresh: ActionButton, untouched: &Typed) {
        for (field, input) in self.fields.get_value().into_iter().zip(fresh.inputs()) {
            let value = field.value.get_untracked();
            if untouched.get(field.name()) == Some(&value) && value != input.value {
                field.set(input.value.clone());
            }
        }
        self.button.set(fresh);
    }

    async fn send(self, form: Option<HtmlFormElement>, dashboard: DashboardState) {
        let (button, typed) = (self.button.get_untracked(), untrack(|| self.typed()));
        let mut sent = typed.clone();
        if self.waits_for_preview() {
            sent.insert(FormField::DryRun.code().to_owned(), "on".to_owned());
        }
        if self.uploaded.get_untracked().is_some() {
            return;
        }
        let attached =
            attach(form, &button, &mut sent, self.uploaded, dashboard.translator.0).await;
        self.uploaded.try_set(None);
        if let Err(refusal) = attached {
            return drop(self.problem.try_set(Some(refusal)));
        }
        self.problem.try_set(None);
        let is_showing = move || !self.problem.is_disposed();
        let untouched = match dashboard.act(button.clone(), sent, is_showing).await {
            Answer::Done => typed,
            Answer::Previewed(facts) => return drop(self.preview.try_set(Some(facts))),
            Answer::Refused(refusal) => {
                let is_stale = matches!(refusal, Problem::ActionError(ActionError::Stale(_)));
                // The form can be corrected and sent again without waiting for the screen.
                self.problem.try_set(Some(refusal));
                dashboard.load().await;
                // Now that the person is told, a second press is meant.
                if is_stale { button.values() } else { return }
            }
            Answer::None => return,
        };
        if let Some(fresh) = dashboard.fresh(&button).filter(|_| is_showing()) {
            self.follow(fresh, &untouched);
        }
    }

    fn waits_for_preview(self) -> bool {
        let is_previewed = |it: &ActionButton| it.question.as_ref().is_some_and(|q| q.is_previewed);
        self.button.with_untracked(is_previewed) && self.preview.read_untracked().is_none()
    }

    pub fn show(self, beside_submit: AnyView) -> AnyView {
        let (dashboard, node) = (dashboard(), NodeRef::<html::Form>::new());
        let button = self.button.get_untracked();
        let fields = self.fields.get_value().into_iter();
        let controls = button.inputs().iter().cloned().zip(fields).map(control).collect_view();
        let hint = button.question.map(|question| question.hint);
        let label = move || {
            self.preview.track();
            match self.waits_for_preview() {
                true => dashboard.translator.get("dashboard-preview"),
                false => button.label.clone(),
            }
        };
        let submit = move |event: ev::SubmitEvent| {
            event.prevent_default();
            spawn_local(self.send(node.get(), dashboard));
        };
        // Enter alone would be a line break in a reply.
        let submit_by_key = move |event: ev::KeyboardEvent| {
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                event.prevent_default();
                let _ = node.get().map(|form| form.request_submit());
            }
        };
        let progress = move |percent: u8| {
            let label = dashboard.translator.get("dashboard-working");
            view! { <progress max="100" value=percent aria-label=label></progress> }
        };
        let forget_preview = move |_| self.preview.set(None);
        let only_one_click = |event: ev::MouseEvent| {
            if event.detail() > 1 {
                event.prevent_default();
            }
        };
        view! {
            <form node_ref=node on:submit=submit on:keydown=submit_by_key on:input=forget_preview>
                <p class="hint">{hint}</p>
                <Refusal problem=self.problem.into() />
                {controls}
                <div role="status">{move || self.preview.get().map(cells::facts)}</div>
                {move || self.uploaded.get().map(progress)}
                <div class="tools">
                    <button class="primary" on:click=only_one_click>{label}</button>
                    {beside_submit}
                </div>
            </form>
        }
        .into_any()
    }
}

fn control((input, field): (Input, FieldState)) -> AnyView {
    let Input { control, label, hint, is_optional: optional, choices, .. } = input;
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
            return view! { <Select field label hint options=choices /> }.into_any();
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
    view! { {shown} <div class="tools presets">{presets.collect_view()}</div> }.into_any()
}
