//! Knows a "not found" page that was sent as if all were well.

use std::sync::LazyLock;

use model::offer::Offer;

use super::{Card, Cues, Markup, runs};
use crate::{
    html::{Node, Tag, plain},
    title,
    vocabulary::{Vocabulary, Words, head},
};

/// In bytes. A longer heading or sentence is no notice.
const LONGEST_NOTICE: usize = 200;
/// How much text after the heading may explain it.
const LONGEST_EXPLANATION: usize = 600;

#[derive(Clone, Copy, PartialEq)]
enum NoticeWord {
    Subject,
    Missing,
    Status,
    Error,
    Filler,
}

static WORDS: LazyLock<Vocabulary<NoticeWord>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            NoticeWord::Subject,
            "page, webpage, url, file, document, resource, content, product, item, category, collection, pagina, prodotto, categoria, contenuto, página, producto, categoría, contenido, produit, catégorie, seite, produkt, artikel, kategorie, produto, \
            strona, strony, stránka, stránku, stran, stranica, sidan, sida, siden, side, sivua, sivu, oldal, sayfa, σελίδα, страница, сторінку, сторінка, страницата, puslapis, lapa, lehte, lehekülge",
        ),
        (
            NoticeWord::Missing,
            "not found, not be found, t be found, cannot be found, t find, not find, cannot find, t seem to find, unable to find, not exist, t exist, no longer exists, not available, no longer available, unavailable, missing, been removed, \
            non trovata, non trovato, non è stata trovata, non è stato trovato, non esiste, inesistente, non disponibile, non è disponibile, non è più disponibile, impossibile trovare, non riusciamo a trovare, non abbiamo trovato, non troviamo, \
            no encontrada, no encontrado, no se encuentra, no se encontró, no se ha encontrado, no hemos encontrado, no encontramos, no podemos encontrar, no pudimos encontrar, no se puede encontrar, no se pudo encontrar, no existe, no disponible, no está disponible, \
            introuvable, non trouvée, non trouvé, pas trouvé, pas été trouvée, existe pas, existe plus, inexistante, indisponible, plus disponible, pas disponible, ne trouvons pas, \
            nicht gefunden, nicht finden, existiert nicht, existiert leider nicht, gibt es nicht, nicht verfügbar, nicht mehr verfügbar, nicht vorhanden, niet gevonden, niet vinden, niet worden gevonden, bestaat niet, \
            não encontrada, não encontrado, não foi encontrada, não existe, não encontrámos, não encontramos, nie znaleziono, nie znaleziona, nie została znaleziona, nie istnieje, nenalezena, nebyla nalezena, neexistuje, nenájdená, nenašla, nebola nájdená, ne obstaja, ni najdena, nije pronađena, \
            hittades inte, inte hittas, finns inte, ikke fundet, ikke findes, findes ikke, ikke funnet, finnes ikke, fant ikke, ei löytynyt, ei löydy, nem található, nu a fost găsită, nu a fost gasita, negăsită, nu există, bulunamadı, δεν βρέθηκε, не найдена, не существует, не знайдено, не е намерена, nerastas, nav atrasta, ei leitud",
        ),
        (NoticeWord::Status, "404, 410"),
        (
            NoticeWord::Error,
            "error, errore, erreur, fehler, fout, erro, błąd, chyba, fel, fejl, feil, virhe, hiba, eroare, hata, σφάλμα, ошибка, помилка, грешка, oops, ooops, whoops, ops, oups, ups, oeps, hoppla, uh oh",
        ),
        (
            NoticeWord::Filler,
            "http, oh, no, sorry, unfortunately, we, re, are, were, was, is, has, the, this, that, you, your, looking, look, for, requested, can, could, couldn, does, doesn, wasn, but, it, seems, looks, like, anymore, here, \
            spiacenti, siamo, ci, dispiace, purtroppo, ma, la, il, questa, questo, che, stai, stavi, cercando, cerchi, cercata, richiesta, più, è, \
            lo, sentimos, vaya, pero, el, esta, este, que, buscas, busca, estás, buscando, solicitada, ya, \
            désolé, désolés, désolée, nous, avons, mais, le, cette, ce, vous, cherchez, recherchez, demandée, recherchée, n, a, est, \
            leider, entschuldigung, die, das, der, diese, dieses, gesuchte, angeforderte, gewünschte, wurde, konnte, kann, werden, wir, konnten, können, ist, mehr, \
            helaas, de, deze, kan, kon, kunnen, meer, desculpe, procura, przepraszamy, ta, taka, tato, sa, kunde, denna, kunne, blev, ble, denne, az, η",
        ),
    ])
});

/// The classes and ids that shop software gives the body of its own page for this.
const BODY_NAMES: [&str; 5] =
    ["error404", "template-404", "cms-noroute-index", "cms-index-noroute", "pagenotfound"];

/// How plainly a sentence says that the page is not there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NoticeStrength {
    /// It is about something else, whatever words it has.
    None,
    /// `Oops`
    Apology,
    /// `404` and `Not found` are also the names of a car and a brand.
    Hint,
    Plain,
}

fn strength(sentence: &str) -> NoticeStrength {
    let words = Words::of(head(sentence, LONGEST_NOTICE));
    let found: Vec<_> = WORDS.find(&words).collect();
    let known: usize = found.iter().map(|it| words.len() - it.words_before - it.words_after).sum();
    // A whole sentence may have a few words that are not listed; in a short name they are the product.
    let allowed = if words.len() >= 8 { words.len() / 4 } else { 0 };
    let has = |meaning| found.iter().any(|it| it.meaning == meaning);
    let (is_missing, has_status) = (has(NoticeWord::Missing), has(NoticeWord::Status));
    if words.len() - known > allowed || words.len() == 0 {
        NoticeStrength::None
    } else if (is_missing && (has_status || has(NoticeWord::Subject)))
        || (has_status && has(NoticeWord::Error))
    {
        NoticeStrength::Plain
    } else if is_missing || has_status {
        NoticeStrength::Hint
    } else {
        NoticeStrength::Apology
    }
}

/// A heading may go on after its notice: `Page not found. Try these instead`.
fn heading_strength(text: &str) -> NoticeStrength {
    let text = plain(text, LONGEST_NOTICE);
    let sentences = text.split(['.', '!', '?']).map(strength);
    sentences.fold(strength(&text), Ord::max)
}

impl<'t> Markup<'t> {
    /// `own` gives the page's product, if its data or a buy button vouches for it.
    pub fn says_not_found<'o>(
        &self,
        own: impl FnOnce() -> Option<&'o Offer>,
        cards: &[Card<'t>],
    ) -> bool {
        if self.is_marked_not_found() {
            return true;
        }
        let Some((strength, notice)) = self.strongest_notice() else { return false };
        let own = own();
        let in_list = || cards.iter().filter(|card| !card.is_aside).map(|card| &card.offer);
        let notice = Words::of(&notice);
        let is_namesake = |offer: &Offer| {
            offer.title.as_deref().is_some_and(|title| notice.share_in(&Words::of(title)) > 0.99)
        };
        let lists = in_list().next().is_some();
        if own.into_iter().chain(in_list()).any(is_namesake)
            || (lists && self.next_page().is_some())
        {
            return false;
        }
        strength == NoticeStrength::Plain
            || self.is_explained()
            || (strength == NoticeStrength::Hint && !lists && own.is_none())
    }

    fn is_marked_not_found(&self) -> bool {
        let is_named = |body: Node| {
            BODY_NAMES.iter().any(|name| body.lists("class", name) || body.lists("id", name))
        };
        self.tree.tagged(Tag::Body).any(is_named)
            || self.tree.tagged(Tag::Meta).any(|meta| {
                meta.attr("name") == Some("prerender-status-code")
                    && matches!(meta.attr("content"), Some("404" | "410"))
            })
    }

    /// Whichever of the main heading and the parts of the title is most like a notice.
    fn strongest_notice(&self) -> Option<(NoticeStrength, String)> {
        let headings: Vec<String> =
            self.main_headings().filter_map(|it| title::shown(it.text())).collect();
        let title = self.tree.tagged(Tag::Title).next().and_then(|it| title::shown(it.source()));
        let title = title.unwrap_or_default();
        // In `Mugs: Page not found | Shop` the heading shows that the words are part of a name.
        let parts = title
            .split(['|', '–', '—', '·', '•', '»', ':'])
            .flat_map(|part| part.split(" - "))
            .map(str::trim)
            .filter(|part| !headings.iter().any(|heading| heading.contains(part)));
        let rated = headings.iter().map(String::as_str).chain(parts);
        let (strength, text) = rated.map(|text| (heading_strength(text), text)).max()?;
        (strength > NoticeStrength::None).then(|| (strength, text.to_owned()))
    }

    fn main_headings(&self) -> impl Iterator<Item = Node<'t>> {
        let level = if self.tree.root().has(Tag::H1) { Tag::H1 } else { Tag::Heading };
        let is_shown = |node: &Node<'t>| {
            !node.lineage().take(6).any(|it| self.cues.of(it).contains(Cues::HIDDEN))
        };
        self.tree.tagged(level).take(8).filter(is_shown).take(2)
    }

    /// Whether a sentence just after the heading says plainly what that only hints at.
    fn is_explained(&self) -> bool {
        let start = self.main_headings().next().map_or(0, |it| it.span().end);
        runs(head(&self.tree.text()[start..], LONGEST_EXPLANATION)).any(|(at, run)| {
            let holder = || self.tree.holder(start + at..start + at + run.len());
            heading_strength(run) == NoticeStrength::Plain
                && !self.surroundings(holder()).contains(Cues::HIDDEN)
        })
    }
}
