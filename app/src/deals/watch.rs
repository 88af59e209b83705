//! Watching a product from its page, or from its deal's.

use contract::watch::{Watch, WatchedShops, parse_target};
use leptos::prelude::*;
use model::{language::Language, money::Currency};
use serde::{Deserialize, Serialize};

use super::login_then;
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, Select, TextInput, keep::SECOND_FORM},
    layout::{Notice, Tone},
    views::IntoAny,
    visit::{current_page, link, translator, visit},
};

#[server(endpoint = "watches/save")]
pub(super) async fn save_watch(
    deal: Option<i64>,
    product: Option<i64>,
    variant: Option<i64>,
    #[server(default)] one_variant: bool,
    #[server(default)] country: String,
    #[server(default)] language: Language,
    #[server(default)] max_price: String,
) -> Result<Watch, Failure> {
    use contract::{
        field_error::FieldError,
        problem::Problem,
        watch::{WatchRequest, WatchSubject},
    };

    use crate::back_end::{back_end, member};
    let (watches, member) = (back_end().watches, member().await?);
    let product = product.map(|id| WatchSubject::Product { id, variant });
    let request = WatchRequest {
        subject: product.or(deal.map(WatchSubject::Deal)).ok_or(Problem::BadRequest)?,
        max_price,
        shops: country
            .parse()
            .map_err(|_| Problem::in_field("country", FieldError::UnknownValue))?,
        is_for_one_variant: one_variant,
        language,
    };
    Ok(watches.save(member.id, &request).await?)
}

/// What the form needs to know of a product.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Watchable {
    id: i64,
    variant: i64,
    /// The variant's size or colour.
    label: Option<String>,
    shop: String,
    currency: Option<Currency>,
    choices: Vec<WatchedShops>,
    /// The viewer's.
    watch: Option<Watch>,
}

#[cfg(feature = "ssr")]
impl Watchable {
    pub fn of(product: contract::product::Product, watch: Option<Watch>) -> Self {
        let choices = shop_choices(&product, watch.as_ref());
        let contract::product::Product { id, variant_id, label, shop, currency, .. } = product;
        Self { id, variant: variant_id, label, shop, currency, choices, watch }
    }
}

/// Its own shop, those of the page's country and those of its own country. Only a product with a
/// code can be known at another shop.
#[cfg(feature = "ssr")]
fn shop_choices(product: &contract::product::Product, watch: Option<&Watch>) -> Vec<WatchedShops> {
    let of_page = contract::search::CountryFilter::of_language(translator().0).map(|it| it.country);
    let countries = [of_page, product.country].map(|country| country.map(WatchedShops::Of));
    let anywhere = (countries == [None; 2]).then_some(WatchedShops::All);
    let codes = &product.details;
    let has_code = codes.gtin.is_some() || codes.brand.is_some() && codes.mpn.is_some();
    let others = countries.into_iter().chain([anywhere]).flatten().filter(|_| has_code);
    let mut choices = vec![WatchedShops::Own];
    for choice in others.chain(watch.map(|watch| watch.shops)) {
        if !choices.contains(&choice) {
            choices.push(choice);
        }
    }
    choices
}

/// When it mails.
pub(super) fn describe(watch: &Watch) -> String {
    let translator = translator();
    let when = match watch.max_price.map(|target| translator.price(target, watch.currency)) {
        Some(_) if watch.is_met => translator.get("watch-met"),
        Some(target) => translator.with("watch-until", [("target", target.into())]),
        None => translator.get("watch-any-fall"),
    };
    let shops =
        (watch.shops != WatchedShops::Own).then(|| watch.shops.localize("", translator) + ".");
    let variant = watch.only_variant.map(|_| translator.get("watch-one-variant"));
    Vec::from_iter([when].into_iter().chain(shops).chain(variant)).join(" ")
}

#[component]
pub(super) fn WatchForm(form: Form<SaveWatch>, item: Watchable) -> impl IntoView {
    let translator = translator();
    let inside = match visit().viewer.is_some() || form.sent("product").is_some() {
        true => fields(form, item),
        false => {
            let login = login_then(&current_page().read_untracked());
            view! { <p><a href=login rel="nofollow">{translator.get("watch-log-in")}</a></p> }
                .into_any()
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

fn fields(form: Form<SaveWatch>, item: Watchable) -> AnyView {
    let Watchable { id, variant, label, shop, currency, choices, watch } = item;
    let (translator, all) = (translator(), link("/searches"));
    let is_for_one_variant = match (form.sent("product"), &watch) {
        (Some(_), _) => form.sent("one_variant").is_some(),
        (None, Some(watch)) => watch.only_variant.is_some(),
        (None, None) => false,
    };
    let saved = watch.iter().flat_map(|watch| {
        let target = watch.max_price.map(|target| translator.number(target)).unwrap_or_default();
        [("max_price".to_owned(), target), ("country".to_owned(), watch.shops.to_string())]
    });
    let form = form.prefilled(saved);
    let target = form.field("watch-target", "max_price", move |typed| {
        parse_target(typed, translator.0, currency).err()
    });
    let shops = (choices.len() > 1).then(|| {
        let option = |shops: WatchedShops| (shops.to_string(), shops.localize(&shop, translator));
        let field = form.field("watch-shops", "country", |_| None);
        let options = choices.into_iter().map(option).collect();
        view! { <Select field label=translator.get("watch-shops") options /> }
    });
    let one_variant = label.as_deref().map(|label| {
        view! {
            <label class="choice">
                <input type="checkbox" name="one_variant" value="true" checked=is_for_one_variant />
                {translator.with("watch-only", [("label", label.into())])}
            </label>
        }
    });
    let state = move || {
        let saved = form.output.get();
        let (focus, watch) = (saved.is_some(), saved.or(watch.clone())?);
        let state = if watch.mails { describe(&watch) } else { translator.get("watch-silent") };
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
    let fields = view! {
        <PageField />
        {form.carry(super::report::unsent_fields())}
        <input type="hidden" name="product" value=id />
        <input type="hidden" name="variant" value=variant />
        <input type="hidden" name="language" value=translator.0.code() />
        <Refusal problem=form.problem />
        <TextInput
            field=target
            label
            hint=translator.get("watch-target-hint")
            keyboard="decimal"
            optional=true
        />
        {shops}
        {one_variant}
        <button aria-busy=form.busy()>{translator.get("watch-button")}</button>
    }
    .into_any();
    view! {
        {state}
        <ActionForm action=form.action attr:id=SECOND_FORM on:submit:capture=form.hold_back([target])>
            {fields}
        </ActionForm>
    }
    .into_any()
}
