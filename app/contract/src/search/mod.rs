//! What a visitor is looking for. It lives in the address, where the front page, the feed, the API
//! and a saved search all spell it alike.

mod address;
mod country_filter;
#[cfg(not(target_arch = "wasm32"))]
pub mod words;

pub use address::{parameter, parse_price};
pub use country_filter::CountryFilter;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{
    category::Category, code::codes, domain::Domain, money::Currency, price_history::PriceVerdict,
    translator::Translator,
};

/// Room for a whole pasted title.
pub const TEXT_CHARACTERS: usize = 300;
/// Fills whole rows of two, three, four or five cards.
pub const PAGE: u32 = 60;

codes! {
    /// Each is worded by the message `sort-{code}`.
    #[derive(Default)]
    Sort {
        /// How well a deal matches the words. Without words it is `Best`.
        Relevance = "relevance",
        /// Real savings, then unverified claims, then those that are none.
        Best = "best",
        #[default]
        New = "new",
        /// Like `New`, with each vote moving a deal by twelve hours.
        Hot = "hot",
        Saving = "saving",
        /// The lowest first.
        Price = "price",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub text: Option<String>,
    pub shop: Option<Domain>,
    /// `None` is every country.
    pub country: Option<CountryFilter>,
    pub category: Option<Category>,
    pub verdict: Option<PriceVerdict>,
    pub min_price: Option<Decimal>,
    pub max_price: Option<Decimal>,
    pub currency: Option<Currency>,
    /// In percent.
    pub min_discount: Option<u8>,
    /// Only the deals whose price takes a voucher code.
    pub needs_voucher: bool,
    pub sort: Sort,
}

impl Search {
    /// Whether it leaves any deal out.
    pub fn narrows(&self) -> bool {
        *self != Self { sort: self.sort, ..Self::default() }
    }

    /// The order of a page whose address names none.
    pub fn page_sort(&self) -> Sort {
        if self.text.is_some() { Sort::Relevance } else { Sort::Best }
    }

    /// Of the page or the feed that shows it.
    pub fn title(&self, translator: Translator) -> String {
        match self.narrows() {
            true => {
                translator.with("deals-title-for", [("search", self.localize(translator).into())])
            }
            false => translator.get("deals-title"),
        }
    }

    /// `“lamp”, at shop.example, up to €50.00`
    pub fn localize(&self, translator: Translator) -> String {
        let price = |amount| translator.price(amount, self.currency);
        let has_price = self.min_price.or(self.max_price).is_some();
        let say = |id, value: Option<String>| Some(translator.with(id, [("value", value?.into())]));
        let parts = [
            say("searched-text", self.text.clone()),
            self.category.map(|category| category.localize(translator)),
            say("searched-shop", self.shop.as_ref().map(Domain::to_unicode)),
            self.verdict.map(|verdict| verdict.localize(translator)),
            say("searched-min-price", self.min_price.map(price)),
            say("searched-max-price", self.max_price.map(price)),
            say("searched-currency", self.currency.filter(|_| !has_price).map(String::from)),
            say("searched-min-discount", self.min_discount.map(|least| translator.percent(least))),
            self.needs_voucher.then(|| translator.get("deal-with-voucher")),
            self.country.map(|filter| filter.country.localize(translator)),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        if parts.is_empty() { translator.get("searched-all") } else { parts.join(", ") }
    }
}
