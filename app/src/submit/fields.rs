//! The fields of a deal besides its address, for sending it in and for changing it.

use contract::{
    deal_terms::{parse_conditions, parse_ends_on, parse_voucher_code},
    submission::{parse_currency, parse_previous_price, parse_price, parse_title},
};
use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    failure::Failure,
    forms::{FieldState, Form, Select, TextInput},
    visit::translator,
};

/// Those that the menu offers, the default first. The server takes any ISO 4217 code.
const CURRENCIES: &str = "EUR USD GBP CHF ARS AUD BRL CAD CLP CNY COP CZK DKK DZD HUF INR JPY KRW \
    MAD MXN NOK NZD PEN PLN RON SEK SGD TND TRY UYU XAF XOF ZAR";

#[derive(Clone, Copy)]
pub struct DealFields([FieldState; 7]);

impl DealFields {
    pub fn of<S>(form: Form<S>) -> Self
    where
        S: ServerFn<Error = Failure, Output = i64> + Clone + Send + Sync + 'static,
    {
        let language = translator().0;
        let title = form.field("deal-title", "title", |typed| parse_title(typed).err());
        let currency = form.field("deal-currency", "currency", |typed| parse_currency(typed).err());
        let chosen = move || parse_currency(&currency.value.read()).ok();
        let price = form.field("deal-price", "price", move |typed| {
            parse_price(typed, language, chosen()?).err()
        });
        let previous = form.field("deal-previous-price", "previous_price", move |typed| {
            let price = parse_price(&price.value.read(), language, chosen()?).ok();
            parse_previous_price(typed, language, chosen()?, price).err()
        });
        let code =
            form.field("deal-voucher", "voucher_code", |typed| parse_voucher_code(typed).err());
        let ends =
            form.field("deal-ends", "ends_on", move |typed| parse_ends_on(typed, language).err());
        let conditions =
            form.field("deal-conditions", "conditions", |typed| parse_conditions(typed).err());
        Self([title, price, previous, currency, code, ends, conditions])
    }

    pub fn all(self) -> [FieldState; 7] {
        self.0
    }

    pub fn show(self) -> AnyView {
        let [title, price, previous, currency, code, ends, conditions] = self.0;
        let (say, options) = (|id| translator().get(id), currencies(currency));
        let [title_label, price_label, previous_label, currency_label] =
            ["submit-deal-title", "submit-price", "submit-previous-price", "submit-currency"]
                .map(say);
        let [code_label, ends_label, ends_hint, conditions_label, conditions_hint] = [
            "submit-voucher",
            "submit-ends",
            "submit-ends-hint",
            "submit-conditions",
            "submit-conditions-hint",
        ]
        .map(say);
        view! {
            <TextInput field=title label=title_label autocomplete="off" />
            <div class="price-fields">
                <TextInput field=price label=price_label keyboard="decimal" autocomplete="off" />
                <TextInput field=previous label=previous_label keyboard="decimal" autocomplete="off" optional=true />
                <Select field=currency label=currency_label options />
            </div>
            <TextInput field=code label=code_label keyboard="text" autocomplete="off" optional=true />
            <TextInput field=ends label=ends_label hint=ends_hint autocomplete="off" optional=true />
            <TextInput field=conditions label=conditions_label hint=conditions_hint autocomplete="off" optional=true />
        }
        .into_any()
    }
}

/// The menu, with the field's value among its choices.
fn currencies(field: FieldState) -> Vec<(String, String)> {
    let mut codes: Vec<_> = CURRENCIES.split(' ').collect();
    let chosen = parse_currency(&field.value.get_untracked()).map_or(codes[0], |c| c.code());
    if !codes.contains(&chosen) {
        codes.push(chosen);
    }
    field.value.set(chosen.to_owned());
    codes.into_iter().map(|code| (code.to_owned(), code.to_owned())).collect()
}
