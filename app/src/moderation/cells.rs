//! The smallest pieces of a screen, which parts and rows share.

use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::prelude::*;

use super::screen::{Cell, Link};
use crate::views::IntoAny;

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// `group` makes their ids, by which the focus finds them again.
pub fn links(group: &'static str, links: Vec<Link>) -> AnyView {
    let link = move |(index, Link { label, href, count, is_current }): (usize, Link)| {
        let rel = href.starts_with("/api/").then_some("external");
        view! {
            <a id=format!("{group}-{index}") href=href rel=rel aria-current=is_current.then_some("page")>
                {label}
                {count.map(|count| view! { " " <span class="count">{count}</span> })}
            </a>
        }
    };
    links.into_iter().enumerate().map(link).collect_view().into_any()
}

pub fn cell(Cell { text, href, tone, note }: Cell) -> AnyView {
    let text = match (href, tone) {
        (Some(href), _) => {
            let rel = (!href.starts_with('/')).then_some("external nofollow noreferrer");
            view! { <a href=href rel=rel target=rel.map(|_| "_blank")>{text}</a> }.into_any()
        }
        (None, Some(tone)) => {
            view! { <span class=format!("badge {}", tone.class())>{text}</span> }.into_any()
        }
        (None, None) => text.into_any(),
    };
    view! { {text} {note.map(|note| view! { <small>{note}</small> })} }.into_any()
}

pub fn facts(pairs: Vec<(String, Cell)>) -> AnyView {
    let stated = pairs.into_iter().filter(|(_, value)| !value.text.is_empty());
    let pairs = stated.map(|(name, value)| view! { <dt>{name}</dt> <dd>{cell(value)}</dd> });
    view! { <dl class="facts">{pairs.collect_view()}</dl> }.into_any()
}
