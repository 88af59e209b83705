//! The number of products that a listing says it has.

use std::{ops::Range, sync::LazyLock};

use super::Markup;
use crate::{
    html::{BREAK, Tag},
    price,
    vocabulary::{Vocabulary, Words, head, tail},
};

/// How many lines with a digit are looked at, on each side of the list.
const MOST_LINES: usize = 150;
/// In bytes.
const LONGEST_LINE: usize = 120;
/// A larger number is no count of one shop's products.
const LARGEST: u32 = 10_000_000;

#[derive(Clone, Copy, PartialEq)]
enum CountWord {
    Products,
    Of,
    /// It starts `Showing 24 of 312`, which needs no noun.
    Showing,
    /// The number counts something else.
    Other,
}

static WORDS: LazyLock<Vocabulary<CountWord>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            CountWord::Products,
            "products, product, items, item, results, result, styles, matches, total, prodotti, prodotto, articoli, risultati, elementi, productos, producto, artículos, resultados, \
            produits, produit, articles, article, résultats, références, produkte, artikel, ergebnisse, ergebnissen, treffer, produtos, artigos, producten",
        ),
        (CountWord::Of, "of, of about, of over, di, su, de, sur, von, van"),
        (
            CountWord::Showing,
            "showing, viewing, viewed, displaying, mostrando, affichage, visualizzati",
        ),
        (
            CountWord::Other,
            "cart, basket, bag, wishlist, compare, per page, page, reviews, stars, buy, carrello, pagina, carrito, cesta, página, panier",
        ),
    ])
});

impl<'t> Markup<'t> {
    /// `list` is the part of the text with the cards, and `in_list` their number.
    pub fn stated_total(&self, list: Range<usize>, in_list: usize) -> Option<u32> {
        let text = self.tree.text();
        let is_break = |c: char| c == char::from(BREAK);
        let is_relevant = |line: &&str| {
            line.len() <= LONGEST_LINE && line.bytes().any(|byte| byte.is_ascii_digit())
        };
        let before = text[..list.start].rsplit(is_break).filter(is_relevant).take(MOST_LINES);
        let after = text[list.end..].split(is_break).filter(is_relevant).take(MOST_LINES);
        let counts = before.chain(after).filter_map(|line| {
            let (is_share, total) = count_in(line)?;
            let at = line.as_ptr().addr() - text.as_ptr().addr();
            // Each filter and each link to another section has a count of its own.
            let mut around = self.tree.holder(at..at + line.len()).lineage().take(4);
            let is_choice = around.any(|it| {
                matches!(it.tag(), Tag::Label | Tag::Option | Tag::A)
                    || (it.tag() == Tag::Li && (it.has(Tag::A) || it.has(Tag::Input)))
            });
            (!is_choice && 2 * total as usize >= in_list).then_some((is_share, total))
        });
        counts.min_by_key(|(is_share, _)| !is_share).map(|(_, total)| total)
    }
}

/// The total in `312 products`, `Results: 312` or `1–24 of 312`, and whether it has the last form.
fn count_in(line: &str) -> Option<(bool, u32)> {
    let words = Words::of(line);
    let said: Vec<_> = WORDS.find(&words).map(|it| it.meaning).collect();
    if said.contains(&CountWord::Other) || !said.iter().any(|it| *it != CountWord::Of) {
        return None;
    }
    let mut last_end = None;
    let counts = price::figures(line, |_| false).filter_map(|figure| {
        let start = last_end.replace(figure.span.end);
        let is_count = figure.sign.is_none() && figure.numeral.is_whole();
        let total = u32::try_from(figure.numeral.amount(false)).ok();
        let total = total.filter(|it| is_count && (1..=LARGEST).contains(it))?;
        let before = Words::of(tail(&line[start.unwrap_or(0)..figure.span.start], 40));
        let after = Words::of(head(&line[figure.span.end..], 40));
        let lead = WORDS.find(&before).find(|it| it.words_after == 0).map(|it| it.meaning);
        let is_counted =
            WORDS.find(&after).any(|it| it.words_before == 0 && it.meaning == CountWord::Products);
        let is_share = start.is_some() && lead == Some(CountWord::Of);
        let is_labelled = lead == Some(CountWord::Products) && after.len() == 0;
        (is_share || (is_counted && words.len() <= 10) || (is_labelled && words.len() <= 3))
            .then_some((is_share, total))
    });
    counts.max()
}
