//! The mail that tells a member what staff decided on their deal.

use async_trait::async_trait;
use contract::{deal::Review, submission::Stage, translator::Translator};
use sea_orm::{ActiveValue::Set, entity::prelude::*};
use serde::{Deserialize, Serialize};

use super::{row, status};
use crate::{
    deals::{self, telling::DealDecided},
    members::{SUBMISSIONS_LOCK, accounts::account},
    platform::{
        database::parsed,
        jobs::{Attempt, Handler, JobOutcome, Priority},
        mail::{Letter, MailBlock, MailDraft, Mailer, outbox},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(tag = "letter", rename = "decision")]
pub(crate) struct DecisionLetter {
    deal: i64,
}

/// Says nothing of a decision that was undone in time, and nothing twice.
#[async_trait]
impl Handler<DealDecided> for Mailer {
    async fn handle(&self, job: DealDecided, _: &Attempt) -> Result<JobOutcome, DbErr> {
        let transaction = self.database.write_alone(SUBMISSIONS_LOCK).await?;
        let deal = deals::row::Entity::find_by_id(job.0).one(&transaction).await?;
        let submission = row::Entity::find_by_id(job.0).one(&transaction).await?;
        let Some((deal, submission)) = deal.zip(submission) else { return Ok(JobOutcome::Done) };
        let sender = account::usable().filter(account::Column::Id.eq(deal.submitted_by));
        let is_news = submission.told.unwrap_or(Review::Waiting) != deal.review;
        if let Some(sender) = sender.one(&transaction).await?.filter(|_| is_news) {
            let (letter, now) = (DecisionLetter { deal: deal.id }, self.clock.now());
            outbox::queue(&transaction, &parsed(&sender.email)?, sender.language, &letter, now)
                .await?;
            let told = row::ActiveModel { told: Set(Some(deal.review)), ..submission.into() };
            told.update(&transaction).await?;
        }
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(JobOutcome::Done)
    }
}

#[async_trait]
impl Letter for DecisionLetter {
    const KIND: &'static str = "decision_mail";
    const PRIORITY: Priority = Priority::Routine;

    /// By how the deal stands when it is sent. `None` if its member has left.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let sent = deals::row::Entity::find_by_id(self.deal);
        let sent = sent.filter(deals::row::Column::SubmittedBy.is_not_null());
        let rows = sent.all(mailer.database.pool()).await?;
        let Some(own) = status::present(&mailer.database, rows, mailer.clock.now()).await?.pop()
        else {
            return Ok(None);
        };
        let subject = match own.stage {
            Stage::Published => "mail-deal-published-subject",
            Stage::Refused { .. } => "mail-deal-refused-subject",
            _ => "mail-deal-subject",
        };
        let mut blocks = vec![
            MailBlock::Quote(own.deal.title),
            MailBlock::Text(translator.get(&own.stage.explanation())),
        ];
        if let Stage::Refused { reason: Some(reason) } = own.stage {
            blocks.push(MailBlock::Quote(reason));
        }
        blocks.push(MailBlock::Button {
            label: translator.get("duplicate-see"),
            target: mailer.page(translator.0, &format!("account/deals/{}", self.deal)),
        });
        Ok(Some(MailDraft { subject: translator.get(subject), blocks }))
    }
}
