//! How a request stands, in words.

use contract::{
    domain::Domain,
    email::Email,
    limits::LIMITS,
    opt_out::{Listing, Purpose, Standing, TxtRecord},
    translator::Translator,
};
use leptos::prelude::*;

use crate::{
    layout::{Head, Notice, Tone, prose},
    visit::{link, translator, visit},
};

pub fn listed_since(translator: Translator, listing: &Listing) -> String {
    let since = translator.date_and_time(listing.since);
    translator.with(
        "standing-listed-since",
        [("domain", listing.domain.spelled_out().into()), ("since", since.into())],
    )
}

/// A whole page. `email` is known to the request's sender, but not to whoever holds a mailed link.
#[component]
pub fn StandingSheet(
    purpose: Purpose,
    domain: Domain,
    email: Option<Email>,
    standing: Standing,
) -> impl IntoView {
    let (translator, contact) = (translator(), visit().operator.contact.clone());
    let email = email.as_ref().map(Email::to_unicode).unwrap_or_default();
    let say = move |id: &str| {
        let arguments = [
            ("domain", domain.spelled_out()),
            ("email", email.clone()),
            ("contact", contact.clone()),
            ("lifetime", translator.duration(LIMITS.link_lifetime)),
        ];
        translator.with(id, arguments.map(|(name, value)| (name, value.into())))
    };
    let (kind, tone) = match (&standing, purpose) {
        (Standing::WaitingForPress { .. }, Purpose::Stop) => ("press", Tone::Neutral),
        (Standing::WaitingForPress { .. }, Purpose::Record) => ("record", Tone::Neutral),
        (Standing::Expired, _) => ("expired", Tone::Bad),
        (Standing::WaitingForPerson(_), _) => ("person", Tone::Neutral),
        (Standing::Listed(_), _) => ("listed", Tone::Good),
        (Standing::Declined, _) => ("declined", Tone::Bad),
        (Standing::Lifted, _) => ("lifted", Tone::Neutral),
    };
    let title = say(&format!("standing-{kind}-title"));
    let what = match &standing {
        Standing::Listed(listing) => listed_since(translator, listing),
        _ => say(&format!("standing-{kind}-what")),
    };
    let next = say(&format!("standing-{kind}-next"));
    let again = link(if purpose == Purpose::Stop { "/bot#stop" } else { "/bot/record" });
    let more = match standing {
        Standing::WaitingForPress { mail_delayed: true } => {
            view! { <p class="notice bad">{say("standing-mail-delayed")}</p> }.into_any()
        }
        Standing::WaitingForPerson(record) => view! { <TxtInstructions record /> }.into_any(),
        Standing::Expired | Standing::Declined | Standing::Lifted => view! {
            <p>
                <a class="button primary" href=again>
                    {say("standing-ask-again")}
                </a>
            </p>
        }
        .into_any(),
        Standing::WaitingForPress { .. } | Standing::Listed(_) => ().into_any(),
    };
    view! {
        <Head title=title.clone() />
        <div class="sheet" data-standing=kind>
            <h1>{title}</h1>
            <Notice tone focus=true>
                <p>{prose(&what)}</p>
            </Notice>
            <p>{prose(&next)}</p>
            {more}
        </div>
    }
    .into_any()
}

#[component]
fn TxtInstructions(record: TxtRecord) -> impl IntoView {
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
