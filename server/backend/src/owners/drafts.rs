//! The text of the mail that owners' requests cause, worded from the state at the time of sending.
//! None of it repeats the note: anyone can type an owner's address, and must not be able to make us
//! carry their words there.

use async_trait::async_trait;
use contract::{
    mail::MailState,
    opt_out::{Occasion, OwnerText, OwnerWording, Purpose, RequestState, RequestStatus},
};
use model::{domain::Domain, suffixes::Suffixes};
use sea_orm::{DatabaseTransaction, DbErr, EntityTrait, PaginatorTrait};
use translation::{Translator, prose};

use super::{OwnerMail, link, mail::OwnerReply, queue, request, state::domain_state};
use crate::{
    deals,
    platform::{
        database::parsed,
        jobs::Priority,
        mail::{MailBlock, MailDraft, Mailer, QueuedMail},
    },
};

#[async_trait]
impl QueuedMail for OwnerMail {
    const KIND: &'static str = "owner_mail";
    const PRIORITY: Priority = Priority::Urgent;

    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let request = match self.request() {
            Some(id) => request::Entity::find_by_id(id).one(mailer.database.pool()).await?,
            None => None,
        };
        let drafts = Drafts { mailer, translator, request };
        match self {
            Self::OwnerLink { .. } => drafts.link().await,
            Self::Blocklisted(reply) => drafts.reply(Occasion::BlocklistedMail, reply).await,
            Self::Declined(reply) => drafts.reply(Occasion::DeclinedMail, reply).await,
            Self::NoteAnswered(reply) => drafts.reply(Occasion::AnsweredMail, reply).await,
            Self::InquiryReceived { .. } => drafts.inquiry(None).await,
            Self::InquiryDecided(reply) => drafts.inquiry(Some(reply)).await,
            Self::RequestsWaiting => drafts.requests_waiting().await,
        }
    }

    async fn undeliverable(
        &self,
        mailer: &Mailer,
        transaction: &DatabaseTransaction,
        failure: MailState,
    ) -> Result<(), DbErr> {
        let (operator, now) = (&mailer.operator, mailer.clock.now());
        match (self, self.request()) {
            (_, None) => Ok(()),
            (Self::OwnerLink { .. }, Some(id)) => {
                queue::link_undeliverable(transaction, id, failure, operator, now).await
            }
            (_, Some(id)) => queue::reply_undeliverable(transaction, id, failure).await,
        }
    }
}

struct Drafts<'a> {
    mailer: &'a Mailer,
    translator: Translator,
    request: Option<request::Model>,
}

impl Drafts<'_> {
    /// Makes the token. `None` if the request was settled while the mail waited.
    async fn link(&self) -> Result<Option<MailDraft>, DbErr> {
        let is_open =
            |request: &&request::Model| request.state == RequestState::WaitingForConfirmation;
        let Some(request) = self.request.as_ref().filter(is_open) else { return Ok(None) };
        let Self { mailer, translator, .. } = self;
        let token = link::mint(mailer.database.pool(), request.id, mailer.clock.now()).await?;
        let (label, path) = match request.purpose {
            Purpose::Stop => ("mail-stop-link-button", "bot/confirm"),
            Purpose::Record => ("mail-record-link-button", "bot/record"),
            Purpose::Join => ("mail-stop-link-button", "bot/join"),
            Purpose::Correct => ("mail-stop-link-button", "bot/correct"),
            Purpose::Notice => return Ok(None),
        };
        let mut target = mailer.page(translator.0, path);
        target.query_pairs_mut().append_pair("token", token.reveal());
        let button = MailBlock::Button { label: translator.get(label), target };
        let occasion =
            Occasion::LinkMail { purpose: request.purpose, has_note: request.note.is_some() };
        self.worded(occasion, &parsed(&request.domain)?, vec![button]).await
    }

    async fn reply(
        &self,
        occasion: Occasion<'_>,
        reply: &OwnerReply,
    ) -> Result<Option<MailDraft>, DbErr> {
        let quote = reply.reply.clone().map(MailBlock::Quote);
        self.worded(occasion, &reply.domain, Vec::from_iter(quote)).await
    }

    /// The receipt or, with a `decision`, the outcome. Of a deal it says what we show now.
    async fn inquiry(&self, decision: Option<&OwnerReply>) -> Result<Option<MailDraft>, DbErr> {
        let (Some(request), Self { mailer, translator, .. }) = (&self.request, self) else {
            return Ok(None);
        };
        let status = &match request.state {
            _ if decision.is_none() => RequestStatus::Received,
            RequestState::Accepted => RequestStatus::Accepted,
            _ => RequestStatus::Declined,
        };
        let quote = decision.and_then(|decision| decision.reply.clone());
        let mut blocks = Vec::from_iter(quote.map(MailBlock::Quote));
        if let Some(id) = request.deal_id.filter(|_| decision.is_some()) {
            let shown = deals::with_a_page(&[id]).all(mailer.database.pool()).await?;
            blocks.push(match deals::present(&mailer.database, shown).await?.pop() {
                Some(deal) => MailBlock::Item {
                    detail: deal.summary(*translator),
                    target: mailer.page(translator.0, &format!("deals/{}", deal.id)),
                    title: deal.title,
                },
                None => MailBlock::Text(translator.get("mail-deal-not-shown")),
            });
        }
        let number = [("number", request.id.to_string().into())];
        blocks.push(MailBlock::Text(translator.with("mail-inquiry-number", number)));
        let occasion = Occasion::InquiryMail { purpose: request.purpose, status };
        self.worded(occasion, &parsed(&request.domain)?, blocks).await
    }

    async fn worded(
        &self,
        occasion: Occasion<'_>,
        domain: &Domain,
        after_lead: Vec<MailBlock>,
    ) -> Result<Option<MailDraft>, DbErr> {
        let Mailer { database, clock, operator, .. } = self.mailer;
        let above = match &self.request {
            Some(request) => parsed(&request.domain_above)?,
            None => Suffixes::default().registrable(domain).unwrap_or_else(|_| domain.clone()),
        };
        let mut state = domain_state(database.pool(), domain, &above, clock.now()).await?;
        state.note_waits = self.request.as_ref().is_some_and(request::Model::note_waits);
        let state = &state;
        let (translator, contact) = (self.translator, &*operator.contact);
        let wording = OwnerWording { translator, contact, domain, email: None, state };
        let OwnerText { title, lead, paragraphs } = wording.of(occasion);
        let text = |paragraph: &String| MailBlock::Text(prose::plain(paragraph));
        let blocks = [text(&lead)].into_iter().chain(after_lead).chain(paragraphs.iter().map(text));
        Ok(Some(MailDraft { subject: title, blocks: blocks.collect() }))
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
}
