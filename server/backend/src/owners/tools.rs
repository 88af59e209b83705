//! The robots.txt tester, the preview of a page, and what we hold on a domain behind a mailed link.

use std::{net::IpAddr, sync::Arc, time::Duration};

use async_trait::async_trait;
use contract::{
    field_error::InquiryFieldError,
    opt_out::Purpose,
    owner_tools::{PREVIEWS_A_MINUTE, Pace, RecordPage, RobotsVerdict, TestedAddress},
    problem::{FieldErrors, Problem},
};
use gate::{Address, robots::Rules};
use model::{clock::SharedClock, limits::LIMITS};
use service::{
    OwnerToolsApi,
    fault::OrFault,
    owners::{ListStarts, PagePreview, ShopOverview},
};
use tokio::sync::Semaphore;
use url::Position;

use super::{link, overview, preview, request};
use crate::{
    blocklist,
    crawl::{crawler::api_robots, request_record},
    platform::{
        database::{Database, parsed},
        network::subscriber,
        throttle::Throttle,
    },
};

const RECORD_PAGE: u32 = 200;

pub struct OwnerTools {
    database: Database,
    clock: SharedClock,
    tests: Throttle<IpAddr>,
    previews: Throttle<IpAddr>,
    /// By request, since counting a large shop takes time.
    overviews: Throttle<i64>,
    /// Previews take one core at most.
    preview_core: Arc<Semaphore>,
}

impl OwnerTools {
    pub fn new(database: Database, clock: SharedClock) -> Self {
        Self {
            database,
            clock,
            tests: Throttle::new(60, Duration::from_secs(2)),
            previews: Throttle::new(PREVIEWS_A_MINUTE, Duration::from_mins(1) / PREVIEWS_A_MINUTE),
            overviews: Throttle::new(60, Duration::from_secs(2)),
            preview_core: Arc::new(Semaphore::new(1)),
        }
    }

    /// The request behind a link to the record.
    async fn proved(&self, token: &str) -> Result<request::Model, Problem> {
        let opened = link::open(self.database.pool(), token, Purpose::Record).await.or_fault()?;
        let (link, request) = opened.ok_or(Problem::UnknownLink)?;
        if link.has_expired(self.clock.now()) { Err(Problem::ExpiredLink) } else { Ok(request) }
    }
}

#[async_trait]
impl OwnerToolsApi for OwnerTools {
    async fn test_robots(
        &self,
        file: String,
        TestedAddress { url, domain }: TestedAddress,
        from: IpAddr,
    ) -> Result<RobotsVerdict, Problem> {
        self.tests.admit(&subscriber(from))?;
        let entry = match &domain {
            Some(domain) => blocklist::covering(self.database.pool(), domain).await.or_fault()?,
            None => None,
        };
        let blocklisted_as = entry.map(|entry| parsed(&entry.domain)).transpose().or_fault()?;
        let judging = tokio::task::spawn_blocking(move || {
            let (rules, asked) = (Rules::parse(file.as_bytes()), extract::first_address(&url));
            let decisive =
                api_robots::deciding_address(&url, &asked, |it| !rules.verdict(it).allowed);
            (rules.verdict(&decisive), decisive)
        });
        let (verdict, decisive) = judging.await.or_fault()?;
        let path = decisive[Position::BeforePath..Position::AfterQuery].to_owned();
        let pace = match verdict.crawl_delay {
            _ if verdict.delay_too_long => Pace::TooSlow,
            Some(seconds) if seconds > LIMITS.spacing.as_secs_f64() => Pace::CrawlDelay { seconds },
            _ => Pace::OurSpacing,
        };
        Ok(RobotsVerdict {
            would_read: verdict.allowed && !verdict.delay_too_long && blocklisted_as.is_none(),
            group: verdict.group.map(str::to_owned),
            pace,
            path,
            domain,
            blocklisted_as,
        })
    }

    async fn record(&self, token: &str, before: Option<i64>) -> Result<RecordPage, Problem> {
        let (request, now) = (self.proved(token).await?, self.clock.now());
        let domain = parsed(&request.domain).or_fault()?;
        let one_more =
            request_record::for_domain(&self.database, &domain, before, RECORD_PAGE + 1, now);
        let mut requests = one_more.await.or_fault()?;
        let has_older = requests.len() > RECORD_PAGE as usize;
        requests.truncate(RECORD_PAGE as usize);
        let older = requests.last().filter(|_| has_older).map(|oldest| oldest.id);
        Ok(RecordPage { domain, requests, older })
    }

    async fn overview(&self, token: &str, start: ListStarts) -> Result<ShopOverview, Problem> {
        let request = self.proved(token).await?;
        self.overviews.admit(&request.id)?;
        overview::of(&self.database, &request, start, self.clock.now()).await.or_fault()
    }

    async fn preview(
        &self,
        body: Vec<u8>,
        url: &str,
        from: IpAddr,
    ) -> Result<PagePreview, Problem> {
        let mut field_errors = FieldErrors::default();
        let body = field_errors.check(
            "content",
            Some(body).filter(|it| !it.is_empty()).ok_or(InquiryFieldError::NoContent),
        );
        let (Some(body), Some(address)) = (body, field_errors.check("url", Address::typed(url)))
        else {
            return Err(field_errors.into());
        };
        self.previews.admit(&subscriber(from))?;
        let core = self.preview_core.clone().acquire_owned().await.or_fault()?;
        let now = self.clock.now();
        let reading = tokio::task::spawn_blocking(move || {
            let _core = core;
            preview::of(&body, address.url(), now)
        });
        reading.await.or_fault()
    }
}
