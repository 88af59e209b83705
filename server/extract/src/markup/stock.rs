//! Whether a page says that a product can be bought.

use std::{ops::Range, sync::LazyLock};

use model::offer::Availability;

use super::{
    Cues, Markup,
    card::{ACTIONS, Action},
    runs,
};
use crate::{
    html::{Node, Tag},
    vocabulary::{Vocabulary, Words, head},
};

static NOTICES: LazyLock<Vocabulary<Availability>> = LazyLock::new(|| {
    Vocabulary::new(&[
        (
            Availability::SoldOut,
            "sold out, soldout, out of stock, currently unavailable, temporarily unavailable, no longer available, not in stock, discontinued, esaurito, esaurita, non disponibile, non più disponibile, agotado, agotada, sin stock, sin existencias, fuera de stock, no disponible, \
            épuisé, épuisée, rupture de stock, en rupture, indisponible, plus disponible, non disponible, pas disponible, pas en stock, hors stock, epuise, non disponibili, non in stock, terminato, fuori stock, no hay stock, no está disponible, ausverkauft, nicht verfügbar, nicht lieferbar, nicht auf lager, nicht mehr verfügbar, vergriffen, uitverkocht, niet op voorraad, niet leverbaar, esgotado, indisponível, \
            niedostępny, wyprzedane, brak w magazynie, vyprodáno, stoc epuizat, indisponibil, slutsåld, slut i lager, udsolgt, utsolgt, loppuunmyyty, läbi müüdud, tükendi, нет в наличии, немає в наявності, 在庫切れ, 売り切れ, 售完, 已售完, 缺货, 품절",
        ),
        (
            Availability::Ended,
            "offer has ended, offer ended, deal has ended, deal ended, deal expired, offer expired, listing has ended, offerta scaduta, offerta terminata, oferta finalizada, oferta caducada, offre expirée, offre terminée, angebot abgelaufen, angebot beendet",
        ),
        (
            Availability::InStock,
            "in stock, disponibile, disponibilità immediata, en stock, disponible, auf lager, sofort lieferbar, op voorraad, em stock, em estoque, skladem, in stoc, în stoc, i lager, på lager, в наличии, 在庫あり",
        ),
    ])
});

/// `Almost sold out` is in stock, and `Sold out in your store` says nothing of the web shop.
static HEDGES: LazyLock<Vocabulary<()>> = LazyLock::new(|| {
    Vocabulary::new(&[(
        (),
        "almost, nearly, if, when, until, before, store, stores, size, sizes, quasi, negozio, taglia, casi, tienda, talla, presque, bientôt, magasin, taille, fast, filiale, markt, größe, bijna, image, video, immagine, imagen, bild",
    )])
});

/// What the words in a field for stock say.
pub fn stock_notice(text: &str) -> Option<Availability> {
    NOTICES.find(&Words::of(head(text, 70))).next().map(|notice| notice.meaning)
}

impl<'t> Markup<'t> {
    pub(super) fn card_availability(&self, card: Node<'t>) -> Option<Availability> {
        if card.subtree().take(2).any(|node| {
            self.cues.of(node).contains(Cues::SOLD_OUT)
                && self.mentions_in(node).len() == self.mentions_in(card).len()
        }) {
            return Some(Availability::SoldOut);
        }
        let start = card.span().start;
        self.notice(
            start..start + head(card.text(), super::shape::LONGEST).len(),
            self.surroundings(card),
            |_| true,
        )
    }

    /// The first notice about stock in a part of the text, unless a later one contradicts it.
    pub(super) fn notice(
        &self,
        span: Range<usize>,
        usual: Cues,
        counts: impl Fn(Node<'t>) -> bool,
    ) -> Option<Availability> {
        let short_runs =
            runs(&self.tree.text()[span.clone()]).filter(|(_, run)| (4..70).contains(&run.len()));
        let mut said = short_runs.filter_map(|(at, run)| {
            let words = Words::of(run);
            let notice = NOTICES.find(&words).next().filter(|it| {
                it.words_before + it.words_after <= 5 && HEDGES.find(&words).next().is_none()
            });
            let offers_to_sell = || {
                ACTIONS.find(&words).next().is_some_and(|it| {
                    it.meaning == Action::Buy && it.words_before + it.words_after <= 1
                })
            };
            let (availability, is_button) = match notice {
                Some(notice) => (notice.meaning, false),
                None if offers_to_sell() => (Availability::InStock, true),
                None => return None,
            };
            let at = span.start + at;
            let holder = self.tree.holder(at..at + 1);
            let is_elsewhere = (self.surroundings(holder) - usual)
                .intersects(Cues::HIDDEN | Cues::ASIDE | Cues::PROSE | Cues::CHROME);
            let is_ignored = holder.lineage().take(3).any(|node| {
                let cues = self.cues.of(node);
                // Themes print every badge a price could need, and show the right one by CSS.
                let is_spare_badge = cues.contains(Cues::PRICE | Cues::BADGE)
                    && !node
                        .lineage()
                        .skip(1)
                        .take(3)
                        .any(|it| self.cues.of(it).contains(Cues::SOLD_OUT));
                matches!(node.tag(), Tag::Option | Tag::Label)
                    || is_spare_badge
                    || (is_button && cues.contains(Cues::DISABLED))
            });
            (!is_elsewhere && !is_ignored && counts(holder)).then_some((availability, is_button))
        });
        // A button is often there whatever the stock, so words weigh more.
        let first = said.next()?;
        Some(if first.1 {
            said.find(|(_, is_button)| !is_button).unwrap_or(first).0
        } else {
            first.0
        })
    }
}
