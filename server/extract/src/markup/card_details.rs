//! The codes and brand that a card's attributes and classes name.

use super::{Card, Cues, Markup, runs};
use crate::{
    details::{self, Details},
    html::Node,
};

/// No more of a card's elements are looked at.
const MOST_ELEMENTS: usize = 150;
/// In bytes. An element with more text holds more than a brand.
const LONGEST_BRAND: usize = 60;

#[derive(Clone, Copy)]
enum CardAttribute {
    Sku,
    Gtin,
    Mpn,
    GroupId,
    Brand,
    Condition,
    Category,
}

impl CardAttribute {
    const COUNT: usize = Self::Category as usize + 1;

    /// A bare `data-id` may be that of a tile or a row.
    fn named(name: &str) -> Option<Self> {
        let name = name.strip_prefix("data-")?;
        let of_product = name.strip_prefix("product").map(|it| it.trim_start_matches(['-', '_']));
        Some(match (of_product.unwrap_or(name), of_product.is_some()) {
            ("id", true) | ("id-product", _) => Self::GroupId,
            ("sku", _) => Self::Sku,
            ("gtin" | "ean" | "upc", _) => Self::Gtin,
            ("mpn", _) => Self::Mpn,
            ("brand" | "vendor", _) => Self::Brand,
            ("condition", _) => Self::Condition,
            // Without `product` it is as often that of an analytics event.
            ("category", true) => Self::Category,
            _ => return None,
        })
    }
}

impl<'t> Markup<'t> {
    pub(super) fn card_details(&self, card: Node<'t>, name: Option<Node<'t>>) -> Details {
        // The outermost value counts, unless an element beside that one gives another, as swatches do.
        let mut found: [Option<(Node, Option<&str>)>; CardAttribute::COUNT] = Default::default();
        for node in card.subtree().take(MOST_ELEMENTS) {
            for (name, value) in node.attrs().filter(|(_, value)| !value.is_empty()) {
                if let Some(attribute) = CardAttribute::named(name) {
                    let (holder, first) =
                        found[attribute as usize].get_or_insert((node, Some(value)));
                    first.take_if(|first| *first != value && !holder.contains(node));
                }
            }
        }
        let value = |attribute: CardAttribute| found[attribute as usize]?.1;
        Details {
            sku: value(CardAttribute::Sku).and_then(details::code),
            gtin: value(CardAttribute::Gtin).and_then(details::gtin),
            mpn: value(CardAttribute::Mpn).and_then(details::code),
            group_id: value(CardAttribute::GroupId).and_then(details::code),
            brand: value(CardAttribute::Brand)
                .or_else(|| self.shown_brand(card, name))
                .and_then(details::brand),
            condition: value(CardAttribute::Condition).and_then(details::condition),
            category: value(CardAttribute::Category).and_then(details::category),
            ..Details::default()
        }
    }

    fn shown_brand(&self, card: Node<'t>, name: Option<Node<'t>>) -> Option<&'t str> {
        let holder = card.subtree().take(MOST_ELEMENTS).find(|node| {
            (2..=LONGEST_BRAND).contains(&node.span().len())
                && self.cues.of(*node).contains(Cues::BRAND)
                && node.attr("class").is_some_and(|it| it.split_ascii_whitespace().any(names_brand))
                && name.is_none_or(|name| !node.contains(name))
                && self.mentions_in(*node).is_empty()
        })?;
        let (_, last) = runs(holder.text()).last()?;
        last.rsplit(':').next()
    }
}

/// `card__brand` does; `text-brand` is a colour.
fn names_brand(class: &str) -> bool {
    let class = class.to_ascii_lowercase();
    let stem = class.trim_end_matches("name").trim_end_matches(['-', '_']);
    let owner = ["brand", "vendor", "manufacturer", "marca", "marque"]
        .into_iter()
        .find_map(|it| stem.strip_suffix(it));
    owner.is_some_and(|owner| {
        owner.is_empty() || ["product", "card", "item", "tile"].iter().any(|it| owner.contains(it))
    })
}

/// An id that cards of unlike products share is their list's or their template's.
pub(super) fn forget_shared_groups(cards: &mut [Card]) {
    let offers: Vec<_> = cards.iter().map(|card| &card.offer).collect();
    for index in details::sharing(&offers, |offer| offer.group_id.as_deref()) {
        cards[index].offer.group_id = None;
    }
}
