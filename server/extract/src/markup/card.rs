//! Reads one product card.

use std::{collections::HashMap, sync::LazyLock};

use model::offer::{Offer, Origin};

use super::{
    Card, Cues, MOST_ELEMENTS, Markup, PriceMention, card_title::without_picture_number, letters,
    runs,
};
use crate::{
    address,
    candidate::{complete, credited, forget_price},
    html::{Node, Tag},
    title,
    vocabulary::{Vocabulary, Words, head},
    weights::{Signal, fit, observed, total},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Buy,
    Other,
}

pub static ACTIONS: LazyLock<Vocabulary<Action>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            Action::Buy,
            "add to cart, add to basket, add to bag, add to trolley, add to shopping, buy, buy now, aggiungi al carrello, acquista, compra, añadir al carrito, añadir a la cesta, agregar al carrito, agregar al carro, comprar, ajouter au panier, acheter, \
            in den warenkorb, in den einkaufswagen, kaufen, in winkelwagen, in winkelmand, adicionar ao carrinho, do koszyka, do košíku, adauga in cos, adaugă în coș, köp, lägg i varukorg, læg i kurv, kjøp, lisää ostoskoriin, lisa ostukorvi, sepete ekle, в корзину, купить, купити, купи, kupi, kup teraz, do košíka, v košarico, u košaricu, kosárba, į krepšelį, pievienot grozam, στο καλάθι, sepete at, satın al, dodaj u korpu, cumpara, cumpără, koupit, kúpiť, pirkti, bestellen, bestel, legg i handlekurv, mua ngay, vào giỏ, beli, إلى السلة, للسلة, سبد خرید, הוסף לסל, הוספה לסל, заказать, до кошика, в кошик, добави в количката, 立即購買, 立即购买, カートに入れる, 加入購物車, 加入购物车, 장바구니, 구매하기",
        ),
        (
            Action::Other,
            "add to, wishlist, compare, quick view, quickview, quick shop, quick add, view, view product, view details, details, more, read more, learn more, more info, see more, shop now, select options, choose options, reviews, review, shipping, delivery, sale, new, sold out, out of stock, in stock, select, formats available, colors, colours, colors available, colours available, sizes, options, colori, colores, couleurs, coloris, feedback, log in, login, sign in, \
            product fiche, product sheet, product information sheet, data sheet, datasheet, scheda prodotto, scheda informativa, scheda tecnica, ficha de producto, ficha del producto, ficha técnica, fiche produit, fiche d information, fiche technique, produktdatenblatt, \
            aggiungi, confronta, anteprima, dettagli, scopri, recensioni, spedizione, añadir, comparar, vista rápida, ver, detalles, opiniones, envío, ajouter, comparer, aperçu rapide, voir, détails, avis, livraison, \
            zum produkt, zum artikel, mehr, merken, auf den merkzettel, auf die wunschliste, vergleichen, bewertungen, versand, versandkosten, zzgl, inkl, excl, incl, adicionar, dodaj, подробнее",
        ),
    ])
});

/// Whether a text is a button's or a badge's, and so no product's name.
pub fn is_action(text: &str) -> bool {
    let words = Words::of(head(text, 60));
    let mut found = ACTIONS.find(&words);
    found.next().is_some_and(|it| {
        let is_phrase = words.len() - it.words_before - it.words_after > 1;
        let is_counted = words.iter().take(it.words_before).all(|word| word.parse::<u32>().is_ok());
        is_counted
            && (it.words_after == 0
                || (is_phrase && it.words_after < 3)
                || found.next().is_some_and(|it| it.words_after == 0))
    })
}

/// Whether a text starts as an address's name does, and makes up most of it.
fn spells(slug: &str, text: &str) -> bool {
    fn bare(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase())
    }
    let shared = bare(slug).zip(bare(text)).take_while(|(one, other)| one == other).count();
    shared >= 6 && shared * 3 >= bare(slug).count() * 2 && text.len() <= 2 * title::LONGEST
}

/// What a card's link and picture call the product in their attributes.
fn descriptions<'t>(
    link: Option<Node<'t>>,
    picture: Option<Node<'t>>,
) -> impl Iterator<Item = String> {
    let described = [
        link.and_then(|it| it.attr("title")),
        picture.and_then(|it| it.attr("alt")),
        link.and_then(|it| it.attr("aria-label")),
    ];
    described.into_iter().flatten().filter_map(title::shown).filter(|it| !is_action(it))
}

/// Where a script opens a card, its address is in a `data-` attribute or an `onclick` of the card
/// or of a link in it.
fn address_in_attributes(card: Node<'_>) -> Option<&str> {
    const OTHER_USES: [&str; 9] =
        ["src", "image", "img", "cart", "wish", "compar", "action", "quick", "ajax"];
    let holders = card.subtree().take(3).chain(card.tagged(Tag::A).take(4));
    holders.flat_map(Node::attrs).find_map(|(name, value)| {
        let address = match name {
            "data-href" | "data-url" => return Some(value),
            "onclick" if value.contains("location") => value.split(['\'', '"']).nth(1)?,
            _ if name.starts_with("data-") && !OTHER_USES.iter().any(|it| name.contains(it)) => {
                value
            }
            _ => return None,
        };
        address::is_page_reference(address).then_some(address)
    })
}

impl<'t> Markup<'t> {
    /// A title that several cards share is a label, unless their links or pictures repeat it too.
    pub(super) fn replace_shared_titles(&self, cards: &mut [Card<'t>]) {
        let mut counts: HashMap<Option<String>, usize> = HashMap::new();
        for card in cards.iter() {
            *counts.entry(card.offer.title.clone()).or_default() += 1;
        }
        for card in cards.iter_mut().filter(|card| counts[&card.offer.title] >= 3) {
            let link = self.main_link(card.node, None);
            let shared = Words::of(card.offer.title.as_deref().unwrap_or_default());
            let described: Vec<_> = descriptions(link, self.picture(card.node, link)).collect();
            if described.iter().all(|it| shared.share_in(&Words::of(it)) < fit::SHARED_WORDS)
                && let Some(own) = described.into_iter().find(|it| it.contains(' '))
            {
                card.offer.title = Some(own);
            }
        }
    }

    pub(super) fn card_price(&self, card: Node<'t>) -> Option<&PriceMention<'t>> {
        let mentions = self.mentions_in(card);
        let chosen = self.current(mentions)?;
        let mut lower = mentions.iter().take(12).filter(|it| it.price.amount < chosen.price.amount);
        let reduced = lower.find(|it| {
            self.replaces(it, chosen, card, false)
                || (it.merit().is_some()
                    && self
                        .spoken_former(card, it.price.amount)
                        .is_some_and(|(former, _)| former == chosen.price.amount))
        });
        reduced.or(Some(chosen))
    }

    fn card_prices(&self, card: Node<'t>) -> Offer {
        let Some(current) = self.card_price(card) else { return Offer::default() };
        let mut offer = self.terms(current, card);
        if offer.previous_price.is_none()
            && let Some((former, kind)) = self.spoken_former(card, current.price.amount)
        {
            (offer.previous_price, offer.previous_price_kind) = (Some(former), kind);
        }
        offer
    }

    /// After the list has said what the card's amounts are.
    pub(super) fn read_prices_again(&self, card: &mut Card<'t>) {
        let prices = credited(self.card_prices(card.node), Origin::Markup);
        if prices.price.is_some() {
            forget_price(&mut card.offer);
            card.offer.currency = None;
            complete(&mut card.offer, prices);
        }
    }

    pub(super) fn card(&self, card: Node<'t>, name: Option<Node<'t>>) -> Offer {
        let mut offer = self.card_prices(card);
        offer.fill_details(&self.card_details(card, name).into_offer());

        let link = self.main_link(card, name);
        let picture = self.picture(card, link);
        let mut described = descriptions(link, picture);
        offer.title = match name.and_then(|name| self.without_rating(name)) {
            // A name that the card shortens is often whole in an attribute.
            Some(shown) => match shown.strip_suffix("...").or(shown.strip_suffix('…')) {
                Some(start) => {
                    described.find(|whole| whole.starts_with(start.trim_end())).or(Some(shown))
                }
                None => Some(shown),
            },
            None => described
                .next()
                .map(|it| without_picture_number(it, card))
                .or_else(|| self.longest_run(card)),
        };
        offer.url = link
            .and_then(|it| it.attr("href"))
            .or_else(|| address_in_attributes(card))
            .and_then(|href| self.setting.destination(href));
        offer.image_url = picture.and_then(|it| self.image_address(it));
        offer.availability = self.card_availability(card);
        credited(offer, Origin::Markup)
    }

    pub(super) fn is_name(&self, node: Node<'t>) -> bool {
        let quoted: usize =
            self.mentions_in(node).iter().take(8).map(|mention| mention.span.len()).sum();
        let text = head(node.text(), 120);
        node.span().len() < 600
            && letters(text) > 0
            && (quoted == 0 || text.len() > quoted + 16)
            && !is_action(text)
    }

    pub(super) fn name(&self, card: Node<'t>) -> Option<Node<'t>> {
        let mut best: Option<(f32, Node)> = None;
        let pictured =
            card.tagged(Tag::Img).take(4).filter_map(|it| it.attr("alt")).find(|it| it.len() > 8);
        let links = card.tagged(Tag::A).take(4).chain(card.lineage().take(3));
        let href = links
            .filter(|it| it.tag() == Tag::A && it.has(Tag::Img))
            .find_map(|it| it.attr("href").filter(|href| !address::is_file(href)));
        let slug = href.and_then(|it| {
            head(it, 400).split(['?', '#']).next()?.split('/').max_by_key(|it| it.len())
        });
        let slug = slug.unwrap_or_default();
        for node in
            card.subtree().take(MOST_ELEMENTS).filter(|node| (1..600).contains(&node.span().len()))
        {
            let cues = self.cues.of(node);
            let is_heading = matches!(node.tag(), Tag::H1 | Tag::Heading);
            let is_link = node.tag() == Tag::A && node.ids().len() < 4;
            let is_addressed = node.ids().len() < 4 && spells(slug, node.text());
            if !(is_heading || is_link || is_addressed || cues.contains(Cues::TITLE)) {
                continue;
            }
            let is_linked = node.lineage().take(3).chain(node.first_child()).any(|it| {
                it.tag() == Tag::A
                    && it.attr("href").is_none_or(|href| {
                        !href.starts_with(['#']) && !href.starts_with("javascript")
                    })
            });
            let text = node.text().trim_matches(|c| c <= ' ');
            let mut around = node.lineage().take(5).take_while(|it| *it != card);
            let other_classes =
                Cues::BRAND | Cues::BADGE | Cues::BUY | Cues::PRICE | Cues::PROSE | Cues::UNRELATED;
            let is_in_brand = node.parent().is_some_and(|it| {
                it != card && self.cues.of(it).intersects(Cues::BRAND | Cues::BADGE)
            });
            let is_hidden =
                around.any(|it| self.cues.of(it).intersects(Cues::CHROME | Cues::HIDDEN));
            let is_pictured = text.len() > 12 && pictured.is_some_and(|alt| alt.starts_with(text));
            let has_more = node.text().trim().contains('\n') || !self.mentions_in(node).is_empty();
            let score = total(observed([
                (is_heading, Signal::NameIsHeading),
                (cues.contains(Cues::TITLE), Signal::NameHasTitleClass),
                (cues.contains(Cues::TITLE | Cues::PRODUCT), Signal::NameHasProductTitleClass),
                (is_linked, Signal::NameIsLinked),
                (is_addressed, Signal::NameSpellsAddress),
                (node.span().len() > 12, Signal::NameIsLong),
                (is_pictured, Signal::NameDescribesPicture),
                (text.ends_with(':'), Signal::NameEndsInColon),
                (cues.contains(Cues::SECTION), Signal::NameLinksToSection),
                (is_hidden, Signal::NameIsHidden),
                (has_more, Signal::NameHasLinesOrAmounts),
                (cues.intersects(other_classes), Signal::NameHasOtherClass),
                (is_in_brand, Signal::NameIsInBrandOrBadge),
            ]));
            if score > best.map_or(0.0, |(score, _)| score) && self.is_name(node) {
                best = Some((score, node));
            }
        }
        best.map(|(_, node)| node)
    }

    fn longest_run(&self, card: Node<'t>) -> Option<String> {
        let mentions = self.mentions_in(card);
        let is_price = |at: usize, run: &str| {
            mentions
                .iter()
                .take(8)
                .any(|it| (at..at + run.len()).contains(&(it.span.start - card.span().start)))
        };
        let named = runs(head(card.text(), 600))
            .filter(|(at, run)| letters(run) > 2 && !is_price(*at, run) && !is_action(run));
        title::shown(named.take(3).max_by_key(|(_, run)| run.len())?.1)
    }

    /// The link that the name, the picture and the most other links agree on.
    pub(super) fn main_link(&self, card: Node<'t>, name: Option<Node<'t>>) -> Option<Node<'t>> {
        let around = card.lineage().skip(1).take(3);
        let links = card.tagged(Tag::A).take(100).chain(around.filter(|node| node.tag() == Tag::A));
        let links: Vec<(Node, &str)> = links
            .filter_map(|link| Some((link, link.attr("href")?.trim())))
            .filter(|(_, href)| {
                !href.is_empty()
                    && !href.starts_with('#')
                    && !address::is_file(href)
                    && !["javascript:", "mailto:", "tel:"].iter().any(|it| href.starts_with(it))
            })
            .filter(|(_, href)| {
                !["add-to-cart", "/cart/add", "wishlist"].iter().any(|it| href.contains(it))
            })
            .take(24)
            .collect();
        let score = |(link, href): &(Node<'t>, &str)| {
            let is_named = name.is_some_and(|name| link.contains(name) || name.contains(*link));
            let has_picture = link.has(Tag::Img);
            let is_aside = self
                .cues
                .of(*link)
                .intersects(Cues::BRAND | Cues::BADGE | Cues::BUY | Cues::SECTION);
            let repetitions = links.iter().filter(|(_, other)| other == href).take(3).count();
            let signals = observed([
                (is_named, Signal::LinkHasName),
                (has_picture, Signal::LinkHasPicture),
                (is_aside, Signal::LinkHasOtherClass),
            ]);
            total(signals.chain([(Signal::LinkIsRepeated, repetitions as f32)]))
        };
        let scored = links.iter().map(|link| (score(link), link.0));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, link)| link)
    }
}
