//! The forms that propose a source, ask for a correction, and report illegal content.

#![allow(clippy::too_many_arguments, reason = "a server function takes the form's fields")]

use contract::{
    inquiry::{parse_explanation, parse_name, parse_url},
    operator::SitePage,
    opt_out::{IntakeResult, NOTE_CHARACTERS, Purpose},
};
use leptos::prelude::*;

use super::{check_email, inquiry_link::InquiryLink, request::follow};
use crate::{
    failure::Failure,
    forms::{
        Checkbox, Form, PageField, Refusal, TextArea, TextInput, check_ticked, keep::PAGE_FORM,
        parameter, query_fields,
    },
    layout::{Head, links},
    legal::site_page_text,
    views::IntoAny,
    visit::{translator, visit},
};

#[server(endpoint = "inquiries/send")]
async fn send_inquiry(
    purpose: Purpose,
    #[server(default)] url: String,
    #[server(default)] email: String,
    #[server(default)] note: String,
    #[server(default)] name: String,
    #[server(default)] good_faith: String,
    #[server(default)] about_abuse: String,
    #[server(default)] language: String,
    page_key: Option<String>,
) -> Result<IntakeResult, Failure> {
    use contract::inquiry::{Inquiry, InquiryForm};
    use translation::Translator;

    use crate::back_end::{back_end, client_address, then_open};
    let language = language.parse().unwrap_or_default();
    let (is_in_good_faith, is_about_abuse) = (!good_faith.is_empty(), !about_abuse.is_empty());
    let form = InquiryForm { url, email, note, name, is_in_good_faith, is_about_abuse };
    let inquiry = Inquiry { page_key, ..form.parse(purpose, language)? };
    let taken = back_end().owners.take_inquiry(inquiry, client_address()?).await?;
    if let Some(page) = super::request::status_page(&taken, Translator(language)) {
        then_open(&page);
    }
    Ok(taken)
}

#[component]
pub fn JoinPage() -> impl IntoView {
    link_or_form(Purpose::Join, &[("/bot/preview", "page-preview"), ("/bot#stop", "page-stop")])
}

#[component]
pub fn CorrectPage() -> impl IntoView {
    link_or_form(Purpose::Correct, &[("/verdicts", "verdicts-link"), ("/bot#stop", "page-stop")])
}

#[component]
pub fn NoticePage() -> impl IntoView {
    let others = &[("/bot/correct", "notice-for-shops"), ("/terms", "terms-title")];
    sheet(Purpose::Notice, site_page_text(SitePage::Notice), others)
}

type OtherPages = &'static [(&'static str, &'static str)];

fn link_or_form(purpose: Purpose, others: OtherPages) -> AnyView {
    let (token, translator) = (parameter("token"), translator());
    let form = move || {
        let lead = translator.get(&format!("{}-lead", purpose.code()));
        sheet(purpose, view! { <p>{lead}</p> }.into_any(), others)
    };
    view! {
        <Show when=move || !token.read().is_empty() fallback=form>
            <InquiryLink purpose token />
        </Show>
    }
    .into_any()
}

fn sheet(purpose: Purpose, lead: AnyView, others: OtherPages) -> AnyView {
    let translator = translator();
    let say = move |part| translator.get(&format!("{}-{part}", purpose.code()));
    let (title, description) = (say("title"), say("description"));
    let heading = title.clone();
    view! {
        <Head title description />
        <div class="sheet">
            <h1>{heading}</h1>
            {lead}
            {untrack(|| form(purpose))}
            <p class="actions other-way">{links(others, |label| translator.get(label))}</p>
        </div>
    }
    .into_any()
}

fn form(purpose: Purpose) -> AnyView {
    let (translator, is_notice) = (translator(), purpose == Purpose::Notice);
    let say = move |part| translator.get(&format!("{}-{part}", purpose.code()));
    let mut linked = query_fields();
    linked.retain(|name, _| name == "url");
    // A link names our page by its path, which few would take for an address.
    for path in linked.values_mut().filter(|url| url.starts_with('/')) {
        path.insert_str(0, &visit().origin);
    }
    let form = Form::<SendInquiry>::new().prefilled(linked);
    let about_abuse = form.field("inquiry-abuse", "about_abuse", |_| None);
    let is_spared =
        move |typed: &str| typed.trim().is_empty() && !about_abuse.value.read().is_empty();
    let url = form.field("inquiry-url", "url", |typed| parse_url(typed).err());
    let note =
        form.field("inquiry-note", "note", move |typed| parse_explanation(purpose, typed).err());
    let name = form.field("inquiry-name", "name", move |typed| {
        parse_name(typed).err().filter(|_| !is_spared(typed))
    });
    let email = form.field("inquiry-email", "email", move |typed| {
        check_email(typed).filter(|_| !is_spared(typed))
    });
    let good_faith = form.field("inquiry-good-faith", "good_faith", check_ticked);
    let checked =
        if is_notice { vec![url, note, name, email, good_faith] } else { vec![url, note, email] };
    follow(form);
    let most = [("most", translator.number(NOTE_CHARACTERS).into())];
    let note_hint = translator.with(&format!("{}-note-hint", purpose.code()), most);
    let sender = is_notice.then(|| {
        view! {
            <Checkbox field=about_abuse label=say("about-abuse") />
            <TextInput field=name label=say("name") autocomplete="name" />
        }
    });
    let statement =
        is_notice.then(|| view! { <Checkbox field=good_faith label=say("good-faith") /> });
    view! {
        <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back(checked)>
            <PageField />
            <input type="hidden" name="purpose" value=purpose.code() />
            <input type="hidden" name="page_key" value=visit().page_key.clone() />
            <input type="hidden" name="language" value=translator.0.code() />
            <Refusal problem=form.problem />
            <TextInput field=url label=say("url") hint=say("url-hint") keyboard="url" />
            <TextArea field=note label=say("note") hint=note_hint />
            {sender}
            <TextInput field=email label=translator.get("stop-email") hint=say("email-hint") keyboard="email" autocomplete="email" />
            {statement}
            <p class="actions">
                <button class="primary" aria-busy=form.busy()>{say("button")}</button>
                {links(&[("/bot#data", "record-ask-kept")], |label| translator.get(label))}
            </p>
        </ActionForm>
    }
    .into_any()
}
