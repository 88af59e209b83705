//! What one format says about one product, and how two such accounts become one offer.

use model::{
    money::{Currency, discount_percent},
    offer::{Availability, Field, Offer, Origin, PreviousPriceKind, Sale, Variant},
};
use rust_decimal::Decimal;
use url::Url;

use crate::{ReadError, dates::Validity, details::Details, price::Price, setting::Setting};

/// A page with more offers than this is refused; of a feed, the first are read.
pub const MOST_OFFERS: usize = 20_000;
/// Further variants of one product are not read.
pub const MOST_VARIANTS: usize = 250;

pub fn check_count(offers: usize) -> Result<(), ReadError> {
    if offers > MOST_OFFERS {
        return Err(ReadError::TooMany { what: "offers", limit: MOST_OFFERS });
    }
    Ok(())
}

/// One way to buy a product: a size, a colour or a seller.
#[derive(Clone, Default)]
pub struct VariantCandidate {
    pub price: Option<Price>,
    pub is_from_price: bool,
    pub previous: Option<Decimal>,
    pub previous_kind: PreviousPriceKind,
    pub stated_lowest: Option<Decimal>,
    pub delivery_cost: Option<Decimal>,
    pub availability: Option<Availability>,
    pub sale: Option<Sale>,
    /// That of a sale to come, when there is no price until then.
    pub sale_currency: Option<Currency>,
    pub id: Option<String>,
    pub details: Details,
    pub label: Option<String>,
    pub title: Option<String>,
    pub image_url: Option<Url>,
    /// As written; it is resolved only if the product becomes an offer.
    pub link: Option<String>,
    /// The page's own address names this variant.
    pub is_addressed: bool,
}

impl VariantCandidate {
    /// With the price of today: the sale's within its dates, and otherwise the regular one.
    pub fn priced(
        regular: Option<Price>,
        sale: Option<(Price, Validity)>,
        former: Option<Price>,
        setting: &Setting,
    ) -> Self {
        let amount_beside = |price: Price, other: Option<Price>| {
            other
                .filter(|it| it.currency.is_none() || it.currency == price.currency)
                .map(|it| it.amount)
        };
        let plain = |price: Option<Price>| Self {
            price,
            previous: price.and_then(|price| amount_beside(price, former)),
            ..Self::default()
        };
        let Some((reduced, dates)) = sale else { return plain(regular) };
        let Some(usual) = amount_beside(reduced, regular) else {
            let mut only = plain(Some(reduced));
            only.limit_to(dates, setting);
            let is_off = dates.is_over(setting) || dates.is_to_come(setting);
            return if is_off && regular.is_some() { plain(regular) } else { only };
        };
        let sale = dates.sale(reduced.amount, Some(usual)).filter(|_| !dates.is_over(setting));
        if dates.is_over(setting) || dates.is_to_come(setting) {
            return Self { sale, ..plain(regular) };
        }
        let on_sale = plain(Some(reduced));
        Self { sale, previous: on_sale.previous.or(Some(usual)), ..on_sale }
    }

    /// A recommended price stands in only where there is no former one.
    pub fn or_recommended(mut self, recommended: Option<Price>) -> Self {
        if let Some((price, recommended)) = self.price.zip(recommended)
            && self.previous.is_none_or(|former| former <= price.amount)
            && recommended.currency.is_none_or(|it| Some(it) == price.currency)
        {
            self.previous = Some(recommended.amount);
            self.previous_kind = PreviousPriceKind::Recommended;
        }
        self
    }

    /// Outside these dates the variant is not on offer at all.
    pub fn limit_to(&mut self, dates: Validity, setting: &Setting) {
        if dates.is_over(setting) {
            self.sale = None;
            if self.availability != Some(Availability::SoldOut) {
                self.availability = Some(Availability::Ended);
            }
        } else if let (Some(price), None) = (self.price, self.sale) {
            let is_to_come = dates.is_to_come(setting);
            let dates = Validity { starts_at: dates.starts_at.filter(|_| is_to_come), ..dates };
            self.sale = dates.sale(price.amount, None);
            if is_to_come {
                (self.price, self.sale_currency) = (None, price.currency);
            }
        }
    }

    pub fn currency(&self) -> Option<Currency> {
        self.price.map_or(self.sale_currency, |price| price.currency)
    }

    fn terms(&self) -> Variant {
        Variant {
            price: self.price.map(|price| price.amount),
            previous_price: self.previous,
            previous_price_kind: self.previous_kind,
            availability: self.availability,
            sale: self.sale,
            ..Variant::default()
        }
    }

    fn variant(&self, product: &Details, setting: &Setting) -> Variant {
        Variant {
            id: self.id.clone(),
            sku: self.details.sku.clone(),
            gtin: self.details.gtin,
            mpn: self.details.mpn.clone(),
            condition: self.details.condition,
            pack: self.details.pack.or(product.pack),
            label: self.label.clone(),
            title: self.title.clone(),
            url: self.link.as_deref().and_then(|link| setting.link(link)),
            image_url: self.image_url.clone(),
            ..self.terms()
        }
    }
}

#[derive(Clone)]
pub struct ProductCandidate {
    pub origin: Origin,
    pub title: Option<String>,
    pub url: Option<Url>,
    pub image_url: Option<Url>,
    pub details: Details,
    pub variants: Vec<VariantCandidate>,
    /// It is an entry of a list, or a recommendation, and so not the page's own product.
    pub is_in_list: bool,
    /// Its price is the lower end of a range.
    pub is_range: bool,
}

impl ProductCandidate {
    pub fn new(origin: Origin) -> Self {
        Self {
            origin,
            title: None,
            url: None,
            image_url: None,
            details: Details::default(),
            variants: Vec::new(),
            is_in_list: false,
            is_range: false,
        }
    }

    pub fn amounts(&self) -> impl Iterator<Item = Decimal> {
        self.variants.iter().filter_map(|variant| Some(variant.price?.amount))
    }

    /// The variant that stands for the product: the one whose price the page shows, else the one
    /// that its address names, else the best.
    fn leading_variant(&self, shown: Option<Decimal>) -> Option<&VariantCandidate> {
        self.variants.iter().min_by_key(|variant| {
            let terms = variant.terms();
            let is_other = shown.is_some() && terms.price != shown;
            (terms.price.is_none(), is_other, !variant.is_addressed, terms.rank())
        })
    }

    pub fn offer(&self, shown: Option<Decimal>, setting: &Setting) -> Offer {
        let variant = self.leading_variant(shown).cloned().unwrap_or_default();
        let currency = variant.currency();
        let variant_url = || setting.link(variant.link.as_deref()?);
        // Where prices differ, only the variant's own address leads to this one.
        let differs =
            self.amounts().any(|amount| Some(amount) != variant.price.map(|it| it.amount));
        let mut offer = Offer {
            url: differs
                .then(variant_url)
                .flatten()
                .or_else(|| self.url.clone())
                .or_else(variant_url),
            title: self.title.clone().or(variant.title),
            image_url: self.image_url.clone().or(variant.image_url),
            price: variant.price.map(|price| price.amount),
            is_from_price: variant.is_from_price,
            previous_price: variant.previous,
            previous_price_kind: variant.previous_kind,
            stated_lowest_price: variant.stated_lowest,
            delivery_cost: variant.delivery_cost,
            currency,
            availability: variant.availability,
            sale: variant.sale,
            variants: self.variants_in(currency, setting),
            ..variant.details.into_offer()
        };
        offer.fill_details(&self.details.clone().into_offer());
        credited(offer, self.origin)
    }

    fn variants_in(&self, currency: Option<Currency>, setting: &Setting) -> Vec<Variant> {
        let comparable =
            self.variants.iter().filter(|it| it.currency().is_none_or(|own| Some(own) == currency));
        if comparable.clone().count() < 2 {
            return Vec::new();
        }
        comparable.map(|variant| variant.variant(&self.details, setting)).collect()
    }
}

/// Records `origin` for each value that has none yet, and forgets the origins of absent values.
pub fn credited(mut offer: Offer, origin: Origin) -> Offer {
    for (field, is_known) in [
        (Field::Title, offer.title.is_some()),
        (Field::Url, offer.url.is_some()),
        (Field::Image, offer.image_url.is_some()),
        (Field::Price, offer.price.is_some()),
        (Field::PreviousPrice, offer.previous_price.is_some()),
        (Field::Currency, offer.currency.is_some()),
        (Field::Discount, offer.stated_discount.is_some()),
        (Field::Availability, offer.availability.is_some()),
    ] {
        if is_known {
            offer.origins.entry(field).or_insert(origin);
        } else {
            offer.origins.remove(&field);
        }
    }
    offer
}

/// Fills the gaps in `offer` from another account of the same product. A reduction is taken only
/// from an account that agrees on the price, since it is a claim about that price.
pub fn complete(offer: &mut Offer, other: Offer) {
    fn fill<T>(own: &mut Option<T>, other: Option<T>) -> bool {
        let is_gap = own.is_none() && other.is_some();
        if is_gap {
            *own = other;
        }
        is_gap
    }
    let agrees = offer.price.is_none() || offer.price == other.price;
    offer.fill_details(&other);
    if agrees {
        offer.is_from_price |= other.is_from_price;
        offer.stated_lowest_price = offer.stated_lowest_price.or(other.stated_lowest_price);
        settle_previous_kind(offer, &other);
    }
    offer.sale = offer.sale.or(other.sale.filter(|_| agrees));
    if offer.variants.is_empty() {
        offer.variants = other.variants;
    }
    for (field, is_filled) in [
        (Field::Title, fill(&mut offer.title, other.title)),
        (Field::Url, fill(&mut offer.url, other.url)),
        (Field::Image, fill(&mut offer.image_url, other.image_url)),
        (Field::Price, fill(&mut offer.price, other.price)),
        (Field::Currency, fill(&mut offer.currency, other.currency)),
        (Field::Availability, fill(&mut offer.availability, other.availability)),
        (Field::PreviousPrice, agrees && fill(&mut offer.previous_price, other.previous_price)),
        (Field::Discount, agrees && fill(&mut offer.stated_discount, other.stated_discount)),
    ] {
        if is_filled && let Some(origin) = other.origins.get(&field) {
            offer.origins.insert(field, *origin);
        }
    }
}

/// A recommended price gives way to a former one. An amount that either account calls recommended
/// is that, since data has one field for any struck price.
fn settle_previous_kind(offer: &mut Offer, other: &Offer) {
    use PreviousPriceKind::{Former, Recommended};
    offer.previous_price.take_if(|previous| offer.price.is_some_and(|price| *previous <= price));
    if other.previous_price <= other.price {
        return;
    }
    let is_same = offer.previous_price == other.previous_price;
    if !is_same && (offer.previous_price_kind, other.previous_price_kind) == (Recommended, Former) {
        (offer.previous_price, offer.stated_discount) = (None, None);
    }
    if offer.previous_price.is_none() || (is_same && other.previous_price_kind == Recommended) {
        offer.previous_price_kind = other.previous_price_kind;
    }
}

/// Forgets the price and all that is said about it.
pub fn forget_price(offer: &mut Offer) {
    (offer.price, offer.previous_price, offer.stated_discount) = (None, None, None);
    (offer.is_from_price, offer.stated_lowest_price) = (false, None);
}

/// Whether a stated percentage is the one between two prices, however the shop rounded it.
pub fn agrees_with(percent: Decimal, price: Decimal, previous: Decimal) -> bool {
    discount_percent(price, previous).is_some_and(|actual| (actual - percent).abs() <= Decimal::ONE)
}
