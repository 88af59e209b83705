//! Addresses found in pages.

use model::product_address::{without_parameters, without_session};
use url::Url;

/// Browsers and servers begin to refuse addresses at about this length.
const LONGEST: usize = 2048;

/// Where shops keep the pages of single products.
#[rustfmt::skip]
const PRODUCT_FOLDERS: [&str; 20] = [
    "p", "dp", "pd", "pdp", "prod", "product", "products", "product-detail", "product-page", "item",
    "itm", "produit", "prodotto", "producto", "produto", "produkt", "produs", "proizvod", "tovar", "urun",
];

/// The http(s) address that `reference` stands for, without credentials.
pub fn resolve(base: &Url, reference: &str) -> Option<Url> {
    let reference = reference.trim();
    if reference.is_empty() || reference.starts_with('#') || reference.len() > LONGEST {
        return None;
    }
    base.join(reference).ok().filter(|url| {
        matches!(url.scheme(), "http" | "https")
            && url.username().is_empty()
            && url.password().is_none()
            && url.as_str().len() <= LONGEST
    })
}

/// A link that only counts a click gives way to the address that it carries. One on another site that
/// carries none is dropped, since it is not the product's and soon expires.
pub fn past_tracker(link: Url, page: &Url) -> Option<Url> {
    const COUNTERS: [&str; 9] =
        ["track", "tracking", "trackingid", "click", "clicks", "clk", "aclk", "redirect", "redir"];
    let first_label = link.host_str().and_then(|host| host.split('.').next());
    let mut parts = link.path().split('/').chain(first_label);
    let counts = |part: &str| {
        part.starts_with("redirect") || COUNTERS.iter().any(|it| it.eq_ignore_ascii_case(part))
    };
    if !parts.any(counts) {
        return Some(link);
    }
    let is_here = |url: &Url| {
        let site = page.host_str().unwrap_or_default();
        let site = site.strip_prefix("www.").unwrap_or(site);
        let subdomain = url.host_str().and_then(|host| host.strip_suffix(site));
        subdomain.is_some_and(|it| it.is_empty() || it.ends_with('.'))
    };
    let values = link.query_pairs().map(|(_, value)| value);
    let mut carried = values
        .filter(|it| it.starts_with("http") || it.starts_with('/'))
        .filter_map(|it| resolve(&link, &it));
    let target = carried.find(|it| is_here(it) && place(it) != place(page));
    target.or_else(|| is_here(&link).then_some(link))
}

/// What two addresses of one product have in common: host and path, and the query without the
/// parameters that only track a visit.
pub fn identity(url: &Url) -> String {
    let mut identity = place(url);
    for pair in url.query().unwrap_or_default().split('&').filter(|pair| !is_tracking(pair)) {
        identity.push('&');
        identity.push_str(pair);
    }
    identity
}

/// Host and path alone. Shopify serves each product under every collection as well.
pub fn place(url: &Url) -> String {
    let host = url.host_str().unwrap_or_default();
    let path = url.path().trim_end_matches('/');
    let product = path.find("/products/").filter(|_| path.contains("/collections/"));
    [host.strip_prefix("www.").unwrap_or(host), &path[product.unwrap_or(0)..]].concat()
}

/// Whether a text that may be anything is the address of a page, as against a picture's or none.
pub fn is_page_reference(text: &str) -> bool {
    (text.starts_with("http") || (text.starts_with('/') && text.len() > 1))
        && !text.contains(' ')
        && !is_file(text)
}

/// Whether an address is that of a picture, a data sheet or the like.
pub fn is_file(address: &str) -> bool {
    const FILES: [&str; 11] =
        ["jpg", "jpeg", "png", "gif", "webp", "avif", "svg", "mp4", "js", "json", "pdf"];
    let end = memchr::memchr2(b'?', b'#', address.as_bytes()).unwrap_or(address.len());
    let ending = address[..end].rsplit_once('.').map_or("", |(_, ending)| ending);
    FILES.iter().any(|it| it.eq_ignore_ascii_case(ending))
}

pub fn is_in_product_folder(url: &Url) -> bool {
    let parts = url.path().trim_end_matches('/').rsplit('/');
    parts.skip(1).any(|folder| PRODUCT_FOLDERS.contains(&folder))
}

/// Without its fragment and what only tracks a visit.
pub fn without_tracking(url: &Url) -> Url {
    let mut bare = without_parameters(&without_session(url), is_tracking);
    bare.set_fragment(None);
    bare
}

pub fn is_tracking(pair: &str) -> bool {
    let name = pair.split('=').next().unwrap_or_default();
    name.starts_with("utm_")
        || matches!(
            name,
            "" | "ref" | "gclid" | "fbclid" | "srsltid" | "_pos" | "_sid" | "_ss" | "_fid"
        )
}

/// The address with one query parameter set.
pub fn with_parameter(url: &Url, name: &str, value: &str) -> Url {
    let mut changed = url.clone();
    let others = url.query_pairs().filter(|(key, _)| key != name);
    changed.query_pairs_mut().clear().extend_pairs(others).append_pair(name, value);
    changed
}
