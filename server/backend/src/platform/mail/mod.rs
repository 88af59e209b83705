//! Outgoing mail: a durable outbox, and the loop that empties it.

mod draft;
mod letter;
pub(crate) mod outbox;
mod relay;

use std::{sync::Arc, time::Duration};

use contract::{
    clock::SharedClock, language::Language, operator::Operator, opt_out::MAIL_PATIENCE,
    translator::Translator,
};
pub(crate) use draft::{MailBlock, MailDraft};
use jiff::Timestamp;
pub(crate) use letter::Letter;
pub use lettre::message::Mailbox;
use lettre::{
    Message,
    message::{
        MultiPart,
        header::{HeaderName, HeaderValue},
    },
};
use relay::SEND_TIMEOUT;
pub use relay::{Relay, RelayError, Unsent};
use sea_orm::DbErr;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{
    owners,
    platform::{
        database::{Database, parsed},
        secrets::random_text,
    },
};

/// Other processes queue mail too, and cannot ring our [`Bell`].
const LOOK_EVERY: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_mins(30);

/// Tells the sender in this process that a letter was queued.
#[derive(Clone, Default)]
pub struct Bell(Arc<Notify>);

impl Bell {
    pub(crate) fn ring(&self) {
        self.0.notify_one();
    }
}

#[derive(Clone)]
pub struct Mailer {
    pub database: Database,
    pub clock: SharedClock,
    pub relay: Relay,
    pub from: Mailbox,
    pub operator: Operator,
    pub public_url: Url,
    pub bell: Bell,
}

impl Mailer {
    /// Sends mail as it falls due. On `shutdown` the letter in hand is finished first.
    pub async fn run(&self, shutdown: CancellationToken) {
        while !shutdown.is_cancelled() {
            match self.send_next().await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(cause) => tracing::error!(%cause, "the outbox cannot be read"),
            }
            tokio::select! {
                () = shutdown.cancelled() => {}
                () = self.bell.0.notified() => {}
                () = self.clock.sleep(LOOK_EVERY) => {}
            }
        }
    }

    /// Makes one attempt at one letter. Returns whether any was due.
    pub async fn send_next(&self) -> Result<bool, DbErr> {
        let pool = self.database.pool();
        let now = self.clock.now();
        let Some(row) = outbox::claim(pool, now, now + 2 * SEND_TIMEOUT).await? else {
            return Ok(false);
        };
        let (letter, language) = (row.letter()?, row.language);
        let sent = match self.draft(&letter, Translator(language)).await? {
            Some(draft) => self.send(&row.recipient, language, draft).await,
            None => Ok(()),
        };
        let now = self.clock.now();
        match sent {
            Ok(()) => outbox::remove(pool, row.id).await?,
            Err(unsent)
                if unsent.for_good || now >= Timestamp::from(row.created_at) + MAIL_PATIENCE =>
            {
                tracing::error!(mail = row.id, %unsent, "a mail was given up");
                let transaction = self.database.write().await?;
                if let Letter::OwnerLink { request } = letter {
                    owners::link_undeliverable(&transaction, request, &self.operator, now).await?;
                }
                outbox::remove(&transaction, row.id).await?;
                transaction.commit().await?;
            }
            Err(unsent) => {
                let wait = retry_wait(row.attempts);
                tracing::warn!(mail = row.id, %unsent, ?wait, "a mail will be tried again");
                outbox::postpone(pool, row.id, now + wait, &unsent.reason).await?;
            }
        }
        Ok(true)
    }

    /// Goes past the outbox, so that whoever asked learns what the mail server said.
    pub(crate) async fn send_test(&self, to: &str, language: Language) -> Result<(), String> {
        let say = |id| Translator(language).get(id);
        let blocks = vec![MailBlock::Text(say("mail-test-what"))];
        let draft = MailDraft { subject: say("mail-test-subject"), blocks };
        self.send(to, language, draft).await.map_err(|unsent| unsent.reason)
    }

    /// `None` when there is no longer anything to say.
    async fn draft(
        &self,
        letter: &Letter,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let letters = owners::Letters { mailer: self, translator };
        match letter {
            Letter::OwnerLink { request } => letters.link(*request).await,
            Letter::AccountLink { email, purpose } => {
                crate::members::accounts::link::draft(self, translator, email, *purpose).await
            }
            Letter::Listed { domain, reply } => Ok(Some(letters.listed(domain, reply.as_deref()))),
            Letter::Declined { domain, reply } => {
                Ok(Some(letters.declined(domain, reply.as_deref())))
            }
            Letter::NoteAnswered { domain, reply } => Ok(Some(letters.answered(domain, reply))),
            Letter::Digest { search, deals } => {
                crate::members::saved_searches::draft(self, translator, *search, deals).await
            }
            Letter::RequestsWaiting => letters.requests_waiting().await,
        }
    }

    /// The address of one of our pages, from its path below the language.
    pub(crate) fn page(&self, language: Language, path: &str) -> Url {
        let mut page = self.public_url.clone();
        page.set_path(&format!("/{language}/{path}"));
        page
    }

    async fn send(&self, to: &str, language: Language, mut draft: MailDraft) -> Result<(), Unsent> {
        let unwritable = |cause: &dyn std::fmt::Display| Unsent {
            reason: format!("the mail cannot be written: {cause}"),
            for_good: true,
        };
        let Operator { name, contact } = &self.operator;
        let operator = [("operator", name.into()), ("contact", contact.into())];
        draft
            .blocks
            .push(MailBlock::SmallPrint(Translator(language).with("mail-signature", operator)));

        let header = |name, value: &str| {
            HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned())
        };
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, to.parse().map_err(|cause| unwritable(&cause))?))
            .subject(&draft.subject)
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
        let text = draft.text();
        let body = MultiPart::alternative_plain_html(text.clone(), draft.html(language));
        self.relay.send(message.multipart(body).map_err(|cause| unwritable(&cause))?, &text).await
    }
}

/// The wait after attempt number `attempts` has failed.
fn retry_wait(attempts: i32) -> Duration {
    let doublings = attempts.saturating_sub(1).unsigned_abs();
    FIRST_RETRY.saturating_mul(2_u32.saturating_pow(doublings)).min(LONGEST_RETRY)
}
