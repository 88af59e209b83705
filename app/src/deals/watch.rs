//! Watching a product from its deal's page.

use contract::{language::Language, money::Currency, search::parse_price, watch::Watch};
use leptos::prelude::*;
use rust_decimal::Decimal;

use super::login_then;
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextInput},
    layout::{Notice, Tone},
    visit::{link, translator, visit},
};

#[server(endpoint = "watches/save")]
pub(super) async fn save_watch(
    deal: i64,
    #[server(default)] language: Language,
    #[server(default)] max_price: String,
) -> Result<Watch, Failure> {
    use crate::back_end::{back_end, member};
    let watches = back_end().watches;
    Ok(watches.save(member().await?.id, deal, &max_price, language).await?)
}

/// When it mails.
pub(super) fn describe(watch: &Watch) -> String {
    let translator = translator();
    match watch.max_price.map(|target| translator.price(target, watch.currency)) {
        Some(target) => translator.with("watch-until", [("target", target.into())]),
        None => translator.get("watch-any-fall"),
    }
}

#[component]
pub(super) fn WatchForm(
    form: Form<SaveWatch>,
    deal: i64,
    currency: Option<Currency>,
    /// While the deal is on.
    price: Option<Decimal>,
    watch: Option<Watch>,
) -> impl IntoView {
    let translator = translator();
    let inside = match visit().viewer {
        Some(_) => fields(form, deal, currency, price, watch),
        None => {
            let login = login_then(&link(&format!("/deals/{deal}")));
            view! { <p><a href=login>{translator.get("watch-log-in")}</a></p> }.into_any()
        }
    };
    view! {
        <section class="panel watch">
            <h2>{translator.get("watch-title")}</h2>
            {inside}
        </section>
    }
    .into_any()
}

fn fields(
    form: Form<SaveWatch>,
    deal: i64,
    currency: Option<Currency>,
    price: Option<Decimal>,
    watch: Option<Watch>,
) -> AnyView {
    let (translator, all) = (translator(), link("/searches"));
    let target = watch.as_ref().and_then(|watch| watch.max_price);
    let target = target.map(|target| ("max_price".to_owned(), translator.number(target)));
    let form = form.prefilled(target.into_iter().collect());
    let target = form.field("watch-target", "max_price", move |typed| {
        let typed = Some(typed.trim()).filter(|typed| !typed.is_empty())?;
        parse_price(typed, translator.0, currency).err()
    });
    let state = move || {
        let saved = form.output.get();
        let (focus, watch) = (saved.is_some(), saved.or(watch.clone())?);
        let state = match price {
            _ if !watch.mails => translator.get("watch-silent"),
            Some(price) if Some(price) <= watch.max_price => translator.get("watch-met"),
            _ => describe(&watch),
        };
        let all = all.clone();
        Some(view! {
            <Notice tone=Tone::Good focus>
                <p>{translator.get("watch-saved")} " " {state}</p>
                <a href=all>{translator.get("digest-manage")}</a>
            </Notice>
        })
    };
    let mut label = translator.get("watch-target");
    label.extend(currency.map(|currency| format!(" ({currency})")));
    view! {
        {state}
        <ActionForm action=form.action on:submit:capture=form.hold_back([target])>
            <PageField />
            <input type="hidden" name="deal" value=deal />
            <input type="hidden" name="language" value=translator.0.code() />
            <Refusal problem=form.problem />
            <TextInput
                field=target
                label
                hint=translator.get("watch-target-hint")
                keyboard="decimal"
                optional=true
            />
            <button aria-busy=form.busy()>{translator.get("watch-button")}</button>
        </ActionForm>
    }
    .into_any()
}
