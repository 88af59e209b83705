//! Addresses found in pages.

use url::Url;

/// Browsers and servers begin to refuse addresses at about this length.
const LONGEST: usize = 2048;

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

fn is_tracking(pair: &str) -> bool {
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
