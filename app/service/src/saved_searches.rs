//! Searches that a member keeps.

use async_trait::async_trait;
use contract::{
    problem::Problem,
    saved_search::{AlertChange, SavedSearch},
    search::Search,
};
use model::language::Language;

#[async_trait]
pub trait SavedSearchApi: Send + Sync {
    /// Newest first.
    async fn of(&self, member: i64) -> Result<Vec<SavedSearch>, Problem>;

    /// Saving one again turns its mail back on.
    async fn save(&self, member: i64, search: &Search, language: Language) -> Result<(), Problem>;

    /// Refuses a search that is gone, or is another member's.
    async fn change(&self, member: i64, id: i64, change: AlertChange) -> Result<(), Problem>;

    /// Stops the mail of the search whose digest held `token`, and returns that search.
    async fn unsubscribe(&self, token: &str) -> Result<Search, Problem>;
}
