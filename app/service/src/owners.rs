//! What a shop's owner can ask of us, and find out about our crawler.

use std::net::IpAddr;

use async_trait::async_trait;
use contract::{
    domain::Domain,
    email::Email,
    opt_out::{Confirmation, Forecast, OptOutRequest, Press, Scope, Status, Taken},
    owner_tools::{RecordPage, RobotsVerdict, TestedAddress},
    problem::Problem,
};

#[async_trait]
pub trait OptOutApi: Send + Sync {
    async fn forecast(
        &self,
        domain: &Domain,
        email: Option<&Email>,
        scope: Scope,
    ) -> Result<Forecast, Problem>;

    async fn take(&self, request: OptOutRequest, from: IpAddr) -> Result<Taken, Problem>;

    async fn status(&self, reference: &str) -> Result<Status, Problem>;

    /// Changes nothing, because mail scanners open links.
    async fn confirmation(&self, token: &str) -> Result<Confirmation, Problem>;

    async fn press(&self, token: &str, press: Press) -> Result<Confirmation, Problem>;
}

#[async_trait]
pub trait OwnerToolsApi: Send + Sync {
    /// Fetches nothing and stores nothing.
    async fn test_robots(
        &self,
        file: String,
        address: TestedAddress,
        from: IpAddr,
    ) -> Result<RobotsVerdict, Problem>;

    async fn record(&self, token: &str, before: Option<i64>) -> Result<RecordPage, Problem>;
}
