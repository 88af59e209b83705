//! What a shop's page says about one product.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use url::Url;

use crate::{
    category::Category,
    code::stored_codes,
    gtin::Gtin,
    money::{Currency, discount_percent},
    pack::Pack,
    time::Utc,
};

/// One product as a page offers it, discounted or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Offer {
    pub title: Option<String>,
    /// Always http or https, as is `image_url`.
    pub url: Option<Url>,
    pub image_url: Option<Url>,
    pub price: Option<Decimal>,
    /// `price` is the low end of a range, or the page says "from".
    pub is_from_price: bool,
    pub previous_price: Option<Decimal>,
    /// What the page calls `previous_price`.
    pub previous_price_kind: PreviousPriceKind,
    /// The lowest price of the last 30 days, as the shop prints it.
    pub stated_lowest_price: Option<Decimal>,
    /// For one item, to the country of the page.
    pub delivery_cost: Option<Decimal>,
    pub currency: Option<Currency>,
    /// The percentage that the page itself states, kept apart from one that we work out.
    pub stated_discount: Option<Decimal>,
    pub availability: Option<Availability>,
    pub brand: Option<String>,
    /// Like `mpn` and `sku`, that of the variant whose price this is, or else the product's.
    pub gtin: Option<Gtin>,
    pub mpn: Option<String>,
    pub sku: Option<String>,
    /// The shop's id for the product as a whole, which all its variants share.
    pub group_id: Option<String>,
    pub condition: Option<Condition>,
    /// As a feed or structured data gives it. What only the title says is not here.
    pub pack: Pack,
    /// In the shop's own words, with ` > ` between levels.
    pub shop_category: Option<String>,
    pub category: Option<Category>,
    pub canonical_url: Option<Url>,
    pub sale: Option<Sale>,
    /// All of them, or none if there is only one way to buy the product.
    pub variants: Vec<Variant>,
    /// Where each value came from, for a moderator's preview.
    pub origins: BTreeMap<Field, Origin>,
}

impl Offer {
    /// The percentage that can be attributed to the shop. Where it prints a 30-day low, that is
    /// measured from the low. Otherwise it is the stated one, or the one between the two prices.
    pub fn discount_percent(&self) -> Option<Decimal> {
        if let Some(lowest) = self.stated_lowest_price {
            return discount_percent(self.price?, lowest);
        }
        self.stated_discount.or_else(|| discount_percent(self.price?, self.previous_price?))
    }

    /// The offer as its dates make it at `now`. The result can be asked about a later time in turn.
    pub fn at(&self, now: Utc) -> Self {
        let mut offer = self.clone();
        offer.variants = self.variants.iter().map(|variant| variant.at(now)).collect();
        let leading = offer.variants.iter().min_by_key(|variant| variant.rank());
        match leading.filter(|_| offer.variants != self.variants).cloned() {
            Some(leading) => offer.lead_with(leading),
            None => offer.set_terms(&self.terms().at(now)),
        }
        offer
    }

    /// Fills the gaps in all but name, addresses and prices from another account of the same
    /// product. One that is about another variant gives neither its codes nor its pack.
    pub fn fill_details(&mut self, other: &Self) {
        fn fill<T: Clone>(own: &mut Option<T>, other: &Option<T>) {
            if own.is_none() {
                own.clone_from(other);
            }
        }
        fn differ<T: PartialEq>(one: &Option<T>, other: &Option<T>) -> bool {
            one.is_some() && other.is_some() && one != other
        }
        let has_variants = !self.variants.is_empty() || !other.variants.is_empty();
        if !(differ(&self.gtin, &other.gtin) || (has_variants && differ(&self.sku, &other.sku))) {
            fill(&mut self.sku, &other.sku);
            fill(&mut self.gtin, &other.gtin);
            fill(&mut self.mpn, &other.mpn);
            self.pack = self.pack.or(other.pack);
        }
        if !differ(&self.currency, &other.currency) {
            fill(&mut self.delivery_cost, &other.delivery_cost);
        }
        fill(&mut self.brand, &other.brand);
        fill(&mut self.group_id, &other.group_id);
        fill(&mut self.condition, &other.condition);
        fill(&mut self.shop_category, &other.shop_category);
        fill(&mut self.category, &other.category);
        fill(&mut self.canonical_url, &other.canonical_url);
    }

    fn terms(&self) -> Variant {
        let Self { price, previous_price, previous_price_kind, availability, sale, .. } = *self;
        let blank = Variant::default();
        Variant { price, previous_price, previous_price_kind, availability, sale, ..blank }
    }

    fn set_terms(&mut self, terms: &Variant) {
        if terms.price != self.price {
            (self.stated_discount, self.stated_lowest_price) = (None, None);
        }
        self.previous_price_kind = terms.previous_price_kind;
        (self.price, self.previous_price) = (terms.price, terms.previous_price);
        (self.availability, self.sale) = (terms.availability, terms.sale);
    }

    fn lead_with(&mut self, variant: Variant) {
        self.is_from_price &= variant.price == self.price;
        self.set_terms(&variant);
        self.pack = variant.pack;
        self.title = variant.title.or(self.title.take());
        self.url = variant.url.or(self.url.take());
        self.image_url = variant.image_url.or(self.image_url.take());
        self.condition = variant.condition.or(self.condition);
        if variant.sku.is_some() || variant.gtin.is_some() {
            (self.sku, self.gtin) = (variant.sku, variant.gtin);
        }
        self.mpn = variant.mpn.or(self.mpn.take());
    }
}

/// One way to buy a product: a size, a colour or a seller. Its currency is the offer's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Variant {
    /// What the shop's software or feed calls it.
    pub id: Option<String>,
    pub sku: Option<String>,
    pub gtin: Option<Gtin>,
    pub mpn: Option<String>,
    pub condition: Option<Condition>,
    pub pack: Pack,
    /// What the shop's choices call it, such as `38 / Blue`.
    pub label: Option<String>,
    /// A whole name, where each variant has its own.
    pub title: Option<String>,
    pub url: Option<Url>,
    pub image_url: Option<Url>,
    pub price: Option<Decimal>,
    pub previous_price: Option<Decimal>,
    pub previous_price_kind: PreviousPriceKind,
    pub availability: Option<Availability>,
    pub sale: Option<Sale>,
}

impl Variant {
    /// The variant with the lowest rank stands for its product: one that can be bought, reduced if
    /// any is, at the lowest price.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_gone =
            matches!(self.availability, Some(Availability::SoldOut | Availability::Ended));
        (self.price.is_none(), is_gone, self.previous_price <= self.price, self.price)
    }

    fn at(&self, now: Utc) -> Self {
        let mut variant = self.clone();
        let Some(sale) = self.sale else { return variant };
        let price = if sale.is_on(now) { Some(sale.price) } else { sale.regular_price };
        if price.is_none() && sale.ends_at.is_some_and(|end| end <= now) {
            variant.availability = Some(Availability::Ended);
        } else if price != self.price {
            let is_higher = |former: &Decimal| price.is_some_and(|it| *former > it);
            let regular = sale.regular_price.filter(is_higher);
            // A recommended price gives way to the one that the shop itself asks outside the sale.
            let stated = self.previous_price.filter(is_higher).filter(|_| {
                self.previous_price_kind == PreviousPriceKind::Former || regular.is_none()
            });
            variant.previous_price = stated.or(regular);
            if stated.is_none() {
                variant.previous_price_kind = PreviousPriceKind::Former;
            }
            variant.price = price;
        }
        variant
    }
}

/// A price that holds between two times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sale {
    pub starts_at: Option<Utc>,
    /// The first moment at which the price no longer holds.
    pub ends_at: Option<Utc>,
    pub price: Decimal,
    /// What is paid before and after, if the page says.
    pub regular_price: Option<Decimal>,
}

impl Sale {
    pub fn is_on(&self, now: Utc) -> bool {
        self.starts_at.is_none_or(|start| start <= now) && self.ends_at.is_none_or(|end| now < end)
    }
}

stored_codes! {
    #[derive(Default)]
    PreviousPriceKind {
        /// The shop says that it asked this before.
        #[default]
        Former = "former",
        /// The maker's recommended price, which the shop may never have asked.
        Recommended = "recommended",
    }
}

stored_codes! {
    Condition {
        New = "new",
        Refurbished = "refurbished",
        Used = "used",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Availability {
    InStock,
    SoldOut,
    /// The offer's own end date has passed.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Title,
    Url,
    Image,
    Price,
    PreviousPrice,
    Currency,
    Discount,
    Availability,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Selector,
    JsonLd,
    Microdata,
    Rdfa,
    OpenGraph,
    MerchantFeed,
    ShopApi,
    EmbeddedJson,
    Markup,
}

/// As the shop's pages give them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProductDetails {
    pub brand: Option<String>,
    pub gtin: Option<String>,
    pub mpn: Option<String>,
    pub sku: Option<String>,
    pub group_id: Option<String>,
    pub condition: Option<Condition>,
    pub shop_category: Option<String>,
}

impl ProductDetails {
    /// Its condition, unless it is new.
    pub fn marked_condition(&self) -> Option<Condition> {
        self.condition.filter(|condition| *condition != Condition::New)
    }
}
