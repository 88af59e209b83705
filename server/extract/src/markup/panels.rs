//! Knows the parts of a card that repeat its price: a panel for the basket, or for stock in stores.

use std::{collections::HashMap, sync::LazyLock};

use rust_decimal::Decimal;

use super::{
    Cues, Markup,
    shape::{is_card_sized, kind},
};
use crate::{
    html::{Node, Tag},
    title,
    vocabulary::{Vocabulary, Words},
    weights::merit,
};

static SERVICES: LazyLock<Vocabulary<()>> = LazyLock::new(|| {
    Vocabulary::new(&[(
        (),
        "home delivery, click collect, click and collect, store pickup, pick up in store, collect in store, store stock, check stock, added to, \
        consegna a domicilio, ritiro in negozio, envío a domicilio, entrega a domicilio, recogida en tienda, livraison à domicile, retrait en magasin, \
        lieferung nach hause, abholung, thuisbezorgd",
    )])
});

/// An element with a price that its surroundings show too.
struct Repetition<'t> {
    core: Node<'t>,
    card: Node<'t>,
    amount: Decimal,
    name: Option<String>,
}

impl<'t> Markup<'t> {
    /// `cores` are in document order. The panels among them count as hidden from here on.
    pub(super) fn drop_panels(&self, cores: &mut Vec<Node<'t>>) {
        let repetitions: Vec<_> = cores.iter().filter_map(|it| self.repetition(*it)).collect();
        // A name that stands by different prices is no product's.
        let mut amounts: HashMap<&str, Option<Decimal>> = HashMap::new();
        for Repetition { name, amount, .. } in &repetitions {
            if let Some(name) = name {
                amounts.entry(name).or_insert(Some(*amount)).take_if(|it| it != amount);
            }
        }
        let is_label = |name: &str| {
            amounts[name].is_none()
                || SERVICES.find(&Words::of(name)).any(|it| it.words_before == 0)
        };
        let is_weak = |it: &&Repetition<'t>| {
            it.name.as_deref().is_none_or(is_label)
                || it
                    .core
                    .lineage()
                    .take_while(|node| *node != it.card)
                    .any(|node| self.is_folded(node))
        };
        let weak: Vec<_> = repetitions.iter().filter(is_weak).collect();
        let is_weak_in_list =
            |core: &Node| weak.binary_search_by_key(&core.id, |it| it.core.id).is_ok();
        // A slider folds away products that are like the one in view.
        let panels = weak.iter().filter(|it| {
            let inside = &cores[cores.partition_point(|core| core.id < it.card.id)..];
            let mut sound = inside
                .iter()
                .take_while(|core| it.card.contains(**core))
                .take(20)
                .filter(|core| !is_weak_in_list(core));
            sound.clone().next().is_some() && sound.all(|core| kind(*core) != kind(it.core))
        });
        let panels: Vec<Node> = panels.map(|it| it.core).collect();
        for node in panels.iter().flat_map(|panel| panel.subtree()) {
            self.cues.add(node, Cues::HIDDEN);
        }
        cores.retain(|core| panels.binary_search_by_key(&core.id, |it| it.id).is_err());
    }

    fn repetition(&self, core: Node<'t>) -> Option<Repetition<'t>> {
        let own = self.mentions_in(core);
        let around = core.lineage().skip(1).take(6).take_while(|it| is_card_sized(*it));
        let amount = self.current(own)?.price.amount;
        let card = around
            .into_iter()
            .find(|it| self.mentions_in(*it).len() > own.len() && it.has(Tag::A))?;
        let mut payable = self.mentions_in(card).iter().filter(|it| {
            !core.contains(it.node) && it.merit().is_some_and(|merit| merit > merit::STARTS_CARD)
        });
        let is_repeated = payable.clone().any(|it| it.price.amount == amount)
            && payable.all(|it| it.price.amount == amount || it.may_be_former());
        // What shows when the pointer is over a card may hold its only name.
        let is_named_outside = || {
            let outside = |tag| card.tagged(tag).take(24).filter(|it| !core.contains(*it));
            outside(Tag::Heading).any(|it| self.is_name(it))
                || outside(Tag::A).any(|it| self.is_product_link(it))
        };
        (is_repeated && is_named_outside()).then(|| {
            let name = self.name(core).and_then(|it| title::shown(it.text()));
            Repetition { core, card, amount, name }
        })
    }

    pub(super) fn is_folded(&self, node: Node<'t>) -> bool {
        self.cues.of(node).intersects(Cues::HIDDEN | Cues::CHROME | Cues::PANEL)
            || matches!(node.name(), "dialog" | "details")
            || node.attr("aria-hidden") == Some("true")
            || matches!(node.attr("role"), Some("dialog" | "tooltip"))
    }
}
