//! Tells the products that a listing lists from the banners and repetitions around them.

use foldhash::{HashMap, HashSet};

use super::{Card, Markup, shape::kind};
use crate::{address, candidate::ProductCandidate};

/// With this many cards of one kind, a page has shown what its products look like.
const TELLING_NUMBER: usize = 6;

impl<'t> Markup<'t> {
    /// `stated` are the products in the page's data, which are listed wherever their cards stand.
    pub fn keep_main_list(&self, cards: &mut Vec<Card<'t>>, stated: &[ProductCandidate]) {
        cards.retain(|card| !self.is_banner(card) && !self.is_advertisement(card));
        let place = |card: &Card| card.offer.url.as_ref().map(address::place);
        // What a listing's menus and side columns advertise is not what it lists.
        if cards.iter().filter(|card| !card.is_aside).count() > 1 {
            let stated: HashSet<_> =
                stated.iter().filter_map(|it| it.url.as_ref()).map(address::place).collect();
            cards.retain(|card| {
                !card.is_aside || place(card).is_some_and(|it| stated.contains(&it))
            });
        }
        let mut sizes: HashMap<_, usize> = HashMap::default();
        for card in cards.iter() {
            *sizes.entry(kind(card.node)).or_default() += 1;
        }
        // Each card may have a copy that opens as a quick view, and says less.
        let largest = |card: &&Card<'t>| {
            sizes[&kind(card.node)] * if self.is_folded(card.node) { 1 } else { 2 }
        };
        let Some(main) = cards.iter().rev().max_by_key(largest).map(|it| kind(it.node)) else {
            return;
        };
        let mut in_list: HashMap<_, Vec<_>> = HashMap::default();
        for card in cards.iter().filter(|card| kind(card.node) == main) {
            if let Some((place, url)) = place(card).zip(card.offer.url.as_ref()) {
                in_list.entry(place).or_default().push(address::identity(url));
            }
        }
        // A slider or a table of comparison shows listed products again, often under other links.
        let is_repetition = |card: &Card| {
            let identity = card.offer.url.as_ref().map(address::identity);
            place(card).and_then(|it| in_list.get(&it)).is_some_and(
                |same_place| match &same_place[..] {
                    [_] => true,
                    several => several.iter().take(50).any(|it| Some(it) == identity.as_ref()),
                },
            )
        };
        let is_stray = |card: &Card| {
            let is_lone = card.is_single && card.offer.previous_price.is_none();
            (is_lone && sizes[&main] >= TELLING_NUMBER)
                || (card.offer.url.is_none() && in_list.len() > 1)
        };
        cards.retain(|card| kind(card.node) == main || !(is_repetition(card) || is_stray(card)));
    }
}
