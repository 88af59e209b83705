//! Knows a shop's software by the traces that it leaves in every page.

use memchr::memmem;
use url::Url;

use crate::{
    address::with_parameter,
    html::{Tag, Tree},
    setting::Setting,
    vocabulary::head,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    Shopify,
    WooCommerce,
}

impl Platform {
    pub fn of(source: &str) -> Option<Self> {
        let has_any = |traces: &[&str]| {
            traces.iter().any(|it| memmem::find(source.as_bytes(), it.as_bytes()).is_some())
        };
        // A storefront of the shop's own may use Shopify's pictures, and serves no catalogue.
        let is_shopify =
            has_any(&["Shopify.shop", "Shopify.theme", "shopify-section", "/cdn/shop/"])
                || (has_any(&["cdn.shopify.com"])
                    && !has_any(&["/_next/", "/_nuxt/", "/oxygen-", "___gatsby"]));
        let is_woocommerce = || {
            has_any(&[
                "/plugins/woocommerce",
                "woocommerce-",
                "\"woocommerce",
                " woocommerce",
                "\"WooCommerce",
            ])
        };
        if is_shopify { Some(Self::Shopify) } else { is_woocommerce().then_some(Self::WooCommerce) }
    }

    /// The address of its whole catalogue.
    pub fn product_api(self, tree: &Tree, source: &str, setting: &Setting) -> Option<Url> {
        match self {
            Self::Shopify => {
                // Each market and language has a folder of its own, with its own prices.
                let root = source
                    .split_once("Shopify.routes.root = \"")
                    .and_then(|(_, rest)| head(rest, 20).split_once('"'))
                    .map(|(root, _)| root)
                    .filter(|root| root.starts_with('/') && root.ends_with('/'));
                setting.url.join(&format!("{}products.json", root.unwrap_or("/"))).ok()
            }
            Self::WooCommerce => {
                let Some(root) = wordpress_api(tree, setting) else {
                    return setting.url.join("/wp-json/wc/store/v1/products").ok();
                };
                if root.query().is_some() {
                    return Some(with_parameter(&root, "rest_route", "/wc/store/v1/products"));
                }
                let folder = root.path().trim_end_matches('/');
                root.join(&format!("{folder}/wc/store/v1/products")).ok()
            }
        }
    }
}

pub fn wordpress_api(tree: &Tree, setting: &Setting) -> Option<Url> {
    let link = tree.tagged(Tag::Link).find(|it| it.lists("rel", "https://api.w.org/"))?;
    setting.link(link.attr("href")?)
}
