//! What this site tells other people's crawlers: its own robots.txt and its sitemap.

use axum::{
    extract::{Query, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use contract::{problem::Problem, search::Search};
use maud::{Markup, html};
use model::language::Language;
use serde::Deserialize;

use super::{SharedSite, feed::xml, forms::refusal};

pub const PATH: &str = "/sitemap.xml";
const NAMESPACE: &str = "http://www.sitemaps.org/schemas/sitemap/0.9";
/// The part that holds the public pages that are not deals. `/shops` leads to any further shops.
const PAGES: &str = "pages";
const SHOPS: u32 = 200;
/// Before the number of a part of products. A bare number is one of deals.
const PRODUCTS: &str = "products-";

pub async fn robots(State(site): State<SharedSite>) -> String {
    // Searches are endless, and the sitemap leads to every deal and product.
    let lists = |language| {
        ["", "/categories/*", "/shops/*", "/products", "/products/*", "/deals/*"]
            .map(|it| format!("Disallow: /{language}{it}?\n"))
    };
    let searches = Language::ALL.map(|language| lists(language).concat()).concat();
    format!("User-agent: *\n{searches}\nSitemap: {}{PATH}\n", site.origin())
}

#[derive(Deserialize)]
pub struct SitemapQuery {
    part: Option<String>,
}

/// The parts differ by their query, since a sitemap may only list what lies below its own folder.
pub async fn serve(State(site): State<SharedSite>, Query(asked): Query<SitemapQuery>) -> Response {
    let root = match asked.part.as_deref() {
        None => index(&site).await.map(Some),
        Some(part) => {
            paths(&site, part).await.map(|paths| Some(addresses(&site.origin(), &paths?)))
        }
    };
    match root {
        Ok(Some(root)) => xml("application/xml; charset=utf-8", "public, max-age=3600", &root),
        Ok(None) => StatusCode::NOT_FOUND.into_response(),
        Err(problem) => refusal(&problem),
    }
}

async fn index(site: &SharedSite) -> Result<Markup, Problem> {
    let deals = site.back_end.deals.sitemap_parts().await?;
    let products = site.back_end.products.product_sitemap_parts().await?;
    let parts = [PAGES.to_owned()].into_iter().chain(deals.iter().map(u32::to_string));
    let parts = parts.chain(products.iter().map(|part| format!("{PRODUCTS}{part}")));
    Ok(html! {
        sitemapindex xmlns=(NAMESPACE) {
            @for part in parts { sitemap { loc { (site.origin()) (PATH) "?part=" (part) } } }
        }
    })
}

/// Below the language. `None` if there is no such part. One that the index names may have nothing
/// left to list.
async fn paths(site: &SharedSite, part: &str) -> Result<Option<Vec<String>>, Problem> {
    if part == PAGES {
        let categories = site.back_end.deals.filter_choices(&Search::default()).await?.categories;
        let shops = site.back_end.deals.shops(None, SHOPS).await?.shops;
        let categories = categories.iter().map(|it| format!("/categories/{}", it.code()));
        let shops = shops.iter().map(|shop| format!("/shops/{}", shop.domain));
        let fixed = ["", "/bot", "/products", "/shops", "/verdicts"].map(String::from);
        return Ok(Some(fixed.into_iter().chain(categories).chain(shops).collect()));
    }
    if let Some(Ok(part)) = part.strip_prefix(PRODUCTS).map(str::parse) {
        return site.back_end.products.product_sitemap_part(part).await.map(Some);
    }
    let Ok(part) = part.parse() else { return Ok(None) };
    Ok(Some(site.back_end.deals.sitemap_part(part).await?).filter(|paths| !paths.is_empty()))
}

fn addresses(origin: &str, paths: &[String]) -> Markup {
    html! {
        urlset xmlns=(NAMESPACE) {
            @for path in paths {
                @for language in Language::ALL {
                    url { loc { (origin) "/" (language.code()) (path) } }
                }
            }
        }
    }
}
