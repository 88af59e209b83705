//! Products that a member watches.

use async_trait::async_trait;
use contract::{
    deal::WatchedDeal, language::Language, problem::Problem, saved_search::AlertChange,
    watch::Watch,
};

#[async_trait]
pub trait WatchApi: Send + Sync {
    /// Newest first.
    async fn of(&self, member: i64) -> Result<Vec<WatchedDeal>, Problem>;

    async fn of_product(&self, member: i64, product: i64) -> Result<Option<Watch>, Problem>;

    /// Replaces the member's earlier watch of the deal's product. `max_price` is as it was typed,
    /// and may be empty.
    async fn save(
        &self,
        member: i64,
        deal: i64,
        max_price: &str,
        language: Language,
    ) -> Result<Watch, Problem>;

    /// Refuses a watch that is gone, or is another member's.
    async fn change(&self, member: i64, id: i64, change: AlertChange) -> Result<(), Problem>;

    /// Stops the mail of the watch whose mail held `token`.
    async fn unsubscribe(&self, token: &str) -> Result<(), Problem>;
}
