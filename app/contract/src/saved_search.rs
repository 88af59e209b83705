//! Searches that a member keeps, to be told by mail of new deals.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{code::codes, language::Language, problem::Problem, search::Search};

pub const SEARCHES_PER_MEMBER: u64 = 30;
/// The least time between two digests of one search.
pub const DIGEST_EVERY: Duration = Duration::from_hours(24);
/// A POST here with a digest's `token` stops that digest. A GET leads to the page that asks first.
pub const UNSUBSCRIBE_PATH: &str = "/unsubscribe";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSearch {
    pub id: i64,
    pub search: Search,
    pub mails: bool,
}

codes! {
    SearchChange {
        StopMail = "stop_mail",
        ResumeMail = "resume_mail",
        Delete = "delete",
    }
}

/// How server functions reach the back end.
#[async_trait::async_trait]
pub trait SavedSearches: Send + Sync {
    /// Newest first.
    async fn of(&self, member: i64) -> Result<Vec<SavedSearch>, Problem>;

    /// Saving one again turns its mail back on.
    async fn save(&self, member: i64, search: &Search, language: Language) -> Result<(), Problem>;

    /// Does nothing to another member's search.
    async fn change(&self, member: i64, id: i64, change: SearchChange) -> Result<(), Problem>;

    /// Stops the mail of the search whose digest held `token`, and returns that search.
    async fn unsubscribe(&self, token: &str) -> Result<Search, Problem>;
}
