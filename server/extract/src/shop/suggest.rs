//! The addresses in a page that are worth adding as a source.

use std::collections::HashSet;

use model::{
    domain::Domain, product_address::is_front_page, suffixes::Suffixes, suggestion::SuggestionKind,
};
use url::Url;

use super::{
    catalogue_address::page_number,
    outline::{Outline, outline},
    platform::{Platform, wordpress_api},
    sale_section,
};
use crate::{
    PageKind, address,
    html::{Node, Tag, Tree},
    markup::obstacle,
    setting::Setting,
    vocabulary::Words,
};

/// No more links of a page are looked at.
const MOST_LINKS: usize = 5000;
/// Of each kind.
const MOST_SUGGESTIONS: usize = 5;
/// In bytes. A link with more text is a card or a paragraph.
const LONGEST_LABEL: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub url: Url,
    pub why: SuggestionKind,
}

/// The best of each kind, then the second of each, and so on.
pub fn suggestions(tree: &Tree, source: &str, setting: &Setting) -> Vec<Suggestion> {
    let platform = Platform::of(source);
    let api = platform.and_then(|it| it.product_api(tree, source, setting));
    let sections = sections(tree, setting);
    // Shopify's API cannot filter by reduction, but it serves each collection apart.
    let collections = sections.iter().filter(|_| platform == Some(Platform::Shopify));
    let collection = collections.filter_map(|it| collection_api(&it.url)).next();
    let apis = api.into_iter().chain(collection);
    let apis = apis.map(|url| Suggestion { url, why: SuggestionKind::ProductApi });
    let is_wordpress =
        platform == Some(Platform::WooCommerce) || wordpress_api(tree, setting).is_some();
    let feeds = tree
        .tagged(Tag::Link)
        .filter_map(|link| declared_feed(link, platform, is_wordpress, setting));

    let home = owner(setting.url);
    let mut seen = HashSet::new();
    let mut counts = [0; SuggestionKind::ALL.len()];
    let mut ranked = Vec::new();
    let catalogue = has_catalogue(tree, source, setting)
        .then(|| Suggestion { url: setting.url.clone(), why: SuggestionKind::Catalogue });
    for suggestion in catalogue.into_iter().chain(sections).chain(apis).chain(feeds) {
        let count = &mut counts[suggestion.why as usize];
        if *count < MOST_SUGGESTIONS
            && owner(&suggestion.url) == home
            && seen.insert(address::identity(&suggestion.url))
        {
            ranked.push((*count, suggestion));
            *count += 1;
        }
    }
    ranked.sort_by_key(|(place, suggestion)| (*place, suggestion.why as usize));
    ranked.into_iter().map(|(_, suggestion)| suggestion).collect()
}

/// Whether the page is a home page from which a shop's products can be found.
fn has_catalogue(tree: &Tree, source: &str, setting: &Setting) -> bool {
    is_front_page(setting.url) && {
        let Outline { api, sections, .. } = outline(tree, source, setting, None);
        api.is_some()
            || sections.iter().any(|section| !section.is_sale)
            || obstacle(tree, source) == Some(PageKind::ScriptShell)
    }
}

/// The registrable domain or, where there is none, the host.
fn owner(url: &Url) -> Option<String> {
    let host = url.host_str()?;
    let domain = Domain::from_name(host).and_then(|it| Suffixes::default().registrable(&it));
    Some(domain.as_ref().map_or(host, Domain::as_str).to_owned())
}

/// Those that label and address agree on come first, and among them the widest.
fn sections(tree: &Tree, setting: &Setting) -> Vec<Suggestion> {
    let here = address::identity(setting.url);
    let links = tree.tagged(Tag::A).take(MOST_LINKS).filter(|it| it.span().len() <= LONGEST_LABEL);
    let rated = links.filter_map(|link| {
        let url = address::without_tracking(&setting.link(link.attr("href")?)?);
        let picture = link.tagged(Tag::Img).next().and_then(|it| it.attr("alt"));
        let labels = [Some(link.text()), link.attr("aria-label"), link.attr("title"), picture];
        let label = labels.into_iter().flatten().find(|it| it.contains(char::is_alphabetic));
        let named = label.and_then(sale_section::named).filter(|(_, others)| *others <= 5);
        let addressed = sale_section::addressed(&url);
        let why = named.map(|(kind, _)| kind).or(addressed)?;
        // Below a section lie its products, whose addresses have their long names.
        let is_product = address::is_in_product_folder(&url) || has_long_name(&url);
        let is_named_only = named.is_some_and(|(_, others)| others == 0) && !link.has(Tag::Img);
        let is_home = url.path() == "/" && addressed.is_none();
        let is_file = [".pdf", ".jpg", ".png"].iter().any(|it| url.path().ends_with(it));
        if (is_product && !(is_named_only && addressed.is_some()))
            || is_home
            || is_file
            || page_number(&url).is_some()
            || sale_section::is_denied(&url)
            || address::identity(&url) == here
        {
            return None;
        }
        let depth = url.path().split('/').filter(|it| !it.is_empty()).count();
        let doubt = (named.is_none(), addressed.is_none(), named.map(|(_, others)| others));
        Some(((doubt, depth, url.as_str().len()), Suggestion { url, why }))
    });
    let mut rated: Vec<_> = rated.collect();
    rated.sort_by_key(|(doubt, _)| *doubt);
    rated.into_iter().map(|(_, suggestion)| suggestion).collect()
}

fn has_long_name(url: &Url) -> bool {
    let name = url.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    name.matches(['-', '_']).count() >= 5
}

fn collection_api(section: &Url) -> Option<Url> {
    let path = section.path().trim_end_matches('/');
    let (_, name) = path.split_once("/collections/")?;
    let is_whole = !name.contains('/') && section.query().is_none();
    section.join(&format!("{path}/products.json")).ok().filter(|_| is_whole)
}

fn declared_feed(
    link: Node,
    platform: Option<Platform>,
    is_wordpress: bool,
    setting: &Setting,
) -> Option<Suggestion> {
    const TYPES: [&str; 6] = ["rss", "atom", "/xml", "csv", "tab-separated", "gzip"];
    const OF_ARTICLES: [&str; 10] = [
        "blog",
        "blogs",
        "news",
        "comments",
        "commenti",
        "comentarios",
        "commentaires",
        "notizie",
        "noticias",
        "actualités",
    ];
    let kind = link.attr("type").filter(|_| link.lists("rel", "alternate"))?.to_ascii_lowercase();
    let url = setting.link(link.attr("href")?)?;
    let said = [url.path(), link.attr("title").unwrap_or_default()].map(Words::of);
    let is_of_articles = said.iter().flat_map(Words::iter).any(|it| OF_ARTICLES.contains(&it));
    // The feeds that the platforms make by themselves have no reductions in them.
    let is_built_in = match platform {
        Some(Platform::Shopify) => url.path().ends_with(".atom"),
        _ => is_wordpress && url.path().ends_with("/feed/"),
    };
    (TYPES.iter().any(|it| kind.contains(it))
        && !kind.contains("oembed")
        && !is_of_articles
        && !is_built_in)
        .then_some(Suggestion { url, why: SuggestionKind::Feed })
}
