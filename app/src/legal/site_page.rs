//! The imprint, the terms, the privacy notice, and the text above the notice form.

use contract::operator::SitePage;
use leptos::prelude::*;
use model::language::Language;

use crate::{
    failure::Failure,
    layout::{Head, Loading, problem_page, sections, sections::Section},
    resource::resource,
    views::IntoAny,
    visit::translator,
};

#[server(endpoint = "page")]
async fn read_page(name: SitePage, language: Language) -> Result<Vec<Section>, Failure> {
    Ok(super::site_text::of(&crate::back_end::back_end().site_pages, name, language))
}

/// Ours, or the operator's own.
pub fn site_page_text(page: SitePage) -> AnyView {
    let language = translator().0;
    let text = resource(|| (), move |()| read_page(page, language));
    let show = move || {
        text.get().map(|text| match text {
            Ok(text) => sections::show(text),
            Err(Failure(problem)) => problem_page(&problem, None),
        })
    };
    view! { <Suspense fallback=Loading>{show}</Suspense> }.into_any()
}

fn sheet(page: SitePage) -> AnyView {
    let say = move |part| translator().get(&format!("{}-{part}", page.code()));
    let (title, description) = (say("title"), say("description"));
    view! {
        <Head title=title.clone() description />
        <article class="sheet">
            <h1>{title}</h1>
            {site_page_text(page)}
        </article>
    }
    .into_any()
}

#[component]
pub fn ImprintPage() -> impl IntoView {
    sheet(SitePage::Imprint)
}

#[component]
pub fn TermsPage() -> impl IntoView {
    sheet(SitePage::Terms)
}

#[component]
pub fn PrivacyPage() -> impl IntoView {
    sheet(SitePage::Privacy)
}
