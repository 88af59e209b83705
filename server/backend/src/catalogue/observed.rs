//! The offers of one page, in the terms in which they are stored.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use jiff::Timestamp;
use model::{
    category::Category,
    country::Country,
    domain::Domain,
    limits::LIMITS,
    money::{Currency, to_thousandths},
    offer::{Availability, Condition, Offer, PreviousPriceKind, Sale, Variant},
    pack::Pack,
    product_address::{image_address, offer_address, product_address, without_session},
    suffixes::Suffixes,
    time::Utc,
    title_facts::TitleFacts,
};
use url::Url;

use super::{agreement::stated_condition, new_offer::NewOffer, offer};
use crate::platform::{database::Moment, json_column::AsJson};

const TITLE_CHARACTERS: usize = 300;
/// Many templates end every offer a year from today. An end this far off is compared by the month,
/// or such a page would change daily.
const FAR_END: i64 = 90 * 86_400;
const MONTH: i64 = 30 * 86_400;

/// One product on one page.
#[derive(Clone, Debug)]
pub struct ObservedOffer {
    pub url: Url,
    pub canonical_url: Option<Url>,
    /// If not, it can only be told from the page's others by its title.
    pub has_own_page: bool,
    pub seller: Domain,
    /// The shop whose page this is, unless it is the seller.
    reporting_site: Option<Domain>,
    pub title: String,
    pub image_url: Option<String>,
    /// Other titles on the page have the same picture.
    has_placeholder: bool,
    pub brand: Option<String>,
    pub gtin: Option<String>,
    pub mpn: Option<String>,
    pub sku: Option<String>,
    pub group_id: Option<String>,
    pub condition: Option<Condition>,
    pub category: Option<String>,
    pub own_category: Option<Category>,
    pub defaults: OfferDefaults,
    /// At least one.
    pub variants: Vec<ObservedVariant>,
    /// Of all that counts as a change.
    pub(super) digest: i64,
}

#[derive(Clone, Debug)]
pub struct ObservedVariant {
    pub url: Url,
    pub sku: Option<String>,
    pub gtin: Option<String>,
    mpn: Option<String>,
    condition: Option<Condition>,
    pack: Pack,
    id: Option<String>,
    label: Option<String>,
    title: String,
    image_url: Option<String>,
    pub terms: Terms,
    /// The end of its sale, as far as a change in it counts.
    compared_end: Option<i64>,
}

/// As in [`offer::Model`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    pub price: i64,
    is_from_price: bool,
    previous_price: Option<i64>,
    previous_price_kind: PreviousPriceKind,
    stated_lowest_price: Option<i64>,
    delivery_cost: Option<i64>,
    currency: Option<String>,
    stated_discount: Option<i64>,
    sold_out: bool,
    sale_price: Option<i64>,
    regular_price: Option<i64>,
    sale_starts_at: Option<Utc>,
    sale_ends_at: Option<Utc>,
}

/// What a source's offers take from the source where their pages say nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OfferDefaults {
    pub country: Option<Country>,
    pub currency: Option<Currency>,
    pub category: Option<Category>,
}

/// Where and when offers were read.
pub struct OfferPlace<'a> {
    pub page: &'a Url,
    /// The first offer is the page's own product.
    pub is_product_page: bool,
    /// The source's approved domain.
    pub domain: &'a Domain,
    pub suffixes: &'a Suffixes,
    pub defaults: OfferDefaults,
    pub now: Timestamp,
}

/// Whether the offer is discounted and can still be had.
pub fn is_on_sale(offer: &Offer) -> bool {
    let discounted = offer.price.zip(offer.previous_price).is_some_and(|(now, was)| now < was)
        || offer.stated_discount.is_some_and(|percent| percent > 0.into());
    discounted && matches!(offer.availability, None | Some(Availability::InStock))
}

impl ObservedOffer {
    /// One for each offer that has a title and a price.
    pub fn all(offers: &[Offer], place: &OfferPlace<'_>) -> Vec<Self> {
        let here = product_address(place.page);
        let is_here =
            |offer: &Offer| offer.url.as_ref().is_none_or(|url| product_address(url) == here);
        let at_the_page: Vec<bool> = offers.iter().map(is_here).collect();
        let is_about_one = (place.is_product_page || offers.len() == 1)
            && offers.first().is_some_and(|first| first.url.is_some())
            && !at_the_page[1..].contains(&true);
        let new =
            |(offer, is_here): (&Offer, bool)| Self::new(offer, is_about_one || !is_here, place);
        let mut observed: Vec<Self> = Vec::with_capacity(offers.len());
        observed.extend(offers.iter().zip(at_the_page).filter_map(new));

        // By picture, its first title and whether it has another.
        let mut titles = HashMap::with_capacity(observed.len());
        for offer in &observed {
            if let Some(image) = offer.own_image() {
                let first = (offer.title.as_str(), false);
                let (title, is_shared) = titles.entry(image_address(image)).or_insert(first);
                *is_shared |= *title != offer.title;
            }
        }
        let is_shared = |it: &Self| it.own_image().is_some_and(|it| titles[image_address(it)].1);
        let are_shared: Vec<bool> = observed.iter().map(is_shared).collect();
        for (offer, is_shared) in observed.iter_mut().zip(are_shared) {
            offer.has_placeholder = is_shared;
        }
        observed
    }

    fn new(offer: &Offer, has_own_page: bool, place: &OfferPlace<'_>) -> Option<Self> {
        let url = link(offer.url.as_ref().unwrap_or(place.page))?;
        let host = Domain::from_name(url.host_str()?).ok()?;
        let is_own = place.domain.covers(&host);
        let mut observed = Self {
            canonical_url: offer.canonical_url.as_ref().and_then(link),
            url,
            has_own_page,
            seller: if is_own {
                place.domain.clone()
            } else {
                place.suffixes.registrable(&host).ok()?
            },
            reporting_site: (!is_own).then(|| place.domain.clone()),
            title: text(&offer.title)?,
            image_url: offer.image_url.as_ref().and_then(link).map(Into::into),
            has_placeholder: false,
            brand: text(&offer.brand),
            gtin: offer.gtin.map(|gtin| gtin.to_string()),
            mpn: text(&offer.mpn),
            sku: text(&offer.sku),
            group_id: text(&offer.group_id),
            condition: offer.condition,
            category: text(&offer.shop_category),
            own_category: offer.category,
            defaults: place.defaults,
            variants: Vec::new(),
            digest: 0,
        };
        let variant = |variant| observed.variant(offer, variant, place.now.into());
        let mut variants: Vec<_> = offer.variants.iter().filter_map(variant).collect();
        if variants.is_empty() {
            let Offer { gtin, pack, price, previous_price, availability, sale, .. } = *offer;
            let only = Variant {
                sku: offer.sku.clone(),
                gtin,
                mpn: offer.mpn.clone(),
                pack,
                previous_price_kind: offer.previous_price_kind,
                price,
                previous_price,
                availability,
                sale,
                ..Variant::default()
            };
            variants = vec![observed.variant(offer, &only, place.now.into())?];
        }
        // The offer's own condition is that of its cheapest variant, which may be a used copy.
        if variants.iter().any(|it| it.condition.unwrap_or(Condition::New) == Condition::New) {
            observed.condition.take_if(|condition| *condition != Condition::New);
        }
        variants.shrink_to_fit();
        observed.variants = variants;
        observed.renew_digest();
        Some(observed)
    }

    fn variant(&self, offer: &Offer, variant: &Variant, now: Utc) -> Option<ObservedVariant> {
        let terms = Terms::new(offer, variant)?;
        let url = variant.url.as_ref().and_then(link).filter(|url| url.host() == self.url.host());
        let image_url = variant.image_url.as_ref().and_then(link).map(Into::into);
        let compared = |Utc(end)| if end - now.0 > FAR_END { end / MONTH } else { end };
        let (label, title) = (text(&variant.label), text(&variant.title));
        let title = title.unwrap_or_else(|| self.title.clone());
        let [in_label, in_title] =
            [label.as_deref().unwrap_or_default(), &title].map(TitleFacts::of);
        // Beside variants that state a condition or a maker's number, the offer's is one of theirs.
        let is_general = |has_own: fn(&Variant) -> bool| !offer.variants.iter().any(has_own);
        let condition = offer.condition.filter(|_| is_general(|it| it.condition.is_some()));
        let mpn = self.mpn.clone().filter(|_| is_general(|it| it.mpn.is_some()));
        Some(ObservedVariant {
            mpn: text(&variant.mpn).or(mpn),
            condition: stated_condition(
                variant.condition.or(condition),
                in_label.condition.or(in_title.condition),
            ),
            pack: variant.pack.or(in_label.pack).or(in_title.pack),
            url: url.unwrap_or_else(|| self.url.clone()),
            sku: text(&variant.sku),
            gtin: variant.gtin.map(|gtin| gtin.to_string()),
            id: text(&variant.id),
            label,
            title,
            image_url: image_url.or_else(|| self.image_url.clone()),
            compared_end: terms.sale_ends_at.map(compared),
            terms,
        })
    }

    /// What one shop says of another's product must not overwrite what that shop says itself.
    pub(super) fn reporting_site(&self) -> &str {
        self.reporting_site.as_ref().map_or("", Domain::as_str)
    }

    pub(super) fn own_image(&self) -> Option<&str> {
        self.image_url.as_deref().filter(|_| !self.has_placeholder)
    }

    pub(super) fn urls(&self) -> impl Iterator<Item = &Url> {
        let others =
            self.variants.iter().map(|variant| &variant.url).filter(|url| **url != self.url);
        std::iter::once(&self.url).chain(others)
    }

    /// Should a later build hash otherwise, each page is only recorded once more.
    pub(super) fn renew_digest(&mut self) {
        let mut hasher = DefaultHasher::new();
        (self.has_own_page, self.canonical_url.as_ref().map(offer_address)).hash(&mut hasher);
        (&self.brand, &self.mpn, &self.group_id, self.condition, &self.category).hash(&mut hasher);
        (self.own_category, self.defaults.category, self.defaults.country).hash(&mut hasher);
        for variant in &self.variants {
            let ObservedVariant {
                url, sku, gtin, id, title, image_url, compared_end, terms, ..
            } = variant;
            (&variant.mpn, variant.condition, variant.pack, &variant.label).hash(&mut hasher);
            (offer_address(url), sku, gtin, id, title, image_url, compared_end).hash(&mut hasher);
            Terms { sale_ends_at: None, ..terms.clone() }.hash(&mut hasher);
        }
        self.digest = hasher.finish().cast_signed();
    }

    /// The same for the same offers in any order.
    pub fn fingerprint(offers: &[Self]) -> i64 {
        offers.iter().map(|offer| offer.digest).fold(0, i64::wrapping_add)
    }
}

impl ObservedVariant {
    /// What tells it from the product's other variants.
    fn name(&self, place: Option<usize>) -> String {
        let address = offer_address(&self.url);
        let in_address = address.split_once('?').map(|(_, rest)| rest).filter(|rest| *rest != "#");
        let code = self.id.as_deref().or(self.sku.as_deref()).or(self.gtin.as_deref());
        let name = code.or(in_address).or(self.label.as_deref()).map(str::to_owned);
        name.or(place.map(|place| place.to_string())).unwrap_or_default()
    }
}

impl ObservedOffer {
    /// One for each variant.
    pub(super) fn rows(
        &self,
        (source_id, read_with): (i64, Option<i64>),
        seen: Moment,
        expires_at: Moment,
    ) -> Vec<NewOffer> {
        let (digest, mut names) = (self.digest, HashSet::new());
        let mut uses = HashMap::<String, usize>::new();
        self.variants.iter().for_each(|it| *uses.entry(it.name(None)).or_default() += 1);
        let row = |(place, variant): (usize, &ObservedVariant)| {
            let own = variant.name(None);
            let is_named_by_place = uses[&own] > 1 || own.is_empty() && self.variants.len() > 1;
            let mut name = variant.name((self.variants.len() > 1).then_some(place));
            if !names.insert(name.clone()) {
                name = format!("{name} {place}");
            }
            let terms = variant.terms.clone();
            let row = offer::Model {
                id: 0,
                product_id: 0,
                variant_id: 0,
                read_with,
                source_id,
                page_id: None,
                digest,
                variant: name,
                url: variant.url.to_string(),
                title: variant.title.clone(),
                image_url: variant.image_url.clone(),
                pack: (variant.pack != Pack::default()).then_some(AsJson(variant.pack)),
                condition: variant.condition,
                price: terms.price,
                is_from_price: terms.is_from_price,
                previous_price: terms.previous_price,
                previous_price_kind: terms.previous_price_kind,
                stated_lowest_price: terms.stated_lowest_price,
                delivery_cost: terms.delivery_cost,
                currency: terms.currency,
                stated_discount: terms.stated_discount,
                sold_out: terms.sold_out,
                sale_price: terms.sale_price,
                regular_price: terms.regular_price,
                sale_starts_at: terms.sale_starts_at.map(Into::into),
                sale_ends_at: terms.sale_ends_at.map(Into::into),
                last_seen_at: seen,
                expires_at,
                passes_missed: 0,
                outdated_at: None,
            };
            let ObservedVariant { label, gtin, mpn, .. } = variant;
            let (label, gtin, mpn) = (label.clone(), gtin.clone(), mpn.clone());
            NewOffer { row, is_named_by_place, label, gtin, mpn }
        };
        self.variants.iter().enumerate().map(row).collect()
    }
}

impl Terms {
    fn new(offer: &Offer, variant: &Variant) -> Option<Self> {
        let amount = |amount| to_thousandths(amount).filter(|amount| *amount >= 0);
        let price = variant.price.or(variant.sale.map(|sale| sale.price))?;
        let over = Sale { starts_at: None, ends_at: Some(Utc(0)), price, regular_price: None };
        let sale =
            variant.sale.or((variant.availability == Some(Availability::Ended)).then_some(over));
        let is_leading =
            (variant.price, variant.previous_price) == (offer.price, offer.previous_price);
        Some(Self {
            price: amount(price)?,
            is_from_price: offer.is_from_price && offer.variants.is_empty(),
            previous_price: variant.previous_price.and_then(amount),
            previous_price_kind: variant.previous_price_kind,
            stated_lowest_price: offer.stated_lowest_price.filter(|_| is_leading).and_then(amount),
            delivery_cost: offer.delivery_cost.and_then(amount),
            currency: offer.currency.map(Into::into),
            stated_discount: offer.stated_discount.filter(|_| is_leading).and_then(amount),
            sold_out: variant.availability == Some(Availability::SoldOut),
            sale_price: sale.and_then(|sale| amount(sale.price)),
            regular_price: sale.and_then(|sale| amount(sale.regular_price?)),
            sale_starts_at: sale.and_then(|sale| sale.starts_at),
            sale_ends_at: sale.and_then(|sale| sale.ends_at),
        })
    }
}

fn link(url: &Url) -> Option<Url> {
    (url.as_str().len() <= LIMITS.address_bytes).then(|| without_session(url))
}

/// PostgreSQL refuses NUL in text.
fn text(given: &Option<String>) -> Option<String> {
    Some(given.as_deref()?.chars().filter(|&c| c != '\0').take(TITLE_CHARACTERS).collect())
}
