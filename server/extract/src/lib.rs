//! Reads the offers in a shop's page or feed. Bytes in, offers out; no I/O.

mod address;
mod candidate;
mod category;
mod dates;
mod decode;
mod delivery;
mod details;
mod embedded;
mod explanation;
mod feed;
mod finish;
mod html;
mod json;
mod layout;
mod locale;
mod markup;
mod open_graph;
mod pack;
mod page;
mod price;
mod price_field;
mod schema;
mod setting;
mod shop;
mod shopify;
mod stream;
mod title;
mod vocabulary;
mod weights;

use jiff::{Timestamp, tz::TimeZone};
use model::{
    country::Country,
    money::Currency,
    offer::Offer,
    selectors::{SelectorField, Selectors},
    shop::ShopProfile,
};
use url::Url;

use crate::setting::Setting;
pub use crate::{
    category::categorize,
    decode::file_text,
    explanation::{AmountExplanation, Reason, Taken},
    layout::{Layout, ListDoubt},
    locale::{currency_of, propose_shop},
    shop::{
        api_paging::{first_address, is_api, smaller_page, variations_address},
        catalogue_address::{is_private, is_within, may_be_product, may_be_section},
        market::home_page,
        outline::{Outline, Section},
        sitemap::{Sitemap, SitemapEntry, keep_product_sitemaps},
        suggest::Suggestion,
        tracking_link::is_tracking_link,
    },
    stream::{FeedPart, FeedStream},
    weights::Signal,
};

/// A response to read, and what is known about it.
#[derive(Clone, Copy, Debug)]
pub struct Page<'a> {
    /// Only as much is read as the crawler would have kept. It may be a `.gz` file.
    pub body: &'a [u8],
    pub url: &'a Url,
    pub content_type: Option<&'a str>,
    /// The source's BCP 47 tag, in any language.
    pub language: Option<&'a str>,
    pub selectors: &'a Selectors,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// In the page's order, except that a product page's own product comes first.
    pub offers: Vec<Offer>,
    pub next_page: Option<Url>,
    pub kind: PageKind,
    /// The document stops before its end, so offers may be missing.
    pub is_cut: bool,
    /// The page says that there is none at this address. Its offers are only recommendations.
    pub is_not_found: bool,
    /// The feed has more offers than one document may. The first are given, and it counts as cut.
    pub is_over_limit: bool,
    /// How many products the listing says that it has, on all its pages.
    pub stated_total: Option<u32>,
    /// Its address, title or heading say that it lists reduced products.
    pub is_sale_page: bool,
    pub shop: ShopProfile,
    /// The one in the options, with what this page has added. The source's next read should get it.
    pub layout: Layout,
    pub doubts: Vec<ListDoubt>,
}

/// What the reader is told beside the page.
#[derive(Clone, Debug)]
pub struct ReadOptions {
    pub now: Timestamp,
    /// Of dates that name none.
    pub zone: TimeZone,
    /// The operator's setting. It holds where the page names none, and settles a sign such as `$`.
    pub currency: Option<Currency>,
    /// What earlier reads of the source have learnt about its cards.
    pub layout: Layout,
}

impl ReadOptions {
    /// For a source without settings or earlier reads, whose dates are in UTC.
    pub fn at(now: Timestamp) -> Self {
        Self { now, zone: TimeZone::UTC, currency: None, layout: Layout::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    Product,
    Listing,
    Feed,
    /// A challenge or refusal that stands in for the page.
    BotWall,
    /// A page with nothing in it until its scripts have run.
    ScriptShell,
    Other,
}

/// Why a page was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("the page is nested more than {limit} levels deep")]
    TooNested { limit: usize },
    #[error("the page repeats stray tags or references too often to be read")]
    TooTangled,
    #[error("the page has more than {limit} {what}")]
    TooMany { what: &'static str, limit: usize },
    #[error("the {} selector {css:?} is not usable: {reason}", field.name())]
    BadSelector { field: SelectorField, css: String, reason: String },
}

/// The offers in a page. This takes CPU time, so call it off the async threads.
pub fn read_with(page: &Page, options: &ReadOptions) -> Result<Reading, ReadError> {
    read(page, options, None)
}

/// Why [`read_with`] does or does not take each amount that an HTML page shows. A feed shows none.
pub fn explain(page: &Page, options: &ReadOptions) -> Result<Vec<AmountExplanation>, ReadError> {
    let mut explanations = Vec::new();
    read(page, options, Some(&mut explanations))?;
    Ok(explanations)
}

fn read(
    page: &Page,
    options: &ReadOptions,
    explanations: Option<&mut Vec<AmountExplanation>>,
) -> Result<Reading, ReadError> {
    check_selectors(page.selectors)?;
    let setting = Setting::new(page, Some(options.now), options.zone.clone(), options.currency);
    let (body, was_cut) = decode::body(page.body);
    let text = decode::text(&body, page.content_type);
    let layout = options.layout.clone();
    match feed::read(&text, page.content_type, was_cut, &setting)? {
        Some(reading) => Ok(Reading { layout, ..reading }),
        None => page::read(&text, was_cut, setting, page.selectors, layout, explanations),
    }
}

/// The addresses in a page that are worth adding as a source, the best first. All are on the page's
/// registrable domain. A page that [`read_with`] refuses has none.
pub fn suggest(page: &Page) -> Vec<Suggestion> {
    with_tree(page, shop::suggest::suggestions)
}

/// The ways into the shop's catalogue that a page shows. `country` chooses among a shop's markets.
pub fn outline(page: &Page, country: Option<Country>) -> Outline {
    with_tree(page, |tree, text, setting| shop::outline::outline(tree, text, setting, country))
}

/// The entries of a sitemap that belong to the shop and the market of the page `home`.
pub fn sitemap(page: &Page, home: &Url, country: Option<Country>) -> Sitemap {
    let (body, _) = decode::body(page.body);
    let setting = Setting::new(page, None, TimeZone::UTC, None);
    shop::sitemap::sitemap(&decode::text(&body, page.content_type), &setting, home, country)
}

fn with_tree<T: Default>(page: &Page, find: impl Fn(&html::Tree, &str, &Setting) -> T) -> T {
    let (body, was_cut) = decode::body(page.body);
    let text = decode::text(&body, page.content_type);
    let Ok(tree) = html::Tree::parse(&text, was_cut) else { return T::default() };
    let mut setting = Setting::new(page, None, TimeZone::UTC, None);
    setting.follow_base(&tree);
    find(&tree, &text, &setting)
}

/// Refuses selectors that [`read_with`] could not use.
pub fn check_selectors(selectors: &Selectors) -> Result<(), ReadError> {
    selectors.iter().try_for_each(|(field, css)| html::Selector::parse(*field, css).map(drop))
}
