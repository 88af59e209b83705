//! One item of a product feed, by the names that Google Merchant and affiliate networks give its fields.

use std::{collections::HashMap, sync::LazyLock};

use model::{
    offer::{Availability, Condition, Origin},
    pack::Pack,
};
use rustc_hash::FxHashMap;

use crate::{
    address,
    candidate::{MOST_VARIANTS, ProductCandidate, VariantCandidate},
    dates::Validity,
    delivery::{self, DeliveryRate, MOST_RATES},
    details::{self, Details},
    json::Value,
    markup, pack,
    price::Price,
    schema,
    setting::Setting,
    title,
    vocabulary::{Words, head},
};

#[derive(Clone, Copy, PartialEq)]
#[rustfmt::skip]
pub enum FeedField {
    Id, Sku, GroupId, Title, Link, Canonical, Image, Price, SalePrice, FormerPrice, RecommendedPrice, LowestPrice,
    Currency, SaleDates, SaleStart, SaleEnd, ValidFrom, ValidTo, Stock, StockCount, ForSale, Brand, Gtin, Mpn, Condition, Used,
    Category, Size, Colour, Multipack, Measure, Bundle, Subscription, Delivery,
}

/// In lower case and without punctuation or accented letters, the best first. The shop's own link comes before a network's.
#[rustfmt::skip]
const NAMES: [(FeedField, &str); 34] = [
    (FeedField::Id, "gid merchantproductid id productid pid offerid uniquemerchantsku codiceinterno codicecommerciante code codice"),
    (FeedField::Sku, "sku skunumber productsku"),
    (FeedField::GroupId, "itemgroupid parentproductid parentpid parentsku parentid groupid"),
    (FeedField::Title, "title productname producttitle name nameoftheproduct titolo nome nomeprodotto titulo ttulo nombre titre nom nomduproduit"),
    (FeedField::Link, "merchantdeeplink merchanturl directurl landingpageurl link producturl productlink urlproduct urlprodotto linkallofferta productpage url enlace lien deeplink purl buyurl awdeeplink trackingurl clickurl"),
    (FeedField::Canonical, "canonicallink"),
    (FeedField::Image, "imagelink merchantimageurl imageurl imageurls imgurl productimageurl largeimage bigimage urlimage image picture linkimmagine urlimmagine immagine imagen awimageurl merchantthumburl merchantthumb thumburl thumbnail"),
    (FeedField::Price, "searchprice actualp currentprice price productprice storeprice storep displayprice prezzovendita prezzodivendita prezzo precio prix"),
    (FeedField::SalePrice, "saleprice specialprice discountprice discountedprice promoprice prezzoscontato preciorebajado preciooferta prixpromo"),
    (FeedField::FormerPrice, "productpriceold oldprice priceold previousprice formerprice wasprice originalprice pricenorebate pricewithoutrebate regularprice compareatprice retailprice listprice crossedprice strikeprice fromprice prezzooriginale prezzodilistino precioanterior preciooriginal prixbarr prixbarre ancienprix"),
    (FeedField::RecommendedPrice, "rrpprice rrpp rrp recommendedretailprice suggestedretailprice msrp uvp pvpr prezzoconsigliato preciorecomendado prixconseill prixconseille"),
    (FeedField::LowestPrice, "lowestprice30days lowestpricelast30days omnibusprice priorprice"),
    (FeedField::Currency, "currency currencycode pricecurrency currencyid valuta moneda devise"),
    (FeedField::SaleDates, "salepriceeffectivedate"),
    (FeedField::SaleStart, "rebatestartdate promostartdate"),
    (FeedField::SaleEnd, "rebateenddate promoenddate"),
    (FeedField::ValidFrom, "validfrom"),
    (FeedField::ValidTo, "expirationdate validto validuntil"),
    (FeedField::Stock, "availability instock stockstatus stockavailability disponibilit disponibilita disponibilite disponibilidad"),
    (FeedField::StockCount, "stock stockquantity stockquant"),
    (FeedField::ForSale, "isforsale forsale"),
    (FeedField::Brand, "brand brandname manufacturer marca marque"),
    (FeedField::Gtin, "gtin productgtin ean eans ean13 eancode codiceean upc isbn barcode"),
    (FeedField::Mpn, "mpn manufacturerpartnumber partnumber hans han codiceproduttore codiceoem"),
    (FeedField::Condition, "condition conditiontype"),
    (FeedField::Used, "used"),
    (FeedField::Category, "producttype ptype merchantproductcategorypath merchantcategory merchantcategoryname category categorypath categoryname categories productcategory primarycategory alberocategorie categoria categora categorie catgorie googleproductcategoryname googleproductcategory tdcategoryname"),
    (FeedField::Size, "size fashionsize taglia talla taille"),
    (FeedField::Colour, "color colour colore couleur"),
    (FeedField::Multipack, "multipack packagingunit"),
    (FeedField::Measure, "unitpricingmeasure unitpricemeasure"),
    (FeedField::Bundle, "isbundle"),
    (FeedField::Subscription, "subscriptioncost"),
    (FeedField::Delivery, "deliverycost delcost deliverycosts shippingcost shippingcosts spesedispedizione spesespedizione gastosdeenvo gastosdeenvio fraisdeport fraisdelivraison shipping"),
];

/// A field, and how far down its list of names the one stands that the feed uses.
#[derive(Clone, Copy)]
pub struct FieldName {
    pub field: FeedField,
    rank: usize,
    /// Where the country and the price stand in a value such as `IT::Standard:4.90 EUR`.
    parts: Option<(Option<usize>, usize)>,
    /// Only Kelkoo's format has this name.
    is_kelkoos: bool,
}

impl FieldName {
    /// Reads `g:sale_price`, `Sale Price` and `salePrice` alike.
    pub fn parse(name: &str) -> Option<Self> {
        static KNOWN: LazyLock<FxHashMap<&str, FieldName>> = LazyLock::new(|| {
            let each = NAMES.iter().flat_map(|&(field, names)| {
                names.split(' ').zip(0..).map(move |(name, rank)| {
                    (name, FieldName { field, rank, parts: None, is_kelkoos: false })
                })
            });
            each.collect()
        });
        // `shipping(country:price)` lists the parts of its values.
        let (name, parts) = name.split_once('(').unwrap_or((name, ""));
        let place = |part| parts.split([':', ')']).position(|it| it.trim() == part);
        let parts = place("price").map(|price| (place("country"), price));
        // An Atom entry has an `id` of its own beside the product's.
        let local = if name == "g:id" { name } else { name.rsplit(':').next()? };
        let letters = local.chars().take(60).filter(char::is_ascii_alphanumeric);
        let mut key: String = letters.map(|c| c.to_ascii_lowercase()).collect();
        // idealo has a column for each carrier: `deliveryCosts_dhl`.
        if key.starts_with("deliverycosts") {
            key.truncate("deliverycosts".len());
        }
        let is_kelkoos = name == "product-url";
        KNOWN.get(key.as_str()).map(|known| Self { parts, is_kelkoos, ..*known })
    }
}

pub struct FeedItem {
    values: [Option<(usize, String)>; NAMES.len()],
    /// Each with its country, if it names one.
    delivery_costs: Vec<(Option<String>, String)>,
    is_kelkoos: bool,
}

impl Default for FeedItem {
    fn default() -> Self {
        Self {
            values: [const { None }; NAMES.len()],
            delivery_costs: Vec::new(),
            is_kelkoos: false,
        }
    }
}

impl FeedItem {
    pub fn set(&mut self, name: FieldName, value: &str) {
        self.is_kelkoos |= name.is_kelkoos;
        if name.field == FeedField::Delivery {
            return self.set_delivery(name, value);
        }
        let (slot, value) = (&mut self.values[name.field as usize], value.trim());
        if !value.is_empty() && slot.as_ref().is_none_or(|(rank, _)| name.rank < *rank) {
            *slot = Some((name.rank, value.to_owned()));
        }
    }

    /// Without names for its parts, a rate starts with the country and ends with the price.
    fn set_delivery(&mut self, name: FieldName, value: &str) {
        if !value.contains(':') {
            return self.add_delivery(None, value);
        }
        // A comma parts two rates, unless it is the decimal one.
        let mut start = 0;
        let commas = value.match_indices(',').map(|(at, _)| at);
        let is_digit = |c: char| c.is_ascii_digit();
        let ends = commas.filter(|at| {
            !(value[..*at].ends_with(is_digit) && value[at + 1..].starts_with(is_digit))
        });
        for end in ends.chain([value.len()]).take(MOST_RATES) {
            let parts: Vec<_> = value[start..end].split(':').take(16).collect();
            let priced = parts.iter().rposition(|it| it.contains(['.', ',', ' ']));
            let (country, price) =
                name.parts.unwrap_or((Some(0), priced.unwrap_or(parts.len() - 1)));
            if let Some(price) = parts.get(price) {
                self.add_delivery(country.and_then(|it| parts.get(it).copied()), price);
            }
            start = end + 1;
        }
    }

    pub fn add_delivery(&mut self, country: Option<&str>, cost: &str) {
        if !cost.trim().is_empty() && self.delivery_costs.len() < MOST_RATES {
            self.delivery_costs.push((country.map(str::to_owned), cost.to_owned()));
        }
    }

    fn get(&self, field: FeedField) -> Option<&str> {
        self.values[field as usize].as_ref().map(|(_, value)| value.as_str())
    }

    /// A table's row of totals is not.
    pub fn is_named(&self) -> bool {
        self.get(FeedField::Title).or(self.get(FeedField::Link)).is_some()
    }

    pub fn candidate(&self, setting: &Setting) -> Option<ProductCandidate> {
        let id = self.get(FeedField::Id).and_then(details::code);
        let variant = VariantCandidate {
            title: self.get(FeedField::Title).and_then(title::clean),
            link: self.get(FeedField::Link).map(with_scheme),
            image_url: self.get(FeedField::Image).and_then(|it| setting.link(first_address(it))),
            label: details::label(
                [FeedField::Size, FeedField::Colour].into_iter().filter_map(|it| self.get(it)),
            ),
            details: self.details(id.clone(), setting),
            id,
            ..self.terms(setting)?
        };
        Some(ProductCandidate {
            variants: vec![variant],
            ..ProductCandidate::new(Origin::MerchantFeed)
        })
    }

    fn terms(&self, setting: &Setting) -> Option<VariantCandidate> {
        let currency = self.get(FeedField::Currency).and_then(|text| setting.currency_named(text));
        let currency = currency.or(setting.assumed_currency());
        let price = |it| Price::stated(&Value::String(self.get(it)?.into()), currency, setting);
        let dates = self.get(FeedField::SaleDates).map(|it| Validity::of_interval(it, setting));
        let (mut regular, mut sale) = (price(FeedField::Price), price(FeedField::SalePrice));
        let former = price(FeedField::FormerPrice);
        // Effinity and Kelkoo date the rebate that their `price` already includes.
        let (start, end) = (self.get(FeedField::SaleStart), self.get(FeedField::SaleEnd));
        let is_reduced = former.zip(regular).is_some_and(|(it, price)| it.amount > price.amount);
        let rebate = start.or(end).map(|_| Validity::between(start, end, setting));
        if rebate.is_some() && sale.is_none() && is_reduced {
            (regular, sale) = (former, regular);
        }
        let sale = sale.map(|price| (price, dates.or(rebate).unwrap_or_default()));
        let mut variant = VariantCandidate::priced(regular, sale, former, setting)
            .or_recommended(price(FeedField::RecommendedPrice));
        variant.price.map(|it| it.amount).or(variant.sale.map(|it| it.price))?;
        variant.stated_lowest = price(FeedField::LowestPrice).map(|it| it.amount);
        variant.availability = variant.availability.or(self.availability());
        let rates = self.delivery_costs.iter();
        let rates = rates.filter_map(|(to, cost)| DeliveryRate::new(to.as_deref(), cost, setting));
        variant.delivery_cost =
            delivery::cost(&rates.collect::<Vec<_>>(), variant.currency(), setting);
        let (start, end) = (self.get(FeedField::ValidFrom), self.get(FeedField::ValidTo));
        variant.limit_to(Validity::between(start, end, setting), setting);
        Some(variant)
    }

    fn availability(&self) -> Option<Availability> {
        // Its availability is a code from 1 to 6, where others give a number of items.
        if self.is_kelkoos && self.get(FeedField::Stock) == Some("6") {
            return Some(Availability::SoldOut);
        }
        let said = |field| self.get(field).and_then(stock);
        let withdrawn = said(FeedField::ForSale).filter(|it| *it == Availability::SoldOut);
        withdrawn.or_else(|| said(FeedField::Stock)).or_else(|| said(FeedField::StockCount))
    }

    fn pack(&self) -> Pack {
        let count = self.get(FeedField::Multipack).and_then(pack::count);
        let costs = |text: &str| text.contains(|c| matches!(c, '1'..='9'));
        Pack {
            is_bundle: self.get(FeedField::Bundle).and_then(flag) == Some(true),
            needs_contract: self.get(FeedField::Subscription).is_some_and(costs),
            ..pack::measured(self.get(FeedField::Measure).unwrap_or_default(), count)
        }
    }

    fn details(&self, id: Option<String>, setting: &Setting) -> Details {
        let condition = self.get(FeedField::Condition).and_then(details::condition);
        let is_used = self.get(FeedField::Used).and_then(flag) == Some(true);
        Details {
            sku: self.get(FeedField::Sku).and_then(details::code).or(id),
            gtin: self.get(FeedField::Gtin).map(without_zero_fraction).and_then(details::gtin),
            mpn: self.get(FeedField::Mpn).and_then(details::code),
            group_id: self.get(FeedField::GroupId).and_then(details::code),
            brand: self.get(FeedField::Brand).and_then(details::brand),
            condition: condition.or(is_used.then_some(Condition::Used)),
            pack: self.pack(),
            category: self.get(FeedField::Category).and_then(details::category),
            canonical_url: self.get(FeedField::Canonical).and_then(|link| setting.link(link)),
        }
    }
}

/// idealo takes `www.shop.example/lamp` for a whole address.
fn with_scheme(link: &str) -> String {
    if link.starts_with("www.") { format!("https://{link}") } else { link.to_owned() }
}

/// idealo lists all of a product's pictures in one cell.
fn first_address(list: &str) -> &str {
    let ends = [";http", "; http", ",http", ", http", "|http"].into_iter();
    &list[..ends.filter_map(|it| list.find(it)).min().unwrap_or(list.len())]
}

/// Table programs write whole numbers as `1.0` once their column has an empty cell.
fn without_zero_fraction(text: &str) -> &str {
    text.strip_suffix(".0").unwrap_or(text)
}

fn flag(text: &str) -> Option<bool> {
    match head(without_zero_fraction(text), 10).to_lowercase().as_str() {
        "1" | "y" | "yes" | "true" | "si" | "sì" | "sí" | "oui" => Some(true),
        "0" | "n" | "no" | "false" | "non" => Some(false),
        _ => None,
    }
}

/// From a flag, a number of items, a word of schema.org's or the words that a page would show.
fn stock(text: &str) -> Option<Availability> {
    match flag(text).or_else(|| Some(without_zero_fraction(text).parse::<i64>().ok()? > 0)) {
        Some(true) => Some(Availability::InStock),
        Some(false) => Some(Availability::SoldOut),
        None => schema::availability(text).or_else(|| markup::stock_notice(text)),
    }
}

/// Makes one product of the items of each group, where the first of them stands.
pub fn grouped(items: Vec<ProductCandidate>, setting: &Setting) -> Vec<ProductCandidate> {
    let mut products: Vec<ProductCandidate> = Vec::with_capacity(items.len());
    let mut groups = HashMap::new();
    for mut item in items {
        let variant = &mut item.variants[0];
        let Some(id) = variant.details.group_id.clone() else {
            products.push(item);
            continue;
        };
        let key = (id, variant.details.condition, variant.currency());
        let index = *groups.entry(key).or_insert(products.len());
        match products.get_mut(index) {
            Some(group) if are_related(&group.variants[0], variant, setting) => {
                let has_room = group.variants.len() < MOST_VARIANTS;
                group.variants.extend(item.variants.pop().filter(|_| has_room));
            }
            Some(_) => {
                variant.details.group_id = None;
                products.push(item);
            }
            None => products.push(item),
        }
    }
    products
}

/// Some feeds fill the group with a constant. Real variants share a word of their name, or a page.
fn are_related(one: &VariantCandidate, other: &VariantCandidate, setting: &Setting) -> bool {
    let words = |it: &VariantCandidate| it.title.as_deref().map(Words::of);
    let place = |it: &VariantCandidate| Some(address::place(&setting.link(it.link.as_deref()?)?));
    words(one).zip(words(other)).is_none_or(|(one, other)| one.share_in(&other) > 0.0)
        || place(one) == place(other)
}
