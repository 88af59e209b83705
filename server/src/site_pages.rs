//! What the operator has set for the imprint, the terms, the privacy notice and the notice form.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use backend::owners::OptOutSettings;
use contract::operator::{Imprint, OwnText, SitePage, SitePages};
use model::language::Language;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::settings::{Settings, given, wrong};

const FILE_BYTES: u64 = 200_000;

pub fn read(settings: &Settings, opt_out: &OptOutSettings) -> Result<SitePages> {
    use SitePage::{Imprint as ImprintPage, Privacy};
    let own_texts = given(&settings.pages_dir).map(|folder| own_texts(Path::new(folder)));
    let own_texts =
        own_texts.transpose().map_err(|cause| wrong("PAGES_DIR", format!("{cause:#}")))?;
    let own_texts = own_texts.unwrap_or_default();
    let is_ours = |page: &SitePage| own_texts.iter().all(|text| text.page != *page);
    // Each with the pages of ours that show it. Every page's footer shows the first two.
    let needed: [(_, _, &[SitePage]); 6] = [
        ("OPERATOR_NAME", &settings.operator_name, &[]),
        ("OPERATOR_EMAIL", &settings.operator_email, &[]),
        ("OPERATOR_ADDRESS", &settings.operator_address, &[ImprintPage, Privacy]),
        ("OPERATOR_REGISTER", &settings.operator_register, &[ImprintPage]),
        ("OPERATOR_VAT", &settings.operator_vat, &[ImprintPage]),
        ("PRIVACY_AUTHORITY", &settings.privacy_authority, &[Privacy]),
    ];
    let unfilled = needed.into_iter().filter(|(_, value, pages)| {
        given(value).is_none() && (pages.is_empty() || pages.iter().any(is_ours))
    });
    let unfilled = unfilled.map(|(name, ..)| format!("DEALSFORME_{name}")).collect();
    let shown =
        |typed| given(typed).filter(|it| !it.eq_ignore_ascii_case("none")).map(str::to_owned);
    let imprint = Imprint {
        address: shown(&settings.operator_address),
        phone: shown(&settings.operator_phone),
        register: shown(&settings.operator_register),
        vat: shown(&settings.operator_vat),
        authority: shown(&settings.privacy_authority),
    };
    let (operator, caps) = (opt_out.operator.clone(), opt_out.caps);
    Ok(SitePages { operator, caps, imprint, own_texts, unfilled })
}

/// Files such as `terms.md`, for every language, or `terms.it.md`.
fn own_texts(folder: &Path) -> Result<Vec<OwnText>> {
    let files =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files = files.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    let mut texts = Vec::new();
    for file in files {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if !name.starts_with('.') {
            texts.push(own_text(&file, &name).with_context(|| file.display().to_string())?);
        }
    }
    Ok(texts)
}

fn own_text(file: &Path, name: &str) -> Result<OwnText> {
    let named = name.strip_suffix(".md").and_then(|stem| match stem.split_once('.') {
        Some((page, language)) => {
            Some((page.parse().ok()?, Some(language.parse::<Language>().ok()?)))
        }
        None => Some((stem.parse().ok()?, None)),
    });
    let (page, language) = named.context(
        "expected imprint.md, terms.md, privacy.md or notice.md, or one such as terms.it.md",
    )?;
    ensure!(fs::metadata(file)?.len() <= FILE_BYTES, "it has more than {FILE_BYTES} bytes");
    let text = String::from_utf8(fs::read(file)?).ok().context("save it as UTF-8")?;
    let html = html(text.trim_start_matches('\u{feff}'));
    ensure!(!html.trim().is_empty(), "it is empty");
    Ok(OwnText { page, language, html })
}

/// The page has our title, so the text's own main headings become the second level.
fn html(markdown: &str) -> String {
    let lowered = |level: HeadingLevel| level.max(HeadingLevel::H2);
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Event::Start(Tag::Heading { level: lowered(level), id, classes, attrs })
        }
        Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lowered(level))),
        // An unclosed tag would break the page around it.
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        // The lines of a postal address stay lines.
        Event::SoftBreak => Event::HardBreak,
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
