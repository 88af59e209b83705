//! The mail that tells a member how their deal, or their change to it, has come to stand.

use async_trait::async_trait;
use contract::{
    deal_state::{DealState, EndCause},
    moderation::StaffAction,
    statement::{Ground, StatementOfReasons, Trigger},
};
use jiff::Timestamp;
use sea_orm::{DatabaseTransaction, entity::prelude::*};
use serde::{Deserialize, Serialize};
use service::staff::Subject;
use translation::Translator;

use crate::{
    audit,
    deals::{
        notify::{DealChanged, notify_sender},
        row, state,
        submission::{self, DealNews, SUBMISSIONS_LOCK},
    },
    members::{accounts::account, statement},
    platform::{
        database::parsed,
        jobs::{Attempt, Handler, JobOutcome, Priority},
        mail::{MailBlock, MailDraft, Mailer, QueuedMail, outbox},
    },
};

#[derive(PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "letter", rename = "decision")]
pub(crate) struct DecisionMail {
    deal: i64,
    /// What it is to tell. 0.2.0 did not say, and noted a mail as told when it queued it.
    news: Option<DealNews>,
}

/// How a member's deal stands, and what they know of that.
struct NotificationState {
    deal: row::Model,
    /// For an accepted change, that of the deal which it has changed.
    state: DealState,
    /// `None` for what needs no mail: a withdrawal, or the end of its time.
    news: Option<DealNews>,
    notified: DealNews,
}

impl NotificationState {
    /// `None` if its member has left.
    async fn of(
        connection: &impl ConnectionTrait,
        id: i64,
        now: Timestamp,
    ) -> Result<Option<Self>, DbErr> {
        let deal = row::Entity::find_by_id(id).filter(row::Column::SubmittedBy.is_not_null());
        let sent = submission::Entity::find_by_id(id).one(connection).await?;
        let Some((deal, sent)) = deal.one(connection).await?.zip(sent) else { return Ok(None) };
        let whole = row::whole(connection, id).await?;
        let state = state::of(connection, whole.as_ref().unwrap_or(&deal), now).await?;
        let news = match state {
            _ if deal.is_absorbed() => Some(DealNews::Accepted),
            DealState::Checking | DealState::Waiting { .. } => Some(DealNews::Waiting),
            DealState::Refused { .. } => Some(DealNews::Refused),
            DealState::Listed { .. } => Some(DealNews::Accepted),
            DealState::Replaced { .. } => Some(DealNews::Replaced),
            DealState::Ended { cause: EndCause::Expired } => Some(DealNews::Expired),
            DealState::Ended { cause: EndCause::TakenDown } => Some(DealNews::TakenDown),
            DealState::Ended { .. } => None,
        };
        Ok(Some(Self { deal, state, news, notified: sent.notified.unwrap_or(DealNews::Waiting) }))
    }

    fn unsent_news(&self) -> Option<DealNews> {
        self.news.filter(|news| *news != self.notified)
    }

    fn subject(&self, news: DealNews) -> String {
        match (self.deal.replaces, news, self.notified) {
            (Some(_), DealNews::Accepted | DealNews::Refused | DealNews::Waiting, _) => {
                format!("mail-change-{}-subject", news.to_value())
            }
            (_, DealNews::Accepted, DealNews::Waiting | DealNews::Accepted) => {
                "mail-deal-published-subject".into()
            }
            _ => format!("mail-deal-{}-subject", news.to_value()),
        }
    }
}

/// For what the member has just done themselves, and so sees on its page.
pub(super) async fn note_as_known(
    transaction: &DatabaseTransaction,
    deal: i64,
    now: Timestamp,
) -> Result<(), DbErr> {
    match NotificationState::of(transaction, deal, now).await?.and_then(|it| it.unsent_news()) {
        Some(news) => submission::set_notified(transaction, deal, news).await,
        None => Ok(()),
    }
}

/// Says nothing of a decision that was undone in time, and nothing twice.
#[async_trait]
impl Handler<DealChanged> for Mailer {
    async fn handle(&self, job: DealChanged, _: &Attempt) -> Result<JobOutcome, DbErr> {
        let (transaction, now) =
            (self.database.write_alone(SUBMISSIONS_LOCK).await?, self.clock.now());
        let found = NotificationState::of(&transaction, job.0, now).await?;
        let Some(found) = found.filter(|it| it.unsent_news().is_some()) else {
            return Ok(JobOutcome::Done);
        };
        // A banned member is told too, since they cannot log in to see why a deal was removed.
        let sender =
            account::Entity::find().filter(account::Column::Id.eq(found.deal.submitted_by));
        let Some(sender) = sender.one(&transaction).await? else { return Ok(JobOutcome::Done) };
        let mail = DecisionMail { deal: job.0, news: found.news };
        let waiting = outbox::waiting::<DecisionMail>(&transaction, &sender.email).await?;
        if waiting.iter().all(|(other, _)| *other != mail) {
            outbox::queue(&transaction, &parsed(&sender.email)?, sender.language, &mail, now)
                .await?;
        }
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(JobOutcome::Done)
    }
}

/// Why the deal is not shown, if somebody other than its member has decided that.
async fn reasons(
    connection: &impl ConnectionTrait,
    deal: i64,
    state: DealState,
    translator: Translator,
) -> Result<Vec<MailBlock>, DbErr> {
    let (action, reason) = match state {
        DealState::Refused { reason } => (StaffAction::RefuseDeal, reason),
        DealState::Ended { cause: EndCause::Expired } => (StaffAction::ExpireDeal, None),
        DealState::Ended { cause: EndCause::TakenDown } => {
            let asked = StatementOfReasons { ground: Ground::Terms, trigger: Trigger::Report };
            return Ok(statement::explanation(Some(asked), translator));
        }
        DealState::Replaced { .. } => {
            return Ok(vec![MailBlock::Text(translator.get("statement-replaced"))]);
        }
        _ => return Ok(Vec::new()),
    };
    let decided = row::whole(connection, deal).await?.map_or(deal, |whole| whole.id);
    let entry = audit::latest(connection, action, &Subject::Deal(decided)).await?;
    let stated = entry.map(|entry| entry.statement()).transpose()?.flatten();
    let quote = reason.map(MailBlock::Quote);
    Ok(quote.into_iter().chain(statement::explanation(stated, translator)).collect())
}

#[async_trait]
impl QueuedMail for DecisionMail {
    const KIND: &'static str = "decision_mail";
    const PRIORITY: Priority = Priority::Routine;

    /// `None` unless its news still holds.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let found =
            NotificationState::of(mailer.database.pool(), self.deal, mailer.clock.now()).await?;
        let Some(found) = found else { return Ok(None) };
        let holds = |news: &DealNews| match self.news {
            Some(meant) => meant == *news && found.notified != meant,
            None => found.notified == *news,
        };
        let Some(news) = found.news.filter(holds) else { return Ok(None) };
        let (subject, NotificationState { deal, state, .. }) =
            (translator.get(&found.subject(news)), found);
        let said = match (&state, deal.replaces) {
            (DealState::Refused { .. }, Some(_)) if !deal.is_absorbed() => {
                translator.get("status-change-refused")
            }
            _ => state.for_member(translator),
        };
        let page = deal.replaces.unwrap_or(deal.id);
        let objection = state.objection(translator, self.deal, &mailer.operator.contact);
        let mut blocks = vec![MailBlock::Quote(deal.title), MailBlock::Text(said)];
        blocks.extend(reasons(mailer.database.pool(), self.deal, state, translator).await?);
        blocks.extend(objection.iter().flat_map(|it| statement::redress(it, mailer, translator)));
        blocks.push(MailBlock::Button {
            label: translator.get("duplicate-see"),
            target: mailer.page(translator.0, &format!("account/deals/{page}")),
        });
        Ok(Some(MailDraft { subject, blocks }))
    }

    async fn sent(&self, mailer: &Mailer, transaction: &DatabaseTransaction) -> Result<(), DbErr> {
        let deal = row::Entity::find_by_id(self.deal).one(transaction).await?;
        let Some((deal, news)) = deal.zip(self.news) else { return Ok(()) };
        submission::set_notified(transaction, deal.id, news).await?;
        // It may have changed again while the mail was on its way.
        notify_sender(transaction, &deal, mailer.clock.now()).await
    }
}
