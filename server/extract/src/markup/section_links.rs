//! Tells links to a section of the shop from links to a product, in cards and as banners.

use std::collections::HashMap;

use super::{Card, Cues, Markup, letters};
use crate::{
    address,
    html::{Node, Tag},
    price,
    vocabulary::{head, tail},
};

/// No more of a card's links are compared.
const MOST_LINKS: usize = 12;

/// Where shops keep their lists.
#[rustfmt::skip]
const SECTION_FOLDERS: [&str; 20] = [
    "c", "cat", "category", "categories", "product-category", "collection", "collections", "categoria",
    "categorias", "categoria-prodotto", "categoria-producto", "categorie", "categorie-produit",
    "kategorie", "kategoria", "brand", "brands", "tag", "product-tag", "promotions",
];

/// The last folder and the name in a link's path.
fn ending(href: &str) -> (&str, &str) {
    let mut parts = href.split(['?', '#']).next().unwrap_or(href).trim_end_matches('/').rsplit('/');
    let name = parts.next().unwrap_or_default();
    (parts.next().unwrap_or_default(), name)
}

fn is_section(href: &str) -> bool {
    SECTION_FOLDERS.contains(&ending(href).0)
}

fn links(card: Node<'_>) -> impl Iterator<Item = (Node<'_>, &str)> {
    let all = card.tagged(Tag::A).take(MOST_LINKS).filter_map(|it| Some((it, it.attr("href")?)));
    all.filter(|(_, href)| {
        href.len() > 1 && !href.starts_with('#') && !href.starts_with("javascript")
    })
}

impl<'t> Markup<'t> {
    /// Where a card has several links with a name, the product's is the one that other cards lack,
    /// or that its picture has too. The others are marked as its category or brand.
    pub(super) fn mark_section_links(&self, cards: impl Iterator<Item = Node<'t>> + Clone) {
        let mut holders: HashMap<&str, (usize, usize)> = HashMap::new();
        for card in cards.clone() {
            for (_, href) in links(card) {
                let (last, count) = holders.entry(href).or_insert((card.id, 1));
                *count += usize::from(std::mem::replace(last, card.id) != card.id);
            }
        }
        for card in cards {
            let worded = || links(card).filter(|(link, _)| link.span().len() > 3);
            let Some((_, first)) = worded().next() else { continue };
            if worded().all(|(_, href)| href == first) {
                continue;
            }
            let pictured = links(card).find(|(link, _)| link.has(Tag::Img)).map(|(_, it)| it);
            let doubt = |(link, href): (Node, &str)| {
                let is_list = is_section(href) || link.lists("rel", "tag");
                let is_pictured = pictured.is_some_and(|it| ending(it).1 == ending(href).1);
                let is_common = holders[href].1 > 1 && pictured != Some(href);
                (is_list && !is_pictured, is_common, !is_pictured)
            };
            let named = worded().filter(|(link, _)| self.is_product_link(*link));
            let Some(least) = named.map(doubt).min() else { continue };
            for (link, _) in worded().filter(|it| doubt(*it) > least) {
                let wrappers = link
                    .lineage()
                    .take(3)
                    .take_while(|it| it.span().len() <= link.span().len() + 4);
                for node in wrappers.chain(link.subtree().take(4)) {
                    self.cues.add(node, Cues::SECTION);
                }
            }
        }
    }

    /// Whether a card is a link in a menu or banner: `3 for $99`, `Gifts under 50 €`, `Sofas from £299`.
    pub fn is_advertisement(&self, card: &Card<'t>) -> bool {
        let mentions = self.mentions_in(card.node);
        let Some(mention) = self.current(mentions).filter(|_| card.offer.previous_price.is_none())
        else {
            return false;
        };
        let text = self.tree.text();
        let before = |at: usize| tail(&text[card.node.span().start..at], 60);
        let leads_to_product = card.offer.url.as_ref().is_some_and(address::is_in_product_folder);
        if !leads_to_product && price::ends_in_ceiling(before(mention.span.start)) {
            return true;
        }
        if mention.cues.contains(Cues::PRICE) && !mention.surroundings.contains(Cues::CHROME) {
            return false;
        }
        let is_in_link = mention.node.lineage().take(4).any(|it| it.tag() == Tag::A);
        let is_multibuy = mentions.iter().take(4).any(|it| {
            it.node == mention.node
                && it.span.start <= mention.span.start
                && price::ends_in_multibuy(before(it.span.start))
        });
        let leads_to_list = card.offer.url.as_ref().is_some_and(|url| is_section(url.path()));
        let is_worded = letters(head(mention.node.text(), 80)) > 3;
        let is_in_menu =
            mention.surroundings.contains(Cues::CHROME) && card.offer.image_url.is_none();
        is_multibuy || (is_worded && leads_to_list) || (is_in_link && is_in_menu)
    }
}
