//! The back end of the moderators' dashboard: its queries, and the way from each act to the code
//! that does and records it.

mod acts;
mod admin;
mod deals;
mod lists;
mod overview;
mod previews;
mod query;
mod requests;
mod sources;

use std::sync::Arc;

use async_trait::async_trait;
use contract::{
    account::{Account, Role},
    email::Email,
    language::Language,
    moderation::{
        Act, AdminDesk, AuditEntry, Counts, DealShelf, Desk, DomainEntry, Done, Moderation,
        Overview, Page, QueuedDeal, QueuedRequest, Search, SourceDetail, SourceEntry, SourceForm,
        SourceShelf, Template, Trial,
    },
    problem::Problem,
};
pub(crate) use deals::WAITING as WAITING_DEALS;
use jiff::Timestamp;

use crate::{
    accounts::{NewAccount, first_admin},
    audit::Staff,
    blocklist,
    crawler::Crawler,
    database::Database,
    fault::fault,
    mail::Mailer,
    opt_out::OptOut,
};

/// Cheap to clone.
#[derive(Clone)]
pub struct Office(Arc<Parts>);

struct Parts {
    opt_out: OptOut,
    crawler: Crawler,
    mailer: Mailer,
    previews: previews::Previews,
    evidence: requests::Lookups,
}

impl Office {
    pub fn new(opt_out: OptOut, crawler: Crawler, mailer: Mailer) -> Self {
        let (previews, evidence) = Default::default();
        Self(Arc::new(Parts { opt_out, crawler, mailer, previews, evidence }))
    }

    fn database(&self) -> &Database {
        &self.0.opt_out.database
    }

    fn now(&self) -> Timestamp {
        self.0.opt_out.clock.now()
    }

    fn suffixes(&self) -> &contract::suffixes::Suffixes {
        &self.0.opt_out.settings.suffixes
    }
}

#[async_trait]
impl Moderation for Office {
    async fn desk(&self, account_id: i64) -> Result<Box<dyn Desk>, Problem> {
        let staff = Staff::of_account(self.database().pool(), account_id).await.map_err(fault)?;
        let staff = staff.ok_or(Problem::Forbidden)?;
        let admin = staff.as_admin().map(|admin| admin::AdminSeat { office: self.clone(), admin });
        Ok(Box::new(Seat { office: self.clone(), staff, admin }))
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

/// The office, for one member of staff and one request.
struct Seat {
    office: Office,
    staff: Staff,
    admin: Option<admin::AdminSeat>,
}

#[async_trait]
impl Desk for Seat {
    fn admin(&self) -> Result<&dyn AdminDesk, Problem> {
        Ok(self.admin.as_ref().ok_or(Problem::Forbidden)?)
    }

    async fn counts(&self) -> Result<Counts, Problem> {
        self.office.counts().await.map_err(fault)
    }

    async fn overview(&self) -> Result<Overview, Problem> {
        self.office.overview().await.map_err(fault)
    }

    async fn requests(
        &self,
        decided: bool,
        search: &Search,
    ) -> Result<Page<QueuedRequest>, Problem> {
        self.office.requests(decided, search).await.map_err(fault)
    }

    async fn templates(&self) -> Result<Vec<Template>, Problem> {
        self.office.templates().await.map_err(fault)
    }

    async fn blocklist(&self, search: &Search) -> Result<Page<DomainEntry>, Problem> {
        self.office.domains(lists::BLOCKLIST, search).await.map_err(fault)
    }

    async fn blocklist_csv(&self) -> Result<Vec<u8>, Problem> {
        let entries = blocklist::entries(self.office.database()).await.map_err(fault)?;
        tokio::task::spawn_blocking(move || blocklist::file::export(&entries)).await.map_err(fault)
    }

    async fn takedowns(&self, search: &Search) -> Result<Page<DomainEntry>, Problem> {
        self.office.domains(lists::TAKEDOWNS, search).await.map_err(fault)
    }

    async fn sources(
        &self,
        shelf: SourceShelf,
        search: &Search,
    ) -> Result<Page<SourceEntry>, Problem> {
        self.office.sources(shelf, search).await.map_err(fault)
    }

    async fn source(&self, id: i64) -> Result<Option<SourceDetail>, Problem> {
        self.office.source(id).await
    }

    async fn try_source(&self, id: i64, form: SourceForm) -> Result<Trial, Problem> {
        self.office.try_source(id, form).await
    }

    async fn deals(&self, shelf: DealShelf, search: &Search) -> Result<Page<QueuedDeal>, Problem> {
        self.office.deals(shelf, search).await.map_err(fault)
    }

    async fn audit_log(&self, search: &Search) -> Result<Page<AuditEntry>, Problem> {
        self.office.audit_log(search).await.map_err(fault)
    }

    async fn perform(&self, act: Act) -> Result<Done, Problem> {
        self.office.perform(&self.staff, act).await
    }
}
