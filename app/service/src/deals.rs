//! Finding deals, and giving an opinion of one.

use async_trait::async_trait;
use contract::{
    deal::{DealCursor, DealDetail, DealPage, Vote, VoteTally},
    problem::Problem,
    report::Report,
    search::Search,
};

#[async_trait]
pub trait DealApi: Send + Sync {
    async fn find(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
    ) -> Result<DealPage, Problem>;

    /// `None` unless the deal was published and may still be shown. An expired deal keeps its page.
    async fn detail(&self, deal: i64, viewer: Option<i64>) -> Result<Option<DealDetail>, Problem>;

    /// Replaces the member's earlier vote.
    async fn vote(&self, member: i64, deal: i64, vote: Vote) -> Result<VoteTally, Problem>;

    /// Replaces the member's earlier report, if that is still open.
    async fn report(&self, member: i64, deal: i64, report: &Report) -> Result<(), Problem>;

    /// The parts of the sitemap that have a deal.
    async fn sitemap_parts(&self) -> Result<Vec<u32>, Problem>;

    /// The ids of the listed deals in one part.
    async fn sitemap_part(&self, part: u32) -> Result<Vec<i64>, Problem>;
}
