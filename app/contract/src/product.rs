//! A product as visitors see it, whether or not it is a deal.

use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Serialize};
use translation::Localize;

use crate::{deal::DealCursor, slug::named_path};
use model::{
    category::Category,
    code::codes,
    country::Country,
    money::{Currency, from_thousandths},
    offer::ProductDetails,
    pack::Pack,
    time::Utc,
};
use translation::Translator;

codes! {
    /// Each is worded by the message `stock-{code}`.
    Stock {
        InStock = "in_stock",
        SoldOut = "sold_out",
        /// It has gone from its shop's pages, or staff keep its price back.
        Unknown = "unknown",
    }
}

/// One variant of a product, as its shop offers it now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Product {
    pub id: i64,
    pub variant_id: i64,
    /// This variant was asked for among several, so the address of its page names it.
    pub is_chosen_variant: bool,
    /// The variant's size or colour, if the product has several.
    pub label: Option<String>,
    pub title: String,
    /// Always http or https, as is `image_url`.
    pub url: String,
    /// Withheld when the product's host or the image's is on the do-not-fetch list.
    pub image_url: Option<String>,
    /// The shop's registrable domain.
    pub shop: String,
    pub country: Option<Country>,
    pub category: Option<Category>,
    pub stock: Stock,
    /// `None` unless it is in stock.
    pub price: Option<Decimal>,
    /// `price` is the low end of a range.
    pub is_from_price: bool,
    pub delivery_cost: Option<Decimal>,
    pub currency: Option<Currency>,
    pub pack: Pack,
    pub last_seen: Utc,
    pub details: ProductDetails,
    /// The deal that lists it at this price.
    pub deal: Option<i64>,
}

impl Product {
    /// Of its page, below the language.
    pub fn path(&self) -> String {
        let path = named_path("products", self.id, &self.title);
        if self.is_chosen_variant { format!("{path}?variant={}", self.variant_id) } else { path }
    }

    /// Its price or, if it has none, why.
    pub fn asking_price(&self, translator: Translator) -> String {
        match self.price {
            Some(price) => translator.asking_price(price, self.currency, self.is_from_price),
            None => translator.get(&format!("stock-{}", self.stock.code())),
        }
    }

    /// For a kilo or a litre. The 8 kg of a washing machine or the 30 l of a backpack are not what
    /// one pays for, so those categories have none.
    pub fn unit_price(&self) -> Option<Decimal> {
        use Category::{Beauty, Food, Garden, Kids, Pets};
        let Pack { count, size, is_bundle, needs_contract } = self.pack;
        let is_sold_by_amount =
            matches!(self.category, None | Some(Food | Beauty | Pets | Garden | Kids));
        let price = self.price.filter(|_| is_sold_by_amount && !is_bundle && !needs_contract)?;
        let amount = from_thousandths(size?.amount).checked_mul(count.unwrap_or(1).into())?;
        let price = price.checked_mul(Decimal::ONE_THOUSAND)?.checked_div(amount)?;
        let decimals = self.currency.map_or(2, Currency::decimals);
        Some(price.round_dp_with_strategy(decimals, RoundingStrategy::MidpointAwayFromZero))
    }

    /// `€16.00 per kg`
    pub fn unit_price_text(&self, translator: Translator) -> Option<String> {
        let price = translator.asking_price(self.unit_price()?, self.currency, self.is_from_price);
        let message = format!("product-per-{}", self.pack.size?.unit.thousand());
        Some(translator.with(&message, [("price", price.into())]))
    }

    /// `€34.90 at shop.example, seen 4 January 2027.`: for wherever a product is one line of text.
    pub fn summary(&self, translator: Translator) -> String {
        let mut offer = self.asking_price(translator);
        for note in self
            .details
            .marked_condition()
            .map(|it| it.localize(translator))
            .iter()
            .chain(&self.label)
        {
            offer = format!("{offer} ({note})");
        }
        let date = translator.date(self.last_seen.civil().date());
        let facts = [("offer", offer), ("shop", self.shop.clone()), ("date", date)];
        translator.with("product-summary", facts.map(|(name, fact)| (name, fact.into())))
    }
}

/// What a look-up finds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProductPage {
    pub products: Vec<Product>,
    /// Where the next page starts, if there is one.
    pub next: Option<DealCursor>,
    /// The words that were searched instead, because those that were typed find nothing.
    pub corrected: Option<String>,
    /// An address or a barcode named what was wanted, so one match needs no list.
    pub is_exact: bool,
    pub unknown_address: Option<UnknownAddress>,
}

/// A pasted address at which we have no product to show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnknownAddress {
    pub url: String,
    /// Registrable.
    pub shop: String,
    /// We read other pages of that shop.
    pub is_shop_read: bool,
}

/// What a buyer would want to know, each with its label.
pub fn labelled_details(details: &ProductDetails, translator: Translator) -> Vec<(String, String)> {
    let known = [
        ("product-brand", details.brand.clone()),
        ("product-condition", details.condition.map(|it| it.localize(translator))),
        ("product-category", details.shop_category.clone()),
        ("product-gtin", details.gtin.clone()),
        ("product-mpn", details.mpn.clone()),
    ];
    known.into_iter().filter_map(|(name, value)| Some((translator.get(name), value?))).collect()
}
