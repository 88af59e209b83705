//! What this site tells other people's crawlers: its own robots.txt and its sitemap.

use axum::{
    extract::{Query, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use contract::{browsing::FilterChoices, language::Language, problem::Problem};
use maud::{Markup, html};
use serde::Deserialize;

use super::{SharedSite, feed::xml, forms::refusal};

pub const PATH: &str = "/sitemap.xml";
const NAMESPACE: &str = "http://www.sitemaps.org/schemas/sitemap/0.9";
/// The part that holds the public pages that are not deals. `/shops` leads to any further shops.
const PAGES: &str = "pages";

pub async fn robots(State(site): State<SharedSite>) -> String {
    // Searches are endless, and the sitemap leads to every deal.
    let lists = |language| {
        ["", "/categories/*", "/shops/*"].map(|it| format!("Disallow: /{language}{it}?\n"))
    };
    let searches = Language::ALL.map(|language| lists(language).concat()).concat();
    format!("User-agent: *\n{searches}\nSitemap: {}{PATH}\n", site.origin())
}

#[derive(Deserialize)]
pub struct Asked {
    part: Option<String>,
}

/// The parts differ by their query, since a sitemap may only list what lies below its own folder.
pub async fn serve(State(site): State<SharedSite>, Query(asked): Query<Asked>) -> Response {
    let root = match asked.part.as_deref() {
        None => index(&site).await.map(Some),
        Some(part) => paths(&site, part).await.map(|paths| addresses(&site.origin(), &paths)),
    };
    match root {
        Ok(Some(root)) => xml("application/xml; charset=utf-8", "public, max-age=3600", &root),
        Ok(None) => StatusCode::NOT_FOUND.into_response(),
        Err(problem) => refusal(&problem),
    }
}

async fn index(site: &SharedSite) -> Result<Markup, Problem> {
    let parts = site.back_end.deals.sitemap_parts().await?;
    let parts = [PAGES.to_owned()].into_iter().chain(parts.iter().map(u32::to_string));
    Ok(html! {
        sitemapindex xmlns=(NAMESPACE) {
            @for part in parts { sitemap { loc { (site.origin()) (PATH) "?part=" (part) } } }
        }
    })
}

/// Below the language.
async fn paths(site: &SharedSite, part: &str) -> Result<Vec<String>, Problem> {
    if part == PAGES {
        let FilterChoices { shops, categories, .. } =
            site.back_end.deals.filter_choices(None).await?;
        let categories = categories.iter().map(|it| format!("/categories/{}", it.code()));
        let shops = shops.iter().map(|shop| format!("/shops/{shop}"));
        let fixed = ["", "/bot", "/shops", "/verdicts"].map(String::from);
        return Ok(fixed.into_iter().chain(categories).chain(shops).collect());
    }
    let Ok(part) = part.parse() else { return Ok(Vec::new()) };
    let deals = site.back_end.deals.sitemap_part(part).await?;
    Ok(deals.iter().map(|id| format!("/deals/{id}")).collect())
}

fn addresses(origin: &str, paths: &[String]) -> Option<Markup> {
    (!paths.is_empty()).then(|| {
        html! {
            urlset xmlns=(NAMESPACE) {
                @for path in paths {
                    @for language in Language::ALL {
                        url { loc { (origin) "/" (language.code()) (path) } }
                    }
                }
            }
        }
    })
}
