//! Every kind of background job, with what handles it.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use jiff::Timestamp;
use model::clock::SharedClock;
use sea_orm::DbErr;
use serde::{Deserialize, Serialize};

use super::{retention, source_report::SourceReport};
use crate::{
    blocklist::ListChanged,
    crawl::{
        crawler::Crawler,
        link_checks::LinkChecked,
        sources::{
            health::SourcesNeedAttention,
            offer_updates::{OfferUpdater, UpdateOffers},
        },
    },
    deals::{
        self,
        blocklist_changes::ChangeReporter,
        notify::DealChanged,
        takedown_marks::{DealMarker, MarkDeals},
    },
    members::{
        accounts::{ban_mail::BanMail, link::AccountLink},
        saved_searches::{Digest, RunSearch, SavedSearches},
        submissions::{Submissions, mail::DecisionMail},
        watches::{CheckWatch, PriceAlert, Watches},
    },
    owners::OwnerMail,
    platform::{
        database::Database,
        jobs::{self, Attempt, Handler, Job, JobOutcome, Priority, Worker},
        mail::{Mailer, outbox::Deliver},
    },
};

const HOUSEKEEPING_EVERY: Duration = Duration::from_hours(1);
/// The longest wait for a date that a read has only just brought.
const REFRESH_EVERY: Duration = Duration::from_mins(2);
/// Products that fall due within this of each other are refreshed together.
const REFRESH_PAUSE: Duration = Duration::from_secs(1);

/// The worker of `serve`. Its first housekeeping is due at once.
pub async fn worker(
    mailer: &Mailer,
    crawler: &Crawler,
    submissions: Arc<Submissions>,
    searches: Arc<SavedSearches>,
) -> Result<Worker, DbErr> {
    let (database, clock) = (mailer.database.clone(), mailer.clock.clone());
    let transaction = database.write().await?;
    jobs::enqueue(&transaction, &Housekeeping, clock.now()).await?;
    jobs::enqueue(&transaction, &RefreshDeals, clock.now()).await?;
    transaction.commit().await?;
    let updater = Arc::new(OfferUpdater { database: database.clone(), clock: clock.clone() });
    let watches = Arc::new(Watches { database: database.clone(), clock: clock.clone() });
    let marker = Arc::new(DealMarker { database: database.clone(), clock: clock.clone() });
    let reporter = Arc::new(ChangeReporter { database: database.clone(), clock: clock.clone() });
    let housekeeper = Arc::new(Housekeeper { database, clock, crawler: crawler.clone() });
    Ok(with_mail(crawler.link_worker(), mailer)
        .with::<LinkChecked>(submissions)
        .with_alert::<RunSearch>(searches)
        .with::<UpdateOffers>(updater)
        .with_alert::<CheckWatch>(watches)
        .with::<ListChanged>(reporter)
        .with::<MarkDeals>(marker)
        .with::<RefreshDeals>(housekeeper.clone())
        .with::<Housekeeping>(housekeeper))
}

/// For a command that has changed the do-not-fetch list, so that the API reports the deals that
/// this affects by the time it ends.
pub async fn report_list_changes(database: &Database, clock: SharedClock) -> Result<(), DbErr> {
    let reporter = Arc::new(ChangeReporter { database: database.clone(), clock: clock.clone() });
    let worker = Worker::new(database, clock).with::<ListChanged>(reporter);
    while worker.run_next().await? {}
    Ok(())
}

/// A worker that only deals with mail.
pub fn mail_worker(mailer: &Mailer) -> Worker {
    with_mail(Worker::new(&mailer.database, mailer.clock.clone()), mailer)
}

fn with_mail(worker: Worker, mailer: &Mailer) -> Worker {
    let mailer = Arc::new(mailer.clone());
    worker
        .with::<Deliver<OwnerMail>>(mailer.clone())
        .with::<SourcesNeedAttention>(mailer.clone())
        .with::<Deliver<SourceReport>>(mailer.clone())
        .with::<DealChanged>(mailer.clone())
        .with_alert::<Deliver<DecisionMail>>(mailer.clone())
        .with_alert::<Deliver<BanMail>>(mailer.clone())
        .with::<Deliver<AccountLink>>(mailer.clone())
        .with_alert::<Deliver<PriceAlert>>(mailer.clone())
        .with_alert::<Deliver<Digest>>(mailer)
}

/// The hourly work: deletes what has outlived the period that the legal page gives for it.
pub async fn housekeeping(
    crawler: &Crawler,
    database: &Database,
    now: Timestamp,
) -> Result<(), DbErr> {
    crawler.clean_up(now).await?;
    retention::sweep(database, now).await
}

#[derive(Serialize, Deserialize)]
struct Housekeeping;

impl Job for Housekeeping {
    const KIND: &'static str = "housekeeping";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

struct Housekeeper {
    database: Database,
    clock: SharedClock,
    crawler: Crawler,
}

#[async_trait]
impl Handler<Housekeeping> for Housekeeper {
    async fn handle(&self, _: Housekeeping, attempt: &Attempt) -> Result<JobOutcome, DbErr> {
        let now = self.clock.now();
        let work = async {
            housekeeping(&self.crawler, &self.database, now).await?;
            Ok(JobOutcome::RunAt(now + HOUSEKEEPING_EVERY))
        };
        attempt.cancel.run_until_cancelled(work).await.unwrap_or(Ok(JobOutcome::Interrupted))
    }
}

/// Starts and ends the deals whose time has come.
#[derive(Serialize, Deserialize)]
struct RefreshDeals;

impl Job for RefreshDeals {
    const KIND: &'static str = "refresh_deals";
    const PRIORITY: Priority = Priority::Routine;
    const AT_ONCE: usize = 1;
}

#[async_trait]
impl Handler<RefreshDeals> for Housekeeper {
    async fn handle(&self, _: RefreshDeals, attempt: &Attempt) -> Result<JobOutcome, DbErr> {
        let (database, now) = (self.database.for_background(), self.clock.now());
        let Some(next) = attempt.cancel.run_until_cancelled(deals::refresh(&database, now)).await
        else {
            return Ok(JobOutcome::Interrupted);
        };
        let next = next?.unwrap_or(Timestamp::MAX);
        Ok(JobOutcome::RunAt(next.clamp(now + REFRESH_PAUSE, now + REFRESH_EVERY)))
    }
}
