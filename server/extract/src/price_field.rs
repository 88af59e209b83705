//! The price in a field that is known to hold one, read in its page's setting.

use model::money::Currency;
use rust_decimal::Decimal;

use crate::{
    json::Value,
    price::{
        LONGEST_TEXT, Price, PriceRole, figures, is_other_number, rank, role_after, role_before,
    },
    setting::Setting,
    vocabulary::head,
};

impl Price {
    /// The price in a field of structured data, where a point is a decimal point. Zero is how shops
    /// say that there is none.
    pub fn stated(value: &Value, currency: Option<Currency>, setting: &Setting) -> Option<Self> {
        let text = value.text().filter(|text| !text.starts_with('-'))?;
        let price = match value {
            Value::Shown(_) => Self::shown(text, currency, setting),
            _ => Self::machine_written(text, currency)
                .or_else(|| Self::shown(&crate::title::clean(text)?, currency, setting)),
        }?;
        // Three decimals hold every minor unit; further ones are the noise of a float.
        let decimals = if price.amount.normalize().scale() > 3 {
            price.currency.map_or(2, Currency::decimals)
        } else {
            3
        };
        let amount = price
            .amount
            .round_dp_with_strategy(decimals, rust_decimal::RoundingStrategy::MidpointAwayFromZero);
        (amount > Decimal::ZERO && amount < Decimal::from(10_i64.pow(13)))
            .then_some(Self { amount, ..price })
    }

    /// `64.000` or `64.000 EUR`.
    fn machine_written(text: &str, currency: Option<Currency>) -> Option<Self> {
        let (number, currency) = match text.split_once(' ') {
            Some((number, code)) => (number, Some(code.parse::<Currency>().ok()?)),
            None => (text, currency),
        };
        if number.len() > 40
            || !number.bytes().all(|byte| byte.is_ascii_digit() || b".eE+".contains(&byte))
        {
            return None;
        }
        let amount: Decimal = number.parse().or_else(|_| Decimal::from_scientific(number)).ok()?;
        // No price in pesos of Chile has decimals, so `24.990` was formatted for people.
        let is_grouped = currency.is_some_and(|it| it.decimals() == 0)
            && amount.scale() == 3
            && amount < Decimal::ONE_THOUSAND;
        Some(Self {
            amount: if is_grouped { (amount * Decimal::ONE_THOUSAND).normalize() } else { amount },
            currency,
        })
    }

    /// The price in a text that is known to hold one: the first figure that is not called
    /// something else, those with a currency sign before those without.
    pub fn shown(text: &str, currency: Option<Currency>, setting: &Setting) -> Option<Self> {
        let text = head(text, LONGEST_TEXT);
        let mut previous_end = 0;
        let ranked = figures(text, |_| false).filter_map(|figure| {
            let before =
                &text[std::mem::replace(&mut previous_end, figure.span.end)..figure.span.start];
            let is_spoken_for = before.len() < figure.span.start
                && role_after(before).is_some_and(|it| it != PriceRole::Count);
            let role = role_after(&text[figure.span.end..])
                .or_else(|| role_before(before).filter(|_| !is_spoken_for));
            let price = setting.price(&figure, currency);
            Some((
                rank(&figure, role, price.amount).filter(|_| !is_other_number(text, &figure))?,
                price,
            ))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, price)| price)
    }
}
