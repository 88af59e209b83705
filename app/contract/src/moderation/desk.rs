//! How server functions reach the back end on behalf of staff.

use async_trait::async_trait;

use super::records::{
    AuditEntry, Counts, DealEdit, DealShelf, Decision, DomainEntry, MemberEntry, Overview, Page,
    QueuedDeal, QueuedRequest, Search, SourceDetail, SourceEntry, SourceForm, SourceShelf,
    Template, Trial,
};
use crate::{
    account::{Account, Role},
    crawl::SourceState,
    domain::Domain,
    email::Email,
    language::Language,
    problem::Problem,
};

#[async_trait]
pub trait Moderation: Send + Sync {
    /// The role check. There is no other way to a desk, and so to anything that staff see or do.
    async fn desk(&self, account_id: i64) -> Result<Box<dyn Desk>, Problem>;

    /// Makes the first admin, for whoever holds the `key` that was printed at start.
    async fn appoint_first_admin(
        &self,
        key: &str,
        email: &Email,
        password: &str,
        language: Language,
    ) -> Result<Account, Problem>;
}

#[async_trait]
pub trait Desk: Send + Sync {
    /// Refused for a moderator.
    fn admin(&self) -> Result<&dyn AdminDesk, Problem>;

    async fn counts(&self) -> Result<Counts, Problem>;

    async fn overview(&self) -> Result<Overview, Problem>;

    /// The waiting ones oldest first, or the decided ones newest first.
    async fn requests(
        &self,
        decided: bool,
        search: &Search,
    ) -> Result<Page<QueuedRequest>, Problem>;

    /// Those that staff have rewritten.
    async fn templates(&self) -> Result<Vec<Template>, Problem>;

    async fn blocklist(&self, search: &Search) -> Result<Page<DomainEntry>, Problem>;

    async fn blocklist_csv(&self) -> Result<Vec<u8>, Problem>;

    async fn takedowns(&self, search: &Search) -> Result<Page<DomainEntry>, Problem>;

    async fn sources(
        &self,
        shelf: SourceShelf,
        search: &Search,
    ) -> Result<Page<SourceEntry>, Problem>;

    async fn source(&self, id: i64) -> Result<Option<SourceDetail>, Problem>;

    /// What `form` would do to source `id`. It saves nothing and sends no request.
    async fn try_source(&self, id: i64, form: SourceForm) -> Result<Trial, Problem>;

    async fn deals(&self, shelf: DealShelf, search: &Search) -> Result<Page<QueuedDeal>, Problem>;

    async fn audit_log(&self, search: &Search) -> Result<Page<AuditEntry>, Problem>;

    async fn perform(&self, act: Act) -> Result<Done, Problem>;
}

#[async_trait]
pub trait AdminDesk: Send + Sync {
    async fn accounts(
        &self,
        staff_only: bool,
        search: &Search,
    ) -> Result<Page<MemberEntry>, Problem>;

    async fn perform(&self, act: AdminAct) -> Result<(), Problem>;
}

#[derive(Clone, Debug)]
pub enum Act {
    Decide {
        request: i64,
        decision: Decision,
        reply: Option<String>,
    },
    /// Without a text, the built-in one applies again.
    SetTemplate {
        decision: Decision,
        language: Language,
        text: Option<String>,
    },
    TakeDown(Domain),
    LiftTakedown(Domain),
    List(Domain),
    Unlist {
        domain: Domain,
        reason: String,
    },
    ImportList(Vec<u8>),
    AddSource(SourceForm),
    EditSource(i64, SourceForm),
    ReadSource(i64),
    /// One at a time: every approval is a decision about one source.
    SetSourceState(i64, SourceState),
    ImportSources(Vec<u8>),
    ApproveDeals(Vec<i64>),
    EditDeal(i64, DealEdit),
    /// The member who sent a deal in is shown the reason.
    RefuseDeals {
        ids: Vec<i64>,
        reason: String,
    },
    ExpireDeals(Vec<i64>),
    DismissReports(Vec<i64>),
}

#[derive(Clone, Debug)]
pub enum AdminAct {
    SetRole {
        account: i64,
        role: Role,
    },
    Ban {
        account: i64,
        reason: String,
    },
    Unban {
        account: i64,
    },
    PauseFetching(bool),
    /// To the admin's own address.
    TestMail(Language),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Done {
    Plainly,
    /// Of `asked` rows, the others needed no change.
    Counted {
        changed: u64,
        asked: u64,
    },
    SourceAdded(i64),
    /// A domain with `www.` was listed, which leaves this one open.
    ListedNarrowly {
        wider: Domain,
    },
    /// An entry was removed, and this one still covers its domain.
    StillCovered {
        by: String,
    },
}
