//! Leading on to another page in place of this one.

use leptos::prelude::*;
use leptos_router::{NavigateOptions, components::Redirect};

use super::set_status;
use crate::{views::IntoAny, visit::link};

/// `path` is below the language. Back then skips the address that led there.
pub fn redirect(path: &str) -> AnyView {
    // The router sets it only for a request that names HTML.
    set_status(302);
    let options = NavigateOptions { replace: true, ..NavigateOptions::default() };
    view! { <Redirect path=link(path) options /> }.into_any()
}
