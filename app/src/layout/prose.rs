//! A message with its markup, as a view. No HTML passes through.

use leptos::prelude::*;
use translation::prose::{TextRun, runs};

use crate::views::IntoAny;

pub fn prose(message: &str) -> AnyView {
    let show = |TextRun { text, is_bold, is_code, anchor }| {
        let text = if is_code { view! { <code>{text}</code> }.into_any() } else { text.into_any() };
        let text = if is_bold { view! { <strong>{text}</strong> }.into_any() } else { text };
        match anchor {
            Some(anchor) => jump(&anchor, None, text),
            None => text,
        }
    };
    runs(message).into_iter().map(show).collect_view().into_any()
}

pub fn paragraphs(messages: impl IntoIterator<Item = String>) -> AnyView {
    messages.into_iter().map(|text| view! { <p>{prose(&text)}</p> }).collect_view().into_any()
}

/// A link within the page. Marked external so that the router leaves it to the browser, which
/// also moves the keyboard's focus.
pub fn jump(anchor: &str, class: Option<&'static str>, text: AnyView) -> AnyView {
    view! {
        <a href=format!("#{anchor}") class=class rel="external">
            {text}
        </a>
    }
    .into_any()
}
