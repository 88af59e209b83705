//! Formats messages, numbers, prices and dates in one language.

use std::{sync::OnceLock, time::Duration};

use fluent::{FluentArgs, FluentResource, FluentValue as Value, concurrent::FluentBundle};
use jiff::civil::Date;
use rust_decimal::Decimal;

use crate::{files, number};
use model::{
    language::Language,
    money::{Currency, padded},
    time::Utc,
};

/// The messages and number formats of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Translator(pub Language);

impl Translator {
    pub fn get(self, id: &str) -> String {
        self.with(id, [])
    }

    /// # Panics
    /// In debug builds, on a missing message or argument, so that every test of a page checks both.
    pub fn with<'a>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, Value<'a>)>,
    ) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id} in {}", self.0);
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let arguments = FluentArgs::from_iter(arguments);
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message {id} in {}: {errors:?}", self.0);
        text
    }

    /// `2,000,000` or `2.000.000`
    pub fn number(self, number: impl Into<Decimal>) -> String {
        number::format(number.into(), self.0)
    }

    /// `€34.90` or `34,90 €`. Only a sign that means one currency everywhere stands for its code.
    pub fn price(self, amount: Decimal, currency: Option<Currency>) -> String {
        let amount = self.number(padded(amount, currency));
        let (id, currency) = match currency.map(Currency::code) {
            None => return amount,
            Some("EUR") => ("price-with-sign", "€"),
            Some("GBP") => ("price-with-sign", "£"),
            Some("USD") => ("price-with-sign", "US$"),
            Some(code) => ("price-with-code", code),
        };
        self.with(id, [("amount", amount.into()), ("currency", currency.into())])
    }

    /// Like [`Self::price`], and `from €34.90` for the low end of a range.
    pub fn asking_price(
        self,
        amount: Decimal,
        currency: Option<Currency>,
        is_from: bool,
    ) -> String {
        let price = self.price(amount, currency);
        if is_from { self.with("deal-from-price", [("price", price.into())]) } else { price }
    }

    /// `30%` or `30 %`
    pub fn percent(self, percent: impl Into<Decimal>) -> String {
        self.with("percent", [("number", self.number(percent.into().normalize()).into())])
    }

    /// In the largest unit that holds it exactly; one day is said as 24 hours, one minute as 60 seconds.
    pub fn duration(self, duration: Duration) -> String {
        let seconds = duration.as_secs();
        let units = [("days", 86_400, 2), ("hours", 3_600, 1), ("minutes", 60, 2)];
        let (unit, length, _) = units
            .into_iter()
            .find(|(_, length, least)| {
                seconds.is_multiple_of(*length) && seconds / length >= *least
            })
            .unwrap_or(("seconds", 1, 0));
        self.with(&format!("duration-{unit}"), [("count", (seconds / length).into())])
    }

    /// `15 January 2027`
    pub fn date(self, date: Date) -> String {
        let month = self.with("month", [("month", date.month().into())]);
        let year = date.year().to_string();
        self.with(
            "date",
            [("day", date.day().into()), ("month", month.into()), ("year", year.into())],
        )
    }

    /// `15 January 2027, 08:00 UTC`
    pub fn date_and_time(self, time: Utc) -> String {
        let time = time.civil();
        let clock = format!("{:02}:{:02}", time.hour(), time.minute());
        self.with(
            "date-and-time",
            [("date", self.date(time.date()).into()), ("time", clock.into())],
        )
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 4] =
            [const { OnceLock::new() }; 4];
        BUNDLES[self.0 as usize].get_or_init(|| {
            let code = self.0.code();
            let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language")]);
            // The invisible marks around each argument would end up inside mailed links.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(files::messages(self.0));
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}
