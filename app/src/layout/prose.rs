//! The little markup that messages may use.

use leptos::prelude::*;

/// A message as a view: `**` sets words in bold and backticks as code. No HTML passes through.
pub fn prose(text: &str) -> AnyView {
    let runs = text.split("**").enumerate().filter(|(_, run)| !run.is_empty());
    let runs = runs.map(|(index, run)| {
        if index % 2 == 1 {
            view! { <strong>{with_code(run)}</strong> }.into_any()
        } else {
            with_code(run)
        }
    });
    runs.collect_view().into_any()
}

fn with_code(text: &str) -> AnyView {
    let runs = text.split('`').enumerate().filter(|(_, run)| !run.is_empty());
    let runs = runs.map(|(index, run)| {
        let run = run.to_owned();
        if index % 2 == 1 { view! { <code>{run}</code> }.into_any() } else { run.into_any() }
    });
    runs.collect_view().into_any()
}
