//! A page's title, and what it tells search engines.

use leptos::prelude::*;
use leptos_meta::{Link, Meta, Title};
use model::language::Language;

use super::languages::translated;
use crate::{
    views::IntoAny,
    visit::{current_path, link, visit},
};

/// A page with a `description` is public, and is announced in every language. Any other asks not
/// to be indexed.
#[component]
pub fn Head(
    title: String,
    #[prop(optional)] description: Option<String>,
    /// For previews of a link to a public page.
    #[prop(optional_no_strip)]
    image: Option<String>,
    /// Below the language: the one to index, if the page has several addresses.
    #[prop(optional)]
    path: Option<String>,
    /// It is public, and has too little to say to be indexed.
    #[prop(optional)]
    is_unindexed: bool,
) -> impl IntoView {
    let plain_title = title.clone();
    let title = format!("{title} · dealsforme");
    // leptos_meta writes the title into the document as it is given.
    let title = if cfg!(feature = "ssr") { html_escape::encode_text(&title).into() } else { title };
    let path = path.map_or_else(|| current_path().get_untracked(), |path| link(&path));
    let visit = visit();
    let address = move |language| format!("{}{}", visit.origin, translated(&path, language));
    let listing = match description {
        None => view! { <Meta name="robots" content="noindex" /> }.into_any(),
        Some(description) => view! {
            {is_unindexed.then(|| view! { <Meta name="robots" content="noindex" /> })}
            <Meta name="description" content=description.clone() />
            {open_graph([
                ("og:type", Some("website".to_owned())),
                ("og:site_name", Some("dealsforme".to_owned())),
                ("og:title", Some(plain_title)),
                ("og:description", Some(description)),
                ("og:url", Some(address(crate::visit::translator().0))),
                ("og:image", image),
            ])}
            <Link rel="canonical" href=address(crate::visit::translator().0) />
            {Language::ALL
                .map(|language| {
                    view! { <Link rel="alternate" hreflang=language.code() href=address(language) /> }
                })}
        }
        .into_any(),
    };
    view! {
        <Title text=title />
        {listing}
    }
    .into_any()
}

fn open_graph(tags: [(&'static str, Option<String>); 6]) -> AnyView {
    tags.map(|(property, content)| content.map(|content| view! { <Meta property content /> }))
        .into_any()
}
