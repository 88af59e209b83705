//! The page with one button.

use contract::{
    domain::Domain,
    opt_out::{Confirmation, Purpose, Standing},
    problem::Problem,
};
use leptos::prelude::*;

use super::{parameter, standing::StandingSheet};
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal},
    layout::{Head, Loading, ProblemPage, prose, set_status},
    visit::translator,
};

#[server(endpoint = "blocklist/confirmation")]
async fn behind_link(#[server(default)] token: String) -> Result<Confirmation, Failure> {
    Ok(crate::back_end::back_end().owners.confirmation(&token).await?)
}

#[server(endpoint = "blocklist/confirm")]
async fn press(
    #[server(default)] token: String,
    disown_note: Option<String>,
) -> Result<Confirmation, Failure> {
    Ok(crate::back_end::back_end().owners.press(&token, disown_note.is_some()).await?)
}

#[component]
pub fn ConfirmPage() -> impl IntoView {
    let token = parameter("token");
    let form = Form::<Press>::new();
    let loaded = Resource::new(move || token.get(), behind_link);
    let expired = Memo::new(move |_| form.problem.get() == Some(Problem::ExpiredLink));
    let pressed = Memo::new(move |_| form.output.get());
    let sheet = move || {
        let confirmation = loaded.get()?.map(|loaded| pressed.get().unwrap_or(loaded));
        Some(match confirmation {
            Err(Failure(problem)) => view! { <ProblemPage problem /> }.into_any(),
            Ok(Confirmation { domain, note, standing }) => {
                let standing = if expired.get() { Standing::Expired } else { standing };
                match standing {
                    Standing::WaitingForPress { .. } => {
                        return Some(view! { <Button form token domain note /> }.into_any());
                    }
                    Standing::Expired => set_status(Problem::ExpiredLink.status()),
                    _ => {}
                }
                view! { <StandingSheet purpose=Purpose::Stop domain email=None standing /> }
                    .into_any()
            }
        })
    };
    view! { <Suspense fallback=Loading>{sheet}</Suspense> }.into_any()
}

#[component]
fn Button(
    form: Form<Press>,
    token: Memo<String>,
    domain: Domain,
    note: Option<String>,
) -> impl IntoView {
    let translator = translator();
    let say = |id| translator.with(id, [("domain", domain.spelled_out().into())]);
    let (title, what, button) = (say("confirm-title"), say("confirm-what"), say("confirm-button"));
    let note = note.map(|note| {
        view! {
            <p>{translator.get("confirm-note")}</p>
            <blockquote class="note">{note}</blockquote>
            <label class="choice">
                <input type="checkbox" name="disown_note" />
                {translator.get("confirm-disown")}
            </label>
        }
    });
    view! {
        <Head title=title.clone() />
        <div class="sheet">
            <h1>{title}</h1>
            <p>{prose(&what)}</p>
            <ActionForm action=form.action on:submit:capture=form.hold_back([])>
                <PageField />
                <input type="hidden" name="token" value=token />
                <Refusal problem=form.problem />
                {note}
                <button class="primary">{button}</button>
            </ActionForm>
        </div>
    }
    .into_any()
}
