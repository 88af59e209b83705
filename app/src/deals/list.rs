//! The front page: the deals that match the search in its address.

use contract::{
    deal::{DealCursor, DealPage},
    problem::Problem,
    search::{Search, Sort},
};
use leptos::prelude::*;
use leptos_meta::Link;
use leptos_router::hooks::use_location;

use super::{card::Card, filters::Filters, saved::SaveButton};
use crate::{
    failure::Failure,
    layout::{Head, Loading, Notice, Tone, set_status},
    visit::{link, translator},
};

/// `query` is the front page's.
#[server(endpoint = "deals/find")]
async fn find_deals(
    #[server(default)] query: String,
    #[server(default)] language: contract::language::Language,
) -> Result<DealPage, Failure> {
    let (search, after) = Search::parse(&query, language)?;
    Ok(crate::back_end::back_end().deals.find(&search, after, contract::search::PAGE).await?)
}

#[component]
pub fn FrontPage() -> impl IntoView {
    let (translator, query) = (translator(), use_location().search);
    let asked = Memo::new(move |_| Search::parse(&query.read(), translator.0));
    let search = Memo::new(move |_| asked.get().map(|(search, _)| search).unwrap_or_default());
    let problem = Signal::derive(move || asked.get().err());
    let page = Resource::new(move || query.get(), move |query| find_deals(query, translator.0));
    let list = move || {
        page.get().map(|page| match page {
            Ok(page) => cards(page, asked.get_untracked().unwrap_or_default()),
            Err(Failure(problem)) => refusal(&problem),
        })
    };
    let head = move || {
        let search = search.get();
        let (title, feed) = (search.title(translator), search.at(&link("/feed.atom"), None));
        view! {
            <Head title=title.clone() description=translator.get("deals-lead") />
            <Link rel="alternate" type_="application/atom+xml" title=title href=feed />
        }
    };
    view! {
        {head}
        <h1>{translator.get("deals-title")}</h1>
        <p class="lead">{translator.get("deals-lead")}</p>
        <Filters query search problem />
        <Toolbar search />
        <Suspense fallback=Loading>{list}</Suspense>
    }
    .into_any()
}

#[component]
fn Toolbar(search: Memo<Search>) -> impl IntoView {
    let (translator, front, feed) = (translator(), link(""), link("/feed.atom"));
    let orders = Sort::ALL.iter().map(|&sort| {
        let front = front.clone();
        view! {
            <a
                href=move || Search { sort, ..search.get() }.at(&front, None)
                aria-current=move || (search.read().sort == sort).then_some("true")
            >
                {translator.get(&format!("sort-{}", sort.code()))}
            </a>
        }
    });
    let orders = orders.collect_view();
    view! {
        <div class="toolbar">
            <nav class="orders" aria-label=translator.get("sort-label")>
                {orders}
            </nav>
            <SaveButton search />
            <a rel="external" href=move || search.read().at(&feed, None)>
                {translator.get("deals-feed")}
            </a>
        </div>
    }
    .into_any()
}

fn cards(page: DealPage, (search, after): (Search, Option<DealCursor>)) -> AnyView {
    let translator = translator();
    if page.deals.is_empty() {
        let kind = if search.narrows() || after.is_some() { "unmatched" } else { "empty" };
        return view! {
            <div class="empty" role="status">
                <h2>{translator.get(&format!("deals-{kind}-title"))}</h2>
                <p>{translator.get(&format!("deals-{kind}-text"))}</p>
                {(kind == "unmatched").then(show_all)}
            </div>
        }
        .into_any();
    }
    let first = after.map(|_| {
        view! { <a href=search.at(&link(""), None)>{translator.get("deals-first")}</a> }
    });
    let more = page.next.map(|next| {
        view! {
            <a class="button" rel="next" href=search.at(&link(""), Some(next))>
                {translator.get("deals-more")}
            </a>
        }
    });
    let cards = page.deals.into_iter().map(|found| view! { <Card found /> }).collect_view();
    view! {
        <ul class="cards">{cards}</ul>
        <p class="more actions">{first} {more}</p>
    }
    .into_any()
}

fn refusal(problem: &Problem) -> AnyView {
    set_status(problem.status());
    let translator = translator();
    let text = match problem {
        // These two have no field to be marked.
        _ if problem.flaw("sort").or(problem.flaw("after")).is_some() => {
            translator.get("search-damaged")
        }
        Problem::Invalid(_) => translator.get("search-invalid"),
        problem => problem.localize(translator),
    };
    view! {
        <Notice tone=Tone::Bad>
            <p>{text}</p>
            {show_all()}
        </Notice>
    }
    .into_any()
}

fn show_all() -> AnyView {
    view! { <a href=link("")>{translator().get("deals-show-all")}</a> }.into_any()
}
