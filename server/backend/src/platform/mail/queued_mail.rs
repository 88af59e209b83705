//! What waits in the outbox: which mail is meant, not its text. The text is written when it is
//! sent, so a link's token is never stored.

use async_trait::async_trait;
use contract::mail::MailState;
use sea_orm::{DatabaseTransaction, DbErr};
use serde::{Serialize, de::DeserializeOwned};
use translation::Translator;

use super::{MailDraft, Mailer};
use crate::platform::jobs::Priority;

/// A feature's mail. It is stored as JSON, so its names and fields are part of the data format.
#[async_trait]
pub(crate) trait QueuedMail: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Of the job that delivers it.
    const KIND: &'static str;
    const PRIORITY: Priority;

    /// `None` when there is no longer anything to say.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr>;

    /// Called in the transaction that takes the mail out of the outbox, once it has been sent.
    async fn sent(
        &self,
        _mailer: &Mailer,
        _transaction: &DatabaseTransaction,
    ) -> Result<(), DbErr> {
        Ok(())
    }

    /// Called in the transaction that gives the mail up.
    async fn undeliverable(
        &self,
        _mailer: &Mailer,
        _transaction: &DatabaseTransaction,
        _failure: MailState,
    ) -> Result<(), DbErr> {
        Ok(())
    }
}
