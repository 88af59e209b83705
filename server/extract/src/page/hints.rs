//! What a page gives away in passing: in its scripts, its description and its address.

use memchr::memmem;
use model::money::Currency;
use rust_decimal::Decimal;
use url::Url;

use crate::{
    html::{Tag, Tree},
    open_graph::OpenGraph,
    price::{self, Price},
    setting::Setting,
    title,
    vocabulary::head,
};

/// No more mentions of a word than this are looked at.
const MOST_MENTIONS: usize = 40;

/// What follows each mention of a word in the page's scripts.
fn mentions<'t>(tree: &'t Tree, word: &'t str) -> impl Iterator<Item = &'t str> {
    let scripts = tree.tagged(Tag::Script).map(|script| script.source());
    scripts.flat_map(move |script| {
        memmem::find_iter(script.as_bytes(), word)
            .map(move |at| head(&script[at + word.len()..], 28))
    })
}

/// The first code that a script gives to something named currency: `currency = {"active":"CAD"}`.
pub fn currency(tree: &Tree) -> Option<Currency> {
    mentions(tree, "urrency").take(MOST_MENTIONS).find_map(|mention| {
        let mut quoted =
            mention.split(['"', '\'', '\\']).take_while(|part| !part.contains([',', ';']));
        quoted
            .find(|part| part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_uppercase()))?
            .parse()
            .ok()
    })
}

/// Amounts that may be the product's price: those that its description for search engines names, and
/// the first that scripts, mostly for analytics, call a price.
pub fn amounts(tree: &Tree, graph: &OpenGraph, setting: &Setting) -> Vec<Decimal> {
    let described = ["twitter:data1", "title", "description"].into_iter().filter_map(|name| {
        let text = head(graph.get(name)?, 300);
        let has_money = price::figures(text, |_| false).any(|figure| setting.is_money(&figure));
        Some(Price::shown(text, None, setting).filter(|_| has_money)?.amount)
    });
    let assigned = mentions(tree, "rice").take(10 * MOST_MENTIONS).filter_map(|mention| {
        let value = mention.trim_start_matches(['"', '\'', '\\', ' ']).strip_prefix([':', '='])?;
        let value = value.trim_start_matches(['"', '\'', '\\', ' ']);
        value[..value.find(|c: char| !c.is_ascii_digit() && c != '.')?].parse::<Decimal>().ok()
    });
    described.chain(assigned.filter(|amount| !amount.is_zero()).take(3)).collect()
}

/// What Open Graph, the `<title>` and the address call the page.
pub fn names(tree: &Tree, graph: &OpenGraph, url: &Url) -> Vec<String> {
    let title = tree.tagged(Tag::Title).next().map(|node| node.source());
    let slug = url
        .path()
        .split('/')
        .filter(|part| part.matches(['-', '_']).count() >= 2)
        .max_by_key(|part| part.len());
    [graph.get("title"), title, slug].into_iter().flatten().filter_map(title::clean).collect()
}
