//! Views that wait for a resource. They are boxed, so that a bundle holds Leptos' `Suspense` and
//! `Transition` once, and not once for each use.

use leptos::prelude::*;

use super::notice::Loading;
use crate::views::IntoAny;

type Child = Box<dyn Fn() -> AnyView + Send + Sync>;

/// It says that it is loading for as long as a resource that `view` reads is.
pub fn when_loaded(view: impl Fn() -> Option<AnyView> + Send + Sync + 'static) -> AnyView {
    suspense(Box::new(move || view().into_any()))
}

fn suspense(child: Child) -> AnyView {
    view! { <Suspense fallback=Loading>{child}</Suspense> }.into_any()
}

/// What it shows stays while a resource loads again.
pub fn kept_while_loading(view: impl Fn() -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    transition(Box::new(move || view().into_any()))
}

fn transition(child: Child) -> AnyView {
    view! { <Transition>{child}</Transition> }.into_any()
}
