//! Making one product of two, and two of one. No I/O.

use std::collections::BTreeSet;

use super::{
    agreement::differ,
    keys::offer_key,
    product,
    record::{ProductRecord, is_unsaved, unsaved_id},
    variant,
};

impl ProductRecord {
    /// Takes over the variants, offers and prices of `other`, and whatever only that one knows.
    /// Returns their latest reductions if those are one too: the one given up, and the one kept.
    pub fn absorb(&mut self, mut other: Self) -> Option<[i64; 2]> {
        let sole = [&*self, &other].map(|record| record.sole_variant().map(|variant| variant.id));
        let twins: Vec<_> = (other.variants.values())
            .filter_map(|theirs| {
                let is_sole = |own: &variant::Model| sole == [Some(own.id), Some(theirs.id)];
                let own =
                    self.variants.values().rev().find(|own| is_twin(own, theirs, is_sole(own)))?;
                Some([own.id, theirs.id])
            })
            .collect();
        self.variants.append(&mut other.variants);
        self.offers.append(&mut other.offers);
        self.prices.append(&mut other.prices);
        self.prices.sort_by_key(|span| span.since);
        self.repriced.append(&mut other.repriced);
        self.reductions.append(&mut other.reductions);
        twins.into_iter().for_each(|twins| self.join_histories(twins));

        let (row, other_row) = (&mut self.row, other.row);
        for (own, given) in [
            (&mut row.brand, other_row.brand),
            (&mut row.gtin, other_row.gtin),
            (&mut row.mpn, other_row.mpn),
            (&mut row.sku, other_row.sku),
            (&mut row.group_id, other_row.group_id),
            (&mut row.category, other_row.category),
        ] {
            *own = own.take().or(given);
        }
        row.condition = row.condition.or(other_row.condition);
        row.own_category = row.own_category.or(other_row.own_category);
        row.first_seen_at = row.first_seen_at.min(other_row.first_seen_at);
        self.keep_one_latest_reduction()
    }

    /// Each keeps the prices that were read of it, so that one's are never held against the other's.
    /// The later one also gets those from before it was first seen.
    fn join_histories(&mut self, mut twins: [i64; 2]) {
        twins.sort_by_key(|id| self.variants.get(id).map(|variant| (variant.since, variant.id)));
        let [earlier, later] = twins;
        if self.lineage(earlier).any(|variant| variant.id == later) {
            return;
        }
        let Some(corrections) = self.variants.get(&earlier).map(|it| it.corrections.clone()) else {
            return;
        };
        let has_taken_over = self.offers_of(earlier).next().is_none();
        let Some(variant) = self.variants.get_mut(&later).filter(|it| it.follows.is_none()) else {
            return;
        };
        variant.follows = Some(earlier);
        if !has_taken_over {
            return;
        }
        variant.corrections = variant.corrections.take().or(corrections);
        // The product was never missing: it has only been seen under another name.
        if !self.prices.iter().any(|span| span.variant_id == later) {
            for open in self.prices.iter_mut().filter(|it| it.variant_id == earlier && it.is_open())
            {
                (open.variant_id, variant.since) = (later, open.since);
            }
        }
    }

    /// The one that is on, or else the last to have been. Of two that are on, the earlier.
    fn keep_one_latest_reduction(&mut self) -> Option<[i64; 2]> {
        let mut latest: Vec<_> = self.reductions.iter_mut().filter(|it| it.is_latest).collect();
        latest.sort_by_key(|it| (it.left_at.map(std::cmp::Reverse), it.id));
        let [kept, other] = &mut latest[..] else { return None };
        let are_one = !kept.is_over && !other.is_over;
        other.is_latest = false;
        other.left_at.get_or_insert(self.row.last_seen_at);
        are_one.then_some([other.id, kept.id]).filter(|ids| !ids.iter().any(|id| is_unsaved(*id)))
    }

    /// The amounts were right all along, and only their currency was not.
    pub fn rename_currency(&mut self, wrong: &Option<String>, right: &str) {
        let renamed = self.variants.values().filter(|variant| variant.currency == *wrong);
        for id in Vec::from_iter(renamed.map(|variant| variant.id)) {
            self.variants.entry(id).and_modify(|it| it.currency = Some(right.to_owned()));
            let mut others = self.variants.values().filter(|other| other.id != id);
            if let Some(twin) = others.find(|other| is_twin(&self.variants[&id], other, false)) {
                self.join_histories([id, twin.id]);
            }
        }
    }

    /// Moves these variants, with their offers, prices and reductions, to `other`.
    pub fn hand_over(&mut self, variants: &BTreeSet<i64>, other: &mut Self) {
        other.variants.extend(self.variants.extract_if(.., |id, _| variants.contains(id)));
        other.offers.extend(self.offers.extract_if(.., |it| variants.contains(&it.variant_id)));
        other.prices.extend(self.prices.extract_if(.., |it| variants.contains(&it.variant_id)));
        for record in [self, other] {
            let own: BTreeSet<i64> = record.variants.keys().copied().collect();
            for variant in record.variants.values_mut() {
                variant.follows.take_if(|earlier| !own.contains(earlier));
            }
        }
    }

    /// Gives up what was read at `url`, as a new product. The codes stay here. It must hold its
    /// whole history.
    pub fn split_off(&mut self, url: String, other_url: &str) -> Self {
        let address = offer_key(&url);
        let (gtin, mpn, sku, group_id) = Default::default();
        let row =
            product::Model { id: unsaved_id(), url, gtin, mpn, sku, group_id, ..self.row.clone() };
        let mut new = Self::bare(row, self.market.clone());

        let offered = self.offers.iter().map(|it| (it.variant_id, offer_key(&it.url) == address));
        let (there, elsewhere): (Vec<_>, Vec<_>) = offered.partition(|(_, is_there)| *is_there);
        let mut leaving: BTreeSet<i64> = there.into_iter().map(|(variant, _)| variant).collect();
        let shared = elsewhere.iter().filter_map(|(variant, _)| leaving.take(variant));
        for variant in Vec::from_iter(shared) {
            leaving.insert(self.copy_variant_at(variant, &address));
        }
        self.hand_over(&leaving, &mut new);
        if offer_key(&self.row.url) == address {
            other_url.clone_into(&mut self.row.url);
        }
        new
    }

    /// Makes a variant of its own of the offers and prices that were read at one address.
    fn copy_variant_at(&mut self, variant: i64, address: &str) -> i64 {
        let id = unsaved_id();
        let copy = self.variants.get(&variant).cloned();
        self.variants
            .extend(copy.map(|it| (id, variant::Model { id, gtin: None, mpn: None, ..it })));
        let offers = self.offers.iter_mut().filter(|it| offer_key(&it.url) == address);
        let spans = self.prices.iter_mut().filter(|span| span.address_key == address);
        let owners = offers.map(|it| &mut it.variant_id).chain(spans.map(|it| &mut it.variant_id));
        owners.filter(|owner| **owner == variant).for_each(|owner| *owner = id);
        id
    }
}

fn is_twin(one: &variant::Model, other: &variant::Model, are_the_only_ones: bool) -> bool {
    let has_the_barcode = one.gtin.is_some() && one.gtin == other.gtin;
    one.is_like(other)
        && !differ(&one.gtin, &other.gtin)
        && (are_the_only_ones || has_the_barcode || one.name == other.name)
}
