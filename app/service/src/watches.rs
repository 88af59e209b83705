//! Products that a member watches.

use async_trait::async_trait;
use contract::{
    problem::Problem,
    saved_search::AlertChange,
    watch::{Watch, WatchRequest, WatchedProduct},
};

#[async_trait]
pub trait WatchApi: Send + Sync {
    /// Newest first.
    async fn of(&self, member: i64) -> Result<Vec<WatchedProduct>, Problem>;

    async fn of_product(&self, member: i64, product: i64) -> Result<Option<Watch>, Problem>;

    /// Replaces the member's earlier watch of the product.
    async fn save(&self, member: i64, request: &WatchRequest) -> Result<Watch, Problem>;

    /// Refuses a watch that is gone, or is another member's.
    async fn change(&self, member: i64, id: i64, change: AlertChange) -> Result<(), Problem>;

    /// Stops the mail of the watch whose mail held `token`.
    async fn unsubscribe(&self, token: &str) -> Result<(), Problem>;
}
