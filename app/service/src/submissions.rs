//! Deals that members send in.

use async_trait::async_trait;
use contract::{
    problem::Problem,
    submission::{LinkStatus, Submission, SubmissionForm, SubmissionPage},
};
use model::crawl::LinkState;

/// `member` is the id of the account that is logged in.
#[async_trait]
pub trait SubmissionApi: Send + Sync {
    /// Sends no request.
    async fn link_status(&self, member: i64, url: &str) -> Result<LinkStatus, Problem>;

    /// Starts the link check, unless one is under way or has found the link working, or the deal is a duplicate.
    async fn check(&self, member: i64, url: &str) -> Result<LinkStatus, Problem>;

    /// `None` unless the check is this member's.
    async fn link_state(&self, member: i64, check: i64) -> Result<Option<LinkState>, Problem>;

    /// Returns the deal's id.
    async fn submit(&self, member: i64, form: &SubmissionForm) -> Result<i64, Problem>;

    /// An empty address is left as it is. Returns the id of the deal, on which the change shows.
    async fn edit(&self, member: i64, deal: i64, form: &SubmissionForm) -> Result<i64, Problem>;

    /// Of a deal in any state, or of a change that was not accepted.
    async fn withdraw(&self, member: i64, deal: i64) -> Result<(), Problem>;

    /// Takes back the withdrawal of a deal.
    async fn restore(&self, member: i64, deal: i64) -> Result<(), Problem>;

    /// `None` unless the deal is this member's.
    async fn status(
        &self,
        member: i64,
        deal: i64,
    ) -> Result<Option<(Submission, LinkStatus)>, Problem>;

    /// Newest first.
    async fn own(&self, member: i64, before: Option<i64>) -> Result<SubmissionPage, Problem>;
}
