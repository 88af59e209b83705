//! Sitemaps and their indexes (sitemaps.org), in XML or as a plain list of addresses.

use model::{country::Country, product_address::is_front_page, time::Utc};
use quick_xml::{Reader, events::Event};
use url::Url;

use super::{catalogue_address::may_be_product, market::keep_one_market, outline::is_same_shop};
use crate::{address, dates::Validity, setting::Setting, vocabulary::Words};

/// In the name of a sitemap that has no products.
#[rustfmt::skip]
const OTHER_CONTENT: [&str; 12] = [
    "blog", "blogs", "post", "posts", "news", "author", "authors", "tag", "tags", "video", "videos", "stores",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sitemap {
    /// Of an index, the sitemaps that may have products.
    pub parts: Vec<SitemapEntry>,
    /// Those that may be products, in one market.
    pub pages: Vec<SitemapEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SitemapEntry {
    pub url: Url,
    /// The latest time that its `lastmod` can mean.
    pub changed_at: Option<Utc>,
}

/// A sitemap that breaks off gives the entries that are complete.
pub fn sitemap(text: &str, setting: &Setting, home: &Url, country: Option<Country>) -> Sitemap {
    let mut sitemap = if text.trim_start().starts_with('<') {
        from_xml(text, setting)
    } else {
        let lines = text.lines().filter(|line| line.trim_start().starts_with("http"));
        let pages = lines.filter_map(|line| entry(line, None, setting)).collect();
        Sitemap { parts: Vec::new(), pages }
    };
    let is_of_shop = |url: &Url| is_same_shop(url, home) || is_same_shop(url, setting.url);
    sitemap.pages.retain(|SitemapEntry { url, .. }| {
        is_of_shop(url) && may_be_product(url) && !is_front_page(url)
    });
    if sitemap.pages.iter().filter(|it| address::is_in_product_folder(&it.url)).count() * 2
        > sitemap.pages.len()
    {
        sitemap.pages.retain(|it| address::is_in_product_folder(&it.url));
    }
    keep_one_market(&mut sitemap.pages, |it| &it.url, home, country);
    keep_product_sitemaps(&mut sitemap.parts, |it| &it.url);
    sitemap
}

/// Of several sitemaps, keeps those whose names speak of products or, if none does, of nothing else.
pub fn keep_product_sitemaps<T>(sitemaps: &mut Vec<T>, url: impl Fn(&T) -> &Url) {
    let words = |it: &T| Words::of(&url(it)[url::Position::BeforePath..]);
    let is_of_products = |it: &T| {
        let words = words(it);
        words.iter().any(|word| word.starts_with("prod"))
            && !words
                .iter()
                .any(|word| word.starts_with("cat") && word != "catalog" || word == "tag")
    };
    if sitemaps.iter().any(is_of_products) {
        sitemaps.retain(is_of_products);
    } else {
        sitemaps.retain(|it| !words(it).iter().any(|word| OTHER_CONTENT.contains(&word)));
    }
}

fn entry(location: &str, changed: Option<&str>, setting: &Setting) -> Option<SitemapEntry> {
    let url = address::without_tracking(&setting.link(location)?);
    Some(SitemapEntry { url, changed_at: Validity::between(None, changed, setting).ends_at })
}

fn from_xml(text: &str, setting: &Setting) -> Sitemap {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
    config.check_end_names = false;
    let (mut sitemap, mut content) = (Sitemap::default(), String::new());
    let (mut depth, mut location, mut changed) = (0_usize, None, None);
    while let Ok(event) = reader.read_event() {
        match event {
            Event::Start(_) => (depth, content) = (depth + 1, String::new()),
            Event::Text(text) => content.push_str(&text.xml10_content()),
            Event::CData(text) => content.push_str(&text.xml10_content()),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.xml10_content());
                content.push_str(&html_escape::decode_html_entities(&reference));
            }
            Event::End(tag) => {
                // A picture has a `loc` too, one level further down.
                match (depth, tag.local_name().as_ref()) {
                    (3, "loc") => location = Some(std::mem::take(&mut content)),
                    (3, "lastmod") => changed = Some(std::mem::take(&mut content)),
                    (2, name @ ("url" | "sitemap")) => {
                        let list =
                            if name == "url" { &mut sitemap.pages } else { &mut sitemap.parts };
                        let changed = changed.take();
                        list.extend(
                            location.take().and_then(|it| entry(&it, changed.as_deref(), setting)),
                        );
                    }
                    _ => {}
                }
                depth = depth.saturating_sub(1);
            }
            Event::Eof => break,
            _ => {}
        }
    }
    sitemap
}
