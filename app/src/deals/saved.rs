//! A member's saved searches.

use contract::{
    language::Language,
    problem::Problem,
    saved_search::{DIGEST_EVERY, SavedSearch, SearchChange},
    search::Search,
};
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;

use super::login_then;
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Loading, Notice, Tone, set_status},
    visit::{link, translator, visit},
};

#[server(endpoint = "searches/list")]
async fn own_searches() -> Result<Vec<SavedSearch>, Failure> {
    use crate::back_end::{back_end, member};
    let searches = back_end().searches;
    Ok(searches.of(member().await?.id).await?)
}

/// `query` is the front page's.
#[server(endpoint = "searches/save")]
async fn save_search(
    #[server(default)] query: String,
    #[server(default)] language: Language,
) -> Result<(), Failure> {
    use crate::back_end::{back_end, member, then_open};
    let (searches, member) = (back_end().searches, member().await?);
    searches.save(member.id, &Search::parse(&query, language)?.0, language).await?;
    then_open(&format!("/{language}/searches"));
    Ok(())
}

#[server(endpoint = "searches/change")]
async fn change_search(id: i64, change: SearchChange) -> Result<SearchChange, Failure> {
    use crate::back_end::{back_end, member};
    let searches = back_end().searches;
    searches.change(member().await?.id, id, change).await?;
    Ok(change)
}

#[component]
pub(super) fn SaveButton(search: Memo<Search>) -> impl IntoView {
    let (translator, front) = (translator(), link(""));
    if visit().viewer.is_none() {
        let login = move || login_then(&search.read().at(&front, None));
        return view! { <a href=login rel="nofollow">{translator.get("searches-log-in")}</a> }
            .into_any();
    }
    let (form, navigate, list) = (Form::<SaveSearch>::new(), use_navigate(), link("/searches"));
    let own = view! { <a href=list.clone()>{translator.get("searches-title")}</a> };
    Effect::new(move || _ = form.output.get().map(|()| navigate(&list, Default::default())));
    view! {
        <ActionForm action=form.action on:submit:capture=form.hold_back([])>
            <PageField />
            <input type="hidden" name="query" value=move || search.read().query(None) />
            <input type="hidden" name="language" value=translator.0.code() />
            <button>{translator.get("searches-save")}</button>
        </ActionForm>
        {own}
        <Refusal problem=form.problem />
    }
    .into_any()
}

#[component]
pub fn SearchesPage() -> impl IntoView {
    let (translator, form) = (translator(), Form::<ChangeSearch>::new());
    let searches = Resource::new(move || form.action.version().get(), |_| own_searches());
    let list = move || {
        searches.get().map(|searches| match searches {
            Ok(searches) if searches.is_empty() => view! {
                <div class="empty">
                    <p>{translator.get("searches-empty")}</p>
                    <a href=link("")>{translator.get("deals-show-all")}</a>
                </div>
            }
            .into_any(),
            Ok(searches) => {
                let rows = searches.into_iter().map(|saved| row(form, saved)).collect_view();
                view! { <ul class="saved">{rows}</ul> }.into_any()
            }
            Err(Failure(problem)) => {
                set_status(problem.status());
                let login = (problem == Problem::LoginNeeded).then(|| {
                    view! { <a href=login_then(&link("/searches"))>{translator.get("login-link")}</a> }
                });
                view! { <Notice tone=Tone::Bad><p>{problem.localize(translator)}</p>{login}</Notice> }
                    .into_any()
            }
        })
    };
    // The pressed button is replaced, so the focus goes here.
    let done = move || {
        let text = translator.get(&format!("searches-done-{}", form.output.get()?.code()));
        Some(view! { <Notice tone=Tone::Good focus=true>{text}</Notice> })
    };
    view! {
        <Head title=translator.get("searches-title") />
        <div class="sheet">
            <h1>{translator.get("searches-title")}</h1>
            <p>{translator.with("searches-lead", [("period", translator.duration(DIGEST_EVERY).into())])}</p>
            <Refusal problem=form.problem />
            {done}
            <Transition fallback=Loading>{list}</Transition>
        </div>
    }
    .into_any()
}

fn row(form: Form<ChangeSearch>, SavedSearch { id, search, mails }: SavedSearch) -> AnyView {
    let translator = translator();
    let (state, switch) = match mails {
        true => ("searches-mails", SearchChange::StopMail),
        false => ("searches-silent", SearchChange::ResumeMail),
    };
    let buttons = [switch, SearchChange::Delete].map(|change| {
        view! {
            <button name="change" value=change.code() aria-describedby=format!("search-{id}")>
                {translator.get(&format!("searches-{}", change.code()))}
            </button>
        }
    });
    view! {
        <li>
            <p>
                <a id=format!("search-{id}") href=search.at(&link(""), None)>
                    {search.localize(translator)}
                </a>
                <span class="hint">{translator.get(state)}</span>
            </p>
            <ActionForm action=form.action on:submit:capture=form.hold_back([])>
                <PageField />
                <input type="hidden" name="id" value=id />
                <div class="actions">{buttons}</div>
            </ActionForm>
        </li>
    }
    .into_any()
}
