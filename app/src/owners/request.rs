//! The form that stops our requests.

use contract::{
    opt_out::{NOTE_CHARACTERS, Purpose, Taken, parse_note},
    translator::Translator,
};
use leptos::prelude::*;

use super::{check_domain, check_email, forecast::ForecastNotice, standing::listed_since};
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextArea, TextInput},
    layout::{Notice, Tone, prose},
    visit::translator,
};

#[server(endpoint = "blocklist/request")]
async fn request_stop(
    #[server(default)] domain: String,
    #[server(default)] email: String,
    #[server(default)] note: String,
    #[server(default)] language: String,
) -> Result<Taken, Failure> {
    take(Purpose::Stop, &domain, &email, &note, &language).await
}

#[cfg(feature = "ssr")]
pub(super) async fn take(
    purpose: Purpose,
    domain: &str,
    email: &str,
    note: &str,
    language: &str,
) -> Result<Taken, Failure> {
    use crate::back_end::{back_end, client_address, then_open};
    // An owner's request is not refused over the language that it is answered in.
    let language = language.parse().unwrap_or_default();
    let request = contract::opt_out::OptOutRequest::parse(purpose, domain, email, note, language)?;
    let taken = back_end().owners.take(request, client_address()?).await?;
    if let Some(page) = status_page(&taken, Translator(language)) {
        then_open(&page);
    }
    Ok(taken)
}

fn status_page(taken: &Taken, translator: Translator) -> Option<String> {
    match taken {
        Taken::LinkMailed { reference } | Taken::WaitingForPerson { reference } => {
            Some(format!("/{}/bot/status?request={reference}", translator.0))
        }
        Taken::AlreadyListed(_) => None,
    }
}

/// Moves on to the request's own page once it is taken.
pub(super) fn follow(taken: Signal<Option<Taken>>) {
    let translator = translator();
    Effect::new(move || {
        if let Some(page) = taken.get().and_then(|taken| status_page(&taken, translator)) {
            let _ = window().location().assign(&page);
        }
    });
}

#[component]
pub fn StopForm() -> impl IntoView {
    let translator = translator();
    let form = Form::<RequestStop>::new();
    let domain = form.field("stop-domain", "domain", check_domain);
    let email = form.field("stop-email", "email", check_email);
    let note = form.field("stop-note", "note", |typed| parse_note(typed).err());
    follow(form.output);
    let already_listed = move || match form.output.get()? {
        Taken::AlreadyListed(listing) => Some(view! {
            <Notice tone=Tone::Good focus=true>
                <p>{prose(&listed_since(translator, &listing))}</p>
                <p>{translator.get("stop-already-listed")}</p>
            </Notice>
        }),
        _ => None,
    };
    let note_hint =
        translator.with("stop-note-hint", [("most", translator.number(NOTE_CHARACTERS).into())]);
    view! {
        <ActionForm action=form.action on:submit:capture=form.hold_back([domain, email, note])>
            <PageField />
            <input type="hidden" name="language" value=translator.0.code() />
            <Refusal problem=form.problem />
            {already_listed}
            <TextInput
                field=domain
                label=translator.get("stop-domain")
                hint=translator.get("stop-domain-hint")
                keyboard="url"
                autocomplete="url"
            />
            <TextInput
                field=email
                label=translator.get("stop-email")
                hint=translator.get("stop-email-hint")
                keyboard="email"
                autocomplete="email"
            />
            <ForecastNotice purpose=Purpose::Stop domain email />
            <TextArea field=note label=translator.get("stop-note") hint=note_hint rows=3 />
            <button class="primary">{translator.get("stop-button")}</button>
        </ActionForm>
    }
    .into_any()
}
