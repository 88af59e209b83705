//! The deals as the site's visitors reach them.

use async_trait::async_trait;
use contract::{
    browsing::{FilterChoices, ShopDetail, ShopPage},
    deal::{DealChange, DealCursor, DealPage, Vote, VoteTally},
    detail::DealDetail,
    problem::Problem,
    report::Report,
    search::{PAGE, Search},
};
use model::{category::Category, clock::SharedClock, domain::Domain, suffixes::Suffixes};
use service::{DealApi, fault::OrFault};

use super::{browsing, changes, detail, detail::with_a_page, other_shops, sitemap};
use crate::{
    deals::{Audience, DealQuery, reports, votes},
    platform::database::Database,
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
    async fn list(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
        audience: Audience,
    ) -> Result<DealPage, Problem> {
        let search = &with_known_shop(search, &self.suffixes);
        let query = DealQuery { search, after, limit, audience };
        query.run(&self.database, self.clock.now()).await.or_fault()
    }

    /// Returns the id that `deal` leads to.
    async fn require_page(&self, deal: i64) -> Result<i64, Problem> {
        let row = with_a_page(&[deal]).one(self.database.pool()).await.or_fault()?;
        row.map(|row| row.id).ok_or(Problem::DealGone)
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
        self.list(search, after, limit, Audience::Program).await
    }

    async fn browse(
        &self,
        search: &Search,
        after: Option<DealCursor>,
    ) -> Result<DealPage, Problem> {
        let mut page = self.list(search, after, PAGE, Audience::Page).await?;
        let (pool, now) = (self.database.pool(), self.clock.now());
        other_shops::mark_cheaper(pool, &mut page.deals, now).await.or_fault()?;
        Ok(page)
    }

    async fn changes(
        &self,
        after: DealCursor,
        limit: u32,
    ) -> Result<DealPage<DealChange>, Problem> {
        changes::after(&self.database, after, limit, self.clock.now()).await.or_fault()
    }

    async fn filter_choices(&self, search: &Search) -> Result<FilterChoices, Problem> {
        browsing::filter_choices(self.database.pool(), search, self.clock.now()).await.or_fault()
    }

    async fn categories(&self) -> Result<Vec<(Category, u32)>, Problem> {
        browsing::categories(self.database.pool()).await.or_fault()
    }

    async fn shops(&self, after: Option<&Domain>, limit: u32) -> Result<ShopPage, Problem> {
        browsing::shops(self.database.pool(), after, limit).await.or_fault()
    }

    async fn shop(&self, domain: &Domain) -> Result<Option<ShopDetail>, Problem> {
        let domain = self.suffixes.registrable(domain).unwrap_or_else(|_| domain.clone());
        browsing::shop(self.database.pool(), &domain, self.clock.now()).await.or_fault()
    }

    async fn detail(&self, deal: i64, viewer: Option<i64>) -> Result<Option<DealDetail>, Problem> {
        detail::of(&self.database, deal, viewer, self.clock.now()).await.or_fault()
    }

    async fn vote(&self, member: i64, deal: i64, vote: Vote) -> Result<VoteTally, Problem> {
        let deal = self.require_page(deal).await?;
        votes::cast(&self.database, member, deal, vote).await.or_fault()?;
        votes::tally(self.database.pool(), deal, Some(member)).await.or_fault()
    }

    async fn own_votes(&self, member: i64, deals: &[i64]) -> Result<Vec<(i64, Vote)>, Problem> {
        votes::cast_by(self.database.pool(), member, deals).await.or_fault()
    }

    async fn report(&self, member: i64, deal: i64, report: &Report) -> Result<(), Problem> {
        let deal = self.require_page(deal).await?;
        let taken = reports::file(&self.database, member, deal, report, self.clock.now()).await;
        taken.or_fault()?.then_some(()).ok_or(Problem::TooManyReports)
    }

    async fn sitemap_parts(&self) -> Result<Vec<u32>, Problem> {
        sitemap::parts(&self.database, self.clock.now()).await.or_fault()
    }

    async fn sitemap_part(&self, part: u32) -> Result<Vec<String>, Problem> {
        sitemap::part(&self.database, part, self.clock.now()).await.or_fault()
    }
}
