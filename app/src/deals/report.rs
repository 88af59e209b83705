//! Telling the moderators that something is wrong with a deal.

use contract::report::{ReportReason, parse_note};
use leptos::{prelude::*, server_fn::ServerFn};

use super::login_then;
use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, Select, TextArea, keep::PAGE_FORM},
    layout::{Notice, Tone},
    views::IntoAny,
    visit::{link, translator, visit},
};

const FIELDS: &[&str] = &["reason", "note"];

#[server(endpoint = "deals/report")]
pub(super) async fn report_deal(
    deal: i64,
    #[server(default)] reason: String,
    #[server(default)] note: String,
) -> Result<(), Failure> {
    use crate::back_end::{back_end, member};
    let (deals, member) = (back_end().deals, member().await?);
    Ok(deals.report(member.id, deal, &contract::report::Report::parse(&reason, &note)?).await?)
}

/// Those for the page's other form to carry. A report that was sent must not come back as unsent.
pub(super) fn unsent_fields() -> &'static [&'static str] {
    let is_sent =
        visit().posted.as_ref().is_some_and(|it| it.path == ReportDeal::PATH && !it.refused);
    if is_sent { &[] } else { FIELDS }
}

#[component]
pub(super) fn ReportForm(form: Form<ReportDeal>, deal: i64) -> impl IntoView {
    let translator = translator();
    let sent = Memo::new(move |_| form.output.get().is_some());
    let has_values = FIELDS.iter().any(|name| form.sent(name).is_some_and(|it| !it.is_empty()));
    let inside = move || match (visit().viewer.is_some() || has_values, sent.get()) {
        (_, true) => {
            view! { <Notice tone=Tone::Good focus=true>{translator.get("report-thanks")}</Notice> }
                .into_any()
        }
        (true, false) => fields(form, deal),
        (false, false) => {
            let login = login_then(&link(&format!("/deals/{deal}")));
            view! { <p><a href=login>{translator.get("report-log-in")}</a></p> }.into_any()
        }
    };
    // The answer to a plain form must not come hidden.
    let is_answered = untrack(|| sent.get() || form.problem.get().is_some() || has_values);
    view! {
        <details class="panel report" open=is_answered>
            <summary>{translator.get("report-title")}</summary>
            {inside}
        </details>
    }
    .into_any()
}

fn fields(form: Form<ReportDeal>, deal: i64) -> AnyView {
    let translator = translator();
    let reason = form.field("report-reason", "reason", |typed| {
        typed.is_empty().then_some(contract::field_error::FieldError::Missing)
    });
    let note = form.field("report-note", "note", |typed| parse_note(typed).err());
    let reasons = ReportReason::ALL.iter().map(|reason| {
        (reason.code().into(), translator.get(&format!("report-reason-{}", reason.code())))
    });
    let options =
        [(String::new(), translator.get("report-choose"))].into_iter().chain(reasons).collect();
    let fields = view! {
        <PageField />
        {form.carry(&["product", "max_price", "country", "one_variant"])}
        <input type="hidden" name="deal" value=deal />
        <Refusal problem=form.problem />
        <Select field=reason label=translator.get("report-reason") options />
        <TextArea field=note label=translator.get("report-note") hint=translator.get("report-note-hint") />
        <button>{translator.get("report-button")}</button>
    }
    .into_any();
    view! {
        <ActionForm action=form.action attr:id=PAGE_FORM on:submit:capture=form.hold_back([reason, note])>
            {fields}
        </ActionForm>
    }
    .into_any()
}
