//! Forms that work the same with and without JavaScript, and never lose what was typed.

mod field;
pub mod keep;

use std::collections::BTreeMap;
use translation::Localize;

use contract::{field_error::FieldError, problem::Problem};
pub use field::{Checkbox, FieldState, Select, TextArea, TextInput, check_ticked};
use leptos::{prelude::*, server_fn::ServerFn};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    failure::Failure,
    layout::{Notice, Tone},
    views::IntoAny,
    visit::{current_page, current_path, link, translator, visit},
};

/// A form that was sent without JavaScript, and the server function's answer to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Posted {
    /// The server function's.
    pub path: String,
    /// Without passwords.
    pub fields: BTreeMap<String, String>,
    pub refused: bool,
    /// JSON: a [`Problem`] if refused, or else the function's output.
    pub result: String,
}

/// The state of one `ActionForm`. Put a [`PageField`] inside it.
pub struct Form<S: ServerFn<Output: Send + Sync + 'static> + 'static> {
    pub action: ServerAction<S>,
    /// The latest refusal, however the form was sent.
    pub problem: Signal<Option<Problem>>,
    /// The latest success, likewise.
    pub output: Signal<Option<S::Output>>,
    typed: StoredValue<BTreeMap<String, String>>,
    /// It has succeeded, and the next page is loading.
    is_leaving: RwSignal<bool>,
}

impl<S: ServerFn<Output: Send + Sync + 'static> + 'static> Clone for Form<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: ServerFn<Output: Send + Sync + 'static> + 'static> Copy for Form<S> {}

impl<S> Form<S>
where
    S: ServerFn<Error = Failure> + Clone + Send + Sync + 'static,
    S::Output: Clone + DeserializeOwned + Send + Sync + 'static,
{
    pub fn new() -> Self {
        let action = ServerAction::<S>::new();
        // Only for the page as the server sent it, not for a later visit to the same form.
        let is_first_load = Owner::current_shared_context()
            .is_some_and(|shared| !shared.is_browser() || shared.during_hydration());
        let posted = visit().posted.clone().filter(|_| is_first_load);
        // Another function may have been sent this form's values too: see [`keep`].
        let own = posted.as_ref().filter(|posted| posted.path == S::PATH);
        let first = own.and_then(|posted| match posted.refused {
            // As bytes, like a server function's answer, so that the bundle has one parser for both.
            true => serde_json::from_slice(posted.result.as_bytes()).ok().map(Err),
            false => serde_json::from_slice(posted.result.as_bytes()).ok().map(Ok),
        });
        let latest = Signal::derive(move || {
            // While it is being sent again, the last answer no longer holds.
            if action.pending().get() {
                None
            } else {
                action.value().get().or_else(|| first.clone())
            }
        });
        Self {
            action,
            problem: Signal::derive(move || latest.get()?.err().map(|failure: Failure| failure.0)),
            output: Signal::derive(move || latest.get()?.ok()),
            typed: StoredValue::new(posted.map(|posted| posted.fields).unwrap_or_default()),
            is_leaving: RwSignal::new(false),
        }
    }

    /// Starts with these values, unless it has just been sent with others.
    pub fn prefilled(self, values: impl IntoIterator<Item = (String, String)>) -> Self {
        for (name, value) in values {
            self.typed.write_value().entry(name).or_insert(value);
        }
        self
    }

    /// The value that the page was rendered with.
    pub fn sent(self, name: &str) -> Option<String> {
        self.typed.with_value(|typed| typed.get(name).cloned())
    }

    /// Hidden copies of what the page came with for `names`, the fields of its other form: see [`keep`].
    pub fn carry(self, names: &'static [&'static str]) -> AnyView {
        self.typed.with_value(|typed| keep::hidden_copies(typed, names))
    }

    /// Loads `page`. The form stays busy meanwhile, since on a slow line it can still be pressed.
    pub fn leave_for(self, page: &str) {
        self.is_leaving.set(true);
        // The back button may bring this very document back.
        window_event_listener(leptos::ev::pageshow, move |_| _ = self.is_leaving.try_set(false));
        let _ = window().location().assign(page);
    }

    fn is_busy(self) -> bool {
        self.action.pending().get() || self.is_leaving.get()
    }

    /// The latest success, until one of `fields` is changed: it is about what was sent.
    pub fn output_until_changed(self, fields: Vec<FieldState>) -> RwSignal<Option<S::Output>> {
        let output = RwSignal::new(self.output.get_untracked());
        Effect::watch(move || self.output.get(), move |new, _, _| output.set(new.clone()), false);
        let typing = move || fields.iter().for_each(|field| field.value.track());
        Effect::watch(typing, move |(), _, _| output.set(None), false);
        output
    }

    /// For its button's `aria-busy`.
    pub fn busy(self) -> impl Fn() -> Option<&'static str> + Clone {
        move || self.is_busy().then_some("true")
    }

    /// The field `name`, with the element id `id` and a check that runs as one types.
    pub fn field(
        self,
        id: &'static str,
        name: &'static str,
        check: impl Fn(&str) -> Option<FieldError> + Send + Sync + 'static,
    ) -> FieldState {
        FieldState::new(
            id,
            name,
            self.sent(name).unwrap_or_default(),
            Box::new(check),
            self.problem,
        )
    }

    /// For `on:submit:capture`: holds the form back while it is under way or a field is invalid.
    pub fn hold_back(self, fields: impl AsRef<[FieldState]>) -> impl Fn(leptos::ev::SubmitEvent) {
        move |event| {
            let invalid: Vec<_> = fields.as_ref().iter().filter(|field| field.judge()).collect();
            if let Some(first) = invalid.first() {
                first.focus();
            }
            if !invalid.is_empty() || untrack(|| self.is_busy()) {
                event.prevent_default();
            }
        }
    }
}

/// The page's query as it is now. The router's own map decodes twice, which breaks a value that is
/// itself an address.
pub fn query_fields() -> BTreeMap<String, String> {
    fields_of(&current_page().read_untracked())
}

/// A parameter of the page's address; empty when it is missing. The address changes a moment before
/// the page does, so another page's parameters are not taken up.
pub fn parameter(name: &'static str) -> Memo<String> {
    let (page, path) = (current_page(), current_path());
    let own_path = path.get_untracked();
    Memo::new(move |before: Option<&String>| match before.filter(|_| path.get() != own_path) {
        Some(before) => before.clone(),
        None => fields_of(&page.read()).remove(name).unwrap_or_default(),
    })
}

fn fields_of(page: &str) -> BTreeMap<String, String> {
    let (_, query) = page.split_once('?').unwrap_or_default();
    let mut fields = BTreeMap::new();
    // `collect` would bring a sorting routine into the bundle.
    fields.extend(url::form_urlencoded::parse(query.as_bytes()).into_owned());
    fields
}

/// Tells the server which page to answer a plain form with.
#[component]
pub fn PageField() -> impl IntoView {
    view! { <input type="hidden" name="page" value=current_page() /> }.into_any()
}

/// A form's refusal as a whole. FieldErrors are shown beside their fields as well.
#[component]
pub fn Refusal(problem: Signal<Option<Problem>>) -> impl IntoView {
    let (login, page) = (link("/login"), current_page());
    let was_plain_form = visit().posted.is_some();
    let (translator, contact) = (translator(), visit().operator.contact.clone());
    let refusal = move || {
        let problem = problem.get()?;
        let way_on = matches!(problem, Problem::Capped(_)).then(|| {
            translator.with("problem-capped-way-on", [("contact", contact.as_str().into())])
        });
        let login = (problem == Problem::LoginNeeded).then(|| {
            // Without scripts nothing takes the values through a login, so this tab stays as it is.
            let (address, target, label) = match was_plain_form {
                true => (login.clone(), Some("_blank"), "login-in-new-tab"),
                false => (leading_to(&login, &page.get_untracked()), None, "login-link"),
            };
            view! { <p><a href=address rel="external" target=target>{translator.get(label)}</a></p> }
        });
        Some(view! {
            <Notice tone=Tone::Bad focus=true>
                <p>{problem.localize(translator)}</p>
                {way_on.map(|text| view! { <p>{text}</p> })}
                {login}
            </Notice>
        })
    };
    refusal.into_any()
}

/// The address of `page`, from which the visitor then goes on to `next`.
pub fn leading_to(page: &str, next: &str) -> String {
    format!(
        "{page}?next={}",
        String::from_iter(url::form_urlencoded::byte_serialize(next.as_bytes()))
    )
}

/// Whether a browser that is sent to `path` stays on this site.
pub fn is_own_path(path: &str) -> bool {
    // Browsers read `\` as `/`, and drop tabs and line breaks before they look.
    path.starts_with('/')
        && !path.starts_with("//")
        && path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_leads_to_another_site() {
        assert!(is_own_path("/it/bot?x=https://other.example"));
        for path in ["", "https://other.example", "//other.example", "/\\other.example", "/\t/x"] {
            assert!(!is_own_path(path), "{path}");
        }
    }
}
