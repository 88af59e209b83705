//! One mail's content, and its plain-text and HTML forms.

use maud::{DOCTYPE, html};
use model::language::Language;
use url::Url;

pub(crate) struct MailDraft {
    pub subject: String,
    pub blocks: Vec<MailBlock>,
}

pub(crate) enum MailBlock {
    Text(String),
    /// Words that a person typed.
    Quote(String),
    Button {
        label: String,
        target: Url,
    },
    SmallPrint(String),
    /// One entry of a list.
    Item {
        title: String,
        detail: String,
        target: Url,
    },
    /// `page` asks first. `one_click` is for the mail program's own button (RFC 8058).
    Unsubscribe {
        label: String,
        page: Url,
        one_click: Url,
    },
}

impl MailDraft {
    pub(super) fn text(&self) -> String {
        let blocks = self.blocks.iter().map(|block| match block {
            MailBlock::Text(text) | MailBlock::SmallPrint(text) => format!("{text}\n"),
            MailBlock::Quote(text) => text.lines().map(|line| format!("> {line}\n")).collect(),
            MailBlock::Button { label, target }
            | MailBlock::Unsubscribe { label, page: target, .. } => {
                format!("{label}\n{target}\n")
            }
            MailBlock::Item { title, detail, target } => format!("{title}\n{detail}\n{target}\n"),
        });
        blocks.collect::<Vec<_>>().join("\n")
    }

    pub(super) fn html(&self, language: Language) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(language.code()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.subject) }
                }
                body style="font:16px/1.5 system-ui,sans-serif;max-width:36em;margin:24px auto;padding:0 16px" {
                    @for block in &self.blocks {
                        @match block {
                            MailBlock::Text(text) => p { (text) },
                            MailBlock::SmallPrint(text) => p style="font-size:14px;color:#666" { (text) },
                            MailBlock::Item { title, detail, target } => p {
                                a href=(target.as_str()) style="color:#0b6b57;font-weight:600" { (title) }
                                br;
                                (detail)
                            },
                            MailBlock::Unsubscribe { label, page, .. } => p style="font-size:14px" {
                                a href=(page.as_str()) style="color:#666" { (label) }
                            },
                            MailBlock::Quote(text) => blockquote
                                style="margin:16px 0;padding-left:16px;border-left:3px solid #999;white-space:pre-wrap"
                                { (text) },
                            MailBlock::Button { label, target } => p {
                                a href=(target.as_str())
                                    style="display:inline-block;padding:12px 20px;border-radius:8px;background:#0b6b57;color:#fff;font-weight:600;text-decoration:none"
                                    { (label) }
                            },
                        }
                    }
                }
            }
        };
        page.into_string()
    }
}
