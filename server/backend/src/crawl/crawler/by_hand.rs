//! Reading a source because staff want to see how it is read. Every rule of the gate applies.

use std::sync::Arc;

use contract::moderation::StaffAction;
use extract::Reading;
use gate::{Page, ReadTerms, Stop, robots::Verdict};
use model::crawl::{CataloguePlan, ReadOutcome, SourceKind};
use sea_orm::DbErr;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::{
    Crawler, CrawlerState, api_robots, outcome, plan::Planner, scheduler::PATIENCE, source_offers,
};
use crate::{
    audit::{Record, Staff},
    blocklist,
    catalogue::{PageSummary, is_on_sale},
    crawl::{
        reads::{self, ReadResult, doubts},
        sources::{self, SourceError},
    },
};

#[derive(Clone, Debug)]
pub struct ReadByHand {
    pub outcome: ReadOutcome,
    pub status: Option<u16>,
    /// As in [`reads::Read`].
    pub left_for: Option<String>,
    /// What robots.txt says about the source's own address, if it could be had.
    pub robots: Option<Verdict>,
    /// In memory only, so that other selectors can be tried without another request. Of a
    /// catalogue, it is a page with products.
    pub page: Option<Arc<Page>>,
    pub reading: Option<Reading>,
    /// The addresses that the source's own page suggests as sources.
    pub suggestions: Vec<extract::Suggestion>,
    pub plan: Option<CataloguePlan>,
}

impl Crawler {
    /// What `source`'s settings find on a page that was read by hand. It sends no request.
    pub(crate) async fn read_again(
        &self,
        source: &sources::Source,
        page: Arc<Page>,
    ) -> (ReadOutcome, Option<(Reading, PageSummary)>) {
        let Some(mut reading) = self.0.extract(source, page.clone()).await else {
            return (ReadOutcome::Unreadable, None);
        };
        let outcome = outcome::of_reading(&reading, page.cut).unwrap_or(ReadOutcome::Complete);
        let summary = source_offers::prepare_reading(&mut reading, source, &self.0.suffixes);
        (outcome, Some((reading, summary)))
    }

    /// Reads the first page of a source, approved or not, without validators, and of a catalogue a
    /// few more for its plan. It publishes nothing.
    pub async fn read_by_hand(
        &self,
        staff: &Staff,
        source_id: i64,
    ) -> Result<ReadByHand, SourceError> {
        let CrawlerState { site_database: database, gate, clock, .. } = &*self.0;
        let row = sources::find(database.pool(), source_id).await?;
        let (shown, source) = (row.snapshot(), sources::Source::try_from(row)?);
        staff.check(&shown)?;
        if source.kind == SourceKind::File {
            return Err(SourceError::IsFile(source_id));
        }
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
        let answer = match &source.seller {
            Some(shop) if blocklist::covering(database.pool(), shop).await?.is_some() => {
                Err(Stop::Blocklisted)
            }
            _ => api_robots::page(&mut reader, &source.url, &url, None).await,
        };
        let (mut outcome, status) = match answer {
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

        let updated =
            reading.as_ref().and_then(|(reading, _)| source.with_stated_profile(&reading.shop));
        let (mut suggestions, mut plan, mut pages) = (Vec::new(), None, page.iter().len());
        if let Some(own) = page.clone() {
            suggestions = self.0.suggestions(&source, own.clone()).await;
            if source.kind == SourceKind::Catalogue && outcome != ReadOutcome::BotWall {
                let mut planner = Planner {
                    crawler: &self.0,
                    source: &source,
                    reader: &mut reader,
                    pages,
                    sample: None,
                };
                plan = Some(planner.plan(&own, reading.as_ref().map(|(reading, _)| reading)).await);
                pages = planner.pages;
                if let Some(sample) = planner.sample {
                    (outcome, reading) = self.read_again(&source, sample.clone()).await;
                    page = Some(sample);
                }
            }
        }

        let (reading, summary) = reading.unzip();
        let summary = summary.unwrap_or_default();
        let offers = reading.as_ref().map_or(&[][..], |reading| &reading.offers);
        let deals = offers.iter().filter(|offer| is_on_sale(offer)).count();
        let left_for = reader.left_for().map(str::to_owned);
        let ending = ReadResult {
            outcome,
            status,
            pages,
            offers: offers.len(),
            deals,
            stated_total: summary.stated_total,
            goes_on: false,
            doubts: doubts::of_pages(&summary),
            left_for: left_for.clone(),
        };
        let transaction = database.write().await?;
        if let Some(source) = updated {
            sources::profile::note_stated(&transaction, &source, true, clock.now()).await?;
        }
        let id = reads::begin(&transaction, source_id, true, started).await?;
        reads::end(&transaction, id, ending, clock.now()).await?;
        transaction.commit().await?;
        let is_refused =
            |it: &Url| reader.robots_verdict(it).is_some_and(|verdict| !verdict.allowed);
        let robots =
            reader.robots_verdict(&api_robots::deciding_address(&source.url, &url, is_refused));
        Ok(ReadByHand { outcome, status, left_for, robots, page, reading, suggestions, plan })
    }
}
