//! What an element's classes and attributes say about it.

use std::{
    cell::{Cell, RefCell},
    sync::LazyLock,
};

use foldhash::HashMap;
use memchr::memmem;

use crate::{
    html::{Node, Tag, Tree},
    vocabulary::{Vocabulary, has_part, head, position, tail},
};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Cues: u64 {
        const PRICE = 1;
        const CURRENT = 1 << 1;
        const REGULAR = 1 << 2;
        const FORMER = 1 << 3;
        const STRUCK = 1 << 4;
        const SAVING = 1 << 5;
        /// Per unit, before tax, or for members.
        const SECONDARY = 1 << 6;
        /// Shipping, credit, vouchers and the like.
        const UNRELATED = 1 << 7;
        const CENTS = 1 << 8;
        const HIDDEN = 1 << 9;
        /// Recommendations.
        const ASIDE = 1 << 10;
        /// Menus, filters, the basket, and the rest of what surrounds the content.
        const CHROME = 1 << 11;
        const PRODUCT = 1 << 12;
        const TITLE = 1 << 13;
        const BUY = 1 << 14;
        const SOLD_OUT = 1 << 15;
        const BADGE = 1 << 16;
        const PAGER = 1 << 17;
        const NEXT = 1 << 18;
        const DISABLED = 1 << 19;
        const SLIDER = 1 << 20;
        const BRAND = 1 << 21;
        /// Reviews and descriptions, where anyone may mention any amount.
        const PROSE = 1 << 22;
        /// `has-sidebar` does not name a sidebar.
        const DENIAL = 1 << 23;
        /// A product in brief, as lists show it.
        const TILE = 1 << 24;
        /// For members or for bulk.
        const MEMBER = 1 << 25;
        const RATING = 1 << 26;
        /// It opens when asked.
        const PANEL = 1 << 27;
        /// A link from a card to its category or brand.
        const SECTION = 1 << 28;
        const FILTER = 1 << 29;
        /// Before tax, which is the only price where tax is added at the till.
        const NET = 1 << 30;
        /// A rule of the page's style sheet strikes it through in some places.
        const MAY_BE_STRUCK = 1 << 31;
        /// The maker's recommended price.
        const RECOMMENDED = 1 << 32;
        /// The lowest price of the last 30 days.
        const RECENT_LOW = 1 << 33;
        /// The price after a reduction, which implies one before it.
        const REDUCED = 1 << 34;
    }
}

#[rustfmt::skip]
static WORDS: LazyLock<Vocabulary<Cues>> = LazyLock::new(|| Vocabulary::new(&[
    (Cues::PRICE, "prices, pricing, prix, prezzi, preco, precos, cena, ceny, pris, pret, hind, hinta, kaina, cijena, tsena, harga, gia, fiyat, prc, cost, tarif, valor, importe, montant, betrag, cina, arak, money, amount"),
    (Cues::CURRENT, "current, now, sales, final, new, our, actual, main, deal, offer, sell, selling, primary, pay, nuovo, attuale, finale, nuevo, actuel, neu, aktuell, por"),
    (Cues::CURRENT.union(Cues::REDUCED), "sale, special, promo, promotional, reduced, discounted, scontato, offerta, oferta, rebajado, prix remise, prix solde, prix reduit"),
    (Cues::REGULAR, "regular, normal, standard, reg, full, initial, list price, price list, base price, price base, market price, default price, precio pvp"),
    (Cues::FORMER, "old, was, compare, compared, comparison, original, orig, origin, before, previous, former, retail, ancien, vecchio, listino, antes, anterior, antigo, statt, pseudo, prev price, price prev, non sale, stara, stary, staraya, puvodni, eski, oud, oude, gammel, gammal, vanha, vechi, antiguo, precedente, preco de, valor de, alter preis, preis alt, high price, reference price, price reference, ref price, undiscounted, price cut, price del, del price, price prior, prix initial, avant, prezzo pieno, prezzo iniziale, prezzo originale, prezzo prec, prix origine, viejo"),
    (Cues::FORMER.union(Cues::RECOMMENDED), "rrp, msrp, mrp, uvp, pvpr, recommended price, price recommended, suggested price, prezzo consigliato, prix conseille, precio recomendado"),
    (Cues::SECONDARY.union(Cues::RECENT_LOW), "omnibus, regulation price, prior price"),
    (Cues::STRUCK, "strike, striked, strikethrough, strikeout, struck, stroke, crossed, crossedout, linethrough, line through, cross out, slashed, barre, barred, barrato, sbarrato, raye, tachado, streich, durchgestrichen"),
    (Cues::SAVING, "save, saving, savings, yousave, saved, economy, economie, risparmio, ahorro, ersparnis, discount amount, discount value, price drop, price diff, difference"),
    (Cues::SECONDARY, "unit price, price unit, per unit, unit pricing, ppu, grundpreis, measure, club, tier, minimal price, cheapest price, lowest, subscription, subscribe, wholesale, addon, addons"),
    (Cues::SECONDARY.union(Cues::NET), "excluding tax, excl, ex vat, exvat, ex tax, without tax, netto, price tax, price net, net price, price ht, bez dph, sin iva"),
    (Cues::SECONDARY.union(Cues::MEMBER), "member, members, loyalty, club price, price club, tier price, prices tier, bulk price, price bulk"),
    (Cues::UNRELATED, "shipping, delivery, versand, livraison, spedizione, envio, frete, installment, installments, instalment, instalments, klarna, afterpay, clearpay, affirm, sezzle, scalapay, monthly, finance, financing, credit, cuota, cuotas, parcela, parcelas, parcelado, parcelamento, taksit, raty, splatky, kredit, rassrochka, ratenzahlung, dostavka, doprava, kargo, reward, rewards, coupon, voucher, warranty, insurance, protection, bonus, cashback, ecotax, ecotaxe, ecopart, eco part, subtotal"),
    (Cues::CENTS, "cents, cent, decimal, decimals, fraction, fractional, centimes, centavos, decimali, penny, pence, sup, superscript"),
    (Cues::ASIDE, "related, recommend, recommended, recommendation, recommendations, reco, recs, upsell, upsells, up sells, crosssell, crossselling, cross sell, cross sells, cross selling, xsell, similar, similars, recently, viewed, also, accessories, sponsored, together, suggestions, suggested, complementary, correlati, relacionados, similaires, similares, podobne, lookalike, alternatives, other sellers, other offers, comparison table"),
    (Cues::CHROME, "footer, navbar, navigation, menu, megamenu, minicart, mini cart, minibasket, cart drawer, header cart, site header, topbar, top bar, announcement, newsletter, cookie, cookies, usp, usps, breadcrumb, breadcrumbs, modal, popup, popover, predictive search, search drawer, search suggest, autocomplete"),
    (Cues::CHROME.union(Cues::FILTER), "filter, filters, facet, facets, refinement"),
    (Cues::PRODUCT, "product, pdp, buybox, buy box, produit, prodotto, producto, produto, produkt, goods"),
    (Cues::TITLE, "title, name, heading, titre, titolo, titulo, titel, nom, nome, nombre"),
    (Cues::BUY, "addtocart, add to cart, add cart, add to basket, addtobasket, add to bag, addtobag, buy, tocart, atc, addcart, add basket, button cart, btn cart, cart button, cart btn, button basket, btn basket"),
    (Cues::SOLD_OUT, "soldout, sold out, outofstock, out of stock, esaurito, agotado, epuise, ausverkauft"),
    (Cues::BADGE, "badge, badges, flag, sticker, ribbon, icon, logo, swatch"),
    (Cues::BADGE.union(Cues::RATING), "rating, stars"),
    (Cues::RATING, "ratings, votes, count"),
    (Cues::PANEL, "drawer, flyout, overlay, dropdown, collapse, tooltip, offcanvas, popin, quickadd, quick add, quickview, quick view"),
    (Cues::PAGER, "pagination, pager, paging, pages, paginator, paginate, pagenav, page numbers, paginazione, paginacion, paginacao"),
    (Cues::NEXT, "next, nextpage, suivant, siguiente, successiva, load more, loadmore"),
    (Cues::DISABLED, "disabled, inactive"),
    (Cues::SLIDER, "carousel, slider, swiper, slick, owl, splide, glide, flickity"),
    (Cues::TILE, "tile, teaser, miniature"),
    (Cues::BRAND, "brand, vendor, manufacturer, category, marca, marque"),
    (Cues::PROSE.union(Cues::RATING), "review, reviews"),
    (Cues::PROSE, "comment, comments, question, questions"),
    (Cues::DENIAL, "and, has, no, not, with, without, show, hide, enable, enabled"),
]));

/// Also found inside longer words: `oldprice`, `priceblock`.
const PRICE_STEMS: [&str; 6] = ["price", "prix", "preis", "prezzo", "precio", "prijs"];

/// WordPress and its like make a class of each of a product's categories and tags: `product_cat-water-filters`.
const TAXONOMIES: [&str; 5] = ["product_", "pa_", "category-", "tag-", "author-"];

/// Works out each element's cues when first asked.
pub struct CueReader<'t> {
    own: Vec<Cell<Option<Cues>>>,
    by_names: RefCell<HashMap<&'t str, Cues>>,
    /// Classes that the page's own style sheets strike through.
    striking: HashMap<&'t str, Cues>,
}

impl<'t> CueReader<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        let sheets = tree.tagged(Tag::Style);
        let mut striking: HashMap<_, Cues> = HashMap::default();
        for (class, cues) in sheets.flat_map(|sheet| striking_classes(sheet.source())) {
            *striking.entry(class).or_default() |= cues;
        }
        Self { own: vec![Cell::new(None); tree.len()], by_names: RefCell::default(), striking }
    }

    pub fn of(&self, node: Node<'t>) -> Cues {
        self.own[node.id].get().unwrap_or_else(|| {
            let cues = self.read(node);
            self.own[node.id].set(Some(cues));
            cues
        })
    }

    /// Records what is known of an element from outside it.
    pub fn add(&self, node: Node<'t>, cues: Cues) {
        self.own[node.id].set(Some(self.of(node) | cues));
    }

    fn read(&self, node: Node<'t>) -> Cues {
        let mut cues = match node.tag() {
            // Their classes describe the page's state, and some pages hide them until loaded.
            Tag::Html | Tag::Body => return Cues::empty(),
            Tag::Struck => Cues::STRUCK,
            Tag::Template => Cues::HIDDEN,
            Tag::Nav => Cues::CHROME,
            Tag::Block if node.name() == "dialog" => Cues::CHROME,
            Tag::Inline if node.name() == "ins" => Cues::CURRENT,
            Tag::Inline if node.name().contains('-') => self.of_names(node.name()),
            _ => Cues::empty(),
        };
        for (name, value) in node.attrs() {
            cues |= match name {
                "class" | "id" | "itemprop" | "data-testid" | "data-test-id" | "data-test"
                | "data-qa" | "data-auto" | "data-automation-id" | "data-cy" | "data-hook"
                | "data-price-type" | "data-component" | "data-role" => self.of_names(value),
                "style" => of_style(value),
                // React streams finished content in hidden elements, which a script then moves.
                "hidden" if node.attr("id").is_none_or(|id| !id.starts_with("S:")) => Cues::HIDDEN,
                "disabled" => Cues::DISABLED,
                "aria-disabled" if value == "true" => Cues::DISABLED,
                _ if name.starts_with("data-") && name.ends_with("strike") && value == "true" => {
                    Cues::STRUCK
                }
                _ => Cues::empty(),
            };
        }
        cues
    }

    fn of_names(&self, names: &'t str) -> Cues {
        *self.by_names.borrow_mut().entry(names).or_insert_with(|| {
            // `hidden md:block` is hidden on telephones only.
            let is_responsive =
                names.contains(':') || has_part(names, "-block") || has_part(names, "-flex");
            let is_post = || {
                ["product_cat-", "type-product", "hentry"]
                    .iter()
                    .any(|it| has_part(head(names, 2000), it))
            };
            names.split_ascii_whitespace().fold(Cues::empty(), |cues, name| {
                let cues = cues | self.striking.get(name).copied().unwrap_or_default();
                cues | match name {
                    _ if !is_responsive && hides(name) => Cues::HIDDEN,
                    _ if name.ends_with("line-through") && name.contains(':') => {
                        Cues::MAY_BE_STRUCK
                    }
                    _ if TAXONOMIES.iter().any(|it| name.starts_with(it)) && is_post() => {
                        Cues::empty()
                    }
                    _ if name.contains([':', '[']) => Cues::empty(),
                    _ => of_name(name),
                }
            })
        })
    }
}

/// `hidden` and its likes, also after a framework's short prefix that is no screen size.
fn hides(class: &str) -> bool {
    const OTHER_PREFIXES: [&str; 9] = ["xs", "sm", "md", "lg", "xl", "xxl", "sr", "no", "js"];
    match class.split_once('-') {
        None => matches!(class, "hidden" | "hide"),
        Some((prefix, "hidden" | "hide")) => prefix.len() <= 3 && !OTHER_PREFIXES.contains(&prefix),
        Some(_) => class == "d-none",
    }
}

fn of_style(style: &str) -> Cues {
    let declarations = style.split(';').filter_map(|declaration| declaration.split_once(':'));
    declarations.fold(Cues::empty(), |cues, (property, value)| {
        match (property.trim(), value.trim()) {
            ("display", value) if value.starts_with("none") => cues | Cues::HIDDEN,
            (_, value) if has_part(value, "line-through") => cues | Cues::STRUCK,
            _ => cues,
        }
    })
}

/// The cues of one class or id, whose words are joined by `-`, `_` or capitals.
fn of_name(name: &str) -> Cues {
    let mut words = String::with_capacity(name.len() + 8);
    let mut previous = ' ';
    for c in head(name, 80).chars() {
        let c = if c.is_ascii_alphabetic() { c } else { ' ' };
        if c.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            words.push(' ');
        }
        if c != ' ' || previous != ' ' {
            words.push(c.to_ascii_lowercase());
        }
        previous = c;
    }
    let mut cues = Cues::empty();
    if let Some((stem, at)) =
        PRICE_STEMS.into_iter().find_map(|stem| Some((stem, position(&words, stem)?)))
    {
        cues |= Cues::PRICE;
        cues |= WORDS.get(&words[..at + stem.len()]).unwrap_or_default();
        for edge in [at + stem.len(), at] {
            if !words[edge..].starts_with(' ') && !words[..edge].ends_with(' ') && edge > 0 {
                words.insert(edge, ' ');
            }
        }
    }
    cues = WORDS.each_in(words.trim_end()).fold(cues, |cues, cue| cues | cue);
    // A recommended price is no recommended product.
    if cues.contains(Cues::RECOMMENDED) {
        cues -= Cues::ASIDE;
    }
    if has_part(&words, "inc") {
        cues -= Cues::SECONDARY | Cues::NET;
    }
    if has_part(&words, "non member") {
        cues -= Cues::SECONDARY | Cues::MEMBER;
    }
    // `font-normal` and `text-primary` are about type.
    if !cues.contains(Cues::PRICE) && words.trim().trim_start_matches("is ").contains(' ') {
        cues -= Cues::CURRENT | Cues::REGULAR | Cues::REDUCED;
    }
    // The price without the discount is the former one, but `no-discount` may mark a plain price.
    if cues.contains(Cues::PRICE)
        && ["without discount", "without reduction"].iter().any(|it| has_part(&words, it))
    {
        Cues::PRICE | Cues::FORMER
    } else if cues.contains(Cues::DENIAL) {
        cues & (Cues::PRICE | Cues::SECONDARY | Cues::NET)
    } else {
        cues
    }
}

/// The classes that a rule strikes through: always, or where the rest of its selector holds.
fn striking_classes(sheet: &str) -> impl Iterator<Item = (&str, Cues)> {
    memmem::find_iter(sheet.as_bytes(), "line-through").take(200).flat_map(|at| {
        let before = tail(&sheet[..at], 1000);
        let selectors =
            before.rsplit_once('{').and_then(|(rule, _)| rule.rsplit(['}', '{', '/']).next());
        selectors.unwrap_or_default().split(',').filter_map(|selector| {
            let (condition, class) = selector.trim().rsplit_once('.')?;
            let cue = if condition.is_empty() { Cues::STRUCK } else { Cues::MAY_BE_STRUCK };
            // Frameworks scope a component's rules by an attribute.
            let class = class.split('[').next()?;
            class
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
                .then_some((class, cue))
        })
    })
}
