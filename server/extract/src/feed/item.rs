//! One item of a product feed, by the names that Google Merchant and affiliate networks give its fields.

use std::{collections::HashMap, sync::LazyLock};

use contract::offer::{Availability, Origin};
use rustc_hash::FxHashMap;

use crate::{
    address,
    candidate::{MOST_VARIANTS, ProductCandidate, VariantCandidate},
    dates::Validity,
    details::{self, Details},
    json::Value,
    price::Price,
    schema,
    setting::Setting,
    title,
    vocabulary::Words,
};

#[derive(Clone, Copy, PartialEq)]
#[rustfmt::skip]
pub enum FeedField {
    Id, Sku, GroupId, Title, Link, Canonical, Image, Price, SalePrice, FormerPrice, Currency, SaleDates,
    ValidFrom, ValidTo, Stock, Brand, Gtin, Mpn, Condition, Category,
}

/// In lower case and without punctuation or accented letters, the best first. The shop's own link comes before a network's.
#[rustfmt::skip]
const NAMES: [(FeedField, &str); 20] = [
    (FeedField::Id, "gid merchantproductid id productid uniquemerchantsku"),
    (FeedField::Sku, "sku skunumber productsku"),
    (FeedField::GroupId, "itemgroupid parentproductid parentsku parentid groupid"),
    (FeedField::Title, "title productname producttitle name nameoftheproduct titolo nome nomeprodotto titulo ttulo nombre titre nom nomduproduit"),
    (FeedField::Link, "merchantdeeplink merchanturl directurl link producturl productlink urlproduct productpage url enlace lien deeplink buyurl awdeeplink trackingurl clickurl"),
    (FeedField::Canonical, "canonicallink"),
    (FeedField::Image, "imagelink merchantimageurl imageurl productimageurl largeimage bigimage urlimage image picture immagine imagen awimageurl merchantthumburl thumbnail"),
    (FeedField::Price, "searchprice currentprice price productprice storeprice displayprice prezzo precio prix"),
    (FeedField::SalePrice, "saleprice specialprice discountprice discountedprice promoprice prezzoscontato preciorebajado preciooferta prixpromo"),
    (FeedField::FormerPrice, "productpriceold oldprice priceold previousprice wasprice originalprice regularprice compareatprice rrpprice rrp retailprice recommendedretailprice listprice msrp crossedprice strikeprice fromprice prezzooriginale prezzodilistino precioanterior preciooriginal prixbarr prixbarre ancienprix"),
    (FeedField::Currency, "currency currencycode pricecurrency currencyid valuta moneda devise"),
    (FeedField::SaleDates, "salepriceeffectivedate"),
    (FeedField::ValidFrom, "validfrom"),
    (FeedField::ValidTo, "expirationdate validto validuntil"),
    (FeedField::Stock, "availability instock stockstatus stockavailability"),
    (FeedField::Brand, "brand brandname manufacturer marca marque"),
    (FeedField::Gtin, "gtin productgtin ean ean13 upc isbn barcode"),
    (FeedField::Mpn, "mpn manufacturerpartnumber"),
    (FeedField::Condition, "condition"),
    (FeedField::Category, "producttype merchantproductcategorypath merchantcategory merchantcategoryname category categorypath categoryname categories productcategory primarycategory categoria categora categorie catgorie googleproductcategoryname googleproductcategory tdcategoryname"),
];

/// A field, and how far down its list of names the one stands that the feed uses.
#[derive(Clone, Copy)]
pub struct FieldName {
    pub field: FeedField,
    rank: usize,
}

impl FieldName {
    /// Reads `g:sale_price`, `Sale Price` and `salePrice` alike.
    pub fn parse(name: &str) -> Option<Self> {
        static KNOWN: LazyLock<FxHashMap<&str, FieldName>> = LazyLock::new(|| {
            let each = NAMES.iter().flat_map(|&(field, names)| {
                names.split(' ').zip(0..).map(move |(name, rank)| (name, FieldName { field, rank }))
            });
            each.collect()
        });
        // An Atom entry has an `id` of its own beside the product's.
        let local = if name == "g:id" { name } else { name.rsplit(':').next()? };
        let letters = local.chars().take(60).filter(char::is_ascii_alphanumeric);
        KNOWN.get(letters.map(|c| c.to_ascii_lowercase()).collect::<String>().as_str()).copied()
    }
}

#[derive(Default)]
pub struct FeedItem([Option<(usize, String)>; NAMES.len()]);

impl FeedItem {
    pub fn set(&mut self, name: FieldName, value: &str) {
        let (slot, value) = (&mut self.0[name.field as usize], value.trim());
        if !value.is_empty() && slot.as_ref().is_none_or(|(rank, _)| name.rank < *rank) {
            *slot = Some((name.rank, value.to_owned()));
        }
    }

    fn get(&self, field: FeedField) -> Option<&str> {
        self.0[field as usize].as_ref().map(|(_, value)| value.as_str())
    }

    /// A table's row of totals is not.
    pub fn is_named(&self) -> bool {
        self.get(FeedField::Title).or(self.get(FeedField::Link)).is_some()
    }

    pub fn candidate(&self, setting: &Setting) -> Option<ProductCandidate> {
        let id = self.get(FeedField::Id).and_then(details::code);
        let variant = VariantCandidate {
            title: self.get(FeedField::Title).and_then(title::clean),
            link: self.get(FeedField::Link).map(str::to_owned),
            image_url: self.get(FeedField::Image).and_then(|link| setting.link(link)),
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
        let mut variant = VariantCandidate::priced(
            price(FeedField::Price),
            price(FeedField::SalePrice).map(|price| (price, dates.unwrap_or_default())),
            price(FeedField::FormerPrice),
            setting,
        );
        variant.price.map(|it| it.amount).or(variant.sale.map(|it| it.price))?;
        variant.availability = variant.availability.or(self.get(FeedField::Stock).and_then(stock));
        let (start, end) = (self.get(FeedField::ValidFrom), self.get(FeedField::ValidTo));
        variant.limit_to(Validity::between(start, end, setting), setting);
        Some(variant)
    }

    fn details(&self, id: Option<String>, setting: &Setting) -> Details {
        Details {
            sku: self.get(FeedField::Sku).and_then(details::code).or(id),
            gtin: self.get(FeedField::Gtin).and_then(details::gtin),
            mpn: self.get(FeedField::Mpn).and_then(details::code),
            group_id: self.get(FeedField::GroupId).and_then(details::code),
            brand: self.get(FeedField::Brand).and_then(details::brand),
            condition: self.get(FeedField::Condition).and_then(details::condition),
            category: self.get(FeedField::Category).and_then(details::category),
            canonical_url: self.get(FeedField::Canonical).and_then(|link| setting.link(link)),
        }
    }
}

fn stock(text: &str) -> Option<Availability> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "y" | "yes" | "true" => Some(Availability::InStock),
        "0" | "n" | "no" | "false" => Some(Availability::SoldOut),
        _ => schema::availability(text),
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
