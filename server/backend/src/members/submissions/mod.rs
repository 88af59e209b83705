//! Deals that members send in. Each waits for its link check, and then for a moderator unless
//! nothing speaks against it.

pub(crate) mod address;
mod duplicates;
mod editing;
mod intake;
mod link;
pub(crate) mod mail;
mod settling;
mod status;

use std::time::Duration;

use async_trait::async_trait;
use contract::{
    problem::Problem,
    submission::{LinkCheck, LinkStatus, Submission, SubmissionForm, SubmissionPage},
};
use duplicates::{DuplicateScope, Duplicates};
use link::DealUrl;
use model::{clock::SharedClock, crawl::LinkState, suffixes::Suffixes};
use sea_orm::DbErr;
use service::{
    SubmissionApi,
    fault::{OrFault, fault},
};

use crate::{
    crawl::{crawler::Crawler, link_checks, link_checks::LinkCheckError},
    deals::known_product,
    platform::{database::Database, throttle::Throttle},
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
    /// By account. Each may replace another member's deal, who is then mailed.
    restorings: Throttle<i64>,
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
            restorings: Throttle::new(20, Duration::from_hours(1)),
        }
    }

    fn admit(&self, member: i64, url: &str) -> Result<DealUrl, Problem> {
        self.questions.admit(&member)?;
        DealUrl::typed(url).map_err(|field_error| Problem::in_field("url", field_error))
    }

    /// Also whether asking the shop again could tell nothing better.
    async fn foresee(&self, member: i64, link: &DealUrl) -> Result<(LinkStatus, bool), DbErr> {
        let (pool, now) = (self.database.pool(), self.clock.now());
        let earlier = link_checks::of_today(pool, member, &link.address, now).await?;
        let stands = earlier.as_ref().is_some_and(link_checks::row::Model::stands);
        let check = earlier.map(|check| self.shown(check)).transpose()?;
        let state = check.as_ref().map(|check| &check.state);
        let duplicate = Duplicates::find(pool, link, state, DuplicateScope::All, now)
            .await?
            .duplicate(Some(member));
        let known = link.known_destination(pool, state).await?;
        let product =
            known_product::at(pool, &known.as_ref().unwrap_or(link).product(), now).await?;
        Ok((LinkStatus { check, duplicate, product }, stands))
    }

    fn shown(&self, check: link_checks::row::Model) -> Result<LinkCheck, DbErr> {
        let made_at = check.verdict.map(|_| check.created_at.into());
        Ok(LinkCheck { id: check.id, made_at, state: check.state(self.clock.now())? })
    }

    async fn start_check(&self, member: i64, link: &DealUrl) -> Result<LinkCheck, Problem> {
        let id = self.crawler.check_link(member, link.address.url().as_str()).await;
        let id = id.map_err(|error| match error {
            LinkCheckError::Address(field_error) => Problem::in_field("url", field_error),
            LinkCheckError::AccountCapped => Problem::ChecksCapped,
            LinkCheckError::DomainCapped => Problem::ShopChecksCapped,
            LinkCheckError::Database(cause) => fault(&cause),
        })?;
        Ok(LinkCheck { id, state: LinkState::Waiting, made_at: None })
    }
}

#[async_trait]
impl SubmissionApi for Submissions {
    async fn link_status(&self, member: i64, url: &str) -> Result<LinkStatus, Problem> {
        Ok(self.foresee(member, &self.admit(member, url)?).await.or_fault()?.0)
    }

    async fn check(&self, member: i64, url: &str) -> Result<LinkStatus, Problem> {
        let link = self.admit(member, url)?;
        let (known, stands) = self.foresee(member, &link).await.or_fault()?;
        if stands || known.duplicate.is_some() {
            return Ok(known);
        }
        // A deal that we will not take is worth no request to its shop.
        self.keep_cap(self.database.pool(), member).await?;
        Ok(LinkStatus { check: Some(self.start_check(member, &link).await?), ..known })
    }

    async fn link_state(&self, member: i64, check: i64) -> Result<Option<LinkState>, Problem> {
        self.glances.admit(&member)?;
        link_checks::state(&self.database, member, check, self.clock.now()).await.or_fault()
    }

    async fn submit(&self, member: i64, form: &SubmissionForm) -> Result<i64, Problem> {
        self.questions.admit(&member)?;
        self.receive(member, form).await
    }

    async fn edit(&self, member: i64, deal: i64, form: &SubmissionForm) -> Result<i64, Problem> {
        self.questions.admit(&member)?;
        self.change(member, deal, form).await
    }

    async fn withdraw(&self, member: i64, deal: i64) -> Result<(), Problem> {
        self.questions.admit(&member)?;
        self.take_back(member, deal).await
    }

    async fn restore(&self, member: i64, deal: i64) -> Result<(), Problem> {
        self.questions.admit(&member)?;
        self.put_back(member, deal).await
    }

    async fn status(
        &self,
        member: i64,
        deal: i64,
    ) -> Result<Option<(Submission, LinkStatus)>, Problem> {
        self.one(member, deal).await.or_fault()
    }

    async fn own(&self, member: i64, before: Option<i64>) -> Result<SubmissionPage, Problem> {
        self.page(member, before).await.or_fault()
    }
}
