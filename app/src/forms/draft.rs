//! What has been typed so far, kept in the page's address so that a reload, a login or another
//! language loses none of it.

use std::time::Duration;

use leptos::{leptos_dom::helpers::debounce, prelude::*};
use leptos_router::{
    NavigateOptions,
    hooks::{use_location, use_navigate},
};
use url::form_urlencoded::Serializer;

use super::FieldState;

/// Browsers limit how often a page may rewrite its address.
const PAUSE: Duration = Duration::from_millis(300);
/// Proxies commonly refuse an address of more than 8 KB.
pub const ADDRESS_BYTES: usize = 7_000;

/// The address of the form at `page`, with these fields filled in.
pub fn address(page: String, fields: Vec<FieldState>) -> Signal<String> {
    let was_empty = |field: FieldState| (field, field.value.read_untracked().is_empty());
    let fields: Vec<_> = fields.into_iter().map(was_empty).collect();
    Signal::derive(move || {
        // An emptied field is named too, or it would come back with the value that is saved.
        let named =
            fields.iter().filter(|(it, was_empty)| !was_empty || !it.value.read().is_empty());
        let filled = named.map(|(field, _)| (field.name(), field.value.get()));
        let address =
            format!("{page}?{}", Serializer::new(String::new()).extend_pairs(filled).finish());
        if address.len() <= ADDRESS_BYTES { address } else { page.clone() }
    })
}

pub fn keep(page: String, address: Signal<String>) {
    let (navigate, path) = (use_navigate(), use_location().pathname);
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
