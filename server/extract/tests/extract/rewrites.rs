//! A rewrite that changes no meaning changes no offer. The rewrites are seeded.

use std::{collections::BTreeSet, path::PathBuf};

use dom_query::{Document, NodeRef};
use fastrand::Rng;

use crate::{
    accuracy::without_structured_data,
    corpus,
    fixture::{describe, page},
    sets,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rewrite {
    ClassNames,
    Wrappers,
    OrderOfPrices,
    Language,
    NoStructuredData,
}

const REWRITES: [Rewrite; 5] = [
    Rewrite::Wrappers,
    Rewrite::OrderOfPrices,
    Rewrite::ClassNames,
    Rewrite::Language,
    Rewrite::NoStructuredData,
];

/// Each row says the same in English, Italian, Spanish and French.
const LABELS: [[&str; 4]; 9] = [
    ["Regular price", "Prezzo normale", "Precio habitual", "Prix habituel"],
    ["Regular Price", "Prezzo base", "Precio base", "Prix de base"],
    ["Sale price", "Prezzo scontato", "Precio de oferta", "Prix promotionnel"],
    ["Special Price", "Prezzo speciale", "Precio especial", "Prix spécial"],
    ["Original price", "Prezzo originale", "Precio original", "Prix initial"],
    ["Price reduced from", "Prezzo ridotto da", "Precio reducido de", "Prix réduit de"],
    ["You save", "Risparmi", "Ahorras", "Vous économisez"],
    ["Add to cart", "Aggiungi al carrello", "Añadir al carrito", "Ajouter au panier"],
    ["Sold out", "Esaurito", "Agotado", "Épuisé"],
];

fn rewritten(page: &str, rewrites: &[Rewrite], rng: &mut Rng) -> String {
    let document = Document::from(page);
    for rewrite in rewrites {
        match rewrite {
            Rewrite::ClassNames => decorate_classes(&document, rng),
            Rewrite::Wrappers => add_wrappers(&document, rng),
            Rewrite::OrderOfPrices => swap_prices(&document),
            Rewrite::Language | Rewrite::NoStructuredData => {}
        }
    }
    rewrites.iter().fold(document.html().to_string(), |page, rewrite| match rewrite {
        Rewrite::Language => translate(&page, rng),
        Rewrite::NoStructuredData => without_structured_data(page.as_bytes()),
        _ => page,
    })
}

fn edit(page: &Document, css: &str, change: impl FnMut(&NodeRef)) {
    page.select(css).nodes().iter().for_each(change);
}

/// As build tools do: each element gets a generated class, and its price classes a generated suffix.
fn decorate_classes(page: &Document, rng: &mut Rng) {
    let suffix = format!("_q{}Z", rng.u16(..));
    edit(page, "body [class]", |node| {
        let classes = node.attr("class").unwrap_or_default();
        let decorated = classes.split_whitespace().map(|class| {
            if class.contains("rice") { format!("{class}{suffix} ") } else { format!("{class} ") }
        });
        node.set_attr("class", &format!("{}css{suffix}", decorated.collect::<String>()));
    })
}

fn add_wrappers(page: &Document, rng: &mut Rng) {
    // Cards that look alike stay alike, as they do when a template changes.
    let remainder = rng.usize(..3);
    edit(page, "body div[class], body span[class]", |node| {
        let class = node.attr("class").unwrap_or_default();
        let first = class.split_whitespace().next().unwrap_or_default();
        if first.bytes().filter(u8::is_ascii_alphabetic).count() % 3 == remainder {
            node.wrap_node(&node.tree.new_element(&node.node_name().unwrap_or_default()));
        }
    })
}

/// A struck or special amount changes places with the amount after it.
fn swap_prices(page: &Document) {
    edit(page, "del, s, .special-price, .strike-through", |node| {
        let is_amount =
            |it: &NodeRef| it.text().trim().len() < 60 && it.text().contains(['€', '$', '£']);
        if let Some(next) =
            node.next_element_sibling().filter(|it| is_amount(it) && is_amount(node))
        {
            node.insert_before(&next);
        }
    })
}

fn translate(page: &str, rng: &mut Rng) -> String {
    let language = rng.usize(..4);
    let pairs = LABELS.iter().flat_map(|row| row.map(|label| (label, row[language])));
    let present: Vec<_> = pairs.filter(|(label, _)| page.contains(label)).collect();
    present
        .into_iter()
        .fold(page.to_owned(), |page, (label, translation)| page.replace(label, translation))
}

fn offers(body: &str, url: &str) -> BTreeSet<String> {
    let offers = page(body).at(url).served_as("text/html; charset=utf-8").offers();
    offers
        .iter()
        .map(|it| format!("{} {}", it.url.as_ref().map_or("", |url| url.path()), describe(it)))
        .collect()
}

/// The offers that were lost or added, and how many there were to keep.
fn changes<'a>(
    pages: impl Iterator<Item = (&'a str, &'a str, &'a str)>,
    rounds: &[&[Rewrite]],
) -> (Vec<String>, usize) {
    let mut rng = Rng::with_seed(7);
    let (mut changes, mut count) = (Vec::new(), 0);
    for (file, url, body) in pages {
        let before = offers(body, url);
        for rewrites in rounds {
            let after = offers(&rewritten(body, rewrites, &mut rng), url);
            count += before.len();
            changes.extend(
                before.difference(&after).map(|it| format!("{file}, {rewrites:?}: lost {it}")),
            );
            changes.extend(
                after.difference(&before).map(|it| format!("{file}, {rewrites:?}: added {it}")),
            );
        }
    }
    (changes, count)
}

#[test]
fn the_corpus_reads_the_same_after_each_rewrite() {
    let pages = corpus::pages();
    let (changes, count) = changes(
        pages.iter().map(|it| (&*it.file, &*it.url, &*it.body)),
        &REWRITES.chunks(1).collect::<Vec<_>>(),
    );
    assert!(count > 0 && changes.is_empty(), "{}", changes.join("\n"));
}

#[test]
#[ignore = "needs priced-listings/ in DEALSFORME_TEST_DATA"]
fn real_listings_read_the_same_after_all_rewrites() {
    let data: PathBuf =
        std::env::var_os("DEALSFORME_TEST_DATA").expect("DEALSFORME_TEST_DATA is not set").into();
    let listings = sets::priced_listings(&data.join("priced-listings")).unwrap();
    let pages =
        listings.iter().map(|it| (&*it.file, it.url.as_str(), str::from_utf8(&it.body).unwrap()));
    let (changes, count) = changes(pages, &[&REWRITES]);
    assert!(
        count > 0 && changes.is_empty(),
        "{} of {count}:\n{}",
        changes.len(),
        changes.join("\n")
    );
}
