//! The back end of the moderators' dashboard: its queries, and the way from each action to the code
//! that does and records it.

mod actions;
mod admin;
mod audit_log;
mod catalogues;
mod deals;
mod decisions;
mod domains;
mod feed_uploads;
mod imports;
mod lists;
mod mail;
mod overview;
mod paging;
mod previews;
mod products;
mod requests;
mod sources;
mod templates;
mod trial;

use std::sync::Arc;

use async_trait::async_trait;
use contract::{
    account::{Account, Role},
    problem::Problem,
};
use futures::TryStreamExt;
use jiff::Timestamp;
use model::{email::Email, language::Language};
use service::{
    fault::OrFault,
    staff::{
        ActionRequest, ActionResult, AuditEntry, Counts, DealFilter, DomainEntry, ListPage,
        ListQuery, MemberEntry, MergeEffect, ModerationApi, Overview, ProductDetail, QueuedDeal,
        QueuedRequest, SourceDetail, SourceEntry, SourceFilter, SourceForm, SourceTrial, StaffApi,
        Template,
    },
};

use crate::{
    audit::{Admin, Staff},
    blocklist,
    crawl::crawler::Crawler,
    members::accounts::{NewAccount, account, first_admin},
    owners::OptOut,
    platform::{database::Database, mail::Mailer},
};

/// Cheap to clone.
#[derive(Clone)]
pub struct Moderation(Arc<ModerationState>);

struct ModerationState {
    opt_out: OptOut,
    crawler: Crawler,
    mailer: Mailer,
    previews: previews::Previews,
    uploads: feed_uploads::FeedUploads,
    coverages: sources::Coverages,
    evidence: requests::Lookups,
}

impl Moderation {
    pub fn new(opt_out: OptOut, crawler: Crawler, mailer: Mailer) -> Self {
        let (previews, uploads, coverages, evidence) = Default::default();
        Self(Arc::new(ModerationState {
            opt_out,
            crawler,
            mailer,
            previews,
            uploads,
            coverages,
            evidence,
        }))
    }

    fn database(&self) -> &Database {
        &self.0.opt_out.database
    }

    fn now(&self) -> Timestamp {
        self.0.opt_out.clock.now()
    }

    fn public_url(&self) -> &url::Url {
        &self.0.mailer.public_url
    }

    fn suffixes(&self) -> &model::suffixes::Suffixes {
        &self.0.opt_out.settings.suffixes
    }
}

#[async_trait]
impl ModerationApi for Moderation {
    async fn session(&self, account_id: i64) -> Result<Box<dyn StaffApi>, Problem> {
        let staff = account::as_staff(self.database().pool(), account_id).await.or_fault()?;
        let staff = staff.ok_or(Problem::Forbidden)?;
        Ok(Box::new(StaffSession { moderation: self.clone(), staff }))
    }

    async fn appoint_first_admin(
        &self,
        key: &str,
        email: &Email,
        password: &str,
        language: Language,
    ) -> Result<Account, Problem> {
        let new = NewAccount { email, password, role: Role::Admin, language };
        first_admin::appoint(self.database(), key, new, self.now()).await
    }
}

/// The dashboard, for one member of staff and one request.
struct StaffSession {
    moderation: Moderation,
    staff: Staff,
}

impl StaffSession {
    fn admin(&self) -> Result<Admin, Problem> {
        self.staff.as_admin().ok_or(Problem::Forbidden)
    }
}

#[async_trait]
impl StaffApi for StaffSession {
    fn is_admin(&self) -> bool {
        self.admin().is_ok()
    }

    async fn counts(&self) -> Result<Counts, Problem> {
        self.moderation.counts().await.or_fault()
    }

    async fn overview(&self) -> Result<Overview, Problem> {
        self.moderation.overview().await.or_fault()
    }

    async fn requests(
        &self,
        decided: bool,
        query: &ListQuery,
    ) -> Result<ListPage<QueuedRequest>, Problem> {
        self.moderation.requests(decided, query).await.or_fault()
    }

    async fn request(&self, id: i64) -> Result<Option<QueuedRequest>, Problem> {
        self.moderation.request(id).await.or_fault()
    }

    async fn templates(&self) -> Result<Vec<Template>, Problem> {
        self.moderation.templates().await.or_fault()
    }

    async fn blocklist(&self, query: &ListQuery) -> Result<ListPage<DomainEntry>, Problem> {
        self.moderation.blocklist(query).await.or_fault()
    }

    async fn blocklist_csv(&self) -> Result<Vec<u8>, Problem> {
        let pieces = blocklist::export::csv(self.moderation.database()).await.or_fault()?;
        pieces.try_concat().await.or_fault()
    }

    async fn takedowns(&self, query: &ListQuery) -> Result<ListPage<DomainEntry>, Problem> {
        self.moderation.takedowns(query).await.or_fault()
    }

    async fn sources(
        &self,
        filter: SourceFilter,
        query: &ListQuery,
    ) -> Result<ListPage<SourceEntry>, Problem> {
        self.moderation.sources(filter, query).await.or_fault()
    }

    async fn source(&self, id: i64) -> Result<Option<SourceDetail>, Problem> {
        self.moderation.source(id).await.or_fault()
    }

    async fn try_source(&self, id: i64, form: SourceForm) -> Result<SourceTrial, Problem> {
        self.moderation.try_source(id, form).await
    }

    async fn deals(
        &self,
        filter: DealFilter,
        query: &ListQuery,
    ) -> Result<ListPage<QueuedDeal>, Problem> {
        self.moderation.deals(filter, query).await.or_fault()
    }

    async fn product(&self, deal: i64) -> Result<Option<ProductDetail>, Problem> {
        self.moderation.product(deal).await.or_fault()
    }

    async fn merge_effect(&self, deals: [i64; 2]) -> Result<Option<MergeEffect>, Problem> {
        self.moderation.merge_effect(deals).await
    }

    async fn audit_log(&self, query: &ListQuery) -> Result<ListPage<AuditEntry>, Problem> {
        self.moderation.audit_log(query).await.or_fault()
    }

    async fn accounts(
        &self,
        staff_only: bool,
        query: &ListQuery,
    ) -> Result<ListPage<MemberEntry>, Problem> {
        self.moderation.accounts(&self.admin()?, staff_only, query).await.or_fault()
    }

    async fn perform(&self, request: &ActionRequest) -> Result<ActionResult, Problem> {
        let staff = self.staff.having_seen(&request.versions).reading(request.language);
        Self { moderation: self.moderation.clone(), staff }.dispatch(request).await
    }
}
