//! What a shop's owner can ask of us, and find out about our crawler.

use std::net::IpAddr;

use async_trait::async_trait;
use contract::{
    deal::Deal,
    inquiry::Inquiry,
    opt_out::{
        ConfirmForm, Confirmation, DomainState, Forecast, IntakeResult, OptOutRequest, Purpose,
        Scope, Status,
    },
    owner_tools::{RecordPage, RobotsVerdict, TestedAddress},
    problem::Problem,
};
use model::{
    crawl::{Doubt, ReadOutcome, SourceKind, SourceState},
    domain::Domain,
    email::Email,
    offer::Offer,
    shop::{ShopCoverage, ShopProduct},
    time::Utc,
};

#[async_trait]
pub trait OptOutApi: Send + Sync {
    async fn forecast(
        &self,
        domain: &Domain,
        email: Option<&Email>,
        scope: Scope,
    ) -> Result<Forecast, Problem>;

    async fn take(&self, request: OptOutRequest, from: IpAddr) -> Result<IntakeResult, Problem>;

    async fn status(&self, reference: &str) -> Result<Status, Problem>;

    /// Changes nothing, because mail scanners open links.
    async fn confirmation(&self, token: &str) -> Result<Confirmation, Problem>;

    async fn confirm(&self, token: &str, form: ConfirmForm) -> Result<Confirmation, Problem>;

    async fn take_inquiry(&self, inquiry: Inquiry, from: IpAddr) -> Result<IntakeResult, Problem>;

    /// Like [`Self::confirmation`], for a link that was made for `purpose`.
    async fn inquiry(&self, purpose: Purpose, token: &str) -> Result<Confirmation, Problem>;

    /// Hands the inquiry to staff.
    async fn confirm_inquiry(&self, purpose: Purpose, token: &str)
    -> Result<Confirmation, Problem>;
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

    /// For the same link as [`Self::record`].
    async fn overview(&self, token: &str, start: ListStarts) -> Result<ShopOverview, Problem>;

    /// What we would read from `body`, had it come from `url`. Fetches nothing and stores nothing.
    async fn preview(&self, body: Vec<u8>, url: &str, from: IpAddr)
    -> Result<PagePreview, Problem>;
}

/// The id that each list of a [`ShopOverview`] goes on below. `None` is its first page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListStarts {
    pub deals: Option<i64>,
    pub products: Option<i64>,
}

/// What we hold on one domain and its subdomains. Its lists are newest first.
#[derive(Clone, Debug)]
pub struct ShopOverview {
    pub state: DomainState,
    pub sources: Vec<OwnSource>,
    /// `None` without a source, and for a part of a shop.
    pub coverage: Option<ShopCoverage>,
    /// Addresses that gave us less than they may hold. Without an outcome, it is that of an offer
    /// which lacked a title or a price.
    pub unread: Vec<(String, Option<ReadOutcome>)>,
    pub deals: Vec<OwnDeal>,
    pub products: Vec<ShopProduct>,
    pub next: ListStarts,
}

#[derive(Clone, Debug)]
pub struct OwnSource {
    /// Only the host of a network's feed, whose address may hold our key to it.
    pub url: String,
    pub kind: SourceKind,
    pub state: SourceState,
    pub sections: Vec<String>,
    pub excluded_sections: Vec<String>,
    pub last_read: Option<OwnRead>,
}

#[derive(Clone, Debug)]
pub struct OwnRead {
    pub at: Utc,
    pub outcome: ReadOutcome,
    pub status: Option<u16>,
    pub products: u32,
    pub deals: u32,
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Debug)]
pub struct OwnDeal {
    pub deal: Deal,
    pub has_page: bool,
    pub is_in_lists: bool,
}

#[derive(Clone, Debug, Default)]
pub struct PagePreview {
    /// Why the page may hold more than was found.
    pub read_error: Option<ReadOutcome>,
    pub found: usize,
    /// The first few, each with whether the page calls it reduced.
    pub offers: Vec<(Offer, bool)>,
    pub next_page: Option<String>,
    /// The first few that an HTML page shows.
    pub amounts: Vec<ShownAmount>,
}

#[derive(Clone, Debug)]
pub struct ShownAmount {
    /// The amount in square brackets, with the words around it.
    pub text: String,
    /// The codes of what it was taken as, and of the reason.
    pub taken: Option<&'static str>,
    pub why: &'static str,
}
