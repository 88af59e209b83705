//! Taking what was typed along without scripts: to another language or theme, or from a page that
//! leads back to a form. With scripts `public/typed.js` does it.
//!
//! The values travel as a POST to [`KEEP_PATH`], so none of them enters an address. Only a form's own
//! buttons can send them. So the header has further controls that belong to each of [`KEPT_FORMS`],
//! and the styles swap them in once something is typed there.
//!
//! A browser sends one form at a time, and two forms cannot be made one, since Enter would then press
//! the same button in both. So the styles choose the form that was changed, and it carries hidden
//! copies of what the page came with for the other.

use std::collections::BTreeMap;

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{failure::Failure, theme::Theme, views::IntoAny};

pub const KEEP_PATH: &str = KeepTyped::PATH;
/// The id of a page's main form, which is the one that is kept if both were changed.
pub const PAGE_FORM: &str = "page-form";
pub const SECOND_FORM: &str = "second-form";
pub const KEPT_FORMS: [&str; 2] = [PAGE_FORM, SECOND_FORM];
/// The field that names the page to show, if it is not the form's own.
pub const NEXT_PAGE: &str = "next_page";

/// Like any plain form, it is answered with its page and its values.
#[server(endpoint = "keep")]
async fn keep_typed(theme: Option<Theme>) -> Result<(), Failure> {
    if let Some(theme) = theme {
        crate::back_end::set_header(axum::http::header::SET_COOKIE, &theme.cookie());
    }
    Ok(())
}

pub(super) fn hidden_copies(
    values: &BTreeMap<String, String>,
    names: &'static [&'static str],
) -> AnyView {
    let copy = |name: &&'static str| {
        let value = values.get(*name)?.clone();
        Some(view! { <input type="hidden" name=*name value=value /> }.into_any())
    };
    Vec::from_iter(names.iter().filter_map(copy)).into_any()
}

/// False on the server, and in the browser until it has taken the page over.
pub fn has_scripts() -> Signal<bool> {
    let has_scripts = RwSignal::new(false);
    Effect::new(move || has_scripts.set(true));
    has_scripts.into()
}

/// `view` of each of [`KEPT_FORMS`], until scripts have taken the page over.
pub fn until_scripts(view: impl Fn(&'static str) -> AnyView + Send + Sync + 'static) -> AnyView {
    let has_scripts = has_scripts();
    (move || (!has_scripts.get()).then(|| Vec::from(KEPT_FORMS.map(&view)))).into_any()
}

/// The Enter key presses a form's first button, which must not be one of the header's.
pub fn enter_button() -> AnyView {
    until_scripts(|form| {
        view! { <button class="unseen" form=form tabindex="-1" aria-hidden="true" /> }.into_any()
    })
}
