//! A member's saved searches and watches.

use contract::{
    problem::Problem,
    saved_search::{AlertChange, DIGEST_EVERY, SavedSearch},
    watch::WatchedProduct,
};
use leptos::prelude::*;
use translation::Localize;

use super::{login_then, watch::describe};
use crate::{
    accounts::AccountTabs,
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Loading, Notice, Tone, set_status},
    resource::resource,
    views::IntoAny,
    visit::{link, translator, visit},
};

#[server(endpoint = "searches/list")]
async fn own_searches() -> Result<Vec<SavedSearch>, Failure> {
    use crate::back_end::{back_end, member};
    let searches = back_end().searches;
    Ok(searches.of(member().await?.id).await?)
}

#[server(endpoint = "searches/change")]
async fn change_search(id: i64, change: AlertChange) -> Result<AlertChange, Failure> {
    use crate::back_end::{back_end, member};
    let searches = back_end().searches;
    searches.change(member().await?.id, id, change).await?;
    Ok(change)
}

#[server(endpoint = "watches/list")]
async fn own_watches() -> Result<Vec<WatchedProduct>, Failure> {
    use crate::back_end::{back_end, member};
    let watches = back_end().watches;
    Ok(watches.of(member().await?.id).await?)
}

#[server(endpoint = "watches/change")]
async fn change_watch(id: i64, change: AlertChange) -> Result<AlertChange, Failure> {
    use crate::back_end::{back_end, member};
    let watches = back_end().watches;
    watches.change(member().await?.id, id, change).await?;
    Ok(change)
}

#[component]
pub fn AlertsPage() -> impl IntoView {
    let translator = translator();
    let inside = match visit().viewer {
        Some(_) => view! { <AccountTabs /> <Searches /> <Watches /> }.into_any(),
        None => refusal(&Problem::LoginNeeded),
    };
    view! {
        <Head title=translator.get("alerts-title") />
        <div class="sheet">
            <h1>{translator.get("alerts-title")}</h1>
            {inside}
        </div>
    }
    .into_any()
}

#[component]
fn Searches() -> impl IntoView {
    let (translator, form) = (translator(), Form::<ChangeSearch>::new());
    let searches = resource(move || form.action.version().get(), |_| own_searches());
    let row = move |SavedSearch { id, search, mails }| {
        let name = format!("search-{id}");
        let target = (search.localize(translator), Some(search.page(translator.0, None)));
        let fields = fields(id, &name, mails);
        let form = view! {
            <ActionForm action=form.action on:submit:capture=form.hold_back([])>{fields}</ActionForm>
        };
        row(name, target, Vec::new(), mails, form.into_any())
    };
    let list = move || {
        searches.get().map(|it| list(it.map(|it| it.into_iter().map(row).collect()), "searches"))
    };
    let period = [("period", translator.duration(DIGEST_EVERY).into())];
    view! {
        <h2>{translator.get("searches-title")}</h2>
        <p>{translator.with("searches-lead", period)}</p>
        <Refusal problem=form.problem />
        {done(form.output, "searches")}
        <Transition fallback=Loading>{list}</Transition>
    }
    .into_any()
}

#[component]
fn Watches() -> impl IntoView {
    let (translator, form) = (translator(), Form::<ChangeWatch>::new());
    let watches = resource(move || form.action.version().get(), |_| own_watches());
    let row = move |WatchedProduct { watch, product, elsewhere }| {
        let name = format!("watch-{}", watch.id);
        let today = product.as_ref().map(|product| product.summary(translator));
        let lowest = elsewhere.map(|other| {
            translator.with("watches-lowest", [("offer", other.summary(translator).into())])
        });
        let details = today.into_iter().chain(lowest).chain([describe(&watch)]).collect();
        let target = match product {
            Some(product) => (product.title.clone(), Some(link(&product.path()))),
            None => (translator.get("watches-withdrawn"), None),
        };
        let fields = fields(watch.id, &name, watch.mails);
        let form = view! {
            <ActionForm action=form.action on:submit:capture=form.hold_back([])>{fields}</ActionForm>
        };
        row(name, target, details, watch.mails, form.into_any())
    };
    let list = move || {
        watches.get().map(|it| list(it.map(|it| it.into_iter().map(row).collect()), "watches"))
    };
    view! {
        <h2>{translator.get("watches-title")}</h2>
        <Refusal problem=form.problem />
        {done(form.output, "watches")}
        <Transition fallback=Loading>{list}</Transition>
    }
    .into_any()
}

/// The pressed button is replaced, so the focus goes here.
fn done(change: Signal<Option<AlertChange>>, kind: &'static str) -> AnyView {
    let translator = translator();
    let done = move || {
        let text = translator.get(&format!("{kind}-done-{}", change.get()?.code()));
        Some(view! { <Notice tone=Tone::Good focus=true>{text}</Notice> })
    };
    done.into_any()
}

fn list(rows: Result<Vec<AnyView>, Failure>, kind: &str) -> AnyView {
    match rows {
        Ok(rows) if rows.is_empty() => {
            view! { <p class="hint">{translator().get(&format!("{kind}-empty"))}</p> }.into_any()
        }
        Ok(rows) => view! { <ul class="saved">{rows}</ul> }.into_any(),
        Err(Failure(problem)) => refusal(&problem),
    }
}

fn refusal(problem: &Problem) -> AnyView {
    set_status(problem.status());
    let translator = translator();
    let login = (*problem == Problem::LoginNeeded).then(|| {
        view! { <a href=login_then(&link("/searches"))>{translator.get("login-link")}</a> }
    });
    let text = problem.localize(translator);
    view! { <Notice tone=Tone::Bad><p>{text}</p>{login}</Notice> }.into_any()
}

/// `name` is the id of the element that says what it is for.
fn row(
    name: String,
    (title, address): (String, Option<String>),
    details: Vec<String>,
    mails: bool,
    form: AnyView,
) -> AnyView {
    let state = translator().get(if mails { "alerts-mails" } else { "alerts-silent" });
    view! {
        <li>
            <p>
                <a id=name href=address>{title}</a>
                {details.into_iter().map(|detail| view! { <span>{detail}</span> }).collect_view()}
                <span class="hint">{state}</span>
            </p>
            {form}
        </li>
    }
    .into_any()
}

fn fields(id: i64, name: &str, mails: bool) -> AnyView {
    let switch = if mails { AlertChange::StopMail } else { AlertChange::ResumeMail };
    let buttons = [switch, AlertChange::Delete].map(|change| {
        view! {
            <button name="change" value=change.code() aria-describedby=name.to_owned()>
                {translator().get(&format!("alerts-{}", change.code()))}
            </button>
        }
    });
    view! {
        <PageField />
        <input type="hidden" name="id" value=id />
        <div class="actions">{buttons}</div>
    }
    .into_any()
}
