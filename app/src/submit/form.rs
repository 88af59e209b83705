//! The form that sends in a deal.

use contract::{
    problem::Problem,
    submission::{check_url, parse_currency, parse_previous_price, parse_price, parse_title},
};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::{draft, link_status::LinkCheckPanel, point_out};
use crate::{
    accounts::login_first,
    failure::Failure,
    forms::{FieldState, Form, PageField, Refusal, Select, TextInput, query_fields},
    layout::{Head, Notice, Tone},
    visit::{translator, visit},
};

/// Those that the menu offers, the default first. The server takes any ISO 4217 code.
const CURRENCIES: &str = "EUR USD GBP CHF ARS AUD BRL CAD CLP CNY COP CZK DKK DZD HUF INR JPY KRW \
    MAD MXN NOK NZD PEN PLN RON SEK SGD TND TRY UYU XAF XOF ZAR";

/// Returns the deal's id.
#[server(endpoint = "deals/submit")]
async fn submit_deal(
    #[server(default)] url: String,
    #[server(default)] title: String,
    #[server(default)] price: String,
    #[server(default)] previous_price: String,
    #[server(default)] currency: String,
    #[server(default)] language: String,
) -> Result<i64, Failure> {
    use contract::submission::SubmissionForm;

    use crate::back_end::{back_end, member, then_open};
    let member = member().await?.id;
    let language = language.parse().unwrap_or_default();
    let form = SubmissionForm { url, title, price, previous_price, currency, language };
    let id = back_end().submissions.submit(member, &form).await?;
    then_open(&format!("/{language}/account/deals/{id}"));
    Ok(id)
}

fn fields(form: Form<SubmitDeal>) -> [FieldState; 5] {
    let language = translator().0;
    let url = form.field("deal-url", "url", |typed| check_url(typed).err());
    let title = form.field("deal-title", "title", |typed| parse_title(typed).err());
    let currency = form.field("deal-currency", "currency", |typed| parse_currency(typed).err());
    let chosen = move || parse_currency(&currency.value.read()).ok();
    let price = form
        .field("deal-price", "price", move |typed| parse_price(typed, language, chosen()?).err());
    let previous = form.field("deal-previous-price", "previous_price", move |typed| {
        let price = parse_price(&price.value.read(), language, chosen()?).ok();
        parse_previous_price(typed, language, chosen()?, price).err()
    });
    [url, title, price, previous, currency]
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

#[component]
pub fn SubmitPage() -> impl IntoView {
    let translator = translator();
    let form = Form::<SubmitDeal>::new().prefilled(query_fields());
    let fields = fields(form);
    let address = draft::address(fields);
    if visit().viewer.is_none() {
        return login_first(address.get_untracked());
    }
    let [url, title, price, previous, currency] = fields;
    let options = currencies(currency);
    draft::keep(address);
    let navigate = use_navigate();
    Effect::new(move || {
        if let Some(id) = form.output.get() {
            navigate(&super::status_path(id), Default::default());
        }
    });
    let other_problem =
        Signal::derive(move || form.problem.get().filter(|p| !matches!(p, Problem::Duplicate(_))));
    let duplicate = move || {
        let Problem::Duplicate(duplicate) = form.problem.get()? else { return None };
        Some(view! {
            <Notice tone=Tone::Bad focus=true>
                <p>{translator.get("problem-duplicate")}</p>
                {point_out(duplicate)}
            </Notice>
        })
    };
    view! {
        <Head title=translator.get("submit-title") />
        <div class="sheet">
            <h1>{translator.get("submit-title")}</h1>
            <p>{translator.get("submit-lead")}</p>
            <ActionForm action=form.action on:submit:capture=form.hold_back(fields)>
                <PageField />
                <input type="hidden" name="language" value=translator.0.code() />
                <Refusal problem=other_problem />
                {duplicate}
                <TextInput
                    field=url
                    label=translator.get("submit-url")
                    hint=translator.get("submit-url-hint")
                    keyboard="url"
                    autocomplete="off"
                />
                <LinkCheckPanel url />
                <TextInput field=title label=translator.get("submit-deal-title") autocomplete="off" />
                <div class="price-fields">
                    <TextInput field=price label=translator.get("submit-price") keyboard="decimal" autocomplete="off" />
                    <TextInput
                        field=previous
                        label=translator.get("submit-previous-price")
                        keyboard="decimal"
                        autocomplete="off"
                        optional=true
                    />
                    <Select field=currency label=translator.get("submit-currency") options />
                </div>
                <button class="primary">{translator.get("submit-button")}</button>
            </ActionForm>
        </div>
    }
    .into_any()
}
