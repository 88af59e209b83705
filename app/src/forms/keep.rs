//! Taking what was typed along to another rendering of a form: in another language or theme, or
//! from a page that leads back to it.
//!
//! The values travel as a POST to [`KEEP_PATH`], so none of them enters an address. Without scripts
//! only a form's own buttons can send them. So the header has a second set of controls that belong
//! to the form with the id [`PAGE_FORM`], and the styles swap them in once something is typed.

use leptos::{prelude::*, server_fn::ServerFn};
use wasm_bindgen::JsCast;
use web_sys::{FormData, HtmlFormElement, js_sys};

use crate::{failure::Failure, theme::Theme};

pub const KEEP_PATH: &str = KeepTyped::PATH;
pub const PAGE_FORM: &str = "page-form";
/// The field that names the page to show, if it is not the form's own.
pub const NEXT_PAGE: &str = "next_page";
/// The field that tells the Enter key from a button.
pub const ENTER: &str = "enter";

/// Like any plain form, it is answered with its page and its values.
#[server(endpoint = "keep")]
async fn keep_typed(theme: Option<Theme>) -> Result<(), Failure> {
    if let Some(theme) = theme {
        crate::back_end::set_header(axum::http::header::SET_COOKIE, &theme.cookie());
    }
    Ok(())
}

/// False on the server, and in the browser until it has taken the page over.
pub fn has_scripts() -> Signal<bool> {
    let has_scripts = RwSignal::new(false);
    Effect::new(move || has_scripts.set(true));
    has_scripts.into()
}

pub fn until_scripts(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let has_scripts = has_scripts();
    (move || (!has_scripts.get()).then(&view)).into_any()
}

/// The Enter key presses a form's first button, which must not be one of the header's.
pub fn enter_button() -> AnyView {
    until_scripts(|| {
        view! { <button class="unseen" form=PAGE_FORM name=ENTER tabindex="-1" aria-hidden="true" /> }
            .into_any()
    })
}

/// Opens `page` with the values of this page's forms. `None`, and nothing happens, if none was typed.
pub fn open_with_typed(page: &str) -> Option<()> {
    let document = document();
    let typed = "main form[method=post] .field :is(input, textarea):not([type=password], :placeholder-shown)";
    document.query_selector(typed).ok()??;
    let carrier: HtmlFormElement = document.create_element("form").ok()?.unchecked_into();
    carrier.set_method("post");
    carrier.set_action(KEEP_PATH);
    let add = |name: &str, value: &str| {
        let input = document.create_element("input").ok()?;
        for (attribute, text) in [("type", "hidden"), ("name", name), ("value", value)] {
            input.set_attribute(attribute, text).ok()?;
        }
        carrier.append_child(&input).ok()
    };
    let forms = document.query_selector_all("main form[method=post]").ok()?;
    for form in (0..forms.length()).filter_map(|index| forms.get(index)) {
        let entries = FormData::new_with_form(form.unchecked_ref()).ok()?;
        for entry in js_sys::try_iter(&entries).ok()?? {
            let entry: js_sys::Array = entry.ok()?.unchecked_into();
            let (name, value) = (entry.get(0).as_string()?, entry.get(1).as_string()?);
            if !name.contains("password") {
                add(&name, &value)?;
            }
        }
    }
    add(NEXT_PAGE, page)?;
    document.body()?.append_child(&carrier).ok()?;
    carrier.submit().ok()
}
