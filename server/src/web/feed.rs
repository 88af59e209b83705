//! Any search as an Atom feed (RFC 4287), paged as RFC 5005 says.

use axum::{
    extract::{RawQuery, State},
    http::header,
    response::{IntoResponse, Response},
};
use contract::{
    deal::ListedDeal,
    problem::Problem,
    search::{PAGE, Search},
};
use maud::{Markup, html};
use model::time::Utc;
use translation::Localize;
use translation::Translator;

use super::{SharedSite, api::refusal};

pub async fn serve(
    translator: Translator,
    State(site): State<SharedSite>,
    query: RawQuery,
) -> Response {
    match feed(&site, translator, &query.0.unwrap_or_default()).await {
        Ok(feed) => xml("application/atom+xml; charset=utf-8", "public, max-age=300", &feed),
        Err(problem) => refusal(&problem, translator),
    }
}

/// No escape can spell a control character in XML, and one of them would break the whole document.
pub fn xml(media_type: &'static str, caching: &'static str, root: &Markup) -> Response {
    let is_barred = |c| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}');
    let root = root.0.replace(is_barred, " ");
    let headers = [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, caching)];
    (headers, format!("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n{root}\n")).into_response()
}

async fn feed(site: &SharedSite, translator: Translator, query: &str) -> Result<Markup, Problem> {
    let (search, after) = Search::parse(query, translator.0)?;
    let page = site.back_end.deals.find(&search, after.clone(), PAGE).await?;
    let front = format!("{}/{}", site.origin(), translator.0);
    let own = |after| search.at(&format!("{front}/feed.atom"), after);
    let updated = page.deals.iter().map(|found| found.updated).max().unwrap_or(Utc(0));
    Ok(html! {
        feed xmlns="http://www.w3.org/2005/Atom" xml:lang=(translator.0.code()) {
            id { (own(None)) }
            title { (search.title(translator)) " · dealsforme" }
            updated { (updated.rfc3339()) }
            author { name { "dealsforme" } }
            link rel="self" type="application/atom+xml" href=(own(after.as_ref())) {}
            link rel="alternate" type="text/html" href=(format!("{}{}", site.origin(), search.page(translator.0, None))) {}
            @if page.next.is_some() {
                link rel="next" type="application/atom+xml" href=(own(page.next.as_ref())) {}
            }
            @for found in &page.deals { (entry(found, &front, translator)) }
        }
    })
}

fn entry(
    ListedDeal { deal, published, updated, .. }: &ListedDeal,
    front: &str,
    translator: Translator,
) -> Markup {
    let page = format!("{front}/deals/{}", deal.id);
    html! {
        entry {
            id { (page) }
            title { (deal.title) }
            published { (published.rfc3339()) }
            updated { (updated.rfc3339()) }
            category term=(deal.verdict.code()) label=(deal.verdict.localize(translator)) {}
            summary { (deal.summary(translator)) }
            link rel="alternate" type="text/html" href=(page) {}
            link rel="related" href=(deal.url) {}
            @if let Some(image) = &deal.image_url { link rel="enclosure" href=(image) {} }
        }
    }
}
