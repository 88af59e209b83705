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
    visit::{link, words},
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
    let (words, query) = (words(), use_location().search);
    let asked = Memo::new(move |_| Search::parse(&query.read(), words.0));
    let search = Memo::new(move |_| asked.get().map(|(search, _)| search).unwrap_or_default());
    let problem = Signal::derive(move || asked.get().err());
    let page = Resource::new(move || query.get(), move |query| find_deals(query, words.0));
    let list = move || {
        page.get().map(|page| match page {
            Ok(page) => cards(page, asked.get_untracked().unwrap_or_default()),
            Err(Failure(problem)) => refusal(&problem),
        })
    };
    let head = move || {
        let search = search.get();
        let (title, feed) = (search.title(words), search.at(&link("/feed.atom"), None));
        view! {
            <Head title=title.clone() description=words.get("deals-lead") />
            <Link rel="alternate" type_="application/atom+xml" title=title href=feed />
        }
    };
    view! {
        {head}
        <h1>{words.get("deals-title")}</h1>
        <p class="lead">{words.get("deals-lead")}</p>
        <Filters query search problem />
        <Toolbar search />
        <Suspense fallback=Loading>{list}</Suspense>
    }
    .into_any()
}

#[component]
fn Toolbar(search: Memo<Search>) -> impl IntoView {
    let (words, front, feed) = (words(), link(""), link("/feed.atom"));
    let orders = Sort::ALL.iter().map(|&sort| {
        let front = front.clone();
        view! {
            <a
                href=move || Search { sort, ..search.get() }.at(&front, None)
                aria-current=move || (search.read().sort == sort).then_some("true")
            >
                {words.get(&format!("sort-{}", sort.code()))}
            </a>
        }
    });
    let orders = orders.collect_view();
    view! {
        <div class="toolbar">
            <nav class="orders" aria-label=words.get("sort-label")>
                {orders}
            </nav>
            <SaveButton search />
            <a rel="external" href=move || search.read().at(&feed, None)>
                {words.get("deals-feed")}
            </a>
        </div>
    }
    .into_any()
}

fn cards(page: DealPage, (search, after): (Search, Option<DealCursor>)) -> AnyView {
    let words = words();
    if page.deals.is_empty() {
        let kind = if search.narrows() || after.is_some() { "unmatched" } else { "empty" };
        return view! {
            <div class="empty" role="status">
                <h2>{words.get(&format!("deals-{kind}-title"))}</h2>
                <p>{words.get(&format!("deals-{kind}-text"))}</p>
                {(kind == "unmatched").then(show_all)}
            </div>
        }
        .into_any();
    }
    let first = after.map(|_| {
        view! { <a href=search.at(&link(""), None)>{words.get("deals-first")}</a> }
    });
    let more = page.next.map(|next| {
        view! {
            <a class="button" rel="next" href=search.at(&link(""), Some(next))>
                {words.get("deals-more")}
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
    let words = words();
    let text = match problem {
        // These two have no field to be marked.
        _ if problem.flaw("sort").or(problem.flaw("after")).is_some() => {
            words.get("search-damaged")
        }
        Problem::Invalid(_) => words.get("search-invalid"),
        problem => problem.worded(words),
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
    view! { <a href=link("")>{words().get("deals-show-all")}</a> }.into_any()
}
