//! What holds from one full page load to the next. Changing language or account loads the page
//! anew, so only the page that is showing needs to be reactive.

use std::sync::Arc;

use contract::{account::Account, operator::Operator, opt_out::Caps};
use leptos::prelude::*;
use model::language::Language;
use serde::{Deserialize, Serialize};
use translation::Translator;

use crate::{Posted, Theme, resource::Json};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Visit {
    pub language: Language,
    /// `None` follows the device.
    pub theme: Option<Theme>,
    pub viewer: Option<Account>,
    /// The public address, with no trailing slash.
    pub origin: String,
    pub operator: Operator,
    /// What the User-Agent gives shops as our address.
    pub crawler_contact: String,
    pub caps: Caps,
    /// The shops and their past prices are made up.
    pub is_demo: bool,
    /// The path and query of the page that the server rendered.
    pub first_page: String,
    /// Random. A form sends it, so that a second press can be told from a second request.
    pub page_key: String,
    /// The plain form that this page answers, if any.
    pub posted: Option<Posted>,
}

/// Takes the visit from the server's context, or in the browser from the page, for all below.
pub fn share() -> Arc<Visit> {
    let visit = SharedValue::<Visit, Json>::new_with_encoding(expect_context);
    let visit = Arc::new(visit.into_inner());
    provide_context(visit.clone());
    share_language(visit.language);
    visit
}

pub fn visit() -> Arc<Visit> {
    expect_context()
}

#[derive(Clone, Copy)]
struct CurrentPage(Signal<String>);

pub fn share_page(page: Signal<String>) {
    provide_context(CurrentPage(page));
}

/// The path and query of the page that is showing.
pub fn current_page() -> Signal<String> {
    expect_context::<CurrentPage>().0
}

pub fn current_path() -> Signal<String> {
    let page = current_page();
    Signal::derive(move || page.read().split('?').next().unwrap_or_default().to_owned())
}

/// A server function that renders views calls it too, since a call from a script has no visit.
pub fn share_language(language: Language) {
    provide_context(Translator(language));
}

pub fn translator() -> Translator {
    expect_context()
}

/// The address of one of our pages in the visit's language; `path` is empty or begins with `/`.
pub fn link(path: &str) -> String {
    format!("/{}{path}", translator().0)
}
