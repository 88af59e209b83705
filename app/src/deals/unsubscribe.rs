//! Where a digest's unsubscribe link leads. Mail scanners open links, so it takes a press.

use contract::search::Search;
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Notice, Tone},
    visit::{link, words},
};

#[server(endpoint = "searches/unsubscribe")]
async fn stop_digest(#[server(default)] token: String) -> Result<Search, Failure> {
    Ok(crate::back_end::back_end().searches.unsubscribe(&token).await?)
}

#[component]
pub fn UnsubscribePage() -> impl IntoView {
    let (words, query, form) = (words(), use_query_map(), Form::<StopDigest>::new());
    let stopped = Memo::new(move |_| form.output.get());
    let inside = move || match stopped.get() {
        Some(search) => {
            let text = words.with("unsubscribe-done", [("search", search.worded(words).into())]);
            view! { <Notice tone=Tone::Good focus=true>{text}</Notice> }.into_any()
        }
        None => view! {
            <ActionForm action=form.action on:submit:capture=form.hold_back([])>
                <PageField />
                <input type="hidden" name="token" value=move || query.read().get("token") />
                <Refusal problem=form.problem />
                <p>{words.get("unsubscribe-what")}</p>
                <p>
                    <button class="primary">{words.get("unsubscribe-button")}</button>
                </p>
            </ActionForm>
        }
        .into_any(),
    };
    view! {
        <Head title=words.get("unsubscribe-title") />
        <div class="sheet narrow">
            <h1>{words.get("unsubscribe-title")}</h1>
            {inside}
            <a href=link("/searches")>{words.get("digest-manage")}</a>
        </div>
    }
    .into_any()
}
