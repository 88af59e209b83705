//! The terms of a schema.org offer: price, former price, stock and dates.

use model::{money::Currency, offer::Availability};

use super::{Graph, first_text, items::local, pack::unit_of};
use crate::{
    candidate::{MOST_VARIANTS, VariantCandidate},
    dates::Validity,
    delivery, details,
    json::Value,
    pack,
    price::{self, Price, PriceRole},
};

/// What a price specification is the price of.
#[derive(Clone, Copy, PartialEq)]
enum SchemaType {
    Current,
    /// It is called a sale price, or has dates.
    Sale,
    Former,
    Recommended,
    BeforeTax,
    /// For members or for bulk.
    Conditional,
    /// A unit, an instalment or shipping.
    Other,
}

struct SpecifiedPrice {
    kind: SchemaType,
    price: Price,
    dates: Validity,
    is_net: bool,
}

impl<'a> Graph<'a> {
    pub(super) fn read_variants(
        &self,
        product: &'a Value<'a>,
        variants: &mut Vec<VariantCandidate>,
    ) {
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
            if variants[inner..].iter().all(|it| it.price.is_none() && it.sale.is_none()) {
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
        variants: &mut Vec<VariantCandidate>,
    ) {
        if !self.spend(4)
            || variants.len() >= MOST_VARIANTS
            || terms.is_cut()
            || is_conditional(terms)
            || !is_for_sale(terms)
        {
            return;
        }
        let mut variant = self.prices(terms, product);
        variant.availability =
            variant.availability.or(first_text(terms.get("availability")).and_then(availability));
        variant.limit_to(self.validity(terms).without_stale_end(self.setting), self.setting);
        let link = first_text(terms.get("url")).or_else(|| first_text(product.get("url")));
        let ids = [terms, product].into_iter().filter_map(|it| first_text(it.get("sku")));
        let mut details = self.details(terms);
        let offered = terms.get("itemOffered").list().first().map(|it| self.resolve(it));
        if let Some(offered) = offered {
            details.fill(&self.details(offered));
        }
        let own_name = first_text(terms.get("name"))
            .filter(|name| Some(*name) != first_text(product.get("name")));
        let label = self.label(offered.unwrap_or(product)).or_else(|| details::label(own_name));
        let rates = self.delivery_rates(terms);
        variants.push(VariantCandidate {
            is_addressed: self.is_addressed(link, ids),
            link: link.filter(|link| link.len() < 400).map(|link| link.replace("&amp;", "&")),
            details,
            label,
            delivery_cost: delivery::cost(&rates, variant.currency(), self.setting),
            ..variant
        });
    }

    pub(super) fn specifications(&self, terms: &'a Value<'a>) -> Vec<&'a Value<'a>> {
        let all = ["priceSpecification", "hasPriceSpecification"]
            .into_iter()
            .flat_map(|key| terms.get(key).list());
        all.take(12).map(|it| self.resolve(it)).collect()
    }

    fn prices(&self, terms: &'a Value<'a>, product: &Value) -> VariantCandidate {
        let specifications = self.specifications(terms);
        self.spend(2 * specifications.len());
        let currency =
            [terms, product].iter().chain(&specifications).find_map(|it| self.currency(it));
        let mut specified: Vec<_> = specifications
            .iter()
            .filter_map(|it| {
                let price =
                    self.price_in(it, &["price", "hasCurrencyValue", "minPrice"], currency)?;
                let is_net = it.get("valueAddedTaxIncluded").flag() == Some(false);
                Some(SpecifiedPrice { kind: kind(it), price, dates: self.validity(it), is_net })
            })
            .collect();
        let own = self.price_in(terms, &["price"], currency);
        set_net_prices_aside(&mut specified, own);
        // A template dates the offer's own price twice, and never updates either date.
        for repeated in specified.iter_mut().filter(|it| Some(it.price) == own) {
            repeated.dates = repeated.dates.without_stale_end(self.setting);
        }
        // Of several sales, the one that is on comes before those to come and those that are over.
        specified
            .sort_by_key(|it| (it.dates.is_over(self.setting), it.dates.is_to_come(self.setting)));
        let of_kind = |kind| specified.iter().filter(move |it| it.kind == kind);
        let first = |kind| of_kind(kind).next().map(|it| it.price);
        let sale = of_kind(SchemaType::Sale).next().map(|it| (it.price, it.dates));
        // The offer's own price may repeat one that a specification gives terms for.
        let is_restricted = |own: &Price| {
            let repeats = |kind| of_kind(kind).any(|it| it.price.amount == own.amount);
            !repeats(SchemaType::Current)
                && (repeats(SchemaType::Sale)
                    || (repeats(SchemaType::Conditional)
                        && first(SchemaType::Current).or(first(SchemaType::Former)).is_some())
                    || ((repeats(SchemaType::BeforeTax) || repeats(SchemaType::Other))
                        && first(SchemaType::Current).or(first(SchemaType::Sale)).is_some()))
        };
        let own = own.filter(|it| !is_restricted(it));
        let mut former = first(SchemaType::Former);
        let mut regular = own.or(first(SchemaType::Current));
        let mut recommended = first(SchemaType::Recommended);
        let range = |holder: &Value, keys: [&str; 2]| {
            let [low, high] = keys.map(|key| self.price_in(holder, &[key], currency));
            low.filter(|low| high.is_some_and(|high| low.amount < high.amount))
        };
        let range_start = range(terms, ["lowPrice", "highPrice"])
            .or_else(|| specifications.iter().find_map(|it| range(it, ["minPrice", "maxPrice"])));
        if regular.is_none() && sale.is_none() {
            // The former price of a range may be another variant's than its low end.
            if range_start.is_some() {
                (former, recommended) = (None, None);
            }
            regular = self.price_in(terms, &["lowPrice"], currency).or(former).or(recommended);
        }
        let sale = sale.filter(|(price, _)| own.is_none_or(|own| price.amount <= own.amount));
        let offered = self.validity(terms).without_stale_end(self.setting);
        let sale = sale.map(|(price, dates)| (price, dates.within(offered)));
        let variant = VariantCandidate::priced(regular, sale, former, self.setting);
        let is_from_price = range_start.is_some() && variant.price == range_start;
        VariantCandidate { is_from_price, ..variant.or_recommended(recommended) }
    }

    fn price_in(&self, holder: &Value, keys: &[&str], currency: Option<Currency>) -> Option<Price> {
        let currency = self.currency(holder).or(currency);
        let mut values = keys.iter().flat_map(|key| holder.get(key).list().iter().take(4));
        values.find_map(|value| {
            let value = value.get("@value").list().first().unwrap_or(value);
            self.spend(1 + value.text()?.len() / 2).then_some(())?;
            Price::stated(value, currency, self.setting)
        })
    }

    fn validity(&self, holder: &Value) -> Validity {
        let text = |key| first_text(holder.get(key));
        // `priceValidUntil` is a day, which many templates print with its midnight.
        let last_day =
            text("priceValidUntil").map(|it| it.split_once("T00:00:00").map_or(it, |(day, _)| day));
        let stated = Validity::between(text("validFrom"), last_day, self.setting);
        let ends = ["validThrough", "availabilityEnds"].into_iter().filter_map(text);
        ends.fold(stated, |dates, end| {
            dates.within(Validity::between(None, Some(end), self.setting))
        })
    }

    fn currency(&self, holder: &Value) -> Option<Currency> {
        let text = ["priceCurrency", "currency", "hasCurrency"]
            .into_iter()
            .find_map(|key| first_text(holder.get(key)))?;
        self.setting.currency_named(text)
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

/// Prices without tax count only where the offer has none with it, as where tax is added at the till.
fn set_net_prices_aside(specified: &mut [SpecifiedPrice], own: Option<Price>) {
    let payable =
        specified.iter().filter(|it| matches!(it.kind, SchemaType::Current | SchemaType::Sale));
    let is_own_gross = own.is_some_and(|own| {
        payable.clone().next().is_some() && payable.clone().all(|it| it.price.amount != own.amount)
    });
    if is_own_gross || payable.clone().any(|it| !it.is_net) {
        specified.iter_mut().filter(|it| it.is_net).for_each(|it| it.kind = SchemaType::BeforeTax);
    }
}

/// An offer may also be to rent the product out, to repair it or to buy it back.
fn is_for_sale(offer: &Value) -> bool {
    let function = offer.get("businessFunction");
    let name = first_text(function).or_else(|| function.get("@id").text()).map(local);
    !matches!(name, Some("LeaseOut" | "Repair" | "Maintain" | "Dispose" | "Buy"))
}

/// Whether a price is for a weight, a length or a time rather than for one item.
fn is_rate(holder: &Value) -> bool {
    let is_measure = |unit: &str| {
        let role = price::role_after(&format!("/ {unit}"));
        matches!(role, Some(PriceRole::PerUnit | PriceRole::Instalment))
    };
    match first_text(holder.get("unitCode")) {
        Some(code) => !pack::is_piece(code),
        None => unit_of(holder).is_some_and(|unit| unit.len() < 30 && is_measure(unit)),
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

/// Whether only members, businesses or buyers of several get an offer or a price.
fn is_conditional(holder: &Value) -> bool {
    let least = first_text(holder.get("eligibleQuantity").get("minValue"));
    let mut customers = holder.get("eligibleCustomerType").list().iter().take(8).peekable();
    let is_trade = |it: &Value| matches!(it.text().map(local), Some("Business" | "Reseller"));
    least.and_then(|it| it.parse::<f32>().ok()).is_some_and(|least| least > 1.0)
        || (customers.peek().is_some() && customers.all(is_trade))
        || !holder.get("validForMemberTier").is_null()
}

fn kind(specification: &Value) -> SchemaType {
    let has = |key: &str| !specification.get(key).is_null();
    let quantity = specification.get("referenceQuantity");
    let is_one_piece = quantity.get("value").text() == Some("1") && !is_rate(quantity);
    let charges = ["DeliveryChargeSpecification", "PaymentChargeSpecification"];
    // With a `valueReference` to compare by, the quantity is that of the pack.
    let is_pack = !quantity.get("valueReference").is_null();
    if (has("referenceQuantity") && !is_one_piece && !is_pack)
        || (is_rate(specification) && !is_pack)
        || ["billingDuration", "billingIncrement", "priceComponentType"].into_iter().any(has)
        || super::is_a(specification, &charges)
    {
        return SchemaType::Other;
    }
    match price_type(specification).as_str() {
        _ if is_conditional(specification) => SchemaType::Conditional,
        "listprice" | "strikethroughprice" | "regularprice" => SchemaType::Former,
        "msrp" | "srp" | "rrp" => SchemaType::Recommended,
        "minimumadvertisedprice" | "invoiceprice" => SchemaType::Other,
        "saleprice" => SchemaType::Sale,
        _ if ["validFrom", "validThrough", "priceValidUntil"].into_iter().any(has) => {
            SchemaType::Sale
        }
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
