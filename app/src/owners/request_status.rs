//! The page that says how a request stands.

use contract::{
    mail::MailState,
    opt_out::{
        Occasion, OwnerText, OwnerWording, Purpose, RequestStatus, Scope, Status, TxtRecord,
    },
};
use leptos::prelude::*;

use crate::{
    forms::keep::KEEP_PATH,
    layout::{Head, Notice, Tone, paragraphs, prose},
    views::IntoAny,
    visit::{link, translator},
};

/// A whole page. `sent` is known to the request's sender, but not to whoever holds a mailed link.
pub fn status_view(
    wording: &OwnerWording,
    (purpose, status): (Purpose, &RequestStatus),
    sent: Option<&Status>,
) -> AnyView {
    let mail = sent.and_then(|status| status.mail);
    let OwnerText { title, lead, paragraphs: rest } =
        wording.of(Occasion::Status { purpose, status, mail });
    let link_failed = !status.is_settled() && mail.is_some_and(MailState::has_failed);
    let (tone, leads_back) = match status {
        _ if link_failed => (Tone::Bad, true),
        RequestStatus::Expired | RequestStatus::Undeliverable | RequestStatus::Declined => {
            (Tone::Bad, true)
        }
        RequestStatus::WaitingForConfirmation { mail_delayed: true } => (Tone::Bad, false),
        RequestStatus::WaitingForConfirmation { .. } | RequestStatus::WaitingForPerson(_) => {
            (Tone::Neutral, false)
        }
        RequestStatus::Blocklisted(_) | RequestStatus::Received | RequestStatus::Accepted => {
            (Tone::Good, false)
        }
        RequestStatus::Lifted => (Tone::Neutral, true),
    };
    let (label, domain) = match (&wording.state.parent_not_blocklisted, status) {
        (Some(parent), RequestStatus::Blocklisted(_)) => ("request-status-stop-parent", parent),
        _ => ("request-status-ask-again", wording.domain),
    };
    let is_urged = leads_back || domain != wording.domain;
    let label = wording.translator.with(label, [("domain", domain.to_unicode().into())]);
    let mut values =
        vec![("domain", domain.to_unicode()), ("scope", Scope::Whole.code().to_owned())];
    values.extend(sent.and_then(|status| Some(("email", status.email.as_ref()?.to_unicode()))));
    values.extend(sent.and_then(|status| Some(("url", status.url.clone()?))));
    values.extend(sent.and_then(|status| Some(("note", status.note.clone()?))));
    let txt = match status {
        RequestStatus::WaitingForPerson(record) => Some(txt_instructions(record.clone())),
        _ => None,
    };
    view! {
        <Head title=title.clone() />
        <div class="sheet">
            <h1>{title}</h1>
            <Notice tone focus=true>
                <p>{prose(&lead)}</p>
            </Notice>
            {paragraphs(rest)}
            {way_back(purpose, label, is_urged, values)}
            {txt}
        </div>
    }
    .into_any()
}

/// To the form, filled with `values`.
fn way_back(
    purpose: Purpose,
    label: String,
    is_urged: bool,
    values: Vec<(&'static str, String)>,
) -> AnyView {
    let (page, anchor) = (purpose.form_path(), if purpose == Purpose::Stop { "#stop" } else { "" });
    let (other, other_label) =
        if purpose == Purpose::Notice { ("", "nav-deals") } else { ("/bot", "footer-crawler") };
    let values = values.into_iter().chain([("page", link(page))]);
    let values =
        values.map(|(name, value)| view! { <input type="hidden" name=name value=value /> });
    view! {
        <form class="actions" method="post" action=format!("{KEEP_PATH}{anchor}")>
            {values.collect_view()}
            <button class:primary=is_urged>{label}</button>
            <a href=link(other)>{translator().get(other_label)}</a>
        </form>
    }
    .into_any()
}

fn txt_instructions(record: TxtRecord) -> AnyView {
    let translator = translator();
    view! {
        <h2>{translator.get("txt-title")}</h2>
        <p>{translator.get("txt-how")}</p>
        <dl class="facts">
            <dt>{translator.get("txt-type")}</dt>
            <dd>
                <code>"TXT"</code>
            </dd>
            <dt>{translator.get("txt-name")}</dt>
            <dd>
                <code class="copy">{record.name}</code>
            </dd>
            <dt>{translator.get("txt-value")}</dt>
            <dd>
                <code class="copy">{record.value}</code>
            </dd>
        </dl>
        <p class="hint">{prose(&translator.get("txt-tip"))}</p>
    }
    .into_any()
}
