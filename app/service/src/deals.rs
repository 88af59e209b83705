//! Finding deals, and giving an opinion of one.

use async_trait::async_trait;
use contract::{
    browsing::{FilterChoices, ShopDetail, ShopPage},
    deal::{DealChange, DealCursor, DealPage, Vote, VoteTally},
    detail::DealDetail,
    problem::Problem,
    report::Report,
    search::Search,
};
use model::{category::Category, domain::Domain};

#[async_trait]
pub trait DealApi: Send + Sync {
    /// For feeds and the API: every match, unless the order is `best`.
    async fn find(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
    ) -> Result<DealPage, Problem>;

    /// For pages. Unless words or a shop are asked for, they choose among the matches in any order.
    async fn browse(&self, search: &Search, after: Option<DealCursor>)
    -> Result<DealPage, Problem>;

    /// Oldest first. A place in this list is a time in microseconds, and an id.
    async fn changes(&self, after: DealCursor, limit: u32)
    -> Result<DealPage<DealChange>, Problem>;

    /// Those for which the page of `search` has a card, by its country, category and least discount.
    async fn filter_choices(&self, search: &Search) -> Result<FilterChoices, Problem>;

    /// Each with how many deals it has.
    async fn categories(&self) -> Result<Vec<(Category, u32)>, Problem>;

    /// Those that have deals, by domain.
    async fn shops(&self, after: Option<&Domain>, limit: u32) -> Result<ShopPage, Problem>;

    /// `None` if it never had a deal, or is taken down.
    async fn shop(&self, domain: &Domain) -> Result<Option<ShopDetail>, Problem>;

    /// `None` unless the deal was published and may still be shown. An expired deal keeps its page.
    async fn detail(&self, deal: i64, viewer: Option<i64>) -> Result<Option<DealDetail>, Problem>;

    /// Replaces the member's earlier vote.
    async fn vote(&self, member: i64, deal: i64, vote: Vote) -> Result<VoteTally, Problem>;

    /// Those that the member has cast on any of `deals`.
    async fn own_votes(&self, member: i64, deals: &[i64]) -> Result<Vec<(i64, Vote)>, Problem>;

    /// Replaces the member's earlier report, if that is still open.
    async fn report(&self, member: i64, deal: i64, report: &Report) -> Result<(), Problem>;

    /// The parts of the sitemap that have a deal.
    async fn sitemap_parts(&self) -> Result<Vec<u32>, Problem>;

    /// The paths, below the language, of the listed deals in one part.
    async fn sitemap_part(&self, part: u32) -> Result<Vec<String>, Problem>;
}
