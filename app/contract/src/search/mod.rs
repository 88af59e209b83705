//! What a visitor is looking for. It lives in the address, where the front page, the feed, the API
//! and a saved search all spell it alike.

mod address;
mod country_filter;
mod pasted;

pub use address::{parameter, parse_price};
pub use country_filter::CountryFilter;
pub use pasted::address_in;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use translation::Localize;

use model::{
    category::Category, code::codes, domain::Domain, money::Currency, price_history::PriceVerdict,
};
use translation::Translator;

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

    /// Each filter in words, with the search that is left without it. The text is no filter.
    pub fn filters(&self, translator: Translator) -> Vec<(String, Self)> {
        let price = |amount| translator.price(amount, self.currency);
        let say = |id, value: Option<String>| Some(translator.with(id, [("value", value?.into())]));
        let percent = self.min_discount.map(|least| translator.percent(least));
        let filters: [(_, fn(&mut Self)); _] = [
            (self.category.map(|category| category.localize(translator)), |it| it.category = None),
            (say("searched-shop", self.shop.as_ref().map(Domain::to_unicode)), |it| it.shop = None),
            (self.verdict.map(|verdict| verdict.localize(translator)), |it| it.verdict = None),
            (say("searched-min-price", self.min_price.map(price)), |it| it.min_price = None),
            (say("searched-max-price", self.max_price.map(price)), |it| it.max_price = None),
            (say("searched-currency", self.currency.map(String::from)), |it| it.currency = None),
            (say("searched-min-discount", percent), |it| it.min_discount = None),
            (self.needs_voucher.then(|| translator.get("deal-with-voucher")), |it| {
                it.needs_voucher = false
            }),
            (self.country.map(|filter| filter.country.localize(translator)), |it| {
                it.country = None
            }),
        ];
        let in_force = filters.into_iter().filter_map(|(name, remove)| {
            let (name, mut rest) = (name?, self.clone());
            remove(&mut rest);
            Some((name, rest))
        });
        in_force.collect()
    }
}

impl Localize for Search {
    /// `“lamp”, at shop.example, up to €50.00`
    fn localize(&self, translator: Translator) -> String {
        let text =
            self.text.iter().map(|text| translator.with("searched-text", [("value", text.into())]));
        let mut filters = self.filters(translator);
        // A price names its currency.
        let has_price = self.min_price.or(self.max_price).is_some();
        filters.retain(|(_, rest)| !has_price || rest.currency == self.currency);
        let parts = Vec::from_iter(text.chain(filters.into_iter().map(|(name, _)| name)));
        if parts.is_empty() { translator.get("searched-all") } else { parts.join(", ") }
    }
}
