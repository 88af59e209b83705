//! One scheduled read: it takes due addresses from the source's queue until its budget is spent.
//! Each page is stored as it comes, so an interrupted read goes on where it stopped.

use std::sync::Arc;

use gate::{ReadTerms, Reader, Stop};
use jiff::Timestamp;
use model::{
    crawl::{ReadOutcome, SourceKind},
    limits::LIMITS,
};
use sea_orm::{DatabaseConnection, DbErr};

use super::{
    CrawlerState, api_robots, claims, outcome,
    store::{PageStored, store_page},
    tally::ReadTally,
    task::{ReadEnd, ReadTask},
    writes::{BeginRead, BegunRead},
};
use crate::{
    blocklist,
    catalogue::{self, KnownPage, ObservedOffer, PageRole, PageSelection, PageVisit},
    crawl::{
        queue::QueueEntry,
        sources,
        sources::{Calendar, Source},
    },
    platform::database::Moment,
};

/// Why a page was not stored.
pub(super) enum PageError {
    Gate(Stop),
    /// The shop answered, and not with a page that we can read.
    Answer(ReadOutcome, u16),
    Database(DbErr),
}

impl From<DbErr> for PageError {
    fn from(error: DbErr) -> Self {
        Self::Database(error)
    }
}

impl PageError {
    /// Whether the source's other pages are still worth asking for. After a refusal, a wall, a
    /// server error or a timeout the shop is left alone.
    pub fn is_about_one_page(&self) -> bool {
        match self {
            Self::Gate(stop) => matches!(
                stop,
                Stop::Disallowed | Stop::LeftDomain | Stop::Address(_) | Stop::TooManyRedirects
            ),
            Self::Answer(outcome, _) => *outcome == ReadOutcome::Unreadable,
            Self::Database(_) => false,
        }
    }

    /// Whether the cause is on our side, so that the read goes on later.
    pub fn interrupts(&self) -> bool {
        matches!(
            self,
            Self::Database(_)
                | Self::Gate(Stop::NoTurn | Stop::Paused | Stop::Cancelled | Stop::Ledger(_))
        )
    }

    pub fn as_outcome(&self) -> (ReadOutcome, Option<u16>) {
        match self {
            Self::Gate(stop) => outcome::of_stop(stop),
            Self::Answer(outcome, status) => (*outcome, Some(*status)),
            Self::Database(_) => (ReadOutcome::Interrupted, None),
        }
    }
}

pub(super) enum Fetched {
    /// As it was, and stored as seen again.
    Unchanged(Box<KnownPage>),
    /// To be held until its page is stored, so that the gate sends no more than the writer can take.
    Answer(Arc<gate::Page>),
}

pub(super) struct RunningRead<'a> {
    pub id: i64,
    pub began: Moment,
    pub work: &'a ReadTask,
    pub source: Source,
    pub calendar: Calendar,
    pub reader: Reader<'a>,
    by_hand: bool,
    pub ignored_parameters: Vec<String>,
    /// The pass has the reads from this one on.
    pub pass_read_id: i64,
    /// The pages that it has asked for, and how many it may by the end of its present step.
    pub spent: u32,
    pub budget: u32,
    /// How many more addresses the queue takes.
    pub room: i64,
    pub tally: ReadTally,
}

pub async fn read(work: ReadTask, row: sources::row::Model) -> Result<ReadEnd, DbErr> {
    let CrawlerState { database, gate, clock, .. } = &*work.crawler;
    let (by_hand, pass_read_id) = (row.is_brought_forward, row.pass_read_id);
    let source = Source::try_from(row)?;
    let calendar = Calendar::new(&source.schedule, &source.time_zone);
    let calendar = calendar.map_err(|error| DbErr::Custom(error.to_string()))?;
    let begin = BeginRead {
        source_id: source.id,
        shop: source.domain.clone(),
        root: QueueEntry::root(extract::first_address(&source.url)),
        now: clock.now(),
    };
    let BegunRead { id, began, spent, ignored_parameters } = database.write_grouped(begin).await?;
    let reader = gate.reader(ReadTerms {
        domain: source.domain.clone(),
        language: source.language.clone(),
        by_hand,
        patience: work.patience,
        cancel: work.cancel.clone(),
    });
    let mut read = RunningRead {
        id,
        began,
        work: &work,
        source,
        calendar,
        reader,
        by_hand,
        ignored_parameters,
        pass_read_id,
        spent,
        budget: 0,
        room: LIMITS.queued_pages.into(),
        tally: ReadTally::new(id),
    };

    let mut next_due = read.calendar.next_after(work.wake);
    let result = match read.source.kind {
        SourceKind::Catalogue => Box::pin(read.read_catalogue()).await,
        _ => read.read_listing(next_due).await,
    };
    match result {
        Ok(()) => {}
        Err(PageError::Database(error)) => return Err(error),
        Err(PageError::Gate(Stop::Ledger(error))) => return Err(DbErr::Custom(error.to_string())),
        Err(PageError::Gate(stop @ (Stop::NoTurn | Stop::Paused | Stop::Cancelled))) => {
            claims::release(database, work.node, read.source.id).await?;
            return Ok(if matches!(stop, Stop::NoTurn) {
                ReadEnd::Postponed
            } else {
                ReadEnd::HandedBack
            });
        }
        Err(error) => {
            // By its calendar alone, a daily source would come just before the host reopens and
            // lose a second day.
            if let PageError::Gate(Stop::Closed { until, .. } | Stop::Resting { until }) = error {
                next_due = Some(until);
            } else if let PageError::Gate(Stop::NoContact) = error {
                next_due = Some(work.wake + LIMITS.wake_every);
            }
            (read.tally.read_error, read.tally.is_whole) = (Some(error.as_outcome()), false);
        }
    }
    read.finish(next_due).await
}

impl RunningRead<'_> {
    pub fn now(&self) -> Timestamp {
        self.work.crawler.clock.now()
    }

    pub fn lookups(&self) -> &DatabaseConnection {
        self.work.crawler.database.lookups()
    }

    pub fn pages_left(&self) -> u32 {
        self.budget.saturating_sub(self.spent)
    }

    pub async fn known_page(&self, entry: &QueueEntry) -> Result<KnownPage, DbErr> {
        let own = PageSelection::Key(&entry.key);
        let pages = catalogue::known_pages(self.lookups(), self.source.id, own).await?;
        Ok(pages.into_values().next().unwrap_or_default())
    }

    /// Asks for the entry's address, unless this read has got it before it was interrupted.
    pub async fn fetch(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
    ) -> Result<Fetched, PageError> {
        if known.read_id == self.id {
            self.spent += 1;
            self.tally.add(known, known);
            return Ok(Fetched::Unchanged(known.clone().into()));
        }
        // An hour early, or a daily read would come a few seconds before the time and a day late.
        let oldest = self.now() - LIMITS.validator_lifetime + LIMITS.wake_every;
        let is_recent = !self.by_hand && known.parsed_at > Some(oldest.into());
        let validators = known.validators.as_ref().filter(|_| is_recent);
        let mut answer = self.ask(&entry.url, validators).await?;
        while answer.cut
            && entry.role == PageRole::List
            && self.pages_left() > 0
            && let Some(smaller) = extract::smaller_page(&answer.url)
        {
            answer = self.ask(&smaller, validators).await?;
        }
        let was_asked = validators.is_some_and(|given| given.url == answer.url.as_str());
        let has_the_bytes =
            || known.content_hash.is_some_and(|it| Some(it) == self.content_hash(&answer));
        let validators = match answer.status {
            304 if was_asked => known.validators.clone(),
            _ if is_recent && has_the_bytes() => answer.validators(),
            _ => return Ok(Fetched::Answer(Arc::new(answer))),
        };
        drop(answer);
        let page = KnownPage { validators, url: Some(entry.url.clone()), ..known.clone() };
        Ok(Fetched::Unchanged(self.keep(entry, known, page, None).await?.into()))
    }

    async fn ask(
        &mut self,
        url: &url::Url,
        validators: Option<&gate::Validators>,
    ) -> Result<gate::Page, PageError> {
        // The gate knows only the network, and the shop behind its feed may have opted out.
        if let Some(seller) = &self.source.seller
            && blocklist::covering(self.lookups(), seller).await?.is_some()
        {
            return Err(PageError::Gate(Stop::Blocklisted));
        }
        let answer = api_robots::page(&mut self.reader, &self.source.url, url, validators).await;
        self.spent += u32::from(self.reader.sent_for_last_page());
        answer.map_err(PageError::Gate)
    }

    /// Stores `page` in place of what was `known`. Without `offers`, they are as they were.
    pub async fn keep(
        &mut self,
        entry: &QueueEntry,
        known: &KnownPage,
        mut page: KnownPage,
        offers: Option<Vec<ObservedOffer>>,
    ) -> Result<KnownPage, PageError> {
        let at = self.now();
        if let Some(offers) = &offers {
            page.fingerprint = Some(ObservedOffer::fingerprint(offers));
        }
        let looks_unchanged = known.read_id > 0 && known.fingerprint == page.fingerprint;
        page.products = if looks_unchanged { known.products.clone() } else { Vec::new() };
        (page.read_id, page.expires_at) = (self.id, Some(self.calendar.unseen_until(at).into()));
        let visit = PageVisit {
            source_id: self.source.id,
            shop: self.source.domain.clone(),
            key: entry.key.clone(),
            read_began: self.began,
            read_with: self.source.selectors_digest(),
            at: at.into(),
            page,
            offers,
        };
        let ReadTask { crawler, node, .. } = self.work;
        let page = match store_page(&crawler.database, *node, visit, looks_unchanged).await? {
            PageStored::Unchanged(page) => page,
            PageStored::Changed(page, ignored_parameters) => {
                self.ignored_parameters = ignored_parameters;
                page
            }
            PageStored::NotOurs => return Err(PageError::Gate(Stop::Cancelled)),
        };
        self.tally.add(known, &page);
        Ok(page)
    }
}
