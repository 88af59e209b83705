//! The ways into a shop's catalogue that one of its pages shows: its platform's API, and the links
//! in its menus.

use std::collections::HashSet;

use model::{country::Country, product_address::is_front_page};
use url::Url;

use super::{
    api_paging::first_address,
    catalogue_address::{is_within, may_be_section, page_number},
    market::{keep_one_market, market_folder},
    platform::Platform,
    sale_section,
};
use crate::{
    address,
    html::{Node, Tag, Tree, plain},
    setting::Setting,
    vocabulary::{Words, head},
};

/// No more links of a page are looked at.
const MOST_LINKS: usize = 5000;
const LABEL_CHARACTERS: usize = 80;
/// In the class or id of a panel that sorts or filters.
#[rustfmt::skip]
const FILTER_WORDS: [&str; 14] = [
    "filter", "filters", "filtro", "filtri", "filtros", "filtre", "filtres", "facet", "facets", "refine",
    "refinements", "sort", "sorter", "sorting",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The first page of all the products that the shop's platform serves as JSON.
    pub api: Option<Url>,
    /// In the page's order. Only a read can tell whether one has products.
    pub sections: Vec<Section>,
    /// The highest page of its own list that it links to.
    pub last_page: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub url: Url,
    pub label: String,
    /// It is a sale or an outlet.
    pub is_sale: bool,
}

pub fn outline(tree: &Tree, source: &str, setting: &Setting, country: Option<Country>) -> Outline {
    let links = tree.tagged(Tag::A).take(MOST_LINKS).filter_map(|link| {
        let url = address::without_tracking(&setting.link(link.attr("href")?)?);
        is_same_shop(&url, setting.url).then_some((link, url))
    });
    let links: Vec<_> = links.collect();
    let mut seen = HashSet::from([address::identity(setting.url)]);
    let sections = links.iter().filter(|(link, url)| leads_to_section(*link, url));
    let sections = sections.filter(|(_, url)| seen.insert(address::identity(url)));
    let mut sections: Vec<_> = sections.map(|(link, url)| section(*link, url)).collect();
    keep_one_market(&mut sections, |it| &it.url, setting.url, country);
    let api = Platform::of(source).and_then(|it| it.product_api(tree, source, setting));
    let own_pages = links.iter().filter(|(_, url)| is_within(url, setting.url));
    Outline {
        api: api.as_ref().map(first_address),
        sections,
        last_page: own_pages.filter_map(|(_, url)| page_number(url)).max(),
    }
}

/// Other subdomains are other countries as often as not.
pub fn is_same_shop(url: &Url, page: &Url) -> bool {
    fn site(url: &Url) -> &str {
        let host = url.host_str().unwrap_or_default();
        let mut prefixes = ["www.", "shop.", "store.", "outlet."].into_iter();
        let rest = prefixes.find_map(|prefix| host.strip_prefix(prefix));
        rest.filter(|rest| rest.contains('.')).unwrap_or(host)
    }
    site(url) == site(page)
}

fn leads_to_section(link: Node, url: &Url) -> bool {
    let is_in_footer = link.lineage().any(|node| node.tag() == Tag::Footer);
    // `/it` is another home page, but `/tv` is not, and `/home` may have the homeware.
    let path = url.path().trim_matches('/');
    let may_be_department = path.len() == 2 || path.eq_ignore_ascii_case("home");
    may_be_section(url)
        && !(is_front_page(url) && (market_folder(url).is_some() || !may_be_department))
        && !address::is_in_product_folder(url)
        && !link.lists("rel", "nofollow")
        && link.attr("hreflang").is_none()
        && !is_in_filter(link)
        && !(is_in_footer && !url.path().contains("categor") && !url.path().contains("collection"))
}

/// Subcategories often share a sidebar with the filters, in a panel that says so.
fn is_in_filter(link: Node) -> bool {
    let panels = link.lineage().take(8).take_while(|it| !matches!(it.tag(), Tag::Body | Tag::Main));
    let mut names = panels.filter(|it| !it.has(Tag::H1)).flat_map(|node| {
        ["class", "id", "aria-label"].into_iter().filter_map(move |name| node.attr(name))
    });
    let verdict = names.find_map(|name| {
        let words = Words::of(head(name, 200));
        let is_of_categories = words.iter().any(|word| word.contains("categor"));
        let filters = words.iter().any(|word| FILTER_WORDS.contains(&word));
        (is_of_categories || filters).then_some(!is_of_categories)
    });
    verdict.unwrap_or(false)
}

fn section(link: Node, url: &Url) -> Section {
    let picture = link.tagged(Tag::Img).next().and_then(|it| it.attr("alt"));
    let labels = [Some(link.text()), link.attr("aria-label"), link.attr("title"), picture];
    let label = labels.into_iter().flatten().find(|it| it.contains(char::is_alphabetic));
    let label = plain(label.unwrap_or_default(), LABEL_CHARACTERS);
    let is_named = sale_section::named(&label).is_some_and(|(_, others)| others <= 2);
    Section { is_sale: is_named || sale_section::addressed(url).is_some(), url: url.clone(), label }
}
