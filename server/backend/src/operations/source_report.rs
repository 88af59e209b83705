//! The mail that tells staff, once a day at most, which sources need attention.

use std::time::Duration;
use translation::Localize;

use async_trait::async_trait;
use jiff::Timestamp;
use model::crawl::ReadOutcome;
use sea_orm::{ConnectionTrait, DbErr, PaginatorTrait, QueryOrder, QuerySelect};
use serde::{Deserialize, Serialize};
use translation::Translator;

use crate::{
    crawl::sources::{
        health::{SourceHealth, SourcesNeedAttention, needing_attention},
        row::Column,
    },
    members::accounts::staff_mailboxes,
    platform::{
        database::{Moment, sql},
        jobs::{Attempt, Handler, JobOutcome, Priority},
        mail::{MailBlock, MailDraft, Mailer, QueuedMail, outbox},
    },
};

const AT_MOST_EVERY: Duration = Duration::from_hours(24);
const SOURCES_NAMED: u64 = 20;

const LAST_SENT: &str = "SELECT sent_at FROM notices WHERE kind = $1";
const NOTE_SENT: &str = "INSERT INTO notices (kind, sent_at) VALUES ($1, $2)
                         ON CONFLICT (kind) DO UPDATE SET sent_at = $2";

#[derive(Serialize, Deserialize)]
#[serde(tag = "letter", rename = "source_report")]
pub(super) struct SourceReport {}

/// It recurs for as long as any source needs attention.
#[async_trait]
impl Handler<SourcesNeedAttention> for Mailer {
    async fn handle(&self, _: SourcesNeedAttention, _: &Attempt) -> Result<JobOutcome, DbErr> {
        let (pool, now, kind) = (self.database.pool(), self.clock.now(), SourceReport::KIND);
        if let Some(last) = pool.query_one_raw(sql(pool, LAST_SENT, [kind.into()])).await? {
            let next = Timestamp::from(last.try_get_by_index::<Moment>(0)?) + AT_MOST_EVERY;
            if next > now {
                return Ok(JobOutcome::RunAt(next));
            }
        }
        if needing_attention().into_model::<SourceHealth>().one(pool).await?.is_none() {
            return Ok(JobOutcome::Done);
        }
        let transaction = self.database.write().await?;
        for (email, language) in staff_mailboxes(&transaction, &self.operator).await? {
            outbox::queue(&transaction, &email, language, &SourceReport {}, now).await?;
        }
        let sent = sql(&transaction, NOTE_SENT, [kind.into(), Moment::from(now).into()]);
        transaction.execute_raw(sent).await?;
        transaction.commit().await?;
        self.database.wake_worker();
        Ok(JobOutcome::RunAt(now + AT_MOST_EVERY))
    }
}

#[async_trait]
impl QueuedMail for SourceReport {
    const KIND: &'static str = "source_report_mail";
    const PRIORITY: Priority = Priority::Routine;

    /// `None` if all were put right while the mail waited.
    async fn draft(
        &self,
        mailer: &Mailer,
        translator: Translator,
    ) -> Result<Option<MailDraft>, DbErr> {
        let (pool, page) = (mailer.database.pool(), |path: &str| mailer.page(translator.0, path));
        let count = needing_attention().count(pool).await?;
        let first = needing_attention().order_by_asc(Column::Id).limit(SOURCES_NAMED);
        let item = |source: SourceHealth| MailBlock::Item {
            detail: causes(&source, translator).join(" "),
            target: page(&format!("moderation/source/{}", source.id)),
            title: source.url,
        };
        let what = translator.with("mail-sources-what", [("count", count.into())]);
        let mut blocks = vec![MailBlock::Text(what)];
        blocks.extend(first.into_model().all(pool).await?.into_iter().map(item));
        blocks.push(MailBlock::Button {
            label: translator.get("mail-sources-button"),
            target: page("moderation/sources/failing"),
        });
        Ok((count > 0)
            .then(|| MailDraft { subject: translator.get("mail-sources-subject"), blocks }))
    }
}

fn causes(source: &SourceHealth, translator: Translator) -> Vec<String> {
    let failure = source.outcome.filter(|outcome| !ReadOutcome::SOUND.contains(outcome));
    let said = |outcome: ReadOutcome| translator.get(&format!("staff-outcome-{}", outcome.code()));
    let mut causes = Vec::from_iter(failure.map(|outcome| said(outcome) + "."));
    causes.extend((failure == Some(ReadOutcome::Cut)).then(|| translator.get("staff-cut-advice")));
    causes.extend(source.dried_up.then(|| translator.get("staff-dried-up")));
    causes.extend(source.doubts().into_iter().map(|doubt| doubt.localize(translator)));
    causes
}
