//! The products that a page lists: its cards, joined with what its data says of the same products.

use std::{
    collections::{HashMap, HashSet},
    hash::BuildHasher,
};

use model::{
    offer::{Field, Offer},
    selectors::SelectorField,
};

use crate::{
    address,
    candidate::{ProductCandidate, complete, forget_price},
    markup::{Card, Selected},
    setting::Setting,
};

/// Offers in order, found by any key that only one of them has.
#[derive(Default)]
struct OfferIndex {
    offers: Vec<Offer>,
    /// Keys are kept as hashes, since an address may be a hundred times the size of its link.
    by_key: HashMap<u64, Option<usize>>,
}

impl OfferIndex {
    /// The ways in which an offer may be known again, the surest first.
    fn keys(&self, offer: &Offer) -> [Option<u64>; 3] {
        let url = offer.url.as_ref();
        let title = offer.title.as_deref().map(str::to_lowercase);
        let keys = [(0, url.map(address::identity)), (1, url.map(address::place)), (2, title)];
        keys.map(|(kind, key)| Some(self.by_key.hasher().hash_one((kind, key?))))
    }

    fn add(&mut self, offer: Offer) {
        for key in self.keys(&offer).into_iter().flatten() {
            self.by_key
                .entry(key)
                .and_modify(|index| *index = None)
                .or_insert(Some(self.offers.len()));
        }
        self.offers.push(offer);
    }

    fn find(&self, offer: &Offer) -> Option<usize> {
        let [identity, place, title] = self.keys(offer).map(|key| *self.by_key.get(&key?)?);
        // One format that names two queries means two products, whatever their titles.
        let same_title = |index: &usize| {
            let known = &self.offers[*index];
            known.title == offer.title
                && known.origins.get(&Field::Title) != offer.origins.get(&Field::Title)
        };
        let lacks_query = |index: &usize| {
            [offer, &self.offers[*index]]
                .iter()
                .any(|it| it.url.as_ref().is_none_or(|url| url.query().is_none()))
        };
        let lacks_address =
            |index: &usize| offer.url.is_none() || self.offers[*index].url.is_none();
        let same_price =
            |index: &usize| self.offers[*index].price == offer.price || offer.price.is_none();
        identity
            .or(place.filter(|it| lacks_query(it) || same_title(it)))
            .or(title.filter(|it| (lacks_address(it) || same_title(it)) && same_price(it)))
    }
}

pub fn offers<'t>(
    cards: Vec<Card<'t>>,
    candidates: &[ProductCandidate],
    own: Option<&Offer>,
    selected: &Selected<'t>,
    setting: &Setting,
) -> Vec<Offer> {
    let names_items = selected.has(SelectorField::Item);
    let mut found = OfferIndex::default();
    let mut nodes = Vec::new();
    // Sliders and layouts for telephones repeat their cards, and marketplaces have one for each seller.
    let mut seen = HashSet::<u64>::new();
    for card in cards {
        let offer = &card.offer;
        let key = seen.hasher().hash_one((
            offer.url.as_ref().map(address::identity),
            &offer.title,
            offer.price.filter(|_| offer.url.is_none()),
        ));
        // A second list may link to the same products without the query that names a variant.
        let is_repeated = offer.url.as_ref().is_some_and(|url| url.query().is_none())
            && found.find(offer).is_some_and(|known| {
                let known = &found.offers[known];
                (&known.title, known.price) == (&offer.title, offer.price)
                    && known.url.as_ref().map(address::place)
                        == offer.url.as_ref().map(address::place)
            });
        if names_items || (seen.insert(key) && !is_repeated) {
            nodes.push(card.node);
            found.add(card.offer);
        }
    }
    let mut is_joined = vec![false; nodes.len()];
    let here = address::identity(setting.url);
    // A listed product without a price may have one on its own page.
    let is_worth_listing = |offer: &Offer| {
        let leads_to_price = own.is_none() && offer.url.is_some() && nodes.len() < 3;
        !names_items && offer.title.is_some() && (offer.price.is_some() || leads_to_price)
    };
    for candidate in candidates {
        let mut offer = candidate.offer(None, setting);
        offer.url.take_if(|url| address::identity(url) == here);
        match found.find(&offer) {
            Some(index) if is_joined.get(index) == Some(&false) => {
                is_joined[index] = true;
                let card = std::mem::take(&mut found.offers[index]);
                found.offers[index] = joined(candidate, card, setting);
            }
            Some(index) => complete(&mut found.offers[index], offer),
            None if is_worth_listing(&offer) => found.add(offer),
            None => {}
        }
    }
    for (offer, node) in found.offers.iter_mut().zip(nodes) {
        selected.apply_to_card(offer, node);
    }
    let own_identity = own.and_then(|own| own.url.as_ref()).map(address::identity);
    let is_own = |offer: &Offer| match &offer.url {
        Some(url) => own_identity.as_ref().is_some_and(|own| *own == address::identity(url)),
        None => own.is_some_and(|own| own.title == offer.title),
    };
    found.offers.retain(|offer| (offer.title.is_some() || offer.price.is_some()) && !is_own(offer));
    found.offers
}

/// The data's account of a product, completed from its card. Where the two differ on the price, the
/// card's is the one that shoppers see.
fn joined(candidate: &ProductCandidate, card: Offer, setting: &Setting) -> Offer {
    let mut stated = candidate.offer(card.price, setting);
    stated.url.take_if(|_| card.url.is_some());
    if card.price.is_some() && stated.price != card.price {
        forget_price(&mut stated);
        stated.currency.take_if(|_| card.currency.is_some());
    }
    complete(&mut stated, card);
    stated
}
