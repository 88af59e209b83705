//! The fields of a deal, for sending it in and for changing it.

use contract::{
    deal_terms::{parse_conditions, parse_ends_on, parse_voucher_code},
    known_product::KnownProduct,
    submission::{
        TITLE_CHARACTERS, check_url, parse_category, parse_currency, parse_previous_price,
        parse_price, parse_title,
    },
};
use leptos::{prelude::*, server_fn::ServerFn};
use model::{category::Category, limits::LAST_DAY_WITHIN};
use translation::Localize;
use wasm_bindgen::JsCast;

use super::day_picker::day_picker;
use crate::{
    failure::Failure,
    forms::{FieldState, Form, Select, TextInput},
    views::IntoAny,
    visit::translator,
};

/// Those that the menu offers, the default first. The server takes any ISO 4217 code.
const CURRENCIES: &str = "EUR USD GBP CHF ARS AUD BRL CAD CLP CNY COP CZK DKK DZD HUF INR JPY KRW \
    MAD MXN NOK NZD PEN PLN RON SEK SGD TND TRY UYU XAF XOF ZAR";

#[derive(Clone, Copy)]
pub struct DealFields([FieldState; 9]);

impl DealFields {
    pub fn of<S>(form: Form<S>) -> Self
    where
        S: ServerFn<Error = Failure, Output = i64> + Clone + Send + Sync + 'static,
    {
        let language = translator().0;
        let url = form.field("deal-url", "url", |typed| check_url(typed).err());
        let category = form.field("deal-category", "category", |typed| parse_category(typed).err());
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
        Self([url, title, price, previous, currency, category, code, ends, conditions])
    }

    pub fn all(self) -> [FieldState; 9] {
        self.0
    }

    pub fn url(self) -> FieldState {
        self.0[0]
    }

    /// Fills in what we know of `product`, in the place of what was filled in for the one `before`.
    /// What the member has typed or chosen stays.
    pub fn suggest(self, product: Option<&KnownProduct>, before: Option<&KnownProduct>) {
        let [_, title, price, _, currency, category, ..] = self.0;
        let suggested = |product: Option<&KnownProduct>| {
            let title =
                product.map(|it| String::from_iter(it.title.chars().take(TITLE_CHARACTERS)));
            [title, product.and_then(|it| it.category).map(|it| it.code().to_owned())]
        };
        for ((field, new), old) in
            [title, category].into_iter().zip(suggested(product)).zip(suggested(before))
        {
            let typed = field.value.get_untracked();
            if new != old && (typed.is_empty() || Some(typed) == old) {
                new.map_or_else(|| field.clear(), |new| field.set(new));
            }
        }
        let known = product.and_then(|product| product.currency).map(String::from);
        let is_offered = |code: &String| CURRENCIES.split(' ').any(|offered| offered == code);
        if let Some(code) =
            known.filter(is_offered).filter(|_| price.value.read_untracked().is_empty())
        {
            currency.set(code);
        }
        // A menu shows only the value that it was drawn with, or that the member chooses.
        for (id, menu) in [("deal-currency", currency), ("deal-category", category)] {
            if let Some(element) = document().get_element_by_id(id) {
                element
                    .unchecked_into::<web_sys::HtmlSelectElement>()
                    .set_value(&menu.value.read_untracked());
            }
        }
    }

    /// With `below_address` after the first.
    pub fn show(self, below_address: AnyView) -> AnyView {
        let [url, title, price, previous, currency, category, code, ends, conditions] = self.0;
        let named =
            Category::ALL.iter().map(|it| (it.code().to_owned(), it.localize(translator())));
        let none = (String::new(), translator().get("submit-no-category"));
        let categories = Vec::from_iter([none].into_iter().chain(named));
        let ends_hint = translator().with("submit-ends-hint", [("days", LAST_DAY_WITHIN.into())]);
        let (say, options) = (|id| translator().get(id), currencies(currency));
        let [title_label, price_label, previous_label, currency_label] =
            ["submit-deal-title", "submit-price", "submit-previous-price", "submit-currency"]
                .map(say);
        let [code_label, ends_label, category_label, conditions_label, conditions_hint] = [
            "submit-voucher",
            "submit-ends",
            "submit-category",
            "submit-conditions",
            "submit-conditions-hint",
        ]
        .map(say);
        let [url_label, url_hint] = ["submit-url", "submit-url-hint"].map(say);
        view! {
            <TextInput field=url label=url_label hint=url_hint keyboard="url" autocomplete="off" />
            {below_address}
            <TextInput field=title label=title_label autocomplete="off" />
            <div class="price-fields">
                <TextInput field=price label=price_label keyboard="decimal" autocomplete="off" />
                <TextInput field=previous label=previous_label keyboard="decimal" autocomplete="off" optional=true />
                <Select field=currency label=currency_label options />
            </div>
            <Select field=category label=category_label options=categories />
            <TextInput field=code label=code_label keyboard="text" autocomplete="off" optional=true />
            <TextInput field=ends label=ends_label hint=ends_hint autocomplete="off" optional=true />
            {day_picker(ends)}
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
