//! The job that makes one attempt at one mail of the outbox.

use async_trait::async_trait;
use contract::mail::{MAIL_PATIENCE, MailState};
use jiff::Timestamp;
use sea_orm::{ActiveValue::Set, DbErr, EntityTrait};
use translation::Translator;

use super::{Mailer, QueuedMail, UnsentKind, outbox, outbox::Deliver, undelivered};
use crate::platform::{
    database::from_json,
    jobs::{Attempt, Handler, JobOutcome},
};

#[async_trait]
impl<M: QueuedMail> Handler<Deliver<M>> for Mailer {
    /// It is not cancelled: a mail that is broken off may arrive twice.
    async fn handle(&self, job: Deliver<M>, _: &Attempt) -> Result<JobOutcome, DbErr> {
        let pool = self.database.pool();
        let Some(mail) = outbox::Entity::find_by_id(job.mail).one(pool).await? else {
            return Ok(JobOutcome::Done);
        };
        let content: M = from_json(&mail.content)?;
        let Some(draft) = content.draft(self, Translator(mail.language)).await? else {
            return outbox::remove(pool, mail.id).await.map(|()| JobOutcome::Done);
        };
        let sent = self.send(&mail.recipient, mail.language, draft).await;
        let is_too_late = self.clock.now() >= Timestamp::from(mail.created_at) + MAIL_PATIENCE;
        match sent {
            Ok(()) => {
                let transaction = self.database.write().await?;
                content.sent(self, &transaction).await?;
                outbox::remove(&transaction, mail.id).await?;
                transaction.commit().await?;
            }
            Err(unsent) if unsent.kind == UnsentKind::Bounce || is_too_late => {
                tracing::error!(mail = mail.id, %unsent, "a mail was given up");
                let failure = if unsent.kind == UnsentKind::Bounce {
                    MailState::Bounced
                } else {
                    MailState::GivenUp
                };
                let record = undelivered::ActiveModel {
                    recipient: Set(mail.recipient),
                    failure: Set(failure),
                    error: Set(unsent.reason),
                    failed_at: Set(self.clock.now().into()),
                    ..Default::default()
                };
                let transaction = self.database.write().await?;
                undelivered::Entity::insert(record).exec_without_returning(&transaction).await?;
                content.undeliverable(self, &transaction, failure).await?;
                outbox::remove(&transaction, mail.id).await?;
                transaction.commit().await?;
            }
            Err(unsent) => {
                tracing::warn!(mail = mail.id, %unsent, "a mail will be tried again");
                outbox::note_failure(pool, mail.id, &unsent).await?;
                return Ok(JobOutcome::Retry);
            }
        }
        Ok(JobOutcome::Done)
    }
}
