//! Looking up any product that we know. None of it causes a request to a shop.

use async_trait::async_trait;
use contract::{
    deal::DealCursor, detail::ProductDetail, problem::Problem, product::ProductPage, search::Search,
};

#[async_trait]
pub trait ProductApi: Send + Sync {
    /// By the search's text, which is words, an address or a barcode. Of its filters, those count
    /// that are not about a discount. A page may be short and still have a next one.
    async fn look_up(
        &self,
        search: &Search,
        after: Option<DealCursor>,
        limit: u32,
    ) -> Result<ProductPage, Problem>;

    /// The first matches that no deal lists, to be shown after those that one does.
    async fn other_products(&self, search: &Search) -> Result<ProductPage, Problem>;

    /// `None` unless it may be shown. The id of a merged product gives the one that it became.
    async fn product(
        &self,
        id: i64,
        variant: Option<i64>,
    ) -> Result<Option<ProductDetail>, Problem>;

    /// The parts of the sitemap that may have a product.
    async fn product_sitemap_parts(&self) -> Result<Vec<u32>, Problem>;

    /// The paths, below the language, of the products in one part that search engines may index.
    async fn product_sitemap_part(&self, part: u32) -> Result<Vec<String>, Problem>;
}
