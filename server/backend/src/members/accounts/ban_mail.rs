//! The mail that tells a member of a ban and its reasons, or that it is lifted.

use async_trait::async_trait;
use contract::moderation::StaffAction;
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use serde::{Deserialize, Serialize};
use service::staff::Subject;
use translation::Translator;

use super::account;
use crate::{
    audit,
    deals::notify::NOTIFY_AFTER,
    members::statement,
    platform::{
        database::parsed,
        jobs::Priority,
        mail::{MailBlock, MailDraft, Mailer, QueuedMail, outbox},
    },
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "letter", rename_all = "snake_case")]
pub(crate) enum BanMail {
    /// `entry` is the ban's in the audit log.
    Ban {
        member: i64,
        entry: i64,
    },
    BanLifted {
        member: i64,
    },
}

pub(super) async fn queue_ban(
    transaction: &DatabaseTransaction,
    account: &account::Model,
    entry: i64,
    now: Timestamp,
) -> Result<(), DbErr> {
    BanMail::Ban { member: account.id, entry }.queue(transaction, account, now).await
}

/// A member who has not yet been told of the ban hears of neither.
pub(super) async fn queue_lifting(
    transaction: &DatabaseTransaction,
    account: &account::Model,
    now: Timestamp,
) -> Result<(), DbErr> {
    if !outbox::waiting::<BanMail>(transaction, &account.email).await?.is_empty() {
        return Ok(());
    }
    BanMail::BanLifted { member: account.id }.queue(transaction, account, now).await
}

impl BanMail {
    async fn queue(
        self,
        transaction: &DatabaseTransaction,
        account: &account::Model,
        now: Timestamp,
    ) -> Result<(), DbErr> {
        let recipient = parsed(&account.email)?;
        outbox::queue(transaction, &recipient, account.language, &self, now + NOTIFY_AFTER).await
    }

    /// `None` once it is deleted.
    async fn account(
        self,
        connection: &impl ConnectionTrait,
    ) -> Result<Option<account::Model>, DbErr> {
        let (Self::Ban { member, .. } | Self::BanLifted { member }) = self;
        account::Entity::find_by_id(member).one(connection).await
    }
}

#[async_trait]
impl QueuedMail for BanMail {
    const KIND: &'static str = "ban_mail";
    const PRIORITY: Priority = Priority::Routine;

    /// `None` unless its news still holds.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let (pool, say) = (mailer.database.pool(), |id: &str| translator.get(id));
        let Some(account) = self.account(pool).await? else { return Ok(None) };
        match (*self, account.banned_at.is_some()) {
            (Self::Ban { member, entry }, true) => {
                let ban = audit::latest(pool, StaffAction::Ban, &Subject::Account(member)).await?;
                let Some(ban) = ban.filter(|ban| ban.id == entry) else { return Ok(None) };
                let contact = || [("contact", mailer.operator.contact.as_str().into())];
                let mut blocks = vec![MailBlock::Text(say("mail-ban-what"))];
                blocks.extend(ban.reason.clone().map(MailBlock::Quote));
                blocks.extend(statement::explanation(ban.statement()?, translator));
                blocks.push(MailBlock::Text(translator.with("mail-ban-effects", contact())));
                let objection = translator.with("mail-ban-objection", contact());
                blocks.extend(statement::redress(&objection, mailer, translator));
                Ok(Some(MailDraft { subject: say("mail-ban-subject"), blocks }))
            }
            (Self::BanLifted { .. }, false) => {
                let target = mailer.page(translator.0, "login");
                let blocks = vec![
                    MailBlock::Text(say("mail-ban-lifted-what")),
                    MailBlock::Button { label: say("login-link"), target },
                ];
                Ok(Some(MailDraft { subject: say("mail-ban-lifted-subject"), blocks }))
            }
            _ => Ok(None),
        }
    }

    /// The ban may have been lifted while its mail was on the way.
    async fn sent(&self, mailer: &Mailer, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        match (*self, self.account(transaction).await?) {
            (Self::Ban { member, .. }, Some(account)) if account.banned_at.is_none() => {
                Self::BanLifted { member }.queue(transaction, &account, mailer.clock.now()).await
            }
            _ => Ok(()),
        }
    }
}
