//! The text of the mail that owners' requests cause. None of it repeats the note: anyone can type an owner's
//! address, and must not be able to make us carry their words there.

use async_trait::async_trait;
use contract::{
    domain::Domain,
    limits::LIMITS,
    opt_out::{Purpose, RequestState},
    translator::Translator,
};
use sea_orm::{DatabaseTransaction, DbErr, EntityTrait, PaginatorTrait};

use super::{OwnerLetter, link, queue, request};
use crate::platform::{
    database::parsed,
    jobs::Priority,
    mail::{Letter, MailBlock, MailDraft, Mailer},
};

#[async_trait]
impl Letter for OwnerLetter {
    const KIND: &'static str = "owner_mail";
    const PRIORITY: Priority = Priority::Urgent;

    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let drafts = Drafts { mailer, translator };
        let outcome = |kind, domain, reply| Ok(Some(drafts.outcome(kind, domain, reply)));
        match self {
            Self::OwnerLink { request } => drafts.link(*request).await,
            Self::Listed { domain, reply } => outcome("mail-listed", domain, reply.as_deref()),
            Self::Declined { domain, reply } => outcome("mail-declined", domain, reply.as_deref()),
            Self::NoteAnswered { domain, reply } => outcome("mail-answered", domain, Some(reply)),
            Self::RequestsWaiting => drafts.requests_waiting().await,
        }
    }

    async fn undeliverable(
        &self,
        mailer: &Mailer,
        transaction: &DatabaseTransaction,
    ) -> Result<(), DbErr> {
        let Self::OwnerLink { request } = self else { return Ok(()) };
        queue::link_undeliverable(transaction, *request, &mailer.operator, mailer.clock.now()).await
    }
}

struct Drafts<'a> {
    mailer: &'a Mailer,
    translator: Translator,
}

impl Drafts<'_> {
    /// Makes the token. `None` if the request was settled while the mail waited.
    async fn link(&self, request: i64) -> Result<Option<MailDraft>, DbErr> {
        let pool = self.mailer.database.pool();
        let request = request::Entity::find_by_id(request).one(pool).await?;
        let Some(request) =
            request.filter(|request| request.state == RequestState::WaitingForPress)
        else {
            return Ok(None);
        };
        let token = link::mint(pool, request.id, self.mailer.clock.now()).await?;
        let (kind, path) = match request.purpose {
            Purpose::Stop => ("mail-stop-link", "bot/confirm"),
            Purpose::Record => ("mail-record-link", "bot/record"),
        };
        let mut target = self.mailer.page(self.translator.0, path);
        target.query_pairs_mut().append_pair("token", token.reveal());
        let domain = parsed(&request.domain)?;
        let say = |part: &str| self.about(&domain, &format!("{kind}-{part}"));
        Ok(Some(MailDraft {
            subject: say("subject"),
            blocks: vec![
                MailBlock::Text(say("why")),
                MailBlock::Button { label: say("button"), target },
                MailBlock::Text(say("terms")),
            ],
        }))
    }

    /// `None` if the queue was cleared while the mail waited.
    async fn requests_waiting(&self) -> Result<Option<MailDraft>, DbErr> {
        let count = queue::waiting().count(self.mailer.database.pool()).await?;
        let say = |id| self.translator.with(id, [("count", count.into())]);
        Ok((count > 0).then(|| MailDraft {
            subject: say("mail-waiting-subject"),
            blocks: vec![
                MailBlock::Text(say("mail-waiting-what")),
                MailBlock::Button {
                    label: say("mail-waiting-button"),
                    target: self.mailer.page(self.translator.0, "moderation/requests"),
                },
            ],
        }))
    }

    fn outcome(&self, kind: &str, domain: &Domain, reply: Option<&str>) -> MailDraft {
        let say = |part: &str| self.about(domain, &format!("{kind}-{part}"));
        let mut blocks = vec![MailBlock::Text(say("what"))];
        blocks.extend(reply.map(|reply| MailBlock::Quote(reply.to_owned())));
        blocks.push(MailBlock::Text(say("next")));
        MailDraft { subject: say("subject"), blocks }
    }

    fn about(&self, domain: &Domain, id: &str) -> String {
        let arguments = [
            ("domain", domain.spelled_out()),
            ("lifetime", self.translator.duration(LIMITS.link_lifetime)),
            ("period", self.translator.duration(LIMITS.request_record)),
        ];
        self.translator.with(id, arguments.map(|(name, value)| (name, value.into())))
    }
}
