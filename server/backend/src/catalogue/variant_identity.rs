//! Which of a product's variants an offer is of. No I/O.
//!
//! A price is only ever held against earlier prices of the same thing. So another barcode, pack,
//! condition or currency makes a new variant, with a new history.

use std::collections::BTreeSet;

use model::{pack::Pack, title_facts::TitleFacts};

use super::{
    agreement::{differ, same_condition, stated_condition},
    new_offer::NewOffer,
    offer, price,
    record::{ProductRecord, unsaved_id},
    variant,
};
use crate::platform::{database::Moment, json_column::AsJson};

/// What is known when a page's offers of one product are matched.
struct Matching<'a> {
    /// The variants that earlier ones of those offers have taken, each with that offer's name.
    taken: Vec<(i64, String)>,
    /// The page has no other offer of the product.
    is_alone: bool,
    /// Whether the page has given a stored offer up.
    is_replaced: &'a dyn Fn(&offer::Model) -> bool,
}

impl ProductRecord {
    /// Gives each of a page's offers its variant, which may be a new one.
    pub fn assign_variants(
        &mut self,
        new: Vec<NewOffer>,
        is_replaced: &dyn Fn(&offer::Model) -> bool,
        now: Moment,
    ) -> Vec<offer::Model> {
        let mut matching = Matching { taken: Vec::new(), is_alone: new.len() == 1, is_replaced };
        let unnamed = self.sole_variant().filter(|it| it.name.is_empty()).map(|it| it.id);
        let cost_the_same = new.windows(2).all(|pair| pair[0].row.price == pair[1].row.price);
        let mut rows = Vec::new();
        for offer in new {
            let id = self.variant_of(&offer, &matching).unwrap_or_else(|| {
                let was_true_of_it = |id: &i64| cost_the_same || self.goes_on_from(*id, &offer);
                let earlier = unnamed.filter(was_true_of_it);
                let earlier = earlier.filter(|id| self.may_be(&self.variants[id], &offer));
                self.add_variant(&offer, earlier, now)
            });
            matching.taken.push((id, offer.row.variant.clone()));
            self.variants.entry(id).and_modify(|variant| describe(variant, &offer));
            rows.push(offer::Model { variant_id: id, ..offer.row });
        }
        rows
    }

    fn variant_of(&self, new: &NewOffer, matching: &Matching<'_>) -> Option<i64> {
        let name = &new.row.variant;
        let is_free = |variant: &&variant::Model| {
            !matching.taken.iter().any(|(id, other)| *id == variant.id && other != name)
        };
        let possible = || self.variants.values().rev().filter(is_free);
        let shared_the_name = |old: &offer::Model| {
            let place = old.variant.strip_prefix(name).and_then(|rest| rest.strip_prefix(' '));
            matching.is_alone && place.is_some_and(|place| place.parse::<usize>().is_ok())
        };
        if new.is_named_by_place || self.offers.iter().any(shared_the_name) {
            let has_its_mark = |it: &&variant::Model| {
                new.gtin.is_some() && it.gtin == new.gtin
                    || new.label.is_some() && it.label == new.label
            };
            let is_unique = self.variants.values().filter(has_its_mark).count() == 1;
            let is_told = |it: &variant::Model| is_unique && has_its_mark(&it);
            let goes_on = |it: &variant::Model| {
                !differ(&it.label, &new.label) && self.goes_on_from(it.id, new)
            };
            let same = possible().filter(|it| self.may_be(it, new) && (is_told(it) || goes_on(it)));
            let named = same.filter(|it| !it.name.is_empty());
            return named.max_by_key(|it| (is_told(it), it.name == *name, it.id)).map(|it| it.id);
        }
        // A listing goes on leaving out what only the product's own page has told.
        let says_the_same = |old: &&offer::Model| {
            (&old.variant, old.source_id, old.pack, old.condition)
                == (name, new.row.source_id, new.row.pack, new.row.condition)
        };
        let earlier = self.offers.iter().filter(says_the_same);
        let earlier =
            earlier.max_by_key(|old| (old.url == new.row.url, (matching.is_replaced)(old)));
        let earlier = earlier.and_then(|old| self.variants.get(&old.variant_id));
        let earlier =
            earlier.filter(|it| it.is_priced_in(&new.row.currency) && !differ(&it.gtin, &new.gtin));

        let by_name = || possible().find(|it| it.name == *name && self.may_be(it, new));
        let by_barcode = || {
            let has_it = |it: &&variant::Model| new.gtin.is_some() && it.gtin == new.gtin;
            let is_renamed = |it: &&variant::Model| {
                !self.offers_of(it.id).any(|old| old.source_id == new.row.source_id)
                    || matching.is_alone && self.offers_of(it.id).all(matching.is_replaced)
            };
            possible().filter(has_it).filter(is_renamed).find(|it| self.may_be(it, new))
        };
        let as_the_only_one = || {
            let only =
                self.sole_variant().filter(|it| matching.is_alone && self.may_be(it, new))?;
            let is_renamed = self.offers_of(only.id).all(matching.is_replaced)
                && self.goes_on_from(only.id, new);
            let is_elsewhere =
                self.offers_of(only.id).all(|old| old.source_id != new.row.source_id)
                    && self.goes_on_from(only.id, new);
            (name.is_empty() || only.name.is_empty() || is_renamed || is_elsewhere).then_some(only)
        };
        let found = earlier.filter(is_free).or_else(by_name).or_else(by_barcode);
        found.or_else(as_the_only_one).map(|variant| variant.id)
    }

    /// Whether nothing shows `new` to be another thing. What a page says for the first time is news
    /// about the same thing only if the price stays.
    fn may_be(&self, variant: &variant::Model, new: &NewOffer) -> bool {
        let condition = new.row.condition;
        let is_contradicted = !variant.is_priced_in(&new.row.currency)
            || differ(&variant.gtin, &new.gtin)
            || differ(&variant.condition, &condition)
            || variant.pack().contradicts(new.pack());
        let agrees =
            same_condition(variant.condition, condition) && variant.pack().agrees_with(new.pack());
        let has_the_price = || self.offers_of(variant.id).any(|old| old.price == new.row.price);
        !is_contradicted && (agrees || has_the_price())
    }

    /// Whether `new` asks the variant's price, or says that it did before.
    fn goes_on_from(&self, variant: i64, NewOffer { row, .. }: &NewOffer) -> bool {
        self.offers_of(variant)
            .any(|old| [Some(row.price), row.previous_price].contains(&Some(old.price)))
    }

    pub fn offers_of(&self, variant: i64) -> impl Iterator<Item = &offer::Model> {
        self.offers.iter().filter(move |offer| offer.variant_id == variant)
    }

    /// The one variant that is offered or, if none is, the one that there has ever been.
    pub fn sole_variant(&self) -> Option<&variant::Model> {
        let mut offered: BTreeSet<i64> = self.offers.iter().map(|offer| offer.variant_id).collect();
        if offered.is_empty() {
            let followed: BTreeSet<i64> =
                self.variants.values().filter_map(|it| it.follows).collect();
            offered.extend(self.variants.keys().filter(|id| !followed.contains(id)));
        }
        offered.first().filter(|_| offered.len() == 1).and_then(|id| self.variants.get(id))
    }

    /// `earlier` is the variant whose history so far is true of the new one too.
    fn add_variant(&mut self, offer: &NewOffer, earlier: Option<i64>, now: Moment) -> i64 {
        let id = unsaved_id();
        let open =
            self.prices.iter().find(|span| span.is_open() && Some(span.variant_id) == earlier);
        let open = open.map(|span| price::Model { id: 0, variant_id: id, ..span.clone() });
        let variant = variant::Model {
            id,
            product_id: self.row.id,
            name: String::new(),
            label: None,
            gtin: None,
            mpn: None,
            condition: None,
            pack: None,
            currency: offer.row.currency.clone(),
            since: open.as_ref().map_or(now, |span| span.since),
            follows: earlier,
            corrections: earlier.and_then(|id| self.variants[&id].corrections.clone()),
        };
        self.prices.extend(open);
        self.variants.insert(id, variant);
        id
    }

    /// Variants of 0.2.0 have only what their titles say, and that only from here on.
    pub fn describe_variants_by_title(&mut self) {
        for offer in self.offers.iter_mut().filter(|it| it.pack.is_none() && it.condition.is_none())
        {
            let Some(variant) = self.variants.get_mut(&offer.variant_id) else { continue };
            let facts = TitleFacts::of(&offer.title);
            offer.pack = (facts.pack != Pack::default()).then_some(AsJson(facts.pack));
            variant.set_pack(variant.pack().or(facts.pack));
            variant.condition = stated_condition(variant.condition, facts.condition);
        }
    }
}

/// A page that leaves something out does not unsay it.
fn describe(variant: &mut variant::Model, offer: &NewOffer) {
    if !offer.row.variant.is_empty() {
        variant.name.clone_from(&offer.row.variant);
    }
    for (known, given) in [
        (&mut variant.label, &offer.label),
        (&mut variant.gtin, &offer.gtin),
        (&mut variant.mpn, &offer.mpn),
    ] {
        *known = given.clone().or(known.take());
    }
    variant.condition = offer.row.condition.or(variant.condition);
    variant.set_pack(offer.pack().or(variant.pack()));
}
