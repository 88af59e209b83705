//! Where a mail's unsubscribe link leads. Mail scanners open links, so it takes a press.

use contract::{problem::Problem, search::Search, watch::UNSUBSCRIBE_KIND};
use leptos::prelude::*;
use translation::Localize;

use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, parameter},
    layout::{Head, Notice, Tone},
    views::IntoAny,
    visit::{link, translator},
};

#[server(endpoint = "searches/unsubscribe")]
async fn stop_digest(#[server(default)] token: String) -> Result<Search, Failure> {
    Ok(crate::back_end::back_end().searches.unsubscribe(&token).await?)
}

#[server(endpoint = "watches/unsubscribe")]
async fn stop_watch(#[server(default)] token: String) -> Result<(), Failure> {
    Ok(crate::back_end::back_end().watches.unsubscribe(&token).await?)
}

#[component]
pub fn UnsubscribePage() -> impl IntoView {
    let (translator, kind, token) =
        (translator(), parameter(UNSUBSCRIBE_KIND.0), parameter("token"));
    let (digest, watch) = (Form::<StopDigest>::new(), Form::<StopWatch>::new());
    let stopped = Memo::new(move |_| {
        let of_search = digest.output.get().map(|search| {
            translator.with("unsubscribe-done", [("search", search.localize(translator).into())])
        });
        of_search.or(watch.output.get().map(|()| translator.get("watches-done-stop_mail")))
    });
    let inside = move || match stopped.get() {
        Some(text) => view! { <Notice tone=Tone::Good focus=true>{text}</Notice> }.into_any(),
        None if kind.get() == UNSUBSCRIBE_KIND.1 => view! {
            <ActionForm action=watch.action on:submit:capture=watch.hold_back([])>
                {fields(token, watch.problem, "unsubscribe-what-watch")}
            </ActionForm>
        }
        .into_any(),
        None => view! {
            <ActionForm action=digest.action on:submit:capture=digest.hold_back([])>
                {fields(token, digest.problem, "unsubscribe-what")}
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

fn fields(token: Memo<String>, problem: Signal<Option<Problem>>, what: &str) -> AnyView {
    let translator = translator();
    view! {
        <PageField />
        <input type="hidden" name="token" value=token />
        <Refusal problem />
        <p>{translator.get(what)}</p>
        <p>
            <button class="primary">{translator.get("unsubscribe-button")}</button>
        </p>
    }
    .into_any()
}
