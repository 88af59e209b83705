//! One page of the products that match a search.

use contract::{
    deal::DealCursor,
    product::{Product, ProductPage, UnknownAddress},
    search::Search,
};
use jiff::Timestamp;
use model::suffixes::Suffixes;
use sea_orm::{ConnectionTrait, DatabaseConnection, DbErr};

use super::{exact, showing::show};
use crate::{
    blocklist,
    catalogue::VariantChoice,
    deals::search::{corrected_words, products::ProductIndex},
    platform::database::sql,
};

/// Matches that may not be shown leave a page short. It is filled up this many times at most.
const MOST_READS: usize = 4;

pub(super) struct ProductQuery<'a> {
    pub pool: &'a DatabaseConnection,
    pub suffixes: &'a Suffixes,
    pub search: &'a Search,
    pub limit: usize,
    /// Only products that no deal lists, by the words as they are given.
    pub is_beside_deals: bool,
    pub now: Timestamp,
}

impl ProductQuery<'_> {
    pub async fn run(&self, after: Option<DealCursor>) -> Result<ProductPage, DbErr> {
        let text = self.search.text.as_deref();
        let named = exact::named_by(self.pool, text.unwrap_or_default(), self.now).await?;
        let is_unknown = named.as_ref().is_none_or(Vec::is_empty);
        let mut page = match named {
            Some(found) => self.page_of(found.into_iter().map(|it| it.product).collect(), after),
            None => self.by_words(after).await?,
        };
        if is_unknown && page.products.is_empty() {
            page.unknown_address = self.unknown_address().await?;
        }
        Ok(page)
    }

    /// Of all that an address or a barcode names. Beside a page's deals, as for those, any country
    /// counts.
    fn page_of(&self, mut products: Vec<Product>, after: Option<DealCursor>) -> ProductPage {
        let Search { country, category, .. } = self.search;
        let is_there = |product: &Product| {
            country.is_none_or(|it| product.country.map_or(it.or_unknown, |own| own == it.country))
        };
        products.retain(|product| {
            self.wants(product)
                && (self.is_beside_deals || is_there(product))
                && category.is_none_or(|category| product.category == Some(category))
        });
        let start = after.and_then(|after| products.iter().position(|it| it.id == after.id));
        let mut products = products.split_off(start.map_or(0, |last| last + 1));
        let has_more = products.len() > self.limit;
        products.truncate(self.limit);
        let last = products.last().filter(|_| has_more);
        let next = last.map(|last| DealCursor { rank: 0, id: last.id, state: vec![0] });
        ProductPage { products, next, is_exact: true, ..ProductPage::default() }
    }

    async fn by_words(&self, after: Option<DealCursor>) -> Result<ProductPage, DbErr> {
        let page = self.with_words(self.search.text.as_deref(), after.clone()).await?;
        if !page.products.is_empty() || page.next.is_some() || self.is_beside_deals {
            return Ok(page);
        }
        let Some(words) = corrected_words(self.pool, self.search, self.now).await? else {
            return Ok(page);
        };
        let page = self.with_words(Some(&words), after).await?;
        Ok(ProductPage { corrected: (!page.products.is_empty()).then_some(words), ..page })
    }

    async fn with_words(
        &self,
        text: Option<&str>,
        mut next: Option<DealCursor>,
    ) -> Result<ProductPage, DbErr> {
        let (index, mut products) = (ProductIndex::new(self.pool, self.search), Vec::new());
        for _ in 0..MOST_READS {
            let (ids, rest) = index.page(text, next.as_ref(), self.limit - products.len()).await?;
            let wanted = Vec::from_iter(ids.into_iter().map(|id| (id, VariantChoice::Best)));
            let shown = show(self.pool, &wanted, self.now).await?.into_iter();
            products.extend(shown.map(|it| it.product).filter(|product| self.wants(product)));
            next = rest;
            if next.is_none() || products.len() == self.limit {
                break;
            }
        }
        products.sort_by_key(|product| (product.deal.is_none(), product.price.is_none()));
        Ok(ProductPage { products, next, ..ProductPage::default() })
    }

    /// By the filters that the index does not know.
    fn wants(&self, product: &Product) -> bool {
        let Search { shop, min_price, max_price, currency, .. } = self.search;
        shop.as_ref().is_none_or(|shop| shop.as_str() == product.shop)
            && min_price.is_none_or(|least| product.price.is_some_and(|price| price >= least))
            && max_price.is_none_or(|most| product.price.is_some_and(|price| price <= most))
            && currency.is_none_or(|currency| product.currency == Some(currency))
            && !(self.is_beside_deals && product.deal.is_some())
    }

    async fn unknown_address(&self) -> Result<Option<UnknownAddress>, DbErr> {
        let pasted = self.search.text.as_deref().and_then(exact::pasted_address);
        let Some((url, host)) = pasted else { return Ok(None) };
        let shop = self.suffixes.registrable(&host).unwrap_or_else(|_| host.clone()).to_string();
        let read =
            "SELECT 1 FROM sources WHERE (domain = $1 OR seller = $1) AND state = 'approved'";
        let read = self.pool.query_one_raw(sql(self.pool, read, [shop.as_str().into()])).await?;
        let is_shop_read = read.is_some() && blocklist::covering(self.pool, &host).await?.is_none();
        Ok(Some(UnknownAddress { url: url.into(), shop, is_shop_read }))
    }
}
