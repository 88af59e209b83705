//! The form that shows what we would read from a page or feed. It fetches nothing.

use contract::{
    inquiry::parse_url,
    owner_tools::{PREVIEW_UPLOAD_BYTES, PREVIEWS_A_MINUTE},
};
use leptos::{prelude::*, server_fn::ServerFn};
use model::{language::Language, limits::LIMITS};

use crate::{
    failure::Failure,
    forms::{Form, PageField, Refusal, TextArea, TextInput, keep::PAGE_FORM},
    layout::{Head, Notice, Tone, links, sections, sections::Section},
    views::IntoAny,
    visit::translator,
};

/// `file` is in Base64, and comes before what was pasted.
#[server(endpoint = "preview")]
async fn preview(
    #[server(default)] url: String,
    #[server(default)] content: String,
    #[server(default)] file: String,
    #[server(default)] language: Language,
) -> Result<Vec<Section>, Failure> {
    use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
    use contract::problem::Problem;
    use translation::Translator;

    use crate::back_end::{back_end, client_address};
    let body = match (file.as_str(), content.trim_start_matches('\u{feff}').trim()) {
        ("", "") => Vec::new(),
        // The mark says UTF-8, whatever encoding the pasted text itself declares.
        ("", pasted) => format!("\u{feff}{pasted}").into(),
        (file, _) => BASE64_URL_SAFE_NO_PAD.decode(file).map_err(|_| Problem::BadRequest)?,
    };
    let preview = back_end().owner_tools.preview(body, &url, client_address()?).await?;
    Ok(super::preview_report::sections(preview, Translator(language)))
}

/// With scripts too it is a plain form, since only that can carry a file.
#[component]
pub fn PreviewPage() -> impl IntoView {
    let (translator, form) = (translator(), Form::<Preview>::new());
    let url = form.field("preview-url", "url", |typed| parse_url(typed).err());
    let content = form.field("preview-content", "content", |_| None);
    let file = form.field("preview-file", "file", |_| None);
    let report = form.output_until_changed(vec![url, content, file]);
    let report = move || {
        let sections = sections::show(report.get()?);
        let done = translator.get("preview-done");
        Some(view! { <Notice tone=Tone::Neutral focus=true>{done}</Notice> {sections} })
    };
    let megabytes = |bytes: usize| {
        translator.with("megabytes", [("number", translator.number(bytes / 1_000_000).into())])
    };
    let limits = [
        ("read", megabytes(LIMITS.body_bytes).into()),
        ("most", megabytes(PREVIEW_UPLOAD_BYTES).into()),
        ("rate", PREVIEWS_A_MINUTE.into()),
    ];
    let (title, description) = (translator.get("preview-title"), translator.get("preview-lead"));
    let (heading, lead, limits) =
        (title.clone(), description.clone(), translator.with("preview-limits", limits));
    view! {
        <Head title description />
        <div class="sheet">
            <h1>{heading}</h1>
            <p>{lead}</p>
            <form id=PAGE_FORM class="preview" method="post" action=Preview::PATH enctype="multipart/form-data" on:submit=form.hold_back([url])>
                <PageField />
                <input type="hidden" name="language" value=translator.0.code() />
                <Refusal problem=form.problem />
                <TextInput field=url label=translator.get("preview-url") hint=translator.get("preview-url-hint") keyboard="url" />
                <TextArea field=content label=translator.get("preview-content") rows=8 code=true />
                {file.file_input(translator.get("preview-file"), limits)}
                <p class="actions">
                    <button class="primary">{translator.get("preview-button")}</button>
                    {links(&[("/bot/join", "page-join")], |label| translator.get(label))}
                </p>
            </form>
            {report}
        </div>
    }
    .into_any()
}
