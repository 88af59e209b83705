//! When an offer is of a product that we know. A wrong merge is worse than a duplicate, so no one
//! sign is enough against the others.

use std::collections::{BTreeMap, BTreeSet};

use model::product_address::{image_address, parameter_name, product_address, without_parameters};
use url::Url;

use super::{
    agreement::{differ, same_condition},
    batch::Batch,
    keys::{KeyKind, ProductKey, ProductsByKey},
    observed::ObservedOffer,
    parameters::bare_address,
    product, titles,
};

/// What is known about the products that share a key with an offer.
pub struct Match {
    /// The offer is of all these, which are therefore one.
    pub same: BTreeSet<i64>,
    /// Some other product may turn out to have become this one, once the pass shows it gone.
    pub may_succeed: bool,
}

/// What the rest of the page and the shop add to an offer.
pub struct Context<'a> {
    pub ignored: &'a [String],
    /// Another offer of the page has its title and picture, at another address.
    pub has_twin: bool,
}

pub fn find(
    offer: &ObservedOffer,
    keys: &[ProductKey],
    context: &Context<'_>,
    by_key: &ProductsByKey,
    batch: &Batch,
) -> Match {
    let mut shared = BTreeMap::<i64, Vec<KeyKind>>::new();
    for key in keys {
        for holder in by_key.of(&key.text).filter_map(|id| batch.get(id)) {
            shared.entry(holder.row.id).or_default().push(key.kind);
        }
    }
    let candidates: Vec<_> = shared
        .iter()
        .filter_map(|(id, shared)| Some(Candidate { offer, product: &batch.get(*id)?.row, shared }))
        .collect();
    let mut same: BTreeSet<i64> = candidates
        .iter()
        .filter(|it| it.has_the_code() || it.has_the_look(context) || it.is_a_listed_variant())
        .map(|it| it.product.id)
        .collect();
    // An address that has passed from one product to another does not make them one.
    let at_the_address = candidates.iter().filter(|it| it.has_the_address());
    let likeliest = at_the_address
        .max_by_key(|it| (same.contains(&it.product.id), it.shared.len(), it.product.id));
    same.extend(likeliest.map(|it| it.product.id));
    let may_succeed =
        same.is_empty() && candidates.iter().any(|it| it.shared != [KeyKind::Address]);
    Match { same, may_succeed }
}

struct Candidate<'a> {
    offer: &'a ObservedOffer,
    product: &'a product::Model,
    shared: &'a [KeyKind],
}

impl Candidate<'_> {
    fn shares(&self, kind: KeyKind) -> bool {
        self.shared.contains(&kind)
    }

    fn shares_a_code(&self) -> bool {
        [KeyKind::Group, KeyKind::Gtin, KeyKind::Sku].into_iter().any(|kind| self.shares(kind))
    }

    fn has_other_codes(&self) -> bool {
        let Self { offer, product, .. } = self;
        !self.shares_a_code()
            && (differ(&offer.gtin, &product.gtin)
                || differ(&offer.sku, &product.sku)
                || differ(&offer.group_id, &product.group_id))
    }

    /// `None` unless both have one.
    fn has_the_image(&self) -> Option<bool> {
        let (own, known) = self.offer.own_image().zip(self.product.image_url.as_deref())?;
        Some(image_address(own) == image_address(known))
    }

    fn has_the_condition(&self) -> bool {
        same_condition(self.offer.condition, self.product.condition)
    }

    fn resembles(&self) -> bool {
        titles::resemble(&self.offer.title, &self.product.title)
    }

    /// An address such as `/deal-of-the-day` is another product's when all else has changed.
    fn has_the_address(&self) -> bool {
        let Self { offer, product, .. } = self;
        let is_another = match self.has_the_image() {
            _ if !offer.has_own_page => self.has_other_codes(),
            _ if self.resembles() => false,
            Some(true) => false,
            Some(false) => !self.shares_a_code(),
            None => self.has_other_codes(),
        };
        self.shares(KeyKind::Address)
            && !is_another
            && !differ(&offer.condition, &product.condition)
    }

    /// The shop itself lists these addresses as those of one product's variants.
    fn is_a_listed_variant(&self) -> bool {
        self.offer.urls().nth(1).is_some() && self.has_the_address() && self.resembles()
    }

    /// Templates repeat one code on every page, and canonical links name a category, so the title
    /// or the picture must bear them out.
    fn has_the_code(&self) -> bool {
        let Self { offer, product, .. } = self;
        let has_the_image = self.has_the_image() == Some(true);
        let is_alike = self.resembles() || has_the_image;
        let is_the_same =
            titles::agree(&offer.title, &product.title) || has_the_image && self.resembles();
        let has_other_gtin = !self.shares(KeyKind::Gtin) && differ(&offer.gtin, &product.gtin);
        self.has_the_condition()
            && ((self.shares(KeyKind::Group) || self.shares(KeyKind::Gtin)) && is_alike
                || self.shares(KeyKind::Sku) && is_the_same && !has_other_gtin
                || self.shares(KeyKind::Canonical) && is_the_same && self.is_canonical_specific())
    }

    /// `/item.php` is a common mistake for the canonical address of `/item.php?id=1`.
    fn is_canonical_specific(&self) -> bool {
        self.offer.canonical_url.as_ref().is_some_and(|canonical| {
            product_address(canonical) != bare_address(&self.offer.url)
                || self.is_named_by(canonical)
        })
    }

    fn is_named_by(&self, url: &Url) -> bool {
        titles::is_named_in(&self.offer.title, slug(url))
    }

    /// The same title and picture, at an address that differs only in its folder or parameters.
    fn has_the_look(&self, context: &Context<'_>) -> bool {
        if !self.shares(KeyKind::Look) || self.has_other_codes() || !self.has_the_condition() {
            return false;
        }
        let Ok(known) = self.product.url.parse::<Url>() else { return false };
        let is_ignored =
            |pair: &str| context.ignored.iter().any(|name| name == parameter_name(pair));
        let (own, known) = (&self.offer.url, without_parameters(&known, is_ignored));
        if product_address(own) == product_address(&known) {
            return true;
        }
        self.offer.own_image().is_some()
            && self.offer.has_own_page
            && slug(own) == slug(&known)
            && self.is_named_by(own)
            && (own.query() == known.query() || !context.has_twin)
    }
}

pub fn slug(url: &Url) -> &str {
    let last = url.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    last.split(';').next().unwrap_or_default()
}
