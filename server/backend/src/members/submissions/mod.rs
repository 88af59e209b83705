//! Deals that members send in. Each waits for its link check, and then for a moderator unless
//! nothing speaks against it.

mod duplicates;
mod intake;
mod link;
pub(crate) mod row;
mod settling;
mod status;

use std::time::Duration;

use async_trait::async_trait;
use contract::{
    clock::SharedClock,
    crawl::LinkState,
    problem::Problem,
    submission::{LinkCheck, LinkStatus, Submission, SubmissionForm, SubmissionPage},
    suffixes::Suffixes,
};
use duplicates::{Among, Duplicates};
use link::DealUrl;
use sea_orm::DbErr;
use service::SubmissionApi;

use crate::{
    crawl::{crawler::Crawler, link_checks, link_checks::LinkCheckError},
    platform::{database::Database, fault::fault, throttle::Throttle},
};

pub struct Submissions {
    database: Database,
    clock: SharedClock,
    crawler: Crawler,
    suffixes: Suffixes,
    /// By account. The form asks at every pause in the typing.
    questions: Throttle<i64>,
    /// By account. One open stream of events asks four times a second.
    glances: Throttle<i64>,
}

impl Submissions {
    pub fn new(
        database: Database,
        clock: SharedClock,
        crawler: Crawler,
        suffixes: Suffixes,
    ) -> Self {
        Self {
            database,
            clock,
            crawler,
            suffixes,
            questions: Throttle::new(120, Duration::from_millis(500)),
            glances: Throttle::new(2_000, Duration::from_millis(25)),
        }
    }

    fn admit(&self, member: i64, url: &str) -> Result<DealUrl, Problem> {
        self.questions.admit(&member)?;
        DealUrl::typed(url).map_err(|flaw| Problem::in_field("url", flaw))
    }

    async fn link_check(&self, member: i64, id: Option<i64>) -> Result<Option<LinkCheck>, DbErr> {
        let Some(id) = id else { return Ok(None) };
        let state = link_checks::state(&self.database, member, id, self.clock.now()).await?;
        Ok(state.map(|state| LinkCheck { id, state }))
    }

    async fn foresee(&self, member: i64, link: &DealUrl) -> Result<LinkStatus, DbErr> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let earlier = link_checks::of_today(pool, member, &link.address, now).await?;
        let check = self.link_check(member, earlier).await?;
        let state = check.as_ref().map(|check| &check.state);
        let duplicate =
            Duplicates::find(pool, link, state, Among::All, now).await?.duplicate(Some(member));
        Ok(LinkStatus { check, duplicate })
    }

    async fn start_check(&self, member: i64, link: &DealUrl) -> Result<LinkStatus, Problem> {
        let link_status = self.foresee(member, link).await.map_err(fault)?;
        if link_status != LinkStatus::default() {
            return Ok(link_status);
        }
        let id = self.crawler.check_link(member, link.address.url().as_str()).await;
        let id = id.map_err(|error| match error {
            LinkCheckError::Address(flaw) => Problem::in_field("url", flaw),
            LinkCheckError::VisitorCapped => Problem::ChecksCapped,
            LinkCheckError::DomainCapped => Problem::ShopChecksCapped,
            LinkCheckError::Database(cause) => fault(cause),
        })?;
        Ok(LinkStatus { check: Some(LinkCheck { id, state: LinkState::Waiting }), duplicate: None })
    }
}

#[async_trait]
impl SubmissionApi for Submissions {
    async fn link_status(&self, member: i64, url: &str) -> Result<LinkStatus, Problem> {
        self.foresee(member, &self.admit(member, url)?).await.map_err(fault)
    }

    async fn check(&self, member: i64, url: &str) -> Result<LinkStatus, Problem> {
        self.start_check(member, &self.admit(member, url)?).await
    }

    async fn link_state(&self, member: i64, check: i64) -> Result<Option<LinkState>, Problem> {
        self.glances.admit(&member)?;
        link_checks::state(&self.database, member, check, self.clock.now()).await.map_err(fault)
    }

    async fn submit(&self, member: i64, form: &SubmissionForm) -> Result<i64, Problem> {
        self.questions.admit(&member)?;
        self.receive(member, form).await
    }

    async fn status(
        &self,
        member: i64,
        deal: i64,
    ) -> Result<Option<(Submission, LinkStatus)>, Problem> {
        self.one(member, deal).await.map_err(fault)
    }

    async fn own(&self, member: i64, before: Option<i64>) -> Result<SubmissionPage, Problem> {
        self.page(member, before).await.map_err(fault)
    }
}
