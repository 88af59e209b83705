//! The deals as the site's visitors reach them.

use async_trait::async_trait;
use contract::{
    clock::SharedClock,
    deal::{DealCursor, DealDetail, DealPage, Vote, VoteTally},
    problem::Problem,
    report::Report,
    search::Search,
    suffixes::Suffixes,
};
use service::DealApi;

use super::{detail, detail::with_a_page, sitemap};
use crate::{
    deals::{DealQuery, reports, votes},
    platform::{database::Database, fault::fault},
};

#[derive(Clone)]
pub struct Deals {
    pub database: Database,
    pub clock: SharedClock,
    pub suffixes: Suffixes,
}

/// Deals know their shop by its registrable domain; people paste `www.` and more.
pub(crate) fn with_known_shop(search: &Search, suffixes: &Suffixes) -> Search {
    let shop = search.shop.clone().map(|shop| suffixes.registrable(&shop).unwrap_or(shop));
    Search { shop, ..search.clone() }
}

impl Deals {
    /// Returns the id that `deal` leads to.
    async fn require_page(&self, deal: i64) -> Result<i64, Problem> {
        let row = with_a_page(&[deal]).one(self.database.pool()).await.map_err(fault)?;
        row.map(|row| row.id).ok_or(Problem::BadRequest)
    }
}

#[async_trait]
impl DealApi for Deals {
    async fn find(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
    ) -> Result<DealPage, Problem> {
        let query = DealQuery {
            search: &with_known_shop(search, &self.suffixes),
            after,
            limit,
            unmailed: None,
        };
        query.run(&self.database, self.clock.now()).await.map_err(fault)
    }

    async fn detail(&self, deal: i64, viewer: Option<i64>) -> Result<Option<DealDetail>, Problem> {
        detail::of(&self.database, deal, viewer, self.clock.now()).await.map_err(fault)
    }

    async fn vote(&self, member: i64, deal: i64, vote: Vote) -> Result<VoteTally, Problem> {
        let deal = self.require_page(deal).await?;
        votes::cast(&self.database, member, deal, vote).await.map_err(fault)?;
        votes::tally(self.database.pool(), deal, Some(member)).await.map_err(fault)
    }

    async fn report(&self, member: i64, deal: i64, report: &Report) -> Result<(), Problem> {
        let deal = self.require_page(deal).await?;
        let taken = reports::file(&self.database, member, deal, report, self.clock.now()).await;
        taken.map_err(fault)?.then_some(()).ok_or(Problem::TooManyReports)
    }

    async fn sitemap_parts(&self) -> Result<Vec<u32>, Problem> {
        sitemap::parts(&self.database, self.clock.now()).await.map_err(fault)
    }

    async fn sitemap_part(&self, part: u32) -> Result<Vec<i64>, Problem> {
        sitemap::part(&self.database, part, self.clock.now()).await.map_err(fault)
    }
}
