//! The search form. Searching puts what it holds into the address, and saving sends the same.

use std::collections::BTreeMap;
use translation::Localize;

use contract::search::{CountryFilter, parameter};
use leptos::{ev::SubmitEvent, prelude::*, server_fn::ServerFn};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use model::price_history::PriceVerdict;
use url::form_urlencoded::Serializer;

use super::{
    list_state::ListState,
    login_then,
    menus::country_choices,
    search_box::{labelled, search_box},
};
use crate::{
    failure::Failure,
    forms::{FieldState, Form, TextInput},
    layout::kept_while_loading,
    views::{IntoAny, built_once},
    visit::{current_page, current_path, link, translator, visit},
};

const FORM_ID: &str = "search";
/// Each one's element id (which is also its label's message) and parameter.
const CHOSEN: [(&str, &str); 6] = [
    ("search-shop", "shop"),
    ("search-country", "country"),
    ("search-category", "category"),
    ("search-verdict", "verdict"),
    ("search-voucher", "voucher"),
    ("search-currency", "currency"),
];
/// Likewise, with its keyboard.
const TYPED: [(&str, &str, &str); 3] = [
    ("search-min-price", "min_price", "decimal"),
    ("search-max-price", "max_price", "decimal"),
    ("search-min-discount", "min_discount", "numeric"),
];
const FUNNEL: &str = "M3 6h18M7 12h10M10 18h4";

/// Takes the front page's `query` and a `language`, or else the search form's own fields and its
/// `page`.
#[server(endpoint = "searches/save")]
pub(super) async fn save_search(
    #[server(flatten)] fields: BTreeMap<String, String>,
) -> Result<(), Failure> {
    use contract::{problem::Problem, search::Search};
    use model::language::Language;

    use crate::back_end::{back_end, member, then_open};
    let (searches, member) = (back_end().searches, member().await?);
    let of_page = || fields.get("page")?.split(['/', '?']).nth(1);
    let language = fields.get("language").map(String::as_str).or_else(of_page).map(str::parse);
    let language: Language =
        language.transpose().map_err(|_| Problem::BadRequest)?.unwrap_or_default();
    let typed = || Serializer::new(String::new()).extend_pairs(&fields).finish();
    let query = fields.get("query").cloned().unwrap_or_else(typed);
    searches.save(member.id, &Search::parse_page(&query, language)?.0, language).await?;
    then_open(&format!("/{language}/searches"));
    Ok(())
}

#[component]
pub(super) fn SearchForm(list: ListState, save: Form<SaveSearch>) -> impl IntoView {
    let translator = translator();
    let problem = Signal::derive(move || save.problem.get().or_else(|| list.asked.get().err()));
    // A plain form that could not be saved comes back with what it held.
    let first_query = StoredValue::new(list.query.get_untracked());
    let given = move |name: &str| {
        let sent = save.sent(name).filter(|_| *first_query.read_value() == *list.query.read());
        sent.unwrap_or_else(|| parameter(&list.query.read(), name))
    };
    let field = move |id, name| {
        let field = FieldState::new(id, name, untrack(|| given(name)), Box::new(|_| None), problem);
        // Links and the back button change the address too.
        Effect::watch(
            move || given(name),
            move |given, _, _| field.value.set(given.clone()),
            false,
        );
        field
    };
    let text = field("search-text", "q");
    let typed = TYPED.map(|(id, name, keyboard)| (field(id, name), id, keyboard));
    // The page's path stands for its own shop or category, and a shop is shown in any country.
    let own = list.scope.read_value().parameter();
    let own_name = own.as_ref().map(|(name, _)| *name);
    let is_fixed = move |name| Some(name) == own_name || name == "country" && list.is_of_shop;
    let chosen = CHOSEN.into_iter().filter(|(_, name)| !is_fixed(name));
    // They hold what was chosen while their options are loaded anew.
    let chosen = Vec::from_iter(chosen.map(|(id, name)| (field(id, name), id)));
    let fields = typed.iter().map(|it| it.0).chain(chosen.iter().map(|it| it.0)).chain([text]);
    let fields = Vec::from_iter(fields);
    let clear = move |_| fields.iter().for_each(|field| field.clear());
    let typed = typed.map(|(field, id, keyboard)| {
        view! { <TextInput field label=translator.get(id) keyboard optional=true /> }
    });
    let menus = move || {
        let menu = |&(field, id): &(FieldState, &'static str)| {
            let options = options(list, field.name());
            built_once(move || menu(field, id, options))
        };
        chosen.iter().map(menu).collect_view()
    };
    let own = own.map(|(name, value)| view! { <input type="hidden" name=name value=value /> });
    let path = current_path().get_untracked();
    let in_use = move || {
        // The page itself shows these.
        let is_shown = |name| name == "country" || is_fixed(name);
        let count =
            filter_names().filter(|name| !is_shown(*name) && !given(name).is_empty()).count();
        (count > 0).then(|| view! { <span class="count">{count}</span> })
    };
    // An error opens the filters, and only the visitor closes them.
    let has_had_error = Memo::new(move |before| {
        let has_error =
            |name| problem.with(|problem| problem.as_ref()?.field_error(name)).is_some();
        let field_errors = usize::from(TYPED.iter().any(|(_, name, _)| has_error(name)));
        before.copied().unwrap_or(0) + field_errors
    });
    view! {
        <form id=FORM_ID class="search" role="search" action=path.clone() on:submit=on_submit(list, save)>
            {search_box(text)}
            <details open=move || (has_had_error.get() > 0).then(|| has_had_error.get().to_string())>
                <summary class="button">
                    {labelled(FUNNEL, translator.get("search-filters"))}
                    {in_use}
                </summary>
                <div class="filters">
                    {kept_while_loading(menus)}
                    {typed}
                </div>
                <p class="actions">
                    <button>{translator.get("search-apply")}</button>
                    <a href=path.clone() on:click=clear>{translator.get("search-clear")}</a>
                </p>
            </details>
            {own}
            <input type="hidden" name="sort" value=move || given("sort") />
        </form>
    }
    .into_any()
}

fn filter_names() -> impl Iterator<Item = &'static str> {
    CHOSEN.map(|(_, name)| name).into_iter().chain(TYPED.map(|(_, name, _)| name))
}

/// Values, each with its label. The first is empty, and is what the page starts with.
fn options(list: ListState, name: &str) -> Vec<(String, String)> {
    let translator = translator();
    let options: Vec<_> = match name {
        "country" => {
            let option = |(index, (filter, label)): (_, (Option<CountryFilter>, _))| {
                let value = filter.map_or(CountryFilter::ALL.into(), |filter| filter.to_string());
                (if index == 0 { String::new() } else { value }, label)
            };
            return country_choices(list).into_iter().enumerate().map(option).collect();
        }
        "shop" => {
            // A map puts them in order without bringing a sorting routine into the bundle.
            let mut shops = BTreeMap::new();
            let mut add = |shop: &String| _ = shops.insert(shop.clone(), shop.clone());
            list.of_choices(|choices| choices.shops.iter().for_each(&mut add));
            list.of_page(|page| page.deals.iter().for_each(|it| add(&it.shop)));
            shops.into_iter().collect()
        }
        "category" => {
            let categories = list.of_choices(|choices| choices.categories.clone());
            categories.iter().map(|it| (it.code().into(), it.localize(translator))).collect()
        }
        "voucher" => vec![(true.to_string(), translator.get("search-voucher-only"))],
        "currency" => {
            let currencies = list.of_choices(|choices| choices.currencies.clone());
            currencies.iter().map(|it| (it.to_string(), it.to_string())).collect()
        }
        _ => {
            PriceVerdict::ALL.iter().map(|it| (it.code().into(), it.localize(translator))).collect()
        }
    };
    [(String::new(), translator.get("search-any"))].into_iter().chain(options).collect()
}

fn menu(field: FieldState, id: &'static str, mut options: Vec<(String, String)>) -> AnyView {
    let given = field.value.get();
    let is_given = |value: &str| value.eq_ignore_ascii_case(given.trim());
    if !options.iter().any(|(value, _)| is_given(value)) {
        options.push((given.trim().to_owned(), given.clone()));
    }
    let options = options.into_iter().map(|(value, label)| {
        let selected = is_given(&value);
        view! { <option value=value selected=selected prop:selected=selected>{label}</option> }
    });
    let options = options.collect_view();
    view! {
        <div class="field">
            <label for=id>{translator().get(id)}</label>
            <select id=id name=field.name() on:change=move |event| field.set(event_target_value(&event))>
                {options}
            </select>
        </div>
    }
    .into_any()
}

fn on_submit(list: ListState, save: Form<SaveSearch>) -> impl Fn(SubmitEvent) {
    let (navigate, path, language) =
        (use_navigate(), current_path().get_untracked(), translator().0);
    let showing = current_page();
    move |event| {
        let Ok(form) = web_sys::FormData::new_with_form(&event_target(&event)) else { return };
        event.prevent_default();
        let query_without = |left_out: Option<&str>| {
            let names = ["q"].into_iter().chain(filter_names()).chain(["sort"]);
            let filled = names.filter(|name| Some(*name) != left_out).filter_map(|name| {
                Some((name, form.get(name).as_string().filter(|value| !value.trim().is_empty())?))
            });
            Serializer::new(String::new()).extend_pairs(filled).finish()
        };
        if event.submitter().is_some_and(|button| button.has_attribute("formaction")) {
            let mut fields = BTreeMap::new();
            fields.insert("query".into(), query_without(None));
            fields.insert("language".into(), language.to_string());
            save.action.dispatch(SaveSearch { fields });
            return;
        }
        save.action.clear();
        let query = query_without(list.scope.read_value().parameter().map(|(name, _)| name));
        let address = if query.is_empty() { path.clone() } else { format!("{path}?{query}") };
        if address == showing.get_untracked() {
            // The last try may have failed.
            list.reload();
        } else {
            navigate(&address, NavigateOptions { scroll: false, ..NavigateOptions::default() });
        }
    }
}

/// It belongs to the search form, so that what is saved is what the form shows.
#[component]
pub(super) fn SaveButton(list: ListState, save: Form<SaveSearch>) -> impl IntoView {
    let translator = translator();
    if visit().viewer.is_none() {
        let login = move || login_then(&list.address(&list.search.read(), None));
        return view! { <a href=login rel="nofollow">{translator.get("searches-log-in")}</a> }
            .into_any();
    }
    let alerts = link("/searches");
    let own = view! { <a href=alerts.clone()>{translator.get("alerts-title")}</a> };
    Effect::new(move || _ = save.output.get().map(|()| save.leave_for(&alerts)));
    view! {
        <button
            form=FORM_ID
            formmethod="post"
            formaction=SaveSearch::PATH
            name="page"
            value=current_page()
            aria-busy=save.busy()
        >
            {translator.get("searches-save")}
        </button>
        {own}
    }
    .into_any()
}
