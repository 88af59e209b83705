//! The terms of a schema.org offer: price, former price, stock and end date.

use contract::{money::Currency, offer::Availability};
use jiff::civil::Date;

use super::{Graph, first_text, items::local};
use crate::{
    candidate::{MOST_VARIANTS, Variant},
    json::Value,
    price::{Price, Sign},
    setting::Setting,
};

/// What a price specification is the price of.
#[derive(PartialEq)]
enum SchemaType {
    Current,
    Former,
    /// A unit, an instalment, shipping, or a price for members or for bulk.
    Other,
}

impl<'a> Graph<'a> {
    pub(super) fn read_variants(&self, product: &'a Value<'a>, variants: &mut Vec<Variant>) {
        let offers =
            ["offers", "offer", "offerDetails"].into_iter().flat_map(|key| product.get(key).list());
        let before = variants.len();
        // Some templates wrap the list of offers in another list.
        for terms in offers
            .take(MOST_VARIANTS)
            .flat_map(Value::list)
            .take(MOST_VARIANTS)
            .map(|it| self.resolve(it))
        {
            let inner = variants.len();
            for single in terms.get("offers").list().iter().take(MOST_VARIANTS) {
                self.read_terms(self.resolve(single), product, variants);
            }
            if variants[inner..].iter().all(|variant| variant.price.is_none()) {
                self.read_terms(terms, product, variants);
            }
        }
        // Sloppy markup puts the price on the product itself.
        if variants[before..].iter().all(|variant| variant.price.is_none())
            && !product.get("price").is_null()
        {
            self.read_terms(product, product, variants);
        }
    }

    pub(super) fn read_terms(
        &self,
        terms: &'a Value<'a>,
        product: &'a Value<'a>,
        variants: &mut Vec<Variant>,
    ) {
        if !self.spend(4) || variants.len() >= MOST_VARIANTS || terms.is_cut() {
            return;
        }
        let specifications = ["priceSpecification", "hasPriceSpecification"]
            .into_iter()
            .flat_map(|key| terms.get(key).list());
        let specifications: Vec<_> = specifications.take(12).map(|it| self.resolve(it)).collect();
        self.spend(2 * specifications.len());
        let stated_currency = self.currency(terms).or_else(|| self.currency(product));
        let price_in = |holder: &Value, keys: &[&str]| {
            let currency = self.currency(holder).or(stated_currency);
            let mut values = keys.iter().flat_map(|key| holder.get(key).list().iter().take(4));
            values.find_map(|value| {
                let value = value.get("@value").list().first().unwrap_or(value);
                self.spend(1 + value.text()?.len() / 2).then_some(())?;
                Price::stated(value, currency, self.setting)
            })
        };
        let specified = |wanted: SchemaType| {
            let of_kind = specifications.iter().filter(move |it| kind(it) == wanted);
            of_kind.filter_map(|it| {
                Some((*it, price_in(it, &["price", "hasCurrencyValue", "minPrice"])?))
            })
        };
        let is_over = |holder: &Value| {
            let mut ends = ["priceValidUntil", "validThrough", "availabilityEnds"].into_iter();
            ends.any(|key| {
                first_text(holder.get(key)).is_some_and(|end| has_passed(end, self.setting))
            })
        };
        let current = specified(SchemaType::Current).next();
        let own = price_in(terms, &["price"]);
        let sale = specified(SchemaType::Current)
            .find(|(it, _)| price_type(it) == "saleprice" && !is_over(it));
        let former = specified(SchemaType::Former).next().map(|(_, price)| price);
        let sale = sale.map(|(_, price)| price);
        let mut price = sale
            .or(own)
            .or(current.map(|(_, price)| price))
            .or_else(|| price_in(terms, &["lowPrice"]))
            .or(former);
        if let Some(price) = &mut price {
            price.currency =
                price.currency.or_else(|| specifications.iter().find_map(|it| self.currency(it)));
        }
        let comparable = |former: &Price| {
            former.currency.is_none() || former.currency == price.and_then(|it| it.currency)
        };
        let has_ended =
            is_over(terms) || (own.is_none() && current.is_some_and(|(it, _)| is_over(it)));
        let link = first_text(terms.get("url")).or_else(|| first_text(product.get("url")));
        let ids = [terms, product].into_iter().filter_map(|it| first_text(it.get("sku")));
        variants.push(Variant {
            price,
            previous: former
                .or(own.filter(|_| sale.is_some()))
                .filter(comparable)
                .map(|it| it.amount),
            availability: match first_text(terms.get("availability")).and_then(availability) {
                Some(Availability::InStock) | None if has_ended => Some(Availability::Ended),
                stated => stated,
            },
            is_addressed: self.is_addressed(link, ids),
            link: link.filter(|link| link.len() < 400).map(|link| link.replace("&amp;", "&")),
        });
    }

    fn currency(&self, holder: &Value) -> Option<Currency> {
        let text = ["priceCurrency", "currency", "hasCurrency"]
            .into_iter()
            .find_map(|key| first_text(holder.get(key)))?;
        text.parse().ok().or_else(|| Sign::starting(text)?.0.currency(self.setting.likely()))
    }

    fn is_addressed<'v>(&self, link: Option<&str>, mut ids: impl Iterator<Item = &'v str>) -> bool {
        let Some(query) = self.setting.url.query().filter(|query| query.len() < 400) else {
            return false;
        };
        let has_pair = |wanted: &str| query.split('&').any(|pair| pair == wanted);
        link.and_then(|link| link.split_once('?'))
            .is_some_and(|(_, own)| own.split('&').all(has_pair))
            || ids.any(|id| {
                query
                    .split('&')
                    .any(|pair| pair.split_once('=').is_some_and(|(_, value)| value == id))
            })
    }
}

fn price_type(specification: &Value) -> String {
    let value = specification.get("priceType");
    first_text(value)
        .or_else(|| value.get("@id").text())
        .map(local)
        .unwrap_or_default()
        .to_ascii_lowercase()
}

fn kind(specification: &Value) -> SchemaType {
    let has = |key| !specification.get(key).is_null();
    let quantity = specification.get("referenceQuantity");
    let is_one_piece = quantity.get("value").text() == Some("1")
        && matches!(quantity.get("unitCode").text(), None | Some("C62" | "EA" | "H87"));
    let is_bulk = specification
        .get("eligibleQuantity")
        .get("minValue")
        .text()
        .is_some_and(|least| least != "1");
    if (has("referenceQuantity") && !is_one_piece)
        || is_bulk
        || ["validForMemberTier", "billingDuration", "billingIncrement", "priceComponentType"]
            .into_iter()
            .any(has)
        || super::is_a(
            specification,
            &["DeliveryChargeSpecification", "PaymentChargeSpecification"],
        )
    {
        return SchemaType::Other;
    }
    match price_type(specification).as_str() {
        "listprice" | "strikethroughprice" | "msrp" | "srp" | "rrp" | "regularprice" => {
            SchemaType::Former
        }
        "minimumadvertisedprice" | "invoiceprice" => SchemaType::Other,
        _ => SchemaType::Current,
    }
}

/// Reads the stock words of schema.org, Open Graph and merchant feeds.
pub fn availability(text: &str) -> Option<Availability> {
    let letters = local(text).chars().take(40).filter(char::is_ascii_alphabetic);
    match letters.collect::<String>().to_ascii_lowercase().as_str() {
        "instock"
        | "limitedavailability"
        | "onlineonly"
        | "instoreonly"
        | "preorder"
        | "presale"
        | "backorder"
        | "madetoorder"
        | "available"
        | "availablefororder" => Some(Availability::InStock),
        "outofstock" | "soldout" | "discontinued" | "oos" | "unavailable" | "notavailable" => {
            Some(Availability::SoldOut)
        }
        _ => None,
    }
}

/// The day that an ISO 8601 date or time names.
pub fn day(text: &str) -> Option<Date> {
    // Templates print an unset date as the year 0 or 1970.
    text.trim().get(..10)?.parse::<Date>().ok().filter(|date| date.year() > 1970)
}

/// Whether the last day of something is before today.
pub fn has_passed(end: &str, setting: &Setting) -> bool {
    day(end).zip(setting.today).is_some_and(|(end, today)| end < today)
}
