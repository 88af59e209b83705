//! What has been typed so far, kept in the page's address so that a reload, a login or another
//! language loses none of it.

use std::time::Duration;

use leptos::{leptos_dom::helpers::debounce, prelude::*};
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use url::form_urlencoded::Serializer;

use crate::{forms::FieldState, visit::link};

/// Browsers limit how often a page may rewrite its address.
const PAUSE: Duration = Duration::from_millis(300);
/// Proxies commonly refuse an address of more than 8 KB.
const ADDRESS_BYTES: usize = 7_000;

/// The form's address with these fields filled in.
pub fn address(fields: [FieldState; 5]) -> Signal<String> {
    let page = link("/submit");
    Signal::derive(move || {
        let values = fields.map(|field| (field.name(), field.value.get()));
        let filled = values.iter().filter(|(_, value)| !value.is_empty());
        let address =
            format!("{page}?{}", Serializer::new(String::new()).extend_pairs(filled).finish());
        if address.len() <= ADDRESS_BYTES { address } else { page.clone() }
    })
}

pub fn keep(address: Signal<String>) {
    let (navigate, path, page) = (use_navigate(), use_location().pathname, link("/submit"));
    let mut after_pause = debounce(PAUSE, move |address: String| {
        if path.try_get_untracked().as_ref() == Some(&page) {
            navigate(
                &address,
                NavigateOptions { replace: true, scroll: false, ..Default::default() },
            );
        }
    });
    Effect::new(move |earlier: Option<()>| {
        let address = address.get();
        if earlier.is_some() {
            after_pause(address);
        }
    });
}
