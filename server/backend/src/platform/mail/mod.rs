//! Outgoing mail: a durable outbox, and the job that delivers each mail.

mod delivery;
mod draft;
pub(crate) mod outbox;
mod queued_mail;
mod relay;
mod smtp;
pub(crate) mod undelivered;
mod unsent;

use contract::operator::Operator;
pub(crate) use draft::{MailBlock, MailDraft};
pub use lettre::message::Mailbox;
use lettre::{
    Message,
    message::{
        MultiPart,
        header::{HeaderName, HeaderValue},
    },
};
use model::{clock::SharedClock, language::Language, text::is_direction_mark};
pub(crate) use queued_mail::QueuedMail;
pub use relay::Relay;
pub use smtp::RelayError;
use translation::Translator;
pub use unsent::{Unsent, UnsentKind};
use url::Url;

use crate::platform::{database::Database, secrets::random_text};

#[derive(Clone)]
pub struct Mailer {
    pub database: Database,
    pub clock: SharedClock,
    pub relay: Relay,
    pub from: Mailbox,
    pub operator: Operator,
    pub public_url: Url,
}

impl Mailer {
    /// Goes past the outbox, so that whoever asked learns what the mail server said.
    pub(crate) async fn send_test(&self, to: &str, language: Language) -> Result<(), String> {
        let say = |id| Translator(language).get(id);
        let blocks = vec![MailBlock::Text(say("mail-test-what"))];
        let draft = MailDraft { subject: say("mail-test-subject"), blocks };
        self.send(to, language, draft).await.map_err(|unsent| unsent.reason)
    }

    /// The address of one of our pages, from its path below the language.
    pub(crate) fn page(&self, language: Language, path: &str) -> Url {
        let mut page = self.public_url.clone();
        page.set_path(&format!("/{language}/{path}"));
        page
    }

    async fn send(&self, to: &str, language: Language, mut draft: MailDraft) -> Result<(), Unsent> {
        let unwritable = |kind, cause: &dyn std::fmt::Display| {
            Unsent::new(kind, format_args!("the mail cannot be written: {cause}"))
        };
        let Operator { name, contact } = &self.operator;
        let operator = [("operator", name.into()), ("contact", contact.into())];
        draft
            .blocks
            .push(MailBlock::SmallPrint(Translator(language).with("mail-signature", operator)));
        // A mail may be our first word to somebody whose address another person gave (GDPR, article 14).
        let privacy = [("privacy", self.page(language, "privacy").to_string().into())];
        draft
            .blocks
            .push(MailBlock::SmallPrint(Translator(language).with("mail-privacy", privacy)));

        // Titles and notes that an earlier release stored may still have them.
        let unmarked = |text: &str| text.replace(is_direction_mark, "");
        let header = |name, value: &str| {
            HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned())
        };
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(
                None,
                to.parse().map_err(|cause| unwritable(UnsentKind::Bounce, &cause))?,
            ))
            .subject(unmarked(&draft.subject))
            .message_id(Some(format!("<{}@{}>", random_text(18), self.from.email.domain())))
            // RFC 3834: keeps out-of-office replies away.
            .raw_header(header("Auto-Submitted", "auto-generated"))
            .raw_header(header("Content-Language", language.code()));
        if let Ok(contact) = contact.parse() {
            message = message.reply_to(contact);
        }
        for block in &draft.blocks {
            if let MailBlock::Unsubscribe { one_click, .. } = block {
                message = message
                    .raw_header(header("List-Unsubscribe", &format!("<{one_click}>")))
                    .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
            }
        }
        let text = unmarked(&draft.text());
        let body = MultiPart::alternative_plain_html(text.clone(), unmarked(&draft.html(language)));
        let message = message.multipart(body);
        let message = message.map_err(|cause| unwritable(UnsentKind::OurTrouble, &cause))?;
        self.relay.send(message, &text).await
    }
}
