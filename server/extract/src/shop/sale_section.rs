//! Knows a shop's sale and outlet sections by their names and addresses.

use std::sync::LazyLock;

use model::suggestion::SuggestionKind;
use percent_encoding::percent_decode_str;
use url::Url;

use crate::{
    address,
    vocabulary::{Vocabulary, Words, head},
};

#[derive(Clone, Copy, PartialEq)]
enum SectionWord {
    Names(SuggestionKind),
    /// With it the name is that of a page about something else: jobs, terms, salt, sockets.
    Denies,
}

static WORDS: LazyLock<Vocabulary<SectionWord>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            SectionWord::Names(SuggestionKind::Sale),
            "sale, sales, onsale, deal of the day, deals, offers, special offer, specials, promotions, promotion, promo, promos, discounts, discounted, reduced, reductions, markdowns, price drop, price drops, prices drop, bargains, black friday, cyber monday, \
            saldi, offerte, in offerta, promozioni, promozione, sconti, scontati, in saldo, sottocosto, ribassi, \
            rebajas, ofertas, en oferta, promociones, promoción, promocion, descuentos, rebajados, chollos, bajada de precios, \
            soldes, offres, bons plans, bon plan, bonnes affaires, réductions, ventes flash, vente flash, prix réduits, prix reduits, prix barrés, braderie, angebote, promoções, promocoes, saldos",
        ),
        (
            SectionWord::Names(SuggestionKind::Outlet),
            "outlet, clearance, closeout, closeouts, last chance, end of line, overstock, \
            fine serie, fuori tutto, fuoritutto, occasioni, svendita, ultimi pezzi, liquidazione, \
            liquidación, liquidacion, liquidaciones, últimas unidades, ultimas unidades, \
            déstockage, destockage, fin de série, fins de série, fin de serie, fins de serie, dernière chance, derniere chance, liquidation",
        ),
        (
            SectionWord::Denies,
            "for sale, of sale, after sale, after sales, sales tax, sales team, contact, terms, conditions, policy, exclusions, faq, help, job, jobs, career, careers, newsletter, subscribe, sign up, signup, login, account, blog, blogs, news, \
            about, affiliate, cart, program, rewards, business sales, corporate, trade sales, promo code, promo codes, wall outlet, power outlet, outlet stores, locator, financing, \
            lavoro, condizioni, regolamento, iscriviti, sale da, sale e pepe, sale marino, sale grosso, sale fino, \
            empleo, trabajo, condiciones, bases legales, suscríbete, emploi, emplois, recrutement, cgv, modalités, inscrivez",
        ),
    ])
});

/// What a name calls its section, and how many other words it has.
pub fn named(text: &str) -> Option<(SuggestionKind, usize)> {
    let words = Words::of(head(text, 120));
    let mut kind = None;
    for found in WORDS.find(&words) {
        match found.meaning {
            SectionWord::Denies => return None,
            // In a longer name, an outlet is a socket or a drain.
            SectionWord::Names(SuggestionKind::Outlet) if words.len() > 4 => {}
            SectionWord::Names(named) => {
                kind = kind.or(Some((named, found.words_before + found.words_after)));
            }
        }
    }
    kind
}

/// Whether a word in an address makes it that of a page without products.
pub fn is_denied(url: &Url) -> bool {
    WORDS.find(&Words::of(head(url.path(), 200))).any(|it| it.meaning == SectionWord::Denies)
}

/// What a folder, a subdomain or a filter in an address calls its section.
pub fn addressed(url: &Url) -> Option<SuggestionKind> {
    let host = url.domain().filter(|host| host.matches('.').count() > 1);
    let subdomain = host.and_then(|host| host.split('.').next());
    let pairs = url.query_pairs().take(20).filter(|(name, value)| {
        !address::is_tracking(name)
            && !name.contains("promo")
            && !matches!(&**value, "" | "0" | "false")
    });
    let filters = pairs.flat_map(|(name, value)| [name, value]);
    let folders =
        url.path().split('/').take(12).map(|it| percent_decode_str(it).decode_utf8_lossy());
    let mut parts = folders.chain(subdomain.map(Into::into)).chain(filters);
    let (kind, _) = parts.find_map(|part| named(&part).filter(|(_, others)| *others <= 3))?;
    (!is_denied(url)).then_some(kind)
}

/// Whether a page's address, `<title>` or heading say that it lists reduced products.
pub fn is_sale_page(url: &Url, title: Option<&str>, heading: Option<&str>) -> bool {
    // After its first part, a title has the shop's name and promises that every page makes.
    let subject =
        title.and_then(|it| it.split(['|', '–', '—', ':', '·', ',']).next()?.split(" - ").next());
    let mut names = [subject, heading].into_iter().flatten().filter(|_| url.path() != "/");
    addressed(url).is_some() || names.any(|name| named(name).is_some_and(|(_, others)| others <= 4))
}
