//! Where a digest's unsubscribe link leads. Mail scanners open links, so it takes a press.

use contract::search::Search;
use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Notice, Tone},
    visit::{link, translator},
};

#[server(endpoint = "searches/unsubscribe")]
async fn stop_digest(#[server(default)] token: String) -> Result<Search, Failure> {
    Ok(crate::back_end::back_end().searches.unsubscribe(&token).await?)
}

#[component]
pub fn UnsubscribePage() -> impl IntoView {
    let (translator, query, form) = (translator(), use_query_map(), Form::<StopDigest>::new());
    let stopped = Memo::new(move |_| form.output.get());
    let inside = move || match stopped.get() {
        Some(search) => {
            let text = translator
                .with("unsubscribe-done", [("search", search.localize(translator).into())]);
            view! { <Notice tone=Tone::Good focus=true>{text}</Notice> }.into_any()
        }
        None => view! {
            <ActionForm action=form.action on:submit:capture=form.hold_back([])>
                <PageField />
                <input type="hidden" name="token" value=move || query.read().get("token") />
                <Refusal problem=form.problem />
                <p>{translator.get("unsubscribe-what")}</p>
                <p>
                    <button class="primary">{translator.get("unsubscribe-button")}</button>
                </p>
            </ActionForm>
        }
        .into_any(),
    };
    view! {
        <Head title=translator.get("unsubscribe-title") />
        <div class="sheet narrow">
            <h1>{translator.get("unsubscribe-title")}</h1>
            {inside}
            <a href=link("/searches")>{translator.get("digest-manage")}</a>
        </div>
    }
    .into_any()
}
