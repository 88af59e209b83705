//! The robots.txt tester, and the record of our requests behind a mailed link.

use std::{net::IpAddr, time::Duration};

use async_trait::async_trait;
use contract::{
    clock::SharedClock,
    limits::LIMITS,
    opt_out::Purpose,
    owner_tools::{Pace, RecordPage, RobotsVerdict, TestedAddress},
    problem::Problem,
};
use service::{OwnerToolsApi, fault::OrFault};
use url::Position;

use super::link;
use crate::{
    blocklist,
    crawl::request_record,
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
}

impl OwnerTools {
    pub fn new(database: Database, clock: SharedClock) -> Self {
        Self { database, clock, tests: Throttle::new(60, Duration::from_secs(2)) }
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
        let path = url[Position::BeforePath..Position::AfterQuery].to_owned();
        let entry = match &domain {
            Some(domain) => blocklist::covering(self.database.pool(), domain).await.or_fault()?,
            None => None,
        };
        let listed_as = entry.map(|entry| parsed(&entry.domain)).transpose().or_fault()?;
        let judging =
            tokio::task::spawn_blocking(move || gate::robots::verdict(file.as_bytes(), &url));
        let verdict = judging.await.or_fault()?;
        let pace = match verdict.crawl_delay {
            _ if verdict.delay_too_long => Pace::TooSlow,
            Some(seconds) if seconds > LIMITS.spacing.as_secs_f64() => Pace::CrawlDelay { seconds },
            _ => Pace::OurSpacing,
        };
        Ok(RobotsVerdict {
            would_read: verdict.allowed && !verdict.delay_too_long && listed_as.is_none(),
            group: verdict.group.map(str::to_owned),
            pace,
            path,
            domain,
            listed_as,
        })
    }

    async fn record(&self, token: &str, before: Option<i64>) -> Result<RecordPage, Problem> {
        let now = self.clock.now();
        let opened = link::open(self.database.pool(), token, Purpose::Record).await.or_fault()?;
        let (link, request) = opened.ok_or(Problem::UnknownLink)?;
        if link.has_expired(now) {
            return Err(Problem::ExpiredLink);
        }
        let domain = parsed(&request.domain).or_fault()?;
        let one_more =
            request_record::for_domain(&self.database, &domain, before, RECORD_PAGE + 1, now);
        let mut requests = one_more.await.or_fault()?;
        let has_older = requests.len() > RECORD_PAGE as usize;
        requests.truncate(RECORD_PAGE as usize);
        let older = requests.last().filter(|_| has_older).map(|oldest| oldest.id);
        Ok(RecordPage { domain, requests, older })
    }
}
