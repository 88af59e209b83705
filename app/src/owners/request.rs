//! The form that stops our requests.

use contract::opt_out::{
    DomainState, IntakeResult, NOTE_CHARACTERS, OwnerWording, Purpose, Scope, parse_note,
};
use leptos::{prelude::*, server_fn::ServerFn};
use translation::Translator;

use super::{
    check_domain, check_email,
    domain_field::{DomainField, scope_of},
    forecast::ForecastNotice,
};
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextArea, TextInput, keep::PAGE_FORM, query_fields},
    layout::{Notice, Tone, paragraphs},
    views::IntoAny,
    visit::{translator, visit},
};

#[server(endpoint = "blocklist/request")]
async fn request_stop(
    #[server(default)] domain: String,
    #[server(default)] email: String,
    #[server(default)] note: String,
    #[server(default)] language: String,
    scope: Option<Scope>,
    page_key: Option<String>,
) -> Result<IntakeResult, Failure> {
    take(Purpose::Stop, [&domain, &email, &note, &language], scope, page_key).await
}

#[cfg(feature = "ssr")]
pub(super) async fn take(
    purpose: Purpose,
    [domain, email, note, language]: [&str; 4],
    scope: Option<Scope>,
    page_key: Option<String>,
) -> Result<IntakeResult, Failure> {
    use crate::back_end::{back_end, client_address, then_open};
    // An owner's request is not refused over the language that it is answered in.
    let language = language.parse().unwrap_or_default();
    let mut request =
        contract::opt_out::OptOutRequest::parse(purpose, domain, email, note, language)?;
    // A form leaves the scope out when its box is unticked. A script that does has made no choice,
    // so it gets the whole domain where its address proves that, and otherwise staff choose.
    let mut unchosen = Scope::Typed;
    if purpose == Purpose::Stop && scope.is_none() && page_key.is_none() {
        let (owners, email) = (back_end().owners, Some(&request.email));
        let forecast = owners.forecast(&request.domain, email, Scope::Whole).await?;
        if forecast.proof == Some(contract::opt_out::Proof::Proves) {
            unchosen = Scope::Whole;
        }
    }
    (request.scope, request.page_key) = (scope.unwrap_or(unchosen), page_key);
    let taken = back_end().owners.take(request, client_address()?).await?;
    if let Some(page) = status_page(&taken, Translator(language)) {
        then_open(&page);
    }
    Ok(taken)
}

pub(super) fn status_page(taken: &IntakeResult, translator: Translator) -> Option<String> {
    match taken {
        IntakeResult::LinkMailed { reference } | IntakeResult::WaitingForPerson { reference } => {
            Some(format!("/{}/bot/status?request={reference}", translator.0))
        }
        IntakeResult::AlreadyBlocklisted(_) => None,
    }
}

/// Moves on to the request's own page once it is taken.
pub(super) fn follow<S>(form: Form<S>)
where
    S: ServerFn<Output = IntakeResult, Error = Failure> + Clone + Send + Sync + 'static,
{
    let translator = translator();
    Effect::new(move || {
        if let Some(page) = form.output.get().and_then(|taken| status_page(&taken, translator)) {
            form.leave_for(&page);
        }
    });
}

#[component]
pub fn StopForm() -> impl IntoView {
    let translator = translator();
    let form = Form::<RequestStop>::new().prefilled(query_fields());
    let domain = form.field("stop-domain", "domain", check_domain);
    let email = form.field("stop-email", "email", check_email);
    let note = form.field("stop-note", "note", |typed| parse_note(typed).err());
    let (scope, visit) = (scope_of(|name| form.sent(name)), visit());
    let page_key = visit.page_key.clone();
    follow(form);
    let taken = form.output_until_changed(vec![domain]);
    let already_blocklisted = move || {
        let IntakeResult::AlreadyBlocklisted(blocklist_entry) = taken.get()? else { return None };
        let (contact, domain) = (&visit.operator.contact, &blocklist_entry.domain);
        let state =
            &DomainState { blocklisted: Some(blocklist_entry.clone()), ..DomainState::default() };
        let words =
            OwnerWording { translator, contact, domain, email: None, state }.already_blocklisted();
        Some(view! { <Notice tone=Tone::Good focus=true>{paragraphs(words)}</Notice> })
    };
    let note_hint =
        translator.with("stop-note-hint", [("most", translator.number(NOTE_CHARACTERS).into())]);
    view! {
        <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back([domain, email, note])>
            <PageField />
            {form.carry(&["robots", "address"])}
            <input type="hidden" name="page_key" value=page_key />
            <input type="hidden" name="language" value=translator.0.code() />
            <Refusal problem=form.problem />
            {already_blocklisted}
            <DomainField domain scope />
            <TextInput
                field=email
                label=translator.get("stop-email")
                hint=translator.get("stop-email-hint")
                keyboard="email"
                autocomplete="email"
            />
            <ForecastNotice purpose=Purpose::Stop domain scope email note />
            <TextArea field=note label=translator.get("stop-note") hint=note_hint rows=3 />
            <button class="primary" aria-busy=form.busy()>{translator.get("stop-button")}</button>
        </ActionForm>
    }
    .into_any()
}
