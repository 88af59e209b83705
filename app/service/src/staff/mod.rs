//! How server functions reach the back end on behalf of staff, and the records that it returns.
//! A record's `version` is a [`Snapshot::version`].

mod action;
mod admin;
mod deals;
mod imports;
mod overview;
mod paging;
mod requests;
mod snapshot;
mod sources;

pub use action::{ActionRequest, ActionResult, DealOutcome, DealsDecided};
pub use admin::*;
use async_trait::async_trait;
use contract::{account::Account, problem::Problem};
pub use deals::*;
pub use imports::*;
use model::{email::Email, language::Language};
pub use overview::*;
pub use paging::*;
pub use requests::*;
pub use snapshot::{Snapshot, Subject};
pub use sources::*;

#[async_trait]
pub trait ModerationApi: Send + Sync {
    /// The role check. There is no other way to a session, and so to anything that staff see or do.
    async fn session(&self, account_id: i64) -> Result<Box<dyn StaffApi>, Problem>;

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
pub trait StaffApi: Send + Sync {
    fn is_admin(&self) -> bool;

    async fn counts(&self) -> Result<Counts, Problem>;

    async fn overview(&self) -> Result<Overview, Problem>;

    /// The waiting ones oldest first, or the decided ones newest first.
    async fn requests(
        &self,
        decided: bool,
        query: &ListQuery,
    ) -> Result<ListPage<QueuedRequest>, Problem>;

    async fn request(&self, id: i64) -> Result<Option<QueuedRequest>, Problem>;

    /// Every one, in each language.
    async fn templates(&self) -> Result<Vec<Template>, Problem>;

    async fn blocklist(&self, query: &ListQuery) -> Result<ListPage<DomainEntry>, Problem>;

    async fn blocklist_csv(&self) -> Result<Vec<u8>, Problem>;

    async fn takedowns(&self, query: &ListQuery) -> Result<ListPage<DomainEntry>, Problem>;

    async fn sources(
        &self,
        filter: SourceFilter,
        query: &ListQuery,
    ) -> Result<ListPage<SourceEntry>, Problem>;

    async fn source(&self, id: i64) -> Result<Option<SourceDetail>, Problem>;

    /// What `form` would do to source `id`. It saves nothing and sends no request.
    async fn try_source(&self, id: i64, form: SourceForm) -> Result<SourceTrial, Problem>;

    async fn deals(
        &self,
        filter: DealFilter,
        query: &ListQuery,
    ) -> Result<ListPage<QueuedDeal>, Problem>;

    /// The product behind a deal that was read from a source.
    async fn product(&self, deal: i64) -> Result<Option<ProductDetail>, Problem>;

    /// `None` if the two deals cannot be merged. It changes nothing.
    async fn merge_effect(&self, deals: [i64; 2]) -> Result<Option<MergeEffect>, Problem>;

    async fn audit_log(&self, query: &ListQuery) -> Result<ListPage<AuditEntry>, Problem>;

    /// Refused for a moderator.
    async fn accounts(
        &self,
        staff_only: bool,
        query: &ListQuery,
    ) -> Result<ListPage<MemberEntry>, Problem>;

    /// Refused unless the account has the action's role.
    async fn perform(&self, request: &ActionRequest) -> Result<ActionResult, Problem>;
}
