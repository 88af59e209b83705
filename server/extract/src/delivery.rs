//! What delivery costs, among the rates that a feed or structured data lists.

use model::{country::Country, money::Currency};
use rust_decimal::Decimal;

use crate::{
    json::Value,
    price::{self, Price},
    setting::Setting,
    vocabulary::head,
};

/// No more rates of one offer are read.
pub const MOST_RATES: usize = 100;

pub struct DeliveryRate {
    /// `None` if it holds wherever the shop delivers.
    pub country: Option<Country>,
    pub price: Price,
}

impl DeliveryRate {
    /// The same columns also hold times such as `48h`, so a number needs a currency or no words.
    pub fn new(country: Option<&str>, cost: &str, setting: &Setting) -> Option<Self> {
        let country = country.map(str::trim).filter(|it| !it.is_empty());
        let country = country.map(str::parse).transpose().ok()?;
        let cost = head(cost.trim(), 40);
        let free = Price { amount: Decimal::ZERO, currency: None };
        if price::means_free(cost) {
            return Some(Self { country, price: free });
        }
        let figure = price::figures(cost, |_| false).next()?;
        if cost.starts_with('-') || !(setting.is_money(&figure) || figure.span.len() == cost.len())
        {
            return None;
        }
        let is_free = figure.numeral.amount(false).is_zero();
        let price = Price::stated(&Value::String(cost.into()), None, setting);
        Some(Self { country, price: price.or(is_free.then_some(free))? })
    }
}

/// The lowest rate to the shop's country. Where that is unknown, the rates must be for one country.
pub fn cost(
    rates: &[DeliveryRate],
    currency: Option<Currency>,
    setting: &Setting,
) -> Option<Decimal> {
    let comparable = rates
        .iter()
        .filter(|it| it.price.currency.zip(currency).is_none_or(|(one, other)| one == other));
    let mut named = comparable.clone().filter_map(|it| it.country);
    let only = named.next().filter(|first| named.all(|it| it == *first));
    let to = |country| {
        comparable.clone().filter(|it| it.country == country).map(|it| it.price.amount).min()
    };
    to(setting.country.or(only)).or_else(|| to(None))
}
