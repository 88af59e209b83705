//! The products as the site's visitors reach them.

use async_trait::async_trait;
use contract::{
    deal::DealCursor, detail::ProductDetail, problem::Problem, product::ProductPage, search::Search,
};
use service::{ProductApi, fault::OrFault};

use super::{detail::detail, look_up::ProductQuery, sitemap};
use crate::{
    catalogue::VariantChoice,
    deals::{Deals, with_known_shop},
};

/// After the deals of a search.
const OTHER_PRODUCTS: u32 = 30;

impl Deals {
    async fn query_products(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
        is_beside_deals: bool,
    ) -> Result<ProductPage, Problem> {
        let query = ProductQuery {
            pool: self.database.pool(),
            suffixes: &self.suffixes,
            search: &with_known_shop(search, &self.suffixes),
            limit: limit as usize,
            is_beside_deals,
            now: self.clock.now(),
        };
        query.run(after).await.or_fault()
    }
}

#[async_trait]
impl ProductApi for Deals {
    async fn look_up(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
    ) -> Result<ProductPage, Problem> {
        self.query_products(search, after, limit, false).await
    }

    async fn other_products(&self, search: &Search) -> Result<ProductPage, Problem> {
        self.query_products(search, None, OTHER_PRODUCTS, true).await
    }

    async fn product(
        &self,
        id: i64,
        variant: Option<i64>,
    ) -> Result<Option<ProductDetail>, Problem> {
        let choice = variant.map_or(VariantChoice::Best, VariantChoice::Exactly);
        detail(&self.database, (id, choice), self.clock.now()).await.or_fault()
    }

    async fn product_sitemap_parts(&self) -> Result<Vec<u32>, Problem> {
        sitemap::parts(self.database.pool(), self.clock.now()).await.or_fault()
    }

    async fn product_sitemap_part(&self, part: u32) -> Result<Vec<String>, Problem> {
        sitemap::part(self.database.pool(), part, self.clock.now()).await.or_fault()
    }
}
