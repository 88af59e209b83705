//! The deals and products as the public sees them: none while the [`restore_hold`] is on.

use async_trait::async_trait;
use contract::{
    browsing::{FilterChoices, ShopDetail, ShopPage},
    deal::{DealChange, DealCursor, DealPage, Vote, VoteTally},
    detail::{DealDetail, ProductDetail},
    problem::Problem,
    product::ProductPage,
    report::Report,
    search::Search,
};
use model::{category::Category, domain::Domain};
use service::{DealApi, ProductApi, fault::OrFault};

use crate::{deals::Deals, platform::restore_hold};

/// It wraps the whole traits, so a new way to see either cannot compile without an answer here.
pub struct HoldAwareDeals(pub Deals);

impl HoldAwareDeals {
    async fn unless_held<T>(
        &self,
        while_held: Result<T, Problem>,
        answer: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let is_held = restore_hold::is_on(self.0.database.pool()).await.or_fault()?;
        if is_held { while_held } else { answer.await }
    }
}

#[async_trait]
impl DealApi for HoldAwareDeals {
    async fn find(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
    ) -> Result<DealPage, Problem> {
        self.unless_held(Ok(DealPage::default()), self.0.find(search, after, limit)).await
    }

    async fn browse(
        &self,
        search: &Search,
        after: Option<DealCursor>,
    ) -> Result<DealPage, Problem> {
        self.unless_held(Ok(DealPage::default()), self.0.browse(search, after)).await
    }

    /// An empty answer would move a program's place in the list past changes that it never got.
    async fn changes(
        &self,
        after: DealCursor,
        limit: u32,
    ) -> Result<DealPage<DealChange>, Problem> {
        self.unless_held(Err(Problem::Unavailable), self.0.changes(after, limit)).await
    }

    async fn filter_choices(&self, search: &Search) -> Result<FilterChoices, Problem> {
        self.unless_held(Ok(FilterChoices::default()), self.0.filter_choices(search)).await
    }

    async fn categories(&self) -> Result<Vec<(Category, u32)>, Problem> {
        let none = Category::ALL.iter().map(|category| (*category, 0)).collect();
        self.unless_held(Ok(none), self.0.categories()).await
    }

    async fn shops(&self, after: Option<&Domain>, limit: u32) -> Result<ShopPage, Problem> {
        let none = ShopPage { shops: Vec::new(), next: None };
        self.unless_held(Ok(none), self.0.shops(after, limit)).await
    }

    async fn shop(&self, domain: &Domain) -> Result<Option<ShopDetail>, Problem> {
        self.unless_held(Ok(None), self.0.shop(domain)).await
    }

    async fn detail(&self, deal: i64, viewer: Option<i64>) -> Result<Option<DealDetail>, Problem> {
        self.unless_held(Ok(None), self.0.detail(deal, viewer)).await
    }

    async fn vote(&self, member: i64, deal: i64, vote: Vote) -> Result<VoteTally, Problem> {
        self.unless_held(Err(Problem::DealGone), self.0.vote(member, deal, vote)).await
    }

    async fn own_votes(&self, member: i64, deals: &[i64]) -> Result<Vec<(i64, Vote)>, Problem> {
        self.unless_held(Ok(Vec::new()), self.0.own_votes(member, deals)).await
    }

    async fn report(&self, member: i64, deal: i64, report: &Report) -> Result<(), Problem> {
        self.unless_held(Err(Problem::DealGone), self.0.report(member, deal, report)).await
    }

    async fn sitemap_parts(&self) -> Result<Vec<u32>, Problem> {
        self.unless_held(Ok(Vec::new()), self.0.sitemap_parts()).await
    }

    async fn sitemap_part(&self, part: u32) -> Result<Vec<String>, Problem> {
        self.unless_held(Ok(Vec::new()), self.0.sitemap_part(part)).await
    }
}

#[async_trait]
impl ProductApi for HoldAwareDeals {
    async fn look_up(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
    ) -> Result<ProductPage, Problem> {
        self.unless_held(Ok(ProductPage::default()), self.0.look_up(search, after, limit)).await
    }

    async fn other_products(&self, search: &Search) -> Result<ProductPage, Problem> {
        self.unless_held(Ok(ProductPage::default()), self.0.other_products(search)).await
    }

    async fn product(
        &self,
        id: i64,
        variant: Option<i64>,
    ) -> Result<Option<ProductDetail>, Problem> {
        self.unless_held(Ok(None), self.0.product(id, variant)).await
    }

    async fn product_sitemap_parts(&self) -> Result<Vec<u32>, Problem> {
        self.unless_held(Ok(Vec::new()), self.0.product_sitemap_parts()).await
    }

    async fn product_sitemap_part(&self, part: u32) -> Result<Vec<String>, Problem> {
        self.unless_held(Ok(Vec::new()), self.0.product_sitemap_part(part)).await
    }
}
