//! Reading a source because staff want to see how it is read. Every rule of the gate applies.

use std::sync::Arc;

use contract::{crawl::ReadOutcome, moderation::StaffAction};
use extract::Reading;
use gate::{Page, ReadTerms, Stop, robots::Verdict};
use sea_orm::DbErr;
use tokio_util::sync::CancellationToken;

use super::{Crawler, CrawlerState, outcome, scheduler::PATIENCE};
use crate::{
    catalogue::{PageSummary, is_on_sale},
    crawl::{
        reads,
        reads::{ReadResult, doubts},
        sources,
        sources::SourceError,
    },
    platform::audit::{Record, Staff},
};

#[derive(Clone, Debug)]
pub struct ReadByHand {
    pub outcome: ReadOutcome,
    pub status: Option<u16>,
    /// As in [`reads::Read`].
    pub left_for: Option<String>,
    /// What robots.txt says about the source's own address, if it could be had.
    pub robots: Option<Verdict>,
    /// In memory only, so that other selectors can be tried without another request.
    pub page: Option<Arc<Page>>,
    pub reading: Option<Reading>,
}

impl Crawler {
    /// What `source`'s settings find on a page that was read by hand. It sends no request.
    pub(crate) async fn read_again(
        &self,
        source: &sources::Source,
        page: Arc<Page>,
    ) -> (ReadOutcome, Option<Reading>) {
        let mut reading = self.0.extract(source, page.clone()).await;
        reading.iter_mut().for_each(|reading| super::parsing::fill_currency(reading, source));
        let flaw = match &reading {
            Some(reading) => outcome::of_reading(reading, page.cut),
            None => Some(ReadOutcome::Unreadable),
        };
        (flaw.unwrap_or(ReadOutcome::Complete), reading)
    }

    /// The addresses that a page which was read by hand suggests as sources. It sends no request.
    pub async fn suggestions(&self, page: Arc<Page>) -> Vec<extract::Suggestion> {
        let _core = self.0.cores.acquire().await;
        let suggest = move || {
            extract::suggest(&extract::Page {
                body: &page.body,
                url: &page.url,
                content_type: page.content_type(),
                language: None,
                selectors: &Default::default(),
            })
        };
        tokio::task::spawn_blocking(suggest).await.unwrap_or_default()
    }

    /// Reads the first page of a source, approved or not, without validators. It publishes nothing.
    pub async fn read_by_hand(
        &self,
        staff: &Staff,
        source_id: i64,
    ) -> Result<ReadByHand, SourceError> {
        let CrawlerState { site_database: database, gate, clock, .. } = &*self.0;
        let row = sources::find(database.pool(), source_id).await?;
        let (shown, source) = (row.snapshot(), sources::Source::try_from(row)?);
        staff.check(&shown)?;
        self.0.take_up_signing_key().await?;
        let started = clock.now();
        let transaction = database.write().await?;
        staff.record(&transaction, started, Record::about(StaffAction::ReadSource, &shown)).await?;
        transaction.commit().await?;

        let mut reader = gate.reader(ReadTerms {
            domain: source.domain.clone(),
            language: source.language.clone(),
            by_hand: true,
            patience: Some(PATIENCE),
            cancel: CancellationToken::new(),
        });
        let (mut page, mut reading) = (None, None);
        let url = extract::first_address(&source.url);
        let (outcome, status) = match reader.page(&url, None).await {
            Err(Stop::Ledger(error)) => return Err(DbErr::Custom(error.to_string()).into()),
            Err(stop) => outcome::of_stop(&stop),
            Ok(answer) if let Some(outcome) = outcome::of_answer(&answer) => {
                (outcome, Some(answer.status))
            }
            Ok(answer) => {
                let answer = page.insert(Arc::new(answer));
                let outcome;
                (outcome, reading) = self.read_again(&source, answer.clone()).await;
                (outcome, Some(answer.status))
            }
        };

        let offers = reading.as_ref().map_or(&[][..], |reading| &reading.offers);
        let deals = offers.iter().filter(|offer| is_on_sale(offer)).count();
        let summary = reading.as_ref().map(PageSummary::of).unwrap_or_default();
        let left_for = reader.left_for().map(str::to_owned);
        let ending = ReadResult {
            outcome,
            status,
            pages: page.iter().len(),
            offers: offers.len(),
            deals,
            stated_total: summary.stated_total,
            goes_on: false,
            doubts: doubts::of_pages(&summary),
            left_for: left_for.clone(),
        };
        let transaction = database.write().await?;
        if let Some(source) = reading.as_ref().and_then(|it| source.told(&it.shop)) {
            sources::profile::note_stated(&transaction, &source, true, clock.now()).await?;
        }
        let id = reads::begin(&transaction, source_id, true, started).await?;
        reads::end(&transaction, id, ending, clock.now()).await?;
        transaction.commit().await?;
        let robots = reader.robots_verdict(&url);
        Ok(ReadByHand { outcome, status, left_for, robots, page, reading })
    }
}
