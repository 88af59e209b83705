//! The front page.

use contract::deal::{DealCursor, DealPage};
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use super::card::Card;
use crate::{
    failure::Failure,
    layout::{Head, Loading, Notice, Tone, set_status},
    visit::{link, words},
};

#[server(endpoint = "deals/page")]
async fn deals_after(after: Option<DealCursor>) -> Result<DealPage, Failure> {
    Ok(crate::back_end::back_end().deals.page(after).await?)
}

#[component]
pub fn FrontPage() -> impl IntoView {
    let (words, query) = (words(), use_query_map());
    let after = move || {
        let after = query.read().get("after")?;
        let (published_at, id) = after.split_once('.')?;
        Some(DealCursor { published_at: published_at.parse().ok()?, id: id.parse().ok()? })
    };
    let page = Resource::new(after, deals_after);
    let list = move || {
        page.get().map(|page| match page {
            Ok(page) => cards(page),
            Err(Failure(problem)) => {
                set_status(problem.status());
                view! { <Notice tone=Tone::Bad>{problem.worded(words)}</Notice> }.into_any()
            }
        })
    };
    view! {
        <Head title=words.get("deals-title") description=words.get("deals-lead") />
        <h1>{words.get("deals-title")}</h1>
        <p class="lead">{words.get("deals-lead")}</p>
        <Suspense fallback=Loading>{list}</Suspense>
    }
    .into_any()
}

fn cards(page: DealPage) -> AnyView {
    let words = words();
    if page.deals.is_empty() {
        return view! {
            <div class="empty">
                <h2>{words.get("deals-empty-title")}</h2>
                <p>{words.get("deals-empty-text")}</p>
            </div>
        }
        .into_any();
    }
    let more = page.next.map(|DealCursor { published_at, id }| {
        view! {
            <p class="more">
                <a class="button" rel="next" href=link(&format!("?after={published_at}.{id}"))>
                    {words.get("deals-more")}
                </a>
            </p>
        }
    });
    view! {
        <ul class="cards">{page.deals.into_iter().map(|deal| view! { <Card deal /> }).collect_view()}</ul>
        {more}
    }
    .into_any()
}
