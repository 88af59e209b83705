//! The pages in which shop platforms serve their catalogues.

use model::product_address::without_parameters;
use url::Url;

use crate::address::with_parameter;

#[derive(Clone, Copy, PartialEq)]
pub struct ApiPaging {
    size_parameter: &'static str,
    usual_size: usize,
    largest_size: usize,
}

impl ApiPaging {
    pub const SHOPIFY: Self = Self { size_parameter: "limit", usual_size: 30, largest_size: 250 };
    pub const WOOCOMMERCE: Self =
        Self { size_parameter: "per_page", usual_size: 10, largest_size: 100 };

    fn of(url: &Url) -> Option<Self> {
        // WordPress without rewritten addresses takes the route as a parameter.
        let route = parameter(url, "rest_route");
        let path = route.as_deref().unwrap_or(url.path()).trim_end_matches('/');
        if path.ends_with("/products.json") {
            return Some(Self::SHOPIFY);
        }
        let store = ["/wc/store/v1/products", "/wc/store/products"];
        store.iter().any(|it| path.ends_with(it)).then_some(Self::WOOCOMMERCE)
    }

    fn size(self, url: &Url) -> usize {
        number(url, self.size_parameter).unwrap_or(self.usual_size).min(self.largest_size)
    }

    /// Neither API names its next page in the body; a full page means that there may be one. A
    /// cache in front of the shop may have dropped the size that was asked for.
    pub fn next_page(self, url: &Url, products: usize, is_cut: bool) -> Option<Url> {
        let is_full = is_cut || products >= self.size(url) || products == self.usual_size;
        let next = number(url, "page").unwrap_or(1).checked_add(1)?;
        is_full.then(|| with_parameter(url, "page", &next.to_string()))
    }
}

fn parameter(url: &Url, name: &str) -> Option<String> {
    url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

fn number(url: &Url, name: &str) -> Option<usize> {
    parameter(url, name)?.parse().ok().filter(|number| *number > 0)
}

/// Whether `url` is a page of a shop platform's list of products.
pub fn is_api(url: &Url) -> bool {
    ApiPaging::of(url).is_some()
}

/// Where a pass over a source starts. A shop's API is asked for its first page, in the largest size.
/// Any other address is left as it is.
pub fn first_address(url: &Url) -> Url {
    let Some(paging) = ApiPaging::of(url) else { return url.clone() };
    let unpaged = without_parameters(url, |pair| pair.starts_with("page="));
    with_parameter(&unpaged, paging.size_parameter, &paging.largest_size.to_string())
}

/// WooCommerce gives only a range for a product whose sizes cost differently, and lists the sizes
/// apart. This is the first page of those, for a page of its products.
pub fn variations_address(url: &Url) -> Option<Url> {
    let lists_products =
        ApiPaging::of(url) == Some(ApiPaging::WOOCOMMERCE) && parameter(url, "type").is_none();
    lists_products.then(|| with_parameter(&first_address(url), "type", "variation"))
}

/// A page of a shop's API that starts with the same product and is at most half as large.
pub fn smaller_page(url: &Url) -> Option<Url> {
    let paging = ApiPaging::of(url)?;
    let size = paging.size(url);
    let passed = (number(url, "page").unwrap_or(1) - 1).checked_mul(size)?;
    let smaller = (1..=size / 2).rev().find(|smaller| passed % smaller == 0)?;
    let resized = with_parameter(url, paging.size_parameter, &smaller.to_string());
    Some(match passed / smaller {
        0 => resized,
        pages => with_parameter(&resized, "page", &pages.checked_add(1)?.to_string()),
    })
}
